field: causal-effects
cues: treatment effect, potential outcome, counterfactual outcome|regression|inference, propensity score, confounder, CATE, uplift, IHDP, treated and control
code_cues: |
  \b(propensity\w*|treatment\w*)\b && (?i)\b(cate|ite|te|effect|control\w*|outcome\w*)\b
roles:
  outcome-model:
    is: Decides how the treatment enters the model of the outcome.
    cues: outcome model|head, treatment representation, meta-learner
    rank: core
    techniques:
      single:
        is: One model reads the treatment as one more feature.
        names: S-learner, treatment + as input|feature
        labels: s-learner
      separate:
        is: Each treatment arm has a model of its own.
        names: T-learner, separate model + treated|treatment
        labels: t-learner
        code: |
          models_c\b && models_t\b
      shared-heads:
        is: A shared representation feeds one head for each arm.
        names: separate head, two-headed, shared representation + head
      effect-regression:
        is: A second stage regresses constructed outcomes on the features to get the effect itself.
        names: pseudo-outcome, imputed treatment effect, X-learner, R-learner, DR-learner, residual-on-residual
        labels: two-stage, direct
        code: |
          models?_tau|pseudo_outcome
        beats: separate
      generative:
        is: Missing outcomes or hidden confounders are generated.
        names: latent confounder + variational, counterfactual generator
      forest:
        is: Trees are split so as to separate different effects.
        names: causal forest|tree, uplift tree

  confounding:
    is: Decides how the bias of who was treated is corrected.
    cues: confounding|selection bias adjustment, balancing, propensity
    default: none
    rank: core
    techniques:
      weighting:
        is: Examples are weighted by the inverse chance of their treatment.
        names: inverse propensity|probability weighting, IPW
      balancing:
        is: The groups' representations are made alike in distribution.
        names: integral probability metric, balanced representation, maximum mean discrepancy, Wasserstein
      doubly-robust:
        is: Outcome and propensity models are combined, so that either may be wrong.
        names: doubly robust, targeted regularization, orthogonalization, double machine learning
        beats: weighting
      matching:
        is: Examples are compared with similar ones of the other group.
        names: nearest neighbor matching, propensity score matching
      instrument:
        is: A variable that affects only the treatment identifies the effect.
        names: instrumental variable

  shared/learner: {rank: usual}
  shared/backbone: {rank: hidden}
  shared/loss: {rank: hidden}
