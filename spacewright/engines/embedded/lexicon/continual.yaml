field: continual
cues: continual|lifelong|incremental learning, catastrophic forgetting, class-incremental, previous|old task|class, task boundary|identity, permuted|split MNIST, sequence of task
code_cues: |
  (?i)\b(_?known_classes|_?cur_task|n_past_classes|task_labels?)\b
  (?i)\b(after_task|end_task|begin_task|incremental_train|(after|before)_training_exp)\b
roles:
  replay:
    is: Decides whether data of earlier tasks are trained on again.
    cues: replay, rehearsal, memory buffer
    default: none
    rank: core
    techniques:
      stored-examples:
        is: A small buffer keeps real examples of earlier tasks.
        names: episodic memory, replay|memory|rehearsal buffer, exemplar set, experience replay
        labels: buffer, exemplars, raw, samples, memory
        code: |
          (?i)self\.buffer\.(get|add)\w*\(|rehearsal_memory\(|storage_policy|memory_x\b
          self\.(ext_mem\w*|buffers?)\w*(\.append\(|\[\w+\] =| = )
      generative:
        is: A generator synthesises examples of earlier tasks.
        names: generative replay, pseudo-rehearsal, model inversion
        code: |
          (?i)generator\w*\.(generate|sample)\(
          (?i)\bgenerator\w* && (?i)replay
        beats: stored-examples
      features:
        is: Hidden features or class prototypes are kept in place of inputs.
        names: latent|feature replay, prototype augmentation
        beats: stored-examples

  exemplar-selection:
    is: Decides which examples enter the memory.
    cues: exemplar|sample selection, buffer update|management
    after: replay
    default: none
    techniques:
      random:
        is: Examples are kept at random, by reservoir or ring buffer.
        names: reservoir sampling, ring buffer
        code: |
          (?i)reservoir\w*\(
      herding:
        is: Examples are picked so that their mean feature stays near the class mean.
        names: herding
        code: |
          argmin\( && class_mean
        beats: random
      gradient-based:
        is: Examples are picked for diverse gradients or for how much they would be forgotten.
        names: gradient-based sample selection, maximally interfered
        beats: random

  weight-penalty:
    is: Decides whether weights that mattered to earlier tasks are held near their old values.
    cues: parameter|weight regularization|importance, penalty
    default: none
    rank: core
    techniques:
      fisher:
        is: A quadratic penalty is weighted by the Fisher information.
        names: Fisher information, Laplace approximation
        labels: ewc
        code: |
          (?i)\bfish(er)?\w* =|\bewc_lambda
      path-integral:
        is: Importance accumulates along the training trajectory from each weight's share of the loss decrease.
        names: path integral, synaptic intelligence
        labels: si
        code: |
          small_omega|(?i:trajectory)
      output-sensitivity:
        is: Importance is how strongly the output responds to each weight.
        names: memory aware synapses, sensitivity + output function + parameter
        labels: mas, sensitivity
        code: |
          \.grad(\.data)?\.abs\(\) && (?i)importance|omega
      variational:
        is: The earlier posterior over weights is the next prior.
        names: online variational inference, variational continual

  output-distillation:
    is: Decides whether the model is made to reproduce what its earlier self computed.
    cues: distillation, functional regularization, old model, teacher, match previous model
    default: none
    rank: core
    techniques:
      logits:
        is: The predictions of the previous model, or stored logits, are matched.
        names: distillation loss, knowledge distillation, match + logit
        code: |
          (?i)\b_?(kd|distill\w*)_loss\(|mse_loss\([^\n]*logits
          \bkl_div\(|(?i:distillation_loss\()
        labels: outputs, predictions, lwf
      features:
        is: Internal features or attention maps of the previous model are matched.
        names: feature|attention|pooled distillation, less-forget constraint
        beats: logits
        labels: hidden, representation
        code: |
          (mse_loss|cosine_embedding_loss)\([^\n]*(old|prev)\w*feat

  gradient-constraint:
    is: Decides whether updates are projected so as not to harm earlier tasks.
    cues: gradient projection|constraint
    default: none
    rank: core
    techniques:
      memory-gradients:
        is: The gradient is projected so that the loss on stored examples does not rise.
        names: project + gradient + constraint|violation, gradient episodic memory
        code: |
          quadprog|solve_qp|\bdot\([^\n]*(ref|grad_er)
      orthogonal-subspace:
        is: Steps are kept orthogonal to the subspace that earlier tasks used.
        names: orthogonal + gradient|direction + subspace|previous, null space

  capacity:
    is: Decides whether tasks get parameters of their own.
    cues: architecture growth|expansion, parameter isolation, task-specific parameter
    default: none
    rank: core
    techniques:
      none:
        is: One fixed network is shared by all tasks.
        labels: fixed, shared
      expansion:
        is: New columns or branches are added for each task while old ones are frozen.
        names: lateral connection, dynamically expand|expandable, new feature extractor + freeze
        code: |
          (?i)\b(convnets|columns|backbones)\.append\(
      masks:
        is: Each task owns a masked or pruned part of one network.
        names: hard attention + task, binary mask + task, iterative pruning, supermask
      prompts:
        is: Small prompts or adapters are learned on a frozen pretrained model.
        names: prompt pool, task-specific prompt|adapter
        code: |
          (?i)prompt_(pool|key)

  classifier-correction:
    is: Decides how the classifier's bias towards the newest classes is countered.
    cues: classifier, bias correction, output head
    default: none
    rank: core
    techniques:
      nearest-mean:
        is: Examples take the class whose mean feature is nearest.
        names: nearest-mean-of-exemplars, nearest class mean, NCM
      cosine:
        is: Weights and features are normalised before they are compared.
        names: cosine normalization|classifier
        code: |
          CosineLinear\(
      rescaling:
        is: The logits or weights of new classes are rescaled after training.
        names: bias correction layer, weight aligning
        code: |
          weight_align\(|BiasLayer\w*\(
      balanced-fine-tuning:
        is: The classifier is retrained on a class-balanced subset.
        names: balanced fine-tuning

  shared/distillation: {rank: hidden}
  shared/backbone: {rank: detail}
  shared/learner: {rank: hidden}
