field: routing
cues: combinatorial optimization, traveling salesman, TSP, vehicle routing, CVRP, tour length, optimality gap
roles:
  solution-process:
    is: Decides how a solution comes about.
    cues: solution construction|generation, paradigm
    rank: core
    techniques:
      construction:
        is: Nodes are appended one at a time by a policy.
        names: construction heuristic|method, autoregressive, pointer + decoder|mechanism, one node at a time
        labels: autoregressive
      heatmap:
        is: All edges are scored at once, and a search reads the scores.
        names: heat-map, non-autoregressive
      improvement:
        is: A complete solution is edited again and again.
        names: improvement heuristic, learn + local search|2-opt|rewrite, neighborhood search

  learning-signal:
    is: Decides what the solver is trained on.
    cues: training paradigm|method, learning
    rank: core
    techniques:
      supervised:
        is: Solutions from an exact solver.
        names: supervised learning|training, imitation learning
      reinforcement:
        is: The cost of its own solutions.
        names: REINFORCE, policy gradient, reinforcement learning, Q-learning
      unsupervised:
        is: A differentiable relaxation of the cost.
        names: unsupervised + loss|learning

  baseline:
    is: Decides what a sampled solution's cost is compared with.
    cues: baseline, variance reduction
    after: learning-signal
    default: none
    rank: core
    techniques:
      critic:
        is: A learned estimate.
        names: critic network, actor-critic
      rollout:
        is: The greedy solution of the best policy so far.
        names: greedy rollout baseline, rollout baseline
      shared:
        is: The mean over several solutions of the same instance.
        names: shared baseline

  test-search:
    is: Decides how much is searched at test time.
    cues: inference, decoding strategy, search
    after: solution-process
    default: greedy
    rank: core
    techniques:
      greedy:
        is: The likeliest step is always taken.
        labels: none
      sampling:
        is: Many solutions are drawn, and the best is kept.
        names: sample + solution + best, instance augmentation
      beam:
        is: A beam of partial solutions is kept.
        names: beam search
      tree-search:
        is: A tree or local search is guided by the scores.
        names: Monte Carlo tree search, MCTS
      adaptation:
        is: Weights are tuned on the test instance.
        names: active search

  shared/backbone: {rank: core}
  shared/learner: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/normalization: {rank: usual}
