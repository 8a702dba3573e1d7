# Offline, imitation, model-based and multi-agent learning, beside the roles of reinforcement.yaml.
field: reinforcement
cues: offline RL, behavior policy, imitation learning, expert demonstration, world model, model-based, multi-agent reinforcement, Dec-POMDP, joint action
roles:
  policy-constraint:
    is: Decides how a policy learned offline is kept close to the behaviour in the logged data.
    cues: policy constraint|regularization, behavior regularization, distribution shift, stay near data, behavior constraint, closeness to dataset, offline regularizer
    heads: policy constraint
    after: policy-update
    default: none
    rank: core
    techniques:
      cloning-penalty:
        is: A behaviour cloning term, the distance to the logged action, is added to the actor's loss.
        names: behavior|behavioral cloning term|regularization|penalty|regularizer, BC term|regularization|penalty|loss, TD3-BC
        labels: bc
        code: |
          \bbc_(loss|penalty)\b && (?i)\bq_?\w*|critic
          mse_loss\([^\n]*\b(act\w*|pi)\b[^\n]*\bact\w*\) && \bl(a)?mb?da?\b
        code_hints: |
          ^class \w*(TD3|DDPG|SAC)\w*BC\b
      divergence-penalty:
        is: The KL or Wasserstein divergence from an estimated behaviour policy is penalised.
        names: behavior regularized, KL|Wasserstein|Fisher divergence + behavior policy, KL-control
        labels: kl
      support-matching:
        is: A kernel distance, the maximum mean discrepancy between sampled policy and behaviour actions, is bounded.
        names: maximum mean discrepancy, MMD, support constraint|matching
        code: |
          (?i)\b\w*mmd\w*\(|\bmmd_(sigma|kernel|loss)\b
        beats: generative-proposals, divergence-penalty
      generative-proposals:
        is: Candidate actions come from a generative model, such as a variational autoencoder, fitted to the logged actions.
        names: batch-constrained, BCQ, perturbation model|network, latent action space, VAE|CVAE + action
        labels: vae, generative
        code: |
          (?i)\b\w*(vae|imitator)\w*(\.decode)?\( && (?i)\bq_?\w*|critic
      advantage-weighting:
        is: Logged actions are imitated with weights that grow with their advantage.
        like: policy-update/weighted-regression
        labels: implicit, weighted regression
        code_hints: |
          \bmax_weight\b|\badv\w*_weights?\b
      nearest-neighbour:
        is: The policy's action is pulled towards the nearest state-action pair in the data set.
        names: dataset constraint, nearest neighbor + state-action
        code: |
          \b(KDTree|NearestNeighbors)\(

  value-pessimism:
    is: Decides how the values of actions missing from the logged data are kept from being too high.
    cues: pessimism, conservatism, value|critic regularization|penalty, out-of-distribution action, unseen action, extrapolation error
    after: critic-target
    default: none
    rank: core
    techniques:
      conservative:
        is: A log-sum-exp penalty pushes down the values of sampled actions and pushes up those of logged ones.
        names: conservative Q-learning|Q-function|penalty|regularizer|loss, CQL, lower-bound + Q-function|Q-value
        code: |
          \blogsumexp\( && (?i)conservative|cql|min_q
      calibrated:
        is: The conservative penalty stops where values fall below the behaviour policy's returns.
        names: calibrated Q-learning|Q-function, Cal-QL
        code: |
          \bmax(imum)?\([^\n]*(returns_to_go|mc_returns?|calibration_returns)
        kind_of: conservative
      in-sample:
        is: Values are fitted on logged actions only, by an asymmetric expectile regression, so no unseen action is queried.
        names: expectile, implicit Q-learning, IQL, in-sample learning|maximization, Gumbel regression
        code: |
          \b_?expectile\b
        implies: policy-constraint/advantage-weighting, policy-update/weighted-regression
      uncertainty-penalty:
        is: Values or rewards are lowered by their uncertainty, measured by an ensemble's disagreement.
        names: uncertainty penalty|penalized|weighted, penalize + uncertainty, pessimistic MDP, ensemble diversification
        labels: ensemble, lower confidence bound

  imitation:
    is: Decides how expert demonstrations are turned into a policy.
    cues: imitation, demonstration, expert data, inverse reinforcement learning
    default: none
    techniques:
      behaviour-cloning:
        is: The policy is fitted to the expert's actions by supervised learning.
        names: behavior|behavioral cloning + expert|demonstration, supervised + expert action|demonstration
        labels: bc
      interactive:
        is: The expert labels the states that the learner itself visits.
        names: DAgger, dataset aggregation, query expert
        beats: behaviour-cloning
      adversarial:
        is: A discriminator that tells expert from agent transitions supplies the reward.
        names: adversarial imitation|inverse, GAIL, AIRL, discriminator + expert
        code: |
          (?i)\bdisc(riminator|_net)\w*\( && (?i)expert
        beats: behaviour-cloning, inverse-reward
      inverse-reward:
        is: A reward function is inferred under which the expert is optimal.
        names: inverse reinforcement learning, inverse RL, IRL, inverse soft-Q
        beats: behaviour-cloning
      demonstration-replay:
        is: Demonstrations are kept in the replay buffer beside the agent's own experience.
        names: demonstration + replay buffer, Q-learning from demonstration

  dynamics-model:
    is: Decides whether the agent has a model of the environment, and what that model predicts.
    cues: world|dynamics|transition|environment model, model-based or model-free
    heads: world|dynamics model
    default: none
    rank: core
    techniques:
      none:
        is: The agent is model-free, and learns from real transitions alone.
        names: model-free
        labels: model-free
      learned:
        is: A network learns to predict the next state and reward.
        names: learned|learn dynamics|transition|world model, world model
        labels: model-based
        code: |
          \b(dynamics|world|transition)_model\w*[(.]
      probabilistic-ensemble:
        is: Several networks each predict a distribution over the next state.
        names: probabilistic ensemble, ensemble of probabilistic|dynamics|bootstrapped + model|network, bootstrap ensemble
        labels: ensemble
        code: |
          Ensemble\w*(Dynamics|Model|Linear)\w*\( && (?i)log_?var
        kind_of: learned
      gaussian-process:
        is: A Gaussian process predicts the next state with its uncertainty.
        names: Gaussian process|GP + dynamics
        kind_of: learned
      latent-recurrent:
        is: A recurrent latent state is advanced in time, and trained by reconstructing observations.
        names: recurrent state-space model, RSSM, latent dynamics + reconstruction|decoder, MDN-RNN
        labels: latent
        code: |
          \bRSSM\w*\(
        kind_of: learned
      value-equivalent:
        is: A latent model is trained only to predict rewards, values and policies, with no reconstruction of observations.
        names: value-equivalent, task-oriented latent dynamics, decoder-free, representation function + dynamics function
        code: |
          \brecurrent_inference\(
        kind_of: learned
      token-sequence:
        is: A transformer predicts the discrete tokens of the next observation.
        names: Transformer-based|Transformer world model, autoregressive Transformer + dynamics
        kind_of: learned
      video-prediction:
        is: The next frames are predicted directly in pixel space.
        names: video prediction model, diffusion world model, next-frame prediction
        kind_of: learned
      simulator:
        is: The true rules or simulator are given to the agent.
        names: perfect simulator|model, known dynamics, rules of game + given|knowledge
        labels: known, given

  planning:
    is: Decides how a model of the environment is used to choose actions or to train the policy.
    cues: planning, model usage, search, lookahead, imagination
    heads: planner, planning, search
    after: dynamics-model
    default: none
    rank: core
    techniques:
      synthetic-rollouts:
        is: The model generates extra transitions on which a model-free learner trains.
        names: Dyna, model-generated data|rollout|transition, synthetic|branched|imagination rollout + model, short model rollout
        labels: data augmentation, background
      imagination:
        is: An actor and a critic are trained on imagined trajectories, often by gradients through the model.
        names: latent imagination, imagined trajectory|rollout, backpropagate + through dynamics|model, analytic gradient, stochastic value gradient
        labels: dream
        code: |
          \b_?imagine\w*\(
        beats: synthetic-rollouts
      value-expansion:
        is: Short model rollouts lengthen the value targets.
        names: value expansion
      predictive-control:
        is: At each step many action sequences are simulated, and the first action of the best is taken.
        names: model predictive control|path, MPC, MPPI, random shooting, cross-entropy method + plan|action
        hints: CEM, trajectory optimization
        labels: shooting
        code: |
          \b(num_elites|n_elites|elite_(idxs?|actions))\b
      tree-search:
        is: A Monte Carlo tree search looks ahead from the current state, guided by learned values and priors.
        names: Monte Carlo tree search, MCTS, PUCT
        labels: search
        code: |
          \bMCTS\w*\(|\b(ucb_score|c_puct|pb_c_base)\b

  team-training:
    is: Decides what each of several agents may see of the others during training and execution.
    cues: centralization, training scheme|paradigm, centralized or decentralized, multi-agent critic
    default: none
    rank: core
    techniques:
      none:
        is: There is one agent.
        labels: single agent
      independent:
        is: Each agent learns from its own observations and treats the others as part of the environment.
        names: independent learner|PPO|actor-critic, IPPO, fully decentralized
        labels: decentralized
      centralized-critic:
        is: A critic sees the global state or all agents' actions in training, while each actor uses only its own observation.
        names: centralized critic|value|action-value, MADDPG, MAPPO
        hints: centralized training + decentralized execution, CTDE
        labels: ctde
        code: |
          \b(share_obs|cent_obs|centralized_critic|central_value\w*)\b
        beats: independent
      value-factorization:
        is: A joint team value is composed from the agents' own utilities, which they maximise apart.
        names: value function? factorization|decomposition + agent|joint|team, mixing network, individual-global-max
        labels: value decomposition
        code: |
          \b(target_)?mixer\( && \bn_agents\b
        beats: independent
      fully-centralized:
        is: One controller chooses the joint action of all agents.
        names: fully centralized, joint action learner, centralized controller

  credit-assignment:
    is: Decides how a team's shared reward or value is divided among its agents.
    cues: multi-agent credit assignment, mixer, mixing, factorization
    heads: mixing network, mixer
    after: team-training
    default: none
    techniques:
      additive:
        is: The joint value is the plain sum of the agents' values.
        names: value-decomposition network, VDN, additive + factorization|decomposition
        labels: sum
        code: |
          sum\(agent_qs
      monotonic:
        is: A mixing network with non-negative weights, made by a hypernetwork from the state, combines the agents' values.
        names: monotonic + mixing|factorization, QMIX, monotonicity constraint
        code: |
          abs\(self\.hyper_w
        beats: additive
      unrestricted:
        is: The joint value is factored without monotonicity, through a transformation or a duplex dueling form.
        names: QTRAN, QPLEX, duplex dueling
        beats: additive, monotonic
      counterfactual:
        is: Each agent's advantage is measured against a baseline that marginalises out its own action.
        names: counterfactual baseline|advantage, difference reward, COMA

  communication:
    is: Decides whether and how agents send each other learned messages.
    cues: communication, message between agent
    heads: communication
    after: team-training
    default: none
    techniques:
      broadcast:
        is: Every agent receives the pooled messages of all the others.
        names: communication channel|vector + agent, differentiable inter-agent|communication, CommNet
      targeted:
        is: Attention or a gate decides who hears which message, and when.
        names: targeted|attentional|gated communication, when to communicate
        beats: broadcast

  opponents:
    is: Decides whom the agent trains against in a competitive game.
    cues: opponent, self-play, population
    default: none
    rank: detail
    techniques:
      self-play:
        is: The agent plays against copies of itself.
        names: self-play
      league:
        is: The agent plays against a population of past and specialised agents.
        names: league training, fictitious self-play, policy-space response, PSRO
        beats: self-play
