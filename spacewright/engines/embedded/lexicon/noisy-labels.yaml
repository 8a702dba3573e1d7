field: noisy-labels
cues: noisy label, label noise, noise rate|ratio, corrupted label, symmetric|asymmetric noise, clean sample|label, mislabeled, Clothing1M, memorization effect
code_cues: |
  \b(noise_rate|forget_rate|noisy_labels?|noise_or_not)\b
roles:
  robust-loss:
    is: Decides how the loss limits the pull of wrong labels.
    cues: loss function, robust loss, loss correction
    heads: loss, cross entropy
    default: cross-entropy
    rank: core
    techniques:
      cross-entropy:
        is: Ordinary cross-entropy is used.
        labels: none, standard
      bounded:
        is: A bounded or symmetric loss, between absolute error and cross-entropy, is used.
        names: generalized|symmetric|reverse cross entropy, normalized loss, noise-robust|noise-tolerant loss, Box-Cox
        labels: robust
      transition:
        is: Predictions or losses are corrected by a matrix of label flip probabilities.
        names: noise? transition matrix, forward|backward correction, noise adaptation layer

  sample-selection:
    is: Decides which examples are trusted.
    cues: sample selection|weighting, clean sample, filter
    heads: selection
    default: none
    rank: core
    techniques:
      none:
        is: All examples count alike.
      small-loss:
        is: A set share of the examples with the smallest loss is kept.
        names: small-loss
        code: |
          argsort\([^\n]*loss && remember|forget
      mixture-model:
        is: A two-part mixture fitted to the losses tells clean from noisy.
        names: Gaussian|beta mixture, GMM
        code: |
          GaussianMixture\(
        beats: small-loss
      confidence:
        is: Examples are kept when predictions or neighbours agree with their label.
        names: confident example|joint, nearest neighbor + clean|agree
      learned-weights:
        is: Weights for the examples are learned with the help of a clean set.
        names: meta-learning + weight, learn to reweight, weighting function|net, mentor network

  label-repair:
    is: Decides whether suspect labels are replaced.
    cues: label correction|refurbishment|refinement, relabeling
    after: sample-selection
    default: none
    rank: core
    techniques:
      blending:
        is: The target blends the given label with the model's predictions.
        names: bootstrapping loss, co-refinement, convex combination + label + prediction, soft label + moving average
      relabelling:
        is: Labels are overwritten by predictions, or optimised as variables.
        names: label correction, relabel, update + label + alternately|back-propagation
      unlabelled:
        is: Suspect examples lose their labels and are used semi-supervised.
        names: semi-supervised + noisy|unlabeled, MixMatch, co-guessing

  networks:
    is: Decides how many networks are trained and how they check each other.
    cues: number of network, co-training, peer
    default: single
    rank: core
    techniques:
      single:
        is: One network is trained.
        labels: none, one
      peers:
        is: Two networks pick or label examples for each other.
        names: two network + simultaneously, peer network, co-training, cross-update
        labels: two, dual
      disagreement:
        is: Two networks update only where they disagree.
        names: update by disagreement, disagreement data
        kind_of: peers
      teacher:
        is: An averaged or pretrained teacher guides a student.
        names: mean teacher, teacher model|network

  regularizer:
    is: Decides what else keeps the network from memorising.
    cues: regularization
    default: none
    rank: core
    techniques:
      mixup:
        like: shared/augmentation/mixup
      temporal:
        is: Predictions are tied to their own running average from earlier epochs.
        names: early-learning regularization, temporal ensembling
      agreement:
        is: Two networks or two views must give the same prediction.
        names: co-regularization, consistency regularization|loss
      contrastive:
        is: A contrastive loss learns features without the labels.
        names: contrastive learning|loss

  shared/learner: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/backbone: {rank: detail}
  shared/ensembling: {rank: hidden}
  shared/distillation: {rank: hidden}
