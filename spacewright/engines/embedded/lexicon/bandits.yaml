field: bandits
cues: multi-armed bandit, contextual bandit, bandit algorithm|problem, cumulative regret, pull + arm
code_cues: |
  \b(n_arms|nbArms|num_arms|arm_to_expectation|nchoices)\b
roles:
  exploration:
    is: Decides how arms of uncertain worth get tried.
    cues: exploration strategy, arm|action selection
    rank: core
    techniques:
      greedy:
        is: The arm that looks best is always taken.
        labels: none
      epsilon:
        is: With a small chance a random arm is taken.
        names: epsilon-greedy
        code: |
          < (self\.)?epsilon
      softmax:
        is: Arms are drawn with chances that grow exponentially with their estimates.
        names: Boltzmann exploration, exponential weight
        code: |
          \bexp\( && (?i)\btau\b|temperature|gamma
      optimism:
        is: A bonus for uncertainty is added to each estimate.
        names: upper confidence bound, optimism, UCB
        labels: ucb
        code: |
          sqrt\([^\n]*log\(|alpha \* [\w.]*sqrt\(
      posterior-sampling:
        is: The best arm under one draw from the posterior is taken.
        names: Thompson sampling, posterior sampling
        labels: thompson
        code: |
          \.beta\(|multivariate_normal\(
      resampling:
        is: Models fitted to resampled or perturbed histories disagree.
        names: bootstrap + Thompson|sample, perturbed history
      elimination:
        is: Arms are tried in turn and dropped once clearly worse.
        names: successive elimination, explore-then-commit

  reward-model:
    is: Decides how an arm's reward is estimated.
    cues: reward model|estimator, context
    default: means
    rank: core
    techniques:
      means:
        is: By its own average, with no context.
        labels: none, context-free
      linear:
        is: By a linear or logistic function of the context.
        names: linear payoff|bandit, ridge regression, generalized linear
        code: |
          A_inv|linalg\.inv\(
      kernel:
        is: By similar contexts seen before.
        names: Gaussian process, kernelized
      network:
        is: By a neural network.
        names: neural network

  drift:
    is: Decides how old rewards are forgotten.
    cues: non-stationarity, forgetting
    default: none
    techniques:
      window:
        is: Only recent rewards count.
        names: sliding window
      discount:
        is: Rewards fade geometrically.
        names: discounted UCB|reward
      restart:
        is: A detected change resets the estimates.
        names: change-point detection

  shared/learner: {rank: hidden}
  shared/backbone: {rank: hidden}
  shared/loss: {rank: hidden}
