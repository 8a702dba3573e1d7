field: tabular
roles:
  learner:
    is: Decides which kind of model is fitted to the table.
    cues: model family|class|type|library, learner, estimator, learning algorithm, regressor, classifier
    after: feature-selection, scaling, target-transform
    rank: core
    techniques:
      gradient-boosting: {like: shared/learner/gradient-boosting}
      lightgbm:
        is: LightGBM grows boosted trees leaf by leaf on histograms.
        names: LightGBM, LGBM
        code: |
          \bLGBM(Classifier|Regressor|Ranker)\(|\b(lgbm?|lightgbm)\.(train|cv)\(
        kind_of: gradient-boosting
      xgboost:
        is: XGBoost grows regularised boosted trees level by level.
        names: XGBoost, XGB
        code: |
          \bXGB(Classifier|Regressor|Ranker)\(|\b(xgb|xgboost)\.(train|cv)\(
        kind_of: gradient-boosting
      catboost:
        is: CatBoost grows symmetric boosted trees with ordered statistics for categories.
        names: CatBoost
        code: |
          \bCatBoost(Classifier|Regressor|Ranker)?\(
        kind_of: gradient-boosting
      random-forest: {like: shared/learner/random-forest}
      linear-model: {like: shared/learner/linear-model, code: '\b(RidgeClassifier|BayesianRidge|HuberRegressor)\w*\('}
      kernel-machine: {like: shared/learner/kernel-machine}
      decision-tree:
        is: A single decision tree is grown.
        code: |
          \bDecisionTree(Classifier|Regressor)\(
      nearest-neighbours:
        is: The most similar training rows are looked up and their targets averaged or voted on.
        names: k-nearest neighbor, kNN
        code: |
          \bKNeighbors\w+\(
      naive-bayes:
        is: Class probabilities are multiplied from independent per-feature likelihoods.
        names: naive Bayes
        code: |
          \b\w+NB\(
      neural-network: {like: shared/learner/neural-network}

  validation:
    is: Decides how the data are split to estimate the score.
    cues: validation scheme|strategy|split, evaluation protocol, resampling, data split
    after: learner
    rank: core
    techniques:
      holdout:
        is: One random part of the training rows is set aside.
        names: hold-out, train-validation split
        labels: single split
        code: |
          train_test_split\(|ShuffleSplit\(
      k-fold:
        is: The rows are cut into folds, and each is held out in turn.
        names: k-fold|5-fold|10-fold|five-fold
        labels: cross-validation, cv
        code: |
          KFold\(|cross_val(_score|_predict|idate)\(|\b(lgbm?|xgb)\.cv\(
        code_hints: |
          SearchCV\(|\bcv ?= ?\d
        beats: holdout
      stratified-k-fold:
        is: Folds keep the proportions of the classes.
        names: stratified + fold
        code: |
          StratifiedKFold\(
        kind_of: k-fold
      group-k-fold:
        is: Rows of the same group always fall in the same fold.
        names: group k-fold
        code: |
          GroupKFold\(|LeaveOneGroupOut\(
        kind_of: k-fold
      temporal:
        is: The model trains on earlier rows and is scored on later ones.
        names: time-based|chronological split, walk-forward
        labels: time split
        code: |
          TimeSeriesSplit\(
        beats: holdout, k-fold

  tuning:
    is: Decides how the hyperparameters are chosen.
    cues: hyperparameter tuning|search|optimization
    after: validation
    default: none
    techniques:
      none:
        is: They are fixed by hand or left at their defaults.
        labels: fixed, manual, default
      grid-search:
        is: Every combination from a small grid is tried.
        names: grid search
        code: |
          GridSearchCV\(|ParameterGrid\(|\b(Ridge|Lasso|ElasticNet|LogisticRegression)CV\(
      random-search:
        is: Combinations are drawn at random.
        names: random|randomized search
        code: |
          Random(ized)?SearchCV\(|ParameterSampler\(
      bayesian:
        is: A model of past trials proposes the next one.
        names: Optuna, Hyperopt, Bayesian optimization, TPE
        code: |
          create_study\(|BayesSearchCV\(|\bfmin\(

  early-stopping:
    is: Decides whether training stops when the validation score no longer improves.
    cues: early stopping, number of round|iteration|tree
    after: validation
    default: none
    techniques:
      early-stopping: {like: shared/regularization/early-stopping, code: '\bod_wait\b|n_iter_no_change'}

  post-processing:
    is: Decides how raw predictions are adjusted before they are submitted.
    cues: post-processing, calibration, threshold
    after: shared/ensembling
    default: none
    rank: detail
    techniques:
      calibration:
        is: Probabilities are recalibrated on held-out data.
        names: Platt scaling, isotonic regression|calibration
        code: |
          CalibratedClassifierCV\(|IsotonicRegression\(
      threshold-tuning:
        is: The decision threshold is chosen to maximise the validation score.
        names: threshold tuning|optimization
        code: |
          (?i)\bbest_thr\w* =|TunedThreshold\w*\(

  shared/ensembling:
    rank: core
    techniques:
      blending:
        is: The predictions of different kinds of model are combined by a fixed or weighted average.
        names: blend + model|prediction, weighted average + prediction
        code: |
          (?i)\d \* \w*(pred|oof|prob)\w*[^\n]* \+ [^\n]*(pred|oof|prob)|\(\w*(pred|prob)[^\n]* \+ [^\n]*(pred|prob)[^\n]*\) / \d
          Voting(Classifier|Regressor)\(
        kind_of: averaging
        beats: fold-averaging
  shared/backbone: {rank: detail}
  shared/regularization: {rank: hidden}
