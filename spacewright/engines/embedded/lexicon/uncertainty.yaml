field: uncertainty
cues: out-of-distribution detection, OOD, in-distribution, predictive|epistemic|aleatoric uncertainty, uncertainty estimation|quantification|estimate, calibration error, Bayesian neural|deep network|learning, FPR95, overconfident, conformal prediction, open set recognition
code_cues: |
  class \w+\((Detector|BasePostprocessor|\w*Calibrat\w+)\)
  (?i)\b(ood|predict_features|kl_loss|posterior_(mu|rho))\b
roles:
  uncertainty-source:
    is: Decides how a spread of predictions is obtained.
    cues: posterior approximation, inference method, uncertainty source|method
    default: single-pass
    rank: core
    techniques:
      single-pass:
        is: One deterministic network makes one prediction.
        labels: none, deterministic, point estimate
      dropout:
        is: Dropout stays on at test time, and several passes are averaged.
        names: MC|Monte-Carlo dropout, dropout + test time
        code: |
          (?i)mc_?dropout|\bMCD\b
      ensemble:
        is: Several networks or heads are trained apart.
        names: deep ensemble, ensemble member
      variational:
        is: A distribution over the weights is fitted by maximising a lower bound.
        names: variational inference|posterior, Bayes by backprop, mean-field
        code: |
          weight_(rho|sigma)|rho_(weight|kernel)
      gaussian-fit:
        is: A Gaussian is fitted around the trained weights, from curvature or from the iterates.
        names: Laplace approximation, SWAG
        labels: laplace
      sampling:
        is: Weights are sampled by a Markov chain.
        names: Langevin, Hamiltonian Monte Carlo, MCMC
      evidential:
        is: The network outputs the parameters of a distribution over distributions.
        names: evidential, Dirichlet distribution, prior network
      gaussian-process:
        is: A distance-aware kernel layer forms the output.
        names: Gaussian process + layer, RBF network|kernel

  score:
    is: Decides which quantity signals that an input is unfamiliar.
    cues: scoring function, confidence|detection|OOD|uncertainty score
    heads: score
    after: feature-shaping
    rank: core
    techniques:
      max-softmax:
        is: The largest class probability.
        names: maximum softmax, softmax score|confidence, MSP
        labels: softmax, probability
        code: |
          softmax\([^\n]*\.max\(|max\([^\n]*softmax|MaxSoftmax\.score
      entropy:
        is: The entropy of the predicted distribution, or its divergence from a reference.
        names: predictive entropy, mutual information
        code: |
          \* [\w.]*log\([^\n]*sum\(
      max-logit:
        is: The largest raw logit.
        names: maximum logit, max-logit
        code: |
          logits\.max\(
      energy:
        is: The log-sum-exp of the logits.
        names: energy score|function, free energy
        code: |
          logsumexp\(|EnergyBased\.score
        beats: max-softmax
      mahalanobis:
        is: The distance to the nearest class Gaussian in feature space.
        names: Mahalanobis
        code: |
          \bprecision\b && (?i)\bmu\b|mean
        beats: max-softmax
      neighbours:
        is: The distance to the nearest training features.
        names: nearest neighbor distance, k-th nearest neighbor, KNN
        code: |
          NearestNeighbors\(|faiss\.
        beats: max-softmax
      residual:
        is: The part of the features outside their principal subspace.
        names: principal subspace|space + residual, null space
        code: |
          principal_subspace|\bNS\b
        beats: energy
      gradient:
        is: The size of the gradient that the input causes.
        names: gradient norm, norm of gradient
      likelihood:
        is: The density under a generative model.
        names: likelihood ratio

  feature-shaping:
    is: Decides how activations or weights are altered before scoring.
    cues: activation shaping|rectification, feature modification
    default: none
    rank: core
    techniques:
      clipping:
        is: Activations are capped at a threshold.
        names: rectified activation, truncate|clip activation
        code: |
          \.(clip|clamp)\((min=None, )?max=
      pruning:
        is: Small activations or unimportant weights are zeroed, and the rest perhaps rescaled.
        names: activation shaping, sparsification
        code: |
          percentile && scatter_?\(|mask

  input-perturbation:
    is: Decides whether the input is nudged before it is scored.
    cues: input preprocessing|perturbation
    default: none
    techniques:
      gradient-step:
        is: A small step along the gradient raises the confidence.
        names: input pre-processing, add small perturbation
        code: |
          sign\(|\.ge\( && \.grad\b

  outlier-data:
    is: Decides whether unfamiliar examples are seen in training.
    cues: auxiliary outlier|data, training requirement
    default: none
    rank: core
    techniques:
      real:
        is: A separate set of real outliers is trained to get flat predictions.
        names: outlier exposure, auxiliary outlier|OOD data|dataset
      synthetic:
        is: Outliers are generated in input or feature space.
        names: virtual outlier, outlier synthesis, generate + OOD|boundary sample

  calibration:
    is: Decides how scores are mapped to trustworthy probabilities after training.
    cues: calibration, post-hoc
    after: score
    default: none
    techniques:
      temperature:
        is: The logits are divided by one constant.
        names: temperature scaling
        code: |
          / (self\.)?(temperature|t|T)\b
      affine:
        is: A fitted linear map transforms the logits.
        names: Platt|vector|matrix scaling, Dirichlet|beta calibration
      binning:
        is: A stepwise or monotone map is fitted.
        names: histogram binning, isotonic regression
        code: |
          IsotonicRegression\(
      conformal:
        is: A quantile of held-out errors sets the size of a prediction set.
        names: conformal, nonconformity score

  shared/learner: {rank: hidden}
  shared/backbone: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/ensembling: {rank: hidden}
  shared/pooling: {rank: hidden}
