field: active-learning
cues: active learning, acquisition function + label, unlabeled pool, query strategy, labeling|annotation budget, oracle + label, pool-based
code_cues: |
  class \w+\(\w*(QueryStrategy|Strategy|AbstractHeuristic)\) && (?i)unlabel|query|pool
  \b(unlabeled_(idxs|data|indices)|idxs_lb|idxs_unlabeled|indices_unlabeled)\b
roles:
  informativeness:
    is: Decides how the worth of labelling one example is scored.
    cues: acquisition function|score, uncertainty measure, query criterion
    default: none
    rank: core
    techniques:
      none:
        is: Single examples are not scored.
      least-confidence:
        is: The top class probability is low.
        names: least confidence|confident, variation ratio
        code: |
          probs?\w*\.max\(|a?max\(prob
      margin:
        is: The two likeliest classes are close.
        names: margin sampling, smallest margin, breaking ties
        code: |
          \[:, ?0\] ?- ?\w+\[:, ?1\]
      entropy:
        is: The predicted distribution has high entropy.
        names: max|maximum|predictive entropy, entropy sampling
        code: |
          probs? ?\* ?[\w.]*log|entropy\(
      disagreement:
        is: Several models or stochastic passes disagree.
        names: mutual information, BALD, query by committee, vote entropy
        labels: committee
        code: |
          entropy2 - entropy1|entropy1 - entropy2|expected_entropy
        beats: entropy
      model-change:
        is: Its gradient would change the model much.
        names: expected gradient length, gradient embedding, expected model change|error reduction, Fisher information
        code: |
          grad_embedding
      learned:
        is: A second network predicts its loss, or whether it looks labelled.
        names: loss prediction module, discriminator + labeled + unlabeled
      boundary-distance:
        is: A small perturbation flips its label.
        names: distance to decision boundary, adversarial + smallest perturbation

  diversity:
    is: Decides how a batch is kept from being redundant.
    cues: diversity, batch selection, representativeness
    after: informativeness
    default: none
    rank: core
    techniques:
      none:
        is: The highest scores are taken, whatever their likeness.
        labels: top-k
      covering:
        is: Points far from all that are labelled are picked one by one.
        names: core-set, k-center, farthest-first
      clustering:
        is: One example is taken from each cluster.
        names: k-means, hierarchical|agglomerative clustering
        code: |
          KMeans\(|init_centers\(
      joint:
        is: The information of the whole batch is maximised.
        names: joint mutual information, submodular, determinantal

  predictive-model:
    is: Decides where the predictive distribution comes from.
    cues: uncertainty estimate|source, model
    default: single
    techniques:
      single:
        is: One deterministic pass of one model.
        labels: none
      dropout:
        is: Several passes with dropout on.
        names: MC|Monte-Carlo dropout
        code: |
          predict_prob_dropout\w*\(
      ensemble:
        is: Several separately trained models.
        names: ensemble, committee

  shared/learner: {rank: hidden}
  shared/backbone: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/ensembling: {rank: hidden}
