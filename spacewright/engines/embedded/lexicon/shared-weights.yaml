field: shared
roles:
  weight-sharing:
    is: Decides whether layers or branches reuse the same weights.
    cues: weight|parameter sharing|tying, share weight|parameter
    after: backbone
    default: separate
    rank: hidden
    techniques:
      separate:
        is: Each layer and branch has weights of its own.
        names: unshared|untied|separate|independent weight|parameter, pseudo-siamese
        labels: none, unshared, independent
      across-layers:
        is: One block is applied again and again with the same weights.
        names: cross-layer parameter|weight sharing, share + across layer|depth|iteration, weight-tied, recursive block|layer
        labels: shared, tied, recursive
      across-branches:
        is: Twin branches encode their inputs with the same weights.
        names: siamese, shared encoder, share + between|across branch|encoder|tower

  weight-initialization:
    is: Decides how the weights are drawn before training.
    cues: weight|parameter initialization, initializer, initial weight
    default: default
    rank: hidden
    techniques:
      default:
        is: The library's own initialisation is left as it is.
        labels: none, standard, framework
      xavier:
        is: The variance is scaled by the numbers of inputs and outputs together.
        names: Xavier, Glorot
        code: |
          xavier_(uniform|normal)|[gG]lorot
      kaiming:
        is: The variance is scaled by the number of inputs, with a gain for rectifiers.
        names: Kaiming|He|MSRA initialization|init|normal|uniform
        labels: he
        code: |
          kaiming_(uniform|normal)|he_(normal|uniform)
      normal:
        is: Weights are drawn from a Gaussian, perhaps truncated, with a small fixed deviation.
        names: truncated normal, initialize + Gaussian|normal distribution
        labels: gaussian
        code: |
          trunc_normal_\(|init\.normal_\(|weight\.data\.normal_\(
      uniform:
        is: Weights are drawn uniformly from a small fixed interval.
        names: initialize + uniform distribution, uniformly initialize
        code: |
          init\.uniform_\(|weight\.data\.uniform_\(
      orthogonal:
        is: Weight matrices start as random orthogonal matrices.
        names: orthogonal initialization
        code: |
          orthogonal_\(

  weight-constraint:
    is: Decides whether the size of the weights is held within a limit.
    cues: weight constraint, constrain weight|norm
    default: none
    rank: hidden
    techniques:
      max-norm:
        is: Each filter is rescaled whenever its length passes a limit.
        names: max-norm, maximum norm constraint
        code: |
          \brenorm\(|\bmax_norm\(|MaxNorm\w*\(
      spectral-norm:
        is: Each weight matrix is divided by its largest singular value.
        names: spectral normalization
        code: |
          spectral_norm\(
      orthogonal:
        is: Weight matrices are kept, or pushed to be, orthogonal.
        names: orthogonality|orthogonal constraint|regularization|penalty, Stiefel manifold
      non-negative:
        is: Weights are kept at or above zero.
        names: non-negative weight, non-negativity constraint

  auxiliary-loss:
    is: Decides which further objective is trained beside the main one.
    cues: auxiliary|extra|additional|secondary loss|objective|task, multi-task
    after: loss
    default: none
    rank: hidden
    techniques:
      deep-supervision:
        is: Intermediate layers make predictions of their own that are also scored.
        names: deep|intermediate supervision, auxiliary classifier|head, deeply supervised
        code: |
          aux_(logits|head|classifier)\(
      reconstruction:
        is: A decoder must also rebuild the input from the features.
        names: reconstruction loss|objective|task
        code_hints: |
          recon\w*_loss
      contrastive:
        is: Features of matching views are also pulled together and others pushed apart.
        names: auxiliary contrastive, contrastive loss|regularization
      adversarial:
        is: The model must also fool a discriminator.
        names: adversarial loss, gradient reversal
      related-task:
        is: A second head predicts the labels of a related task.
        names: multi-task learning|loss|objective, auxiliary task
