field: black-box-search
cues: black-box optimization|function, Bayesian optimization, hyperparameter optimization|tuning|search, evolutionary algorithm|computation, metaheuristic, fitness function|value, population size, particle swarm, Pareto front, multi-objective, evolution strategy, derivative-free
code_cues: |
  \b(pop_size|popsize|population_size|n_offsprings|g_best)\b
  def (ask|tell|evolve|sample_relative|_infill|suggest)\(
roles:
  proposal:
    is: Decides how new candidates are generated.
    cues: search strategy|mechanism, variation operator, candidate generation, sampler, algorithm family
    rank: core
    techniques:
      random:
        is: They are drawn independently, or from a grid or a space-filling sequence.
        names: quasi-random, Sobol sequence, Latin hypercube
        hints: random|grid search
        labels: grid
      local:
        is: One current solution is perturbed.
        names: hill climbing, simulated annealing, local search, Nelder-Mead, pattern search
      genetic:
        is: Parents are recombined and their children mutated.
        names: genetic algorithm, crossover + mutation, simulated binary crossover
        labels: crossover
        code: |
          (?i)crossover\w*\(|\bSBX\(
      differential:
        is: The scaled difference of two members is added to a third.
        names: differential evolution, difference vector
        code: |
          \b(wf|F|f) ?\* ?\([^\n]* - [^\n]*\) && (?i)\bcr\b
        beats: genetic
      swarm:
        is: Members move towards the best places that they or the group have found.
        names: particle swarm, personal best, global best, swarm intelligence
        code: |
          \b(velocity|pbest|local_solution)\b
      distribution:
        is: They are sampled from a distribution that is refitted to the best.
        names: evolution strategy, covariance matrix adaptation, estimation of distribution, cross-entropy method, search distribution
        code: |
          \b(sigma|std)\b && \b(mean|mu)\b && (?i)elite|weights|fitness
      model-based:
        is: A model of the objective is fitted, and its most promising point is tried.
        names: Bayesian optimization, surrogate model, acquisition function
        labels: bayesian, surrogate
        code: |
          (?i)acq(uisition|f|_func)

  surrogate:
    is: Decides which model predicts the objective.
    cues: surrogate model, response surface
    default: none
    rank: core
    techniques:
      gaussian-process:
        is: A Gaussian process gives a mean and a variance.
        names: Gaussian process, Kriging
        code: |
          GaussianProcess\w*\(|SingleTaskGP\(
      density-ratio:
        is: Densities of good and of bad points are estimated and compared.
        names: Parzen estimator, kernel density estimator, TPE
        code: |
          ParzenEstimator\(|KDEMultivariate\(
        beats: gaussian-process
      forest:
        is: An ensemble of trees.
        names: random forest
      network:
        is: A neural network with some measure of uncertainty.
        names: Bayesian neural network, neural network + surrogate|basis

  acquisition:
    is: Decides how promise and uncertainty are traded.
    cues: acquisition function, infill criterion
    after: surrogate
    default: none
    rank: core
    techniques:
      improvement:
        is: The expected amount, or the chance, of beating the best so far.
        names: expected hypervolume? improvement, probability of improvement
        labels: ei
      confidence-bound:
        is: The mean plus a multiple of the deviation.
        names: upper|lower confidence bound, UCB
      thompson:
        is: The optimum of one function drawn from the posterior.
        names: Thompson sampling
      information:
        is: The expected gain of information about the optimum.
        names: entropy search, knowledge gradient

  fidelity:
    is: Decides whether poor candidates are stopped early.
    cues: multi-fidelity, early stopping, budget|resource allocation
    default: full
    rank: core
    techniques:
      full:
        is: Each candidate gets a complete evaluation.
        labels: none
      halving:
        is: Many start with a small budget, and only the best share goes on.
        names: successive halving, Hyperband
      extrapolation:
        is: Partial results predict the final one.
        names: learning curve extrapolation|prediction, median stopping, freeze-thaw
      population:
        is: Weak runs copy the weights of strong ones and go on with altered settings.
        names: population based training

  survival:
    is: Decides which candidates stay for the next round.
    cues: survivor|environmental selection, replacement, elitism
    after: proposal
    default: none
    rank: core
    techniques:
      greedy:
        is: A child replaces its parent only if it is better.
        names: greedy|one-to-one selection
        code: |
          get_better_agent\(|greedy_selection\w*\(
      truncation:
        is: The best of all are kept.
        names: truncation selection, elitist selection
        labels: elitist
        code: |
          get_sorted_and_trimmed\w*\(|FitnessSurvival\(
      annealing:
        is: A worse candidate is accepted with a chance that falls over time.
        names: Metropolis, acceptance probability
      dominance:
        is: Candidates are ranked by Pareto dominance and then by how crowded they are.
        names: non-dominated sorting, crowding distance, strength Pareto
        code: |
          RankAndCrowding\w*\(|NonDominatedSorting\(
      reference-directions:
        is: Each of a set of directions in objective space keeps its best.
        names: reference point|vector|direction, Tchebycheff, scalar subproblem
        labels: decomposition
        code: |
          \bref_dirs\b
        beats: dominance
      indicator:
        is: Those that add least to the hypervolume go.
        names: hypervolume contribution, indicator-based
        beats: dominance
      niches:
        is: An archive keeps the best of each kind of behaviour.
        names: quality-diversity, novelty search, behavior descriptor

  parameter-control:
    is: Decides how the search's own settings change during the run.
    cues: parameter control|adaptation, step size adaptation
    default: fixed
    techniques:
      fixed:
        is: They stay constant.
        labels: none
      scheduled:
        is: They follow the iteration count.
        names: linearly decrease, cooling schedule
        code: |
          epoch ?/ ?self\.epoch
      adaptive:
        is: They are learned from the steps that succeeded.
        names: self-adaptive, success history|rule, cumulative step-size, evolution path

  shared/learner: {rank: hidden}
  shared/backbone: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/optimizer: {rank: hidden}
