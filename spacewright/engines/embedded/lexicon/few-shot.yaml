field: few-shot
cues: few-shot learning|classification|image|task, meta-learning, meta-learner, meta-training, support set, query set, one-shot learning, 5-way, episode + support|few-shot, miniImageNet, Omniglot, novel class, base class, 5-shot, 1-shot, meta-test, meta-learn + task, tieredImageNet
code_cues: |
  \b(support_(set|labels|images|features|embeddings?)|n_(way|shot|support)|k_shot|query_(images|features|labels))\b
  \b(inner_lr|fast_weights|adaptation_steps|first_order|FewShot\w*)\b
roles:
  task-adaptation:
    is: Decides how the model adapts to the few labelled examples of a new task.
    cues: adaptation, meta-learning approach|family, inner loop, base learner, new task
    heads: meta-learner
    rank: core
    techniques:
      metric:
        is: Nothing is fitted; queries are compared with the support examples in a fixed embedding space.
        names: metric-based, metric learning + few-shot, nearest neighbor|centroid|prototype + embedding, class prototype
        hints: embedding space + distance|similarity
        labels: none, non-parametric, comparison
        code_hints: |
          (?i)prototypes|cdist\(
      gradient-steps:
        is: A few gradient steps on the support set start from a meta-learned initialisation.
        names: inner loop + gradient, learn + initialization + gradient step|fine-tune|adapt, optimization-based meta-learning, model-agnostic meta-learning, fast weight + gradient
        labels: optimization, gradient-based, maml
        code: |
          autograd\.grad\( && (?i)inner|fast_|adapt|clone
        beats: metric
      learned-optimizer:
        is: A trained network, or trained rates, produce the updates of the learner's weights.
        names: LSTM meta-learner, learned update rule|optimizer, learn + per-parameter learning rate, meta-learned + preconditioner|curvature
        kind_of: gradient-steps
      convex-solver:
        is: A linear classifier is solved for on the support features, and gradients pass through the solver.
        names: closed-form solver|solution + ridge, differentiable + solver|QP, convex base learner, ridge regression, linear SVM
        labels: closed-form, solver
        code: |
          QPFunction\(|linalg\.(solve|inv)\(|torch\.inverse\(
        beats: metric
      weight-generation:
        is: A network reads the support set and outputs the classifier's weights.
        names: weight generator|imprinting, generate|predict + classifier|classification weight|parameter, hypernetwork
        labels: amortized
        beats: metric
      memory:
        is: A sequence model or external memory reads the support set and answers in one forward pass.
        names: memory-augmented, external memory, black-box meta-learning, temporal convolution + attention + meta-learner
        labels: black-box, model-based, recurrent
      fine-tuning:
        is: An ordinarily pretrained network gets a new classifier that is trained on the support set.
        names: fine-tuning stage, train new + classifier + support|novel, logistic regression + embedding|feature, transfer learning baseline
        labels: transfer, linear probe
        code: |
          optim\.\w+\( && \.backward\( && support

  class-representation:
    is: Decides what stands for a class when a query is compared with it.
    cues: class representation|summary, support example + represent|aggregate|summarize
    after: task-adaptation
    rank: core
    techniques:
      prototype:
        is: The mean of the class's support embeddings.
        names: prototype, class centroid|mean, mean of + support
        labels: mean, centroid
        code: |
          (?i)compute_prototypes|prototypes? = [^\n]*mean\(
      instances:
        is: Every support example is kept and compared with the query separately.
        names: attention over + support set, weighted nearest neighbor, each support example|sample|image
        labels: exemplars, individual
      local-descriptors:
        is: The local features of the support images are kept without pooling.
        names: local descriptor, image-to-class, dense feature + matching, feature map reconstruction
      distribution:
        is: A Gaussian or a subspace is fitted to the class's examples.
        names: class covariance, class subspace, distribution calibration, mixture prototype
        beats: prototype
      weights:
        is: A weight vector of a linear classifier, fitted or generated for the class.
        names: classification weight vector
        hints: linear classifier
        labels: classifier weights, none

  comparison:
    is: Decides how the match between a query and a class is scored.
    cues: distance, similarity measure|function, metric, compare query
    heads: distance, metric, similarity
    after: class-representation
    rank: core
    techniques:
      euclidean:
        is: The negative squared distance between embeddings.
        names: Euclidean distance
        labels: l2
        code: |
          cdist\(|l2_distance\w*\(|euclidean\w*\(
      cosine:
        is: The cosine of the angle between embeddings, perhaps scaled by a temperature.
        names: cosine similarity|distance|classifier
        code: |
          cosine_(similarity|distance)\w*\(
      learned-relation:
        is: A small network reads the two embeddings together and outputs a score.
        names: relation module|score, learnable|learned + deep? distance|similarity metric + network, learned comparator
        labels: learned, neural
        code: |
          relation_(module|score)
      mahalanobis:
        is: Distance is measured under an estimated covariance.
        names: Mahalanobis
      transport:
        is: The cost of the best matching between two sets of local features.
        names: earth mover's distance, optimal transport|matching, Sinkhorn
      linear:
        is: The inner product with a classifier's weights.
        hints: dot|inner product, linear classifier|layer
        labels: dot product, none

  task-conditioning:
    is: Decides whether embeddings change with the other examples of the task.
    cues: task conditioning, task-specific|task-dependent embedding|feature, context, embedding adaptation
    default: none
    rank: core
    techniques:
      none:
        is: Each example is embedded on its own, in the same way for every task.
      set-function:
        is: A Transformer or recurrent network over the whole support set adjusts each embedding.
        names: set-to-set, full context embedding, fully conditional embedding, Transformer + adapt + embedding
        code: |
          (LSTM|MultiHeadAttention|MultiheadAttention)\w*\( && support
      modulation:
        is: A task embedding predicts scales and shifts for the feature extractor's layers.
        names: task conditioning, FiLM, task embedding network, conditional batch normalization
      cross-attention:
        is: Support and query feature maps attend to each other.
        names: cross attention + support|query
      graph:
        is: Examples are nodes of a graph and exchange messages.
        names: graph neural network, edge-labeling

  transduction:
    is: Decides whether the unlabelled queries are used together at test time.
    cues: transductive or inductive, inference setting, unlabeled query
    after: comparison
    default: inductive
    rank: core
    techniques:
      inductive:
        is: Each query is classified on its own.
        labels: none, independent
      transductive:
        is: The whole batch of queries informs each prediction.
        names: transductive inference|setting|learning|method|fine-tuning
        code: |
          def is_transductive[^\n]*\n\s*return True
      label-propagation:
        is: Labels spread from the support set over a similarity graph of all examples.
        names: label propagation, Laplacian regularization|regularized
        kind_of: transductive
      prototype-refinement:
        is: Prototypes are recomputed with the softly labelled queries.
        names: soft k-means, prototype rectification|refinement, refine prototype
        code: |
          rectify_prototypes
        kind_of: transductive
      entropy-minimization:
        is: The classifier is tuned to be confident on the queries.
        names: entropy minimization, mutual information + query, conditional entropy
        code: |
          entropy\w*\( && \.backward\(
        kind_of: transductive

  training-regime:
    is: Decides how the network is trained on the base classes.
    cues: training scheme|regime|procedure|strategy, base class, meta-training
    rank: core
    techniques:
      episodic:
        is: It is trained on sampled tasks that imitate the test, each with a support and a query set.
        names: episodic training, episode-based training, training episode, sample + batch of task
        hints: episode, meta-training
        labels: episodes, meta-training
      supervised-pretraining:
        is: It is trained as an ordinary classifier over all base classes.
        names: standard cross-entropy + base class, without meta-learning|episodic, whole-classification, merge + meta-training + single task
        labels: standard, non-episodic, pretraining
      pretrain-then-episodic:
        is: Ordinary classification comes first, and training on episodes follows.
        names: pre-train + then + meta-train|episodic|meta-learning, pre-training stage|phase|strategy, pre-trained + backbone|extractor + meta
        labels: two-stage
        beats: episodic, supervised-pretraining

  meta-gradient:
    is: Decides how the outer update accounts for the inner adaptation.
    cues: meta-gradient, outer loop|update, derivative order
    after: task-adaptation
    default: none
    techniques:
      none:
        is: There is no inner optimisation to differentiate.
      second-order:
        is: Gradients flow back through the inner steps.
        names: second-order derivative|gradient, gradient through gradient, Hessian-vector product, differentiate through
        labels: full, unrolled
        code: |
          create_graph ?= ?True
      first-order:
        is: The inner steps are treated as constants, or the start just moves towards the adapted weights.
        names: first-order approximation|meta-learning|MAML|algorithm
        code: |
          first_order(: bool)? ?= ?True
      implicit:
        is: The gradient follows from the optimality condition of the inner problem.
        names: implicit gradient|differentiation, implicit function theorem, KKT
        beats: second-order

  adapted-parameters:
    is: Decides which weights change for a new task.
    cues: adapted parameter|layer|weight, which + updated + inner loop
    after: task-adaptation
    default: none
    techniques:
      none:
        is: No weight changes at test time.
      all:
        is: Every weight of the network is updated.
        names: adapt|update all parameter|weight|layer, entire network + fine-tune|adapt
        labels: full
        implies: meta-gradient/second-order
      head:
        is: The feature extractor is frozen, and only the classifier changes.
        names: only + head|classifier + update|adapt|train, freeze|fix + feature extractor, feature reuse
        labels: classifier, last layer
      context:
        is: Only a small task vector, or scales and shifts, change.
        names: context parameter, latent code + adapt|optimize, scaling and shifting
        labels: latent

  shared/backbone:
    rank: usual
    techniques:
      conv-4:
        is: A shallow stack of four convolution, normalisation and pooling blocks.
        names: Conv-4, Conv-64F, four convolutional block|layer|module, 4-layer ConvNet|CNN
        kind_of: cnn
      resnet:
        names: ResNet-12, ResNet-10, WRN, WRN-28-10

  shared/learner: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/attention-pattern: {rank: hidden}
  shared/downsampling: {rank: hidden}
  shared/output-head: {rank: hidden}
