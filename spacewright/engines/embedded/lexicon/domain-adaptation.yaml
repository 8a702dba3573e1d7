field: domain-adaptation
cues: domain adaptation|generalization|shift, source|target domain, domain-invariant, test-time adaptation, Office-31, Office-Home, VisDA, DomainNet, PACS
code_cues: |
  (?i)\b(num_domains|domain_(discriminator|classifier|labels?|loss))\b
  \b(f_s, f_t|x_s, x_t|source_(feat\w*|loader)|transfer_loss)\b
roles:
  alignment:
    is: Decides how the feature distributions of the domains are brought together.
    cues: alignment, distribution matching, discrepancy, domain loss
    default: none
    rank: core
    techniques:
      adversarial:
        is: Features are trained to fool a discriminator that guesses their domain.
        names: domain discriminator|classifier|confusion, domain-adversarial, gradient reversal
        code: |
          (?i)domain_?(discriminator|classifier)\w*\(|self\.discriminator\(
      conditional-adversarial:
        is: The domain discriminator also sees the class predictions.
        names: conditional domain discriminator|adversarial, multilinear conditioning|map
        code: |
          MultiLinearMap\(|class_embeddings\(
        kind_of: adversarial
      kernel-discrepancy:
        is: The maximum mean discrepancy between the domains' features is minimised.
        names: maximum mean discrepancy, MMD, MK-MMD, JMMD
        code: |
          (?i)\b\w*mmd\w*\(|gaussian_?kernel\(
      moments:
        is: Means, covariances or higher moments of the features are matched.
        names: correlation alignment, CORAL, moment matching, second-order statistics
        code: |
          (?i)\bcova?_(diff|[st])\b|coral\w*\(
      optimal-transport:
        is: The cost of transporting one domain's samples onto the other's is minimised.
        names: optimal transport, Wasserstein distance
        code: |
          \bot\.(emd|sinkhorn)
      classifier-discrepancy:
        is: Two classifiers are pushed to disagree on target data, and the features to make them agree.
        names: classifier|disparity discrepancy, two classifier + discrepancy|disagree
        code: |
          (?i)(classifier|disparity)_?discrepancy\w*\(
        beats: adversarial
      normalization-statistics:
        is: Normalisation layers use each domain's own statistics.
        names: adaptive|domain-specific batch normalization, AdaBN, normalization statistics + target|test
      translation:
        is: Inputs are restyled to look like the other domain.
        names: image-to-image translation, cycle-consistency, pixel-level adaptation

  target-objective:
    is: Decides what is learned from the model's own predictions on unlabelled target data.
    cues: self-training, target loss, unlabeled target
    default: none
    rank: core
    techniques:
      entropy:
        is: Target predictions are made confident by minimising their entropy.
        names: entropy minimization, minimize + entropy + prediction|target, information maximization, class confusion
        code: |
          (?i)(softmax_)?entropy(_loss)?\((?<!cross_entropy\()
      pseudo-labels: {like: shared/distillation/pseudo-labelling}
      consistency:
        is: Predictions must agree across perturbations, or with an averaged teacher.
        names: consistency loss|regularization, mean teacher, self-ensembling, virtual adversarial

  invariance:
    is: Decides how training over several source domains prepares for an unseen one.
    cues: domain generalization, robust objective
    default: none
    techniques:
      risk-penalty:
        is: A penalty asks for the same optimal classifier, or the same risk, in every domain.
        names: invariant risk minimization, IRM, risk extrapolation
        code: |
          (?i)irm_penalty|vrex
      worst-group:
        is: The domain with the highest loss is weighted up.
        names: distributionally robust, worst-case group, group DRO
      gradient-agreement:
        is: The domains' gradients are matched, or masked where they differ.
        names: gradient matching|agreement, gradient variance + match
      meta-learning:
        is: Held-out source domains simulate the shift during training.
        names: meta-train + meta-test
      style-mixing:
        is: Examples or feature statistics of different domains are mixed.
        names: mix + style|feature statistics, inter-domain mixup

  source-access:
    is: Decides whether source data are at hand while adapting.
    cues: source data access, setting
    default: joint
    techniques:
      joint: {is: Source and target data are trained on together., labels: with source}
      source-free:
        is: Only the trained source model is adapted.
        names: source-free, without access + source data, source hypothesis
      test-time:
        is: The model adapts online to each test batch.
        names: test-time adaptation|training
        kind_of: source-free

  shared/distillation: {rank: hidden}
  shared/backbone: {rank: detail}
  shared/learner: {rank: hidden}
