field: attacks
cues: adversarial example|attack|perturbation|image, attack success rate, white-box, black-box attack|setting|model, transferability, threat model, fool, perturbation budget
code_cues: |
  class \w+\(\w*Attack\w*\)
  \b(adv_images|x_adv|adv_x|best_adv\w*)\b
roles:
  access:
    is: Decides what the attacker can see of the model.
    cues: threat model, attacker knowledge|access, information
    rank: core
    techniques:
      gradients:
        is: Gradients of the model, or of a stand-in for it, are available.
        names: white-box attack|setting, gradient-based attack
        labels: white-box, gradient
        code: |
          autograd\.grad\(|\.backward\(|loss_gradient\(
      scores:
        is: Only the output probabilities can be queried.
        names: score-based, zeroth-order, finite difference, gradient estimation, random search
        labels: black-box, query
        code_hints: |
          no_grad\(\) && (?i)quer(y|ies)
      decisions:
        is: Only the predicted label can be queried.
        names: decision-based, hard-label, label-only

  norm:
    is: Decides how the size of a perturbation is measured.
    cues: norm, perturbation constraint|budget|set, distance metric
    rank: core
    techniques:
      l-infinity:
        is: No pixel may change by more than a bound.
        names: L-infinity, infinity norm, max-norm, Linf
        code: |
          clamp\([^\n]*-\s?(self\.)?eps|\.sign\(\) && eps
      l2:
        is: The Euclidean length of the change is bounded or minimised.
        names: L2 norm|distance|attack|perturbation, Euclidean distance|norm
        code: |
          norm\([^\n]*p=2|MSELoss\(|\brenorm\(
      l1:
        is: The sum of absolute changes is kept small.
        names: L1 norm|distance|distortion, elastic-net
        code: |
          L1_loss|L1_projection
        beats: l2
      l0:
        is: Only a few pixels may change, by any amount.
        names: L0, one-pixel, few pixel, sparse perturbation|attack
        labels: sparse
      patch:
        is: A small region is replaced freely.
        names: adversarial patch

  search:
    is: Decides how the perturbation is found.
    cues: optimization, search procedure, iteration, step
    heads: attack, method
    after: access
    rank: core
    techniques:
      single-step:
        is: One step along the gradient or its sign.
        names: one-step|single-step attack|method
        labels: one-step
        code: |
          \.sign\(\) && !\b(for|while)\s
      iterative:
        is: Many small steps, each projected back into the allowed set.
        names: projected gradient, iterative + sign|clip, multi-step
        labels: projected, multi-step
        code: |
          for \w+ in range\((self\.)?(steps|n_iter|nb_iter|max_iter|epoch)\w*\) && sign\(|clamp\(
      penalty:
        is: An optimiser minimises the distance plus a weighted misclassification term.
        names: change of variables, box-constrained, binary search + constant
        labels: optimization
        code: |
          optim\.Adam\(|binary_search_steps
        beats: iterative
      linearization:
        is: Each step jumps to the nearest boundary of the linearised classifier.
        names: linearize + classifier|boundary, closest hyperplane
        labels: boundary
        code: |
          w_prime|(?i:deepfool)\w*\(
        beats: iterative
      random-search:
        is: Random or evolved changes are kept when they help.
        names: differential evolution, genetic algorithm, randomized search, random walk + boundary, rejection sampling
        labels: evolutionary
        code: |
          differential_evolution\(|p_selection\(
        beats: iterative
      generator:
        is: A trained network outputs the perturbation.
        names: generator + perturbation

  start:
    is: Decides where the search begins.
    cues: initialization, starting point, random start
    default: clean
    rank: core
    techniques:
      clean:
        is: At the unchanged input.
        labels: none, zero, original
      random:
        is: At a random point near the input.
        names: random start|restart|initialization, random perturbation + start
        code: |
          random_start(: bool)? ?= ?True|(empty|zeros)_like\([^\n]*\.(uniform|normal)_\(|\+ [^\n]*randn_like\([^\n]*sign
      adversarial:
        is: At an input that is already misclassified.
        names: start + already adversarial

  momentum:
    is: Decides whether earlier gradients steer the step.
    cues: momentum, gradient accumulation
    after: search
    default: none
    rank: core
    techniques:
      momentum:
        is: Normalised gradients are accumulated with a decay.
        names: momentum
        code: |
          momentum \* (self\.)?decay|decay \* momentum
      nesterov:
        is: The gradient is taken after a jump along the accumulated direction.
        names: Nesterov
        code: |
          \bnes_\w+|\bx_nes\b
        beats: momentum

  gradient-smoothing:
    is: Decides how inputs are varied, or gradients averaged, to make the attack transfer.
    cues: input transformation|diversity, transferability, gradient smoothing
    default: none
    rank: core
    techniques:
      resize-and-pad:
        is: The input is randomly resized and padded.
        names: input diversity, diverse input, random resizing
        code: |
          input_diversity\(
      translation:
        is: The gradient is blurred with a kernel, as if averaged over shifts.
        names: translation-invariant
        code: |
          conv2d\(\s*grad
        beats: resize-and-pad
      scaling:
        is: Gradients are averaged over dimmed copies of the input.
        names: scale-invariant, scale copy
        code: |
          / (torch\.pow\(2|\(?2 ?\*\*)
      neighbourhood:
        is: Gradients at random points nearby correct the step.
        names: variance tuning, gradient variance, expectation over transformation
        code: |
          neighbor_images|eot_iter
      mixing:
        is: Other images are blended into the input.
        names: admix

  attack-loss:
    is: Decides which quantity the attack drives up.
    cues: loss, objective
    default: cross-entropy
    rank: core
    techniques:
      cross-entropy:
        like: shared/loss/cross-entropy
      logit-margin:
        is: The gap between the true class's logit and the best other one.
        names: margin loss, CW loss, difference of logits
        labels: margin
        code: |
          \b(real - other|other - real)\b|dlr_loss|margin_\w*loss
      divergence:
        is: The divergence from the prediction on the clean input.
        names: KL divergence
        code: |
          KLDivLoss\(|kl_div\(
      features:
        is: The change in a hidden layer's activations.
        names: feature-level|intermediate-level attack, feature distortion

  shared/backbone: {rank: hidden}
  shared/learner: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/optimizer: {rank: hidden}
