field: reinforcement
cues: reinforcement learning, RL, Markov decision process, MDP, Q-learning, actor-critic, policy gradient, value function, discount factor, replay buffer|memory, Atari, MuJoCo, continuous control, on-policy, off-policy, Bellman, temporal difference, expected|discounted return
code_cues: |
  \b(action_space|observation_space|action_size|action_dim)\b
  (?i)\b(replay_?buffer|rollout_?buffer|next_obs\w*|next_states?)\b
  \bgamma\b && \brew(ard)?s?\b
  \benvs?\.(step|reset)\(
  \b(gamma|discount\w*)\b && (?i)\b(policy|critic|actor)\b
roles:
  agent-family:
    is: Decides which functions the agent learns and acts from, values, a policy or both.
    cues: algorithm family|class|type, paradigm, learning approach, what is learned, value or policy, method family|type, agent type, learner, learned component
    rank: core
    techniques:
      value-based:
        is: Only action values are learned, and the agent takes the action with the highest value.
        names: value-based, deep? Q-network, deep Q-learning, DQN, DDQN, fitted Q iteration, Sarsa
        hints: Q-learning
        labels: q-learning, critic only, value, q-function, q-network
        code: |
          (?i)\b(q_?net\w*|q_func\w*|q_values?|dqn\w*)\b && argmax\(|\.max\((dim|axis)?=?-?1 && !(?i:actor|log_prob)
          \b(next|greedy|best)\w*act\w* = [^\n]*argmax\( && (gamma|discount) && !(?i:actor|log_prob)
          ^class \w+\((\w*DQN\b|QLearningOffPolicy)|^class \w*DQN\b
        implies: policy-update/greedy, experience/replay, action-space/discrete, policy-type/implicit, exploration/epsilon-greedy, data-regime/off-policy, critic-type/action-value
      policy-gradient:
        is: A policy alone is improved from sampled returns, with no learned value function or critic.
        names: Williams REINFORCE, policy search, critic-free
        hints: policy gradient, policy optimization
        labels: policy-based, policy only, actor only, policy
        code_hints: |
          \blog_?probs?\b && \b(returns?|ret)\b && !(?i:critic|value_loss|v_loss|vf_)
        implies: critic-type/none
      actor-critic:
        is: A parameterised policy, the actor, is trained together with a learned value function, the critic.
        names: actor-critic, actor + critic, A2C, A3C, DDPG, policy and value function|network
        hints: critic network|loss|update, learned value function, value function baseline|approximator|estimator
        code: |
          (?i)\b(critic|value|vf|v|qf\d?)_loss\w*\b && (?i)\b(actor|policy|pg|pi|clip)_(loss|objective)
          (?i)\b(self\.)?_?critic\w*\b && (?i)\b(self\.)?_?(actor|policy)\w*\b && \.backward\(|\.step\(|value_and_grad
        beats: value-based, policy-gradient
      evolutionary:
        is: Policy weights are perturbed at random and moved towards the perturbations that scored best, with no gradient.
        names: evolution|evolutionary strategy, neuro-evolution, augmented random search, genetic algorithm, CMA-ES
        labels: black-box, gradient-free, derivative-free
        code: |
          \b(n_delta|population_size|pop_size|n_top)\b && !\.backward\(
      sequence-model:
        is: Trajectories are modelled as sequences by supervised learning, and actions are generated given a desired return.
        names: return-to-go, returns-to-go, return-conditioned, reward-conditioned, trajectory|decision Transformer, upside-down
        code: |
          \breturns?_to_go\b|\brtgs?\b
        beats: value-based, policy-gradient, actor-critic

  data-regime:
    is: Decides whether the agent learns from its current policy's own data, from older policies' data, or from a fixed data set.
    cues: on-policy or off-policy, data source|regime|reuse, interaction, learning setting
    after: agent-family
    rank: detail
    techniques:
      on-policy:
        is: Each update uses fresh data collected by the current policy.
        like: experience/none
      off-policy:
        is: Updates reuse data gathered by earlier or different policies while the agent keeps interacting.
        like: experience/replay
        names: off-policy
      offline:
        is: Learning uses a fixed logged data set, with no further interaction with the environment.
        names: offline|batch reinforcement learning, offline|batch RL, static|fixed|offline dataset, D4RL
        code: |
          \bd4rl\b|\bOffline\w*Algorithm\b|\bminari\b
        beats: off-policy

  experience:
    is: Decides which stored or fresh experience each update is computed on, and how it is sampled.
    cues: experience replay, replay buffer|memory, data collection|source, sampling of transition, rollout, data reuse, buffer, sample reuse, batch, transition storage
    heads: replay, replay buffer|memory
    after: exploration
    default: none
    rank: core
    techniques:
      none:
        is: Fresh rollouts of the current policy are used for an update and then discarded, with no replay buffer.
        names: on-policy algorithm|method|learning|update|training|actor-critic|policy, rollout buffer
        hints: on-policy, run|execute current? policy + collect|timestep|trajectory, batch of trajectory, sample trajectory|path
        labels: on-policy, rollout, fresh, no replay, online, trajectory
        code: |
          \b\w*RolloutBuffer\b|\b\w*OnPolicy\w*|\brollout_buffer\b
        implies: target-network/none
      replay:
        is: Past transitions are stored in a buffer and sampled again uniformly at random.
        names: experience replay, replay buffer|memory|pool, uniform replay
        labels: uniform, off-policy, buffer, uniform replay, random
        code: |
          \b(replay_buffer|rb|memory|replay)\.sample\(|\b\w*OffPolicy\w*
        code_hints: |
          \bReplay(Buffer|Memory)\(
      prioritized-replay:
        is: Stored transitions are sampled more often the larger their temporal-difference error.
        names: prioritized experience? replay|sampling, PER, proportional|rank-based prioritization, sum-tree
        hints: priority + transition
        labels: prioritized, priority, td error
        code: |
          \bPrioritized\w*(Buffer|Replay|Memory)\w*\(|update_priorit\w+\(|\bSum(Segment)?Tree\(
        kind_of: replay
      hindsight-replay:
        is: Stored episodes are replayed with their goal relabelled as an outcome that was actually reached.
        names: hindsight experience? replay|relabeling, HER, goal relabeling
        labels: hindsight
        code: |
          \b(Her|HER)\w*Buffer\w*\(|\bn_sampled_goal\b|\bfuture_k\b
        kind_of: replay
      sequence-replay:
        is: Whole episodes or stretches of consecutive steps are stored and replayed, to train a recurrent state.
        names: burn-in, sequence|episode|episodic|trajectory replay, stored recurrent state
        code: |
          \bburn_?in\w*\b|\bEpisode(Replay)?Buffer\(
        kind_of: replay

  policy-update:
    is: Decides the objective or rule by which the policy is improved.
    cues: policy update|objective|loss|optimization|improvement, actor loss|update|objective, update rule|constraint, step size control, policy gradient estimator, surrogate, policy learning|extraction, actor training
    heads: policy optimization|gradient, surrogate objective
    after: return-estimate, critic-target, value-distribution
    rank: core
    techniques:
      greedy:
        is: There is no separate policy network; the policy takes the action that maximises the learned action values.
        hints: greedy action|policy + Q, argmax + Q
        labels: argmax, implicit, q-learning, value-based, none
      score-function:
        is: The log-probability of each taken action is raised in proportion to its return or advantage, with no limit on the step.
        names: vanilla|standard policy gradient, Williams REINFORCE, likelihood ratio gradient|estimator, score function estimator, advantage actor-critic, A2C, A3C
        hints: policy gradient
        labels: vanilla, pg, vanilla pg, reinforce, plain, unconstrained, a2c, log-likelihood, advantage weighted log-probability
        code: |
          -\s*\(?[\w.]*(adv\w*|ret\w*)[\w.()]* \* [\w.]*log_?p\w*|-\s*\(?[\w.]*log_?p\w*(\([^\n]*\))? \* [\w.]*(adv|ret|R\b|G\b)
        implies: experience/none, data-regime/on-policy, policy-type/stochastic, exploration/policy-sampling
      trust-region:
        is: A second-order, natural gradient step keeps the KL divergence from the old policy within a bound.
        names: trust region, TRPO, KL divergence? constraint, constraint on KL
        hints: conjugate gradient, line search
        labels: kl constraint, constrained, second-order
        code: |
          (?i)conjugate_?gradient\w*\(|\b(line_search\w*|max_backtracks|backtrack_coeff)\b
        beats: score-function
        implies: experience/none, data-regime/on-policy, policy-type/stochastic, exploration/policy-sampling
      natural-gradient:
        is: The gradient is preconditioned by the inverse Fisher information matrix, or an approximation of it.
        names: natural policy? gradient, Kronecker-factored, K-FAC
        hints: Fisher information? matrix
        code: |
          (?i)\bKFAC\w*\(
          (?i)conjugate_?gradient\w*\( && !(?i:line_search|backtrack)
        kind_of: trust-region
        implies: experience/none, data-regime/on-policy, policy-type/stochastic, exploration/policy-sampling
      clipped-ratio:
        is: The probability ratio between the new and old policy is clipped in a surrogate objective, so that large moves gain nothing.
        names: clipped surrogate|objective, clip probability? ratio, proximal policy optimization, PPO
        labels: clip, clipping, proximal
        code: |
          (clamp|clip)\(\s*\w*ratio\w*,|\bratio\w*\.(clamp|clip)\(
        beats: score-function, trust-region, kl-penalty
        implies: experience/none, data-regime/on-policy, policy-type/stochastic, exploration/policy-sampling, agent-family/actor-critic, return-estimate/gae, critic-type/state-value
      kl-penalty:
        is: The KL divergence from the old policy is subtracted from the surrogate objective with an adaptive coefficient.
        names: adaptive KL penalty|coefficient, KL penalty
        code: |
          \bkl_coeff?\w* \* && \bratio\b && !clamp\(|clip\(
        beats: score-function
        implies: experience/none, data-regime/on-policy, policy-type/stochastic
      deterministic-gradient:
        is: A deterministic actor follows the gradient of the critic's value with respect to the action.
        names: deterministic policy gradient, DPG, DDPG, TD3, D4PG
        labels: deterministic, pathwise, q gradient
        code: |
          (actor|policy|pi)_loss\w* = -\s*\(?[\w.]*(critic|qf?\d?|q_\w+)[\w.]*\( && !log_prob|log_pi
          -\s*[\w.]*(critic|qf?\d?)[\w.]*\([^\n]*\b(actor|policy|pi)[\w.]*\( && !log_prob|log_pi
        beats: score-function
        implies: policy-type/deterministic, agent-family/actor-critic, experience/replay, data-regime/off-policy, critic-type/action-value, action-space/continuous, exploration/action-noise, target-network/soft
      soft-policy:
        is: A stochastic actor maximises the critic's value plus its own entropy, through reparameterised action samples.
        names: soft actor-critic, SAC, soft policy iteration|improvement, reparameterization trick + policy|actor
        hints: maximum entropy + objective|framework|actor, reparameterization trick
        labels: soft, max-entropy, reparameterized, maximum entropy
        code: |
          (alpha|ent_coef|temp\w*)[\w.()]* \* [\w.]*log_?(prob|pi?)\w*[^\n]{0,24}? - \w*(q|Q)
          \bentropy - \w*q\w*
        beats: deterministic-gradient, score-function
        implies: policy-type/stochastic, agent-family/actor-critic, experience/replay, data-regime/off-policy, critic-type/action-value, exploration/policy-sampling, entropy/maximum-entropy, target-network/soft
      weighted-regression:
        is: The policy imitates sampled or logged actions, weighted by their exponentiated advantage.
        names: advantage-weighted, reward-weighted regression, AWR, AWAC, maximum a posteriori policy optimization, MPO, critic regularized regression, weighted maximum likelihood, weighted|filtered behavior|behavioral cloning
        labels: regression, em
        code: |
          (?i)(exp|softmax)\([^\n]*\badv\w*|\badv\w*[^\n]*\)\.exp\(\)
        beats: score-function, soft-policy, deterministic-gradient
        implies: policy-type/stochastic, agent-family/actor-critic
      search-distillation:
        is: The policy is trained to match the action distribution that a tree search produced.
        names: search probability|policy + match|target, visit count + policy, expert iteration

  update-limit:
    is: Decides how far one update may move the policy from the old one.
    cues: trust region, update constraint, step size limit, policy regularization, proximity
    default: none
    rank: hidden
    techniques:
      none:
        is: Only the learning rate limits the step.
        labels: unconstrained
      kl-constraint:
        is: The KL divergence between the old and the new policy is held within a bound.
        like: policy-update/trust-region
      natural-gradient: {like: policy-update/natural-gradient, kind_of: kl-constraint}
      kl-penalty: {like: policy-update/kl-penalty}
      clipping: {like: policy-update/clipped-ratio, beats: 'kl-constraint, kl-penalty'}

  critic-type:
    is: Decides which value function is learned, of states or of state-action pairs.
    cues: critic, value function type, learned value, baseline
    after: backbone
    rank: detail
    techniques:
      none:
        is: No value function is learned.
      state-value:
        is: A network estimates the expected return of a state, V(s), often as a baseline.
        names: state-value function, value function baseline
        labels: v, value
        code: |
          \b(v_loss|value_loss|vf_loss)\b && \b(advantages?|adv)\b && !\b(qf?\d?|critic)_loss\b
      action-value:
        is: A network estimates the expected return of a state and an action, Q(s, a).
        names: action-value function, Q-function, Q-network
        labels: q, single q
        code: |
          \b(target_q\w*|next_q\w*|q_net\w*|qf1?_loss|q_func\w*)\b
      twin-action-value:
        is: Two action-value networks are learned, and the lower of their estimates is used.
        like: critic-target/twin-minimum
        kind_of: action-value
      distributional: {like: value-distribution/distributional, kind_of: action-value}

  policy-type:
    is: Decides whether the policy outputs one action, a distribution over actions, or is implicit in the values.
    cues: policy type|class|form|representation|parameterization, actor output, stochastic or deterministic, action distribution
    after: backbone
    techniques:
      implicit:
        is: No policy network exists; the action is the greedy one under the action values.
        labels: greedy, argmax, value-derived, none
      deterministic:
        is: The actor maps each state to one action.
        names: deterministic policy|actor
        code: |
          (?i)deterministic_?(policy|actor)\w*\(
      stochastic:
        is: The actor outputs a probability distribution, Gaussian or categorical, from which actions are sampled.
        names: stochastic policy|actor
        labels: distribution, probabilistic
        code_hints: |
          \.log_prob\(
      gaussian:
        is: The actor outputs the mean and standard deviation of a normal distribution over continuous actions.
        names: Gaussian policy|actor, mean + Gaussian + standard deviation
        code: |
          (?i)(normal|gaussian)_?(policy|actor)\w*\(
        code_hints: |
          \bNormal\(|\blog_?std\b
        kind_of: stochastic
      squashed-gaussian:
        is: A Gaussian sample is passed through tanh to bound the action.
        names: squashed Gaussian, squashing function, tanh-Gaussian, tanh-normal
        code: |
          Squashed\w*(Gaussian|Normal)\w*\(|Tanh(Normal|Transform)\(|build_squashed\w+\(
          \.rsample\(\) && tanh\(
        kind_of: gaussian
      categorical:
        is: The actor outputs softmax probabilities over discrete actions.
        names: softmax|categorical policy, softmax output + policy
        code_hints: |
          \bCategorical\(
        kind_of: stochastic
      diffusion:
        is: Actions are generated by iteratively denoising a random sample.
        names: diffusion|flow policy, diffusion model + policy
        kind_of: stochastic

  action-space:
    is: Decides whether the actions that the agent handles are discrete or continuous.
    cues: action space|type, supported action, control
    rank: detail
    techniques:
      discrete:
        is: The agent picks one of a finite set of actions.
        names: discrete action
        hints: Atari, Arcade Learning Environment
        code: |
          action_space\.n\b && !action_space\.(high|low|shape)
          supported_action_spaces=\(spaces\.Discrete,\)|ActionSpace\.DISCRETE
      continuous:
        is: The agent outputs a vector of real-valued actions.
        names: continuous action|control
        hints: MuJoCo, locomotion, torque
        code: |
          supported_action_spaces=\(spaces\.Box,\)|ActionSpace\.CONTINUOUS
        code_hints: |
          action_space\.(high|low)\b|\bmax_action\b
      both:
        is: The same algorithm handles discrete and continuous actions.
        names: discrete and continuous action|control|domain, continuous and discrete action|control|domain
        labels: any, either
        code: |
          supported_action_spaces=\(\s*spaces\.Box,\s*spaces\.Discrete
        beats: discrete, continuous

  return-estimate:
    is: Decides how many steps of reward are summed before bootstrapping, in the value target or the advantage.
    cues: return|advantage estimation|estimator|estimate, bootstrapping horizon, TD target, credit assignment, backup length, target, multi-step, value target, look ahead
    heads: advantage estimator|estimation, return
    after: experience
    default: one-step
    rank: core
    techniques:
      one-step:
        is: The target is one reward plus the discounted value of the next state.
        names: one-step|1-step|single-step TD|return|target|backup|bootstrap
        labels: td, td0, 1-step, single-step, temporal difference, none
        code_hints: |
          rew\w*[\w.()]* \+ [^\n]*(gamma|discount)
      n-step:
        is: A fixed number of rewards is summed, followed by a bootstrapped value.
        names: n-step|multi-step|k-step return|target|learning|bootstrap|Q-learning|TD|advantage|method|loss|update, forward view
        labels: multi-step
        code: |
          # [^\n]*\b(n_steps?|nstep|n_step_return_horizon|estimation_step|multi_step) = ([2-9]|10)\b && (?i)replay|n_?step_return
        beats: one-step
      gae:
        is: Temporal-difference errors at all horizons are mixed with exponentially decaying weights, set by lambda.
        names: generalized advantage estimation|estimator, GAE, lambda-return, λ-return, TD-lambda, TD-λ, eligibility trace
        labels: lambda
        code: |
          \w*gamma \* [\w.]*(gae_)?lam(bda)?_?\b && !gae_lambda = 1(\.0)?\b
          \bgae_lambda = 0\.\d|\blambda_return\w*\(
        beats: one-step, n-step, monte-carlo
        implies: critic-type/state-value
      monte-carlo:
        is: All discounted rewards until the episode ends are summed, with no bootstrapping.
        names: Monte Carlo return|estimate|rollout|estimation, empirical|full|episodic return, reward-to-go, discounted sum of future? reward|cost + along trajectory|episode
        labels: mc, full return, episode return
        code: |
          \b(\w+) = r\w* \+ [\w.]*gamma \* \1\b
          \bgae_lambda ?= ?1(\.0)?\b && !(?i:critic|value_loss|vf_coef)
      corrected-trace:
        is: Multi-step returns from older policies are corrected by truncated importance weights.
        names: V-trace, Retrace, truncated importance sampling|weight, tree-backup
        labels: importance sampling, off-policy correction
        code: |
          (?i)\bv_?trace\w*[(.]|\bretrace\w*\(|\bq_ret\b
        beats: one-step, n-step, gae

  target-network:
    is: Decides how the network that supplies bootstrap targets follows the trained one.
    cues: target network|update, target stabilization, lagged|delayed copy, slow|frozen copy, synchronization, target weight
    after: value-distribution
    default: none
    rank: core
    techniques:
      none:
        is: Bootstrap values come from the current network, with no lagged copy.
        labels: online
      periodic:
        is: A frozen copy of the network is overwritten with the trained weights every so many steps.
        names: target network + periodic|periodically|copy|every|frozen|freeze, hard target? update, fixed Q-target
        hints: target Q? network
        labels: hard, copy, sync, frozen, lagged, fixed
        code: |
          (?i)\w*targ\w*\.load_state_dict\( && %[^\n]*== 0 && !\btau\b
          \btau = 1(\.0)?\b(?!\.)
          \bhard_(sync|update)\( && %[^\n]*== 0
        code_hints: |
          \btarget_(update|network)_(freq\w*|interval|period)\b
      soft:
        is: A copy tracks the trained weights through a slow exponential moving average.
        names: soft target? update, Polyak, slow-updating|slow-moving|slowly + target network|weight|parameter, target network|weight|parameter + moving average, slowly track
        hints: τ + target network, target update rate
        labels: polyak, ema, moving average
        code: |
          \btau = (0\.\d+|\de-\d)
          (?i)(polyak|soft)_?(update|sync)\w*\(|incremental_update\(|\(1(\.0)? - [\w.]*tau\) \* && !\btau = 1(\.0)?\b(?!\.)
        beats: periodic

  critic-target:
    is: Decides how the overestimation bias of bootstrapped values is countered, and with how many critics.
    cues: overestimation, maximization bias, number of critic, double Q, value bias correction, Q ensemble, bias, critic count, target value, bootstrap action
    after: target-network
    default: none
    rank: core
    techniques:
      none:
        is: A single value estimate, or its plain maximum, is used as it is.
        labels: single, single critic, max, standard
      double:
        is: The online network selects the next action and the target network evaluates it.
        names: double Q-learning|DQN|Q|estimator, DDQN, decouple + selection + evaluation
        code: |
          \b(is_double|double_q|double_dqn|use_double\w*) = True|class Double\w+
          \bnext_(actions?|acts?)\w* = [^\n]*(?<!target)(?<!target_net)\(next_\w+\)[^\n]*(argmax|max\(1\)\[1\]) && targ\w*\([^\n]*gather
        implies: target-network/periodic, agent-family/value-based
      twin-minimum:
        is: Two critics are trained, and the smaller of their values forms the target.
        names: clipped double Q-learning|Q, twin critic|Q|delayed, two|pair Q-function|critic|Q-network, pair of critic, minimum of|between|over two|both + Q|critic|estimate|value, minimum of Q-function|Q-value, TD3
        labels: twin, clipped double, min, two critics, double critic, pessimistic
        code: |
          \b(min|minimum)\(\s*[\w.]*(q|Q|critic)\w*[^\n]*,\s*[\w.]*(q|Q|critic)\w*2
          \b(critic2\w*|qf2\w*|critic_2\w*|q2_target|target_q2)\b
          \b(n|num)_critics = 2\b
        code_hints: |
          \ba?min\((next|target)_q[\w.()]*, (dim|axis)=[01]\b && (?i)\b(log_prob|log_pi)
        beats: double
      ensemble:
        is: Many critics are trained, and the target is the minimum or mean over all or a random subset of them.
        names: ensemble of Q-function|critic|Q-network, Q-ensemble, critic ensemble, randomized ensemble, in-target minimization, random ensemble mixture
        labels: many, subset
        code: |
          \b(ensemble_size|(n|num)_critics|num_qs) = ([3-9]|\d\d)\b
        beats: twin-minimum, double
      truncated-quantiles:
        is: The largest predicted quantiles of several critics are dropped from the target.
        names: truncated quantile|mixture, drop topmost|top|largest atom|quantile
        labels: truncation
        code: |
          \w*quantiles_to_drop\w*
        beats: twin-minimum, ensemble

  value-distribution:
    is: Decides whether the value network predicts the expected return or its whole distribution.
    cues: value output|representation|head, distributional, return distribution, critic output
    after: value-head
    default: expected
    rank: core
    techniques:
      expected:
        is: The expected return is predicted as a single scalar number.
        labels: scalar, mean, point estimate, expectation, none
      distributional:
        is: The whole probability distribution of the return is predicted.
        names: distributional reinforcement|RL|Bellman|critic|Q-learning|perspective|loss|value, value|return distribution, distribution of|over return
        implies: critic-type/distributional
      categorical:
        is: Probabilities are predicted over a fixed grid of possible returns, the atoms.
        names: C51, categorical DQN|algorithm|projection, atom + support|probability|distribution, two-hot, HL-Gauss
        labels: histogram, bins, support
        code: |
          \b(n|num)_atoms\b && (?i)\bv_?min\b
          (?i)\btwo_?hot\w*\(
        kind_of: distributional
      quantile:
        is: A fixed set of quantiles of the return is predicted, by quantile regression.
        names: quantile regression|Huber, QR-DQN
        code: |
          quantile_huber\w*\(|\btau_hat\b
          \b(n|num)_quantiles = \d && (?i)huber|smooth_l1
        kind_of: distributional
      implicit-quantile:
        is: The return is predicted at quantile fractions that are sampled or proposed and fed to the network.
        names: implicit quantile, IQN, fraction proposal, fully parameterized quantile, FQF
        code: |
          \b(online_sample_size|num_cosines|fraction_loss)\b
        kind_of: quantile

  value-head:
    is: Decides whether action values are split into a state value and action advantages.
    cues: dueling, Q-network architecture|head, value decomposition, stream
    after: backbone
    default: none
    techniques:
      none:
        is: A single stream outputs the action values directly.
        labels: single stream, plain, standard
      dueling:
        is: Separate streams estimate the state value and each action's advantage, which are added.
        names: dueling, value and advantage stream, advantage stream
        code: |
          \b(\w*(?:adv\w*|q|a)) - \1\.mean\((dim=|axis=)?-?[12]
          \bdueling\w* = True
        implies: target-network/periodic
      normalized-advantage:
        is: The advantage is a quadratic in the action, so that its maximiser is known.
        names: normalized advantage function
        implies: policy-update/greedy, agent-family/value-based

  exploration:
    is: Decides how the agent comes to try new actions while it collects experience.
    cues: exploration strategy?, behavior policy, action selection, explore
    heads: exploration
    after: policy-type
    rank: core
    techniques:
      epsilon-greedy:
        is: With a small probability a uniformly random action is taken, and otherwise the greedy one.
        names: epsilon-greedy, ε-greedy, ǫ-greedy, e-greedy, eps-greedy, random action + with probability
        labels: epsilon, random
        code: |
          \brand(om)?\([^\n]*\) < [\w.]*(eps\w*|exploration_rate)
      action-noise:
        is: Random noise, usually Gaussian, is added to the actor's deterministic action.
        names: exploration|action noise, Gaussian noise + action|exploration, noise process
        labels: gaussian noise, gaussian, additive noise
        code: |
          \b(NormalActionNoise|GaussianNoise|NormalNoise)\(|\bexpl\w*_noise = 0\.\d
      correlated-noise:
        is: Temporally correlated noise from an Ornstein-Uhlenbeck process is added to the action.
        names: Ornstein-Uhlenbeck, OU noise|process, temporally correlated noise|exploration, pink noise
        labels: ou
        code: |
          \b(OrnsteinUhlenbeck\w*|OUNoise)\(
        kind_of: action-noise
      policy-sampling:
        is: Actions are sampled from the stochastic policy's own distribution, often kept wide by an entropy bonus.
        hints: entropy + exploration, stochastic policy, sample action + policy
        labels: stochastic policy, stochastic, entropy, sampling
        code_hints: |
          \b(dist\w*|probs|pi|normal)\.r?sample\(\)
      boltzmann:
        is: Actions are drawn from a softmax over their values, with a temperature.
        names: Boltzmann|softmax exploration
        labels: softmax
      parameter-noise:
        is: Learned or adaptive noise perturbs the network's weights.
        names: noisy net|network|linear|layer, NoisyNet, parameter space? noise, factorized Gaussian noise
        labels: noisy, weight noise
        code: |
          \bNoisy(Linear|Dense|Layer)\b|\b(reset|sample)_noise\( && !use_sde
        beats: epsilon-greedy, action-noise
      posterior-sampling:
        is: One of several plausible value functions is drawn and followed for an episode.
        names: Thompson|posterior sampling, bootstrapped DQN|head, randomized value|prior function
        beats: epsilon-greedy
      optimism:
        is: The action with the highest upper confidence bound on its value is taken.
        names: upper confidence bound, UCB, optimism in face of uncertainty, optimistic exploration

  entropy:
    is: Decides whether and how the policy is rewarded for staying random.
    cues: entropy regularization|term, temperature, randomness of policy
    after: policy-update
    default: none
    techniques:
      entropy-bonus:
        is: The policy's entropy is added to the actor's loss with a fixed coefficient.
        names: entropy bonus|regularization|regularizer|loss|coefficient|cost, add entropy
        labels: bonus, fixed, regularizer, constant
        code: |
          \b(ent|entropy)_(coef\w*|weight|cost|beta) = 0?\.\d*[1-9]
        code_hints: |
          \b(ent|entropy)_(coef\w*|weight|cost|beta) \* && !_coef\w* = 0(\.0)?$
      maximum-entropy:
        is: Entropy is part of the reward, so that it enters both the value targets and the actor's objective.
        names: maximum entropy reinforcement|RL|objective|framework|policy, soft Q-function|Q-learning|value|Bellman, entropy-augmented
        labels: max-ent, soft
        code: |
          - [\w.]*(alpha|ent_coef)[\w.()]* \* [\w.]*next_\w*log_?p
        beats: entropy-bonus
      tuned-temperature:
        is: The weight of the entropy term is learned automatically, to hold the entropy at a target.
        names: target entropy, automatic|automatically|automating + temperature|entropy + tuning|adjust|adjustment|tune, learned temperature
        labels: auto, auto temperature, adaptive, learned alpha
        code: |
          \btarget_entropy\b|\b(log_ent_coef|temp_loss)\b|\btemp_optim\w* ?= ?(?! ?None)
        kind_of: maximum-entropy

  target-smoothing:
    is: Decides whether the next action in the critic's target is perturbed by noise.
    cues: target policy smoothing, target action noise
    after: target-network
    default: none
    techniques:
      target-noise:
        is: Clipped random noise is added to the target policy's next action.
        names: target policy? smoothing, noise + target policy|action
        labels: smoothing, clipped noise
        code: |
          \b(target_)?(noise_clip|smoothing_clip) = 0?\.\d*[1-9]|\btarget_smoothing_(clip|sigma)\b
        code_hints: |
          \bnoise_clip\b && !noise_clip = 0(\.0)?$

  update-schedule:
    is: Decides how often the actor is updated relative to the critic and to the data collected.
    cues: update frequency|ratio|schedule, policy delay, actor update
    after: policy-update
    default: none
    techniques:
      none:
        is: The actor and the critic are updated together at every step.
        labels: every step, simultaneous, synchronous
      delayed-actor:
        is: The actor is updated less often than the critic.
        names: delayed policy|actor update, delay policy|actor update, policy delay, update policy|actor + less frequently
        labels: delayed
        code: |
          \b(policy_delay|policy_freq\w*|update_actor_(freq|interval)|actor_delay|actor_update_freq\w*) = ([2-9]|\d\d)\b
      high-replay-ratio:
        is: Many gradient steps are taken for each environment step.
        names: update-to-data, UTD, high replay ratio
        code: |
          \butd(_ratio)? = ([2-9]|\d\d)\b
      phased:
        is: Policy training alternates with an auxiliary phase that distils value features.
        names: auxiliary phase, phasic

  intrinsic-reward:
    is: Decides which bonus for novelty is added to the environment's reward.
    cues: intrinsic reward|motivation, exploration bonus, curiosity, novelty signal
    heads: bonus, intrinsic reward, curiosity
    after: exploration
    default: none
    techniques:
      count-based:
        is: States earn a bonus that falls with how often they were visited, by counts, hashes or a density model.
        names: pseudo-count, count-based, visitation|visit count + bonus
        code: |
          / [\w.]*sqrt\([^\n]*count && (?i)bonus|intrinsic
      prediction-error:
        is: The bonus is the error of a learned forward model in predicting the next state's features.
        names: intrinsic curiosity, ICM, curiosity-driven, prediction error + forward|dynamics model
        labels: curiosity
        code: |
          \bforward_loss\w*\b && \binverse_loss\b
      random-distillation:
        is: The bonus is the error in predicting the output of a fixed random network.
        names: random network distillation, RND
        code: |
          \bRND\w*\(|\brnd_model\b
        beats: prediction-error
      disagreement:
        is: The bonus is the disagreement of an ensemble of models, or the information gained about the dynamics.
        names: ensemble|model|latent disagreement, information gain + reward|bonus|exploration
      episodic-novelty:
        is: The bonus is the distance to the nearest states in a memory of those already seen.
        names: episodic novelty|curiosity, particle-based entropy, state entropy + maximize
      skill-diversity:
        is: The bonus is the mutual information between a latent skill and the states that it reaches.
        names: skill discovery, mutual information + skill

  actors:
    is: Decides how experience collection and learning are spread over parallel workers.
    cues: parallelism, distributed training, worker, parallel actor|environment, number of environment, copies of environment, data collection worker
    default: none
    rank: detail
    techniques:
      none:
        is: One agent steps one environment.
        labels: single, single actor, sequential
      synchronous:
        is: Several copies of the environment step in lockstep, and one update uses them all.
        names: parallel actor|environment, vectorized environment, synchronous + actor|worker|update
        labels: vectorized, parallel, sync
        code: |
          \b(num|n)_envs = ([2-9]|\d\d+)\b
      asynchronous:
        is: Workers each compute gradients and apply them to shared weights without waiting for each other.
        names: asynchronous + actor-learner|thread|gradient, Hogwild
        labels: async
        code: |
          \.share_memory\(\) && Process\b
        beats: synchronous
      actor-learner:
        is: Many actors only collect experience and send it to a central learner.
        names: central|centralized|single learner + actor, distributed prioritized? replay|actor, decouple acting + learning
        labels: distributed, decoupled
        beats: synchronous, asynchronous

  agent-memory:
    is: Decides how the agent remembers earlier observations under partial observability.
    cues: memory, history, partial observability, recurrence
    after: backbone
    default: none
    techniques:
      none:
        is: A feed-forward network sees only the current observation.
        labels: feed-forward, markov
      frame-stack:
        is: The last few observations are stacked into one input.
        names: frame stack, stack|last + 4|four frame
        code: |
          FrameStack\w*\(
      recurrent:
        is: A recurrent network carries a hidden state from step to step.
        names: recurrent policy|agent|Q-network|state, DRQN
        hints: LSTM, GRU
        code: |
          \bnn\.(LSTM|GRU)(Cell)?\(|\blstm_states?\b
        beats: frame-stack
      attention:
        is: A transformer attends over the past observations.
        names: Transformer-XL, GTrXL, Transformer + memory|history
        beats: frame-stack

  auxiliary-objective:
    is: Decides what besides the reward trains the agent's representation of its observations.
    cues: auxiliary task|loss, representation learning, self-supervised
    heads: auxiliary task|loss
    after: backbone
    default: none
    techniques:
      reconstruction:
        is: A decoder must rebuild the observation from the latent state.
        names: reconstruction loss|objective, reconstruct observation|image, pixel control
      contrastive:
        is: Views of one observation must be told apart from other observations.
        names: contrastive loss|objective|learning, InfoNCE
      latent-prediction:
        is: The agent predicts its own future latent states.
        names: self-predictive, latent|temporal consistency loss, predict future latent
      image-augmentation:
        is: Observations are randomly shifted or cropped before the losses are computed.
        names: random shift, image|data augmentation + observation|Q-function|pixel
        code: |
          RandomShifts?\w*\(
      bisimulation:
        is: Latent distances are trained to match differences in rewards and transitions.
        names: bisimulation

  hierarchy:
    is: Decides whether a higher-level policy directs a lower-level one.
    cues: hierarchy, temporal abstraction
    after: agent-family
    default: none
    rank: detail
    techniques:
      options:
        is: A policy chooses among sub-policies that each run until they terminate.
        names: option-critic, options framework, termination function, intra-option
      subgoals:
        is: A manager sets goals that a worker is rewarded for reaching.
        names: manager + worker, high-level|higher-level policy|controller + goal|subgoal, meta-controller, feudal

  shared/backbone: {rank: hidden}
  shared/learner: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/attention-pattern: {rank: hidden}
  shared/feed-forward: {rank: hidden}
  shared/skip-connection: {rank: hidden}
  shared/ensembling: {rank: hidden}
  shared/distillation: {rank: hidden}
  shared/pretraining: {rank: hidden}
  shared/augmentation: {rank: hidden}
  shared/regularization: {rank: hidden}
  shared/activation: {rank: hidden}
  shared/learning-rate-schedule: {rank: hidden}
