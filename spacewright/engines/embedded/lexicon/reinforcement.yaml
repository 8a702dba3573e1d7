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
