field: multi-task
cues: multi-task learning, task weight|weighting, conflicting gradient, gradient conflict, negative transfer, task-specific + shared, NYUv2, Pareto stationary|optimal, task balancing
code_cues: |
  \b(AbsWeighting|AbsArchitecture|task_num|n_tasks|num_tasks)\b && (?i)loss|grad|encoder
roles:
  loss-weights:
    is: Decides how much each task's loss counts.
    cues: loss weighting|balancing, task weight
    default: equal
    rank: core
    techniques:
      equal:
        is: The losses are added with equal or hand-set weights.
        labels: none, uniform, fixed
      uncertainty:
        is: A learned noise level for each task divides its loss.
        names: homoscedastic|task uncertainty
        code: |
          loss_scale|log_vars?\b
      loss-ratio:
        is: Tasks whose loss falls slowly are weighted up.
        names: dynamic weight average, rate of change + loss, task prioritization
        code: |
          train_loss_buffer\[[^\n]*/
      gradient-norm:
        is: Weights are adjusted until the tasks' gradients have similar sizes.
        names: gradient normalization, balance + gradient magnitude|norm
        code: |
          G_per_loss
        beats: uncertainty, loss-ratio
      random:
        is: Weights are drawn afresh at each step.
        names: random loss? weighting
        code: |
          softmax\([\w.]*randn\( && (?i)task
      logarithmic:
        is: The logarithms of the losses are added, which removes their scale.
        names: geometric mean + loss, logarithm transformation + loss
        code: |
          losses\.prod\(|log\(losses

  gradient-combination:
    is: Decides how conflicts between the tasks' gradients are resolved.
    cues: gradient manipulation|surgery|aggregation|balancing, conflict
    after: loss-weights
    default: none
    rank: core
    techniques:
      none:
        is: The gradients are simply summed.
        labels: sum
      projection:
        is: A gradient loses its component along those that it conflicts with.
        names: gradient surgery, project + normal plane, gradient vaccine
        code: |
          \bpc_grads?\b
      min-norm:
        is: A small optimisation finds a direction that helps all tasks.
        names: multiple gradient descent, min-norm, Frank-Wolfe, worst-case + improvement, bargaining
        labels: optimization, pareto
        code: |
          (?i)min_norm|\bminimize\(|cp\.Problem\(
      sign-dropping:
        is: Coordinates with the minority sign are dropped at random.
        names: gradient sign dropout|purity
      alignment:
        is: The gradients are rescaled or rotated until they weigh the same.
        names: equal projection, condition number + gradient, rotate + gradient|feature space

  sharing:
    is: Decides which parameters the tasks have in common.
    cues: parameter sharing, architecture
    default: hard
    rank: core
    techniques:
      hard:
        is: One trunk feeds a small head for each task.
        names: hard parameter sharing, shared bottom|trunk
        labels: shared
      soft:
        is: Each task has a network, and learned links mix their features.
        names: soft parameter sharing, cross-stitch
        code: |
          cross_unit
      attention:
        is: Each task selects from shared features with masks of its own.
        names: task-specific attention, soft attention mask
      experts:
        is: Gates mix shared experts differently for each task.
        names: mixture-of-experts, multi-gate
        code: |
          experts_shared
      searched:
        is: Which layers to share or where to branch is learned.
        names: learn + branch|what to share, select-or-skip
      decoder-exchange:
        is: First predictions of each task are exchanged and refined.
        names: multi-modal distillation

  shared/learner: {rank: hidden}
  shared/backbone: {rank: hidden}
  shared/loss: {rank: hidden}
