field: self-supervised
cues: self-supervised, unsupervised representation|visual|feature|embedding, representation learning, contrastive learning, pretext task, linear evaluation|probe|probing|protocol, linear classification protocol, augmented view, Siamese, projection head, instance discrimination, masked image modeling, masked autoencoder, contrastive loss + negative sample, collapsed solution|representation, without label
code_cues: |
  (?i)\b(projector|projection_?head)\b && (?i)\b(backbone|temperature|predictor)\b
  \b(z1|z_i|z_a)\b && \b(z2|z_j|z_b)\b && (?i)loss
  (?i)\b(momentum_(encoder|backbone|projector)|encoder_k|mask_ratio|(student|teacher)_(backbone|temp\w*))\b
roles:
  pretext-objective:
    is: Decides what the encoder is trained to do without labels, and by which loss.
    cues: objective, loss function?, pretext task, method family, learning signal, self-supervised task, criterion, training signal, agreement between view
    heads: loss, objective, pretext task
    after: projection-head, prediction-head, negatives, assignment-balancing
    rank: core
    techniques:
      contrastive:
        is: Each view must pick out its positive partner among negative examples, through a softmax over similarities.
        names: contrastive loss|objective|prediction, InfoNCE, NT-Xent, noise-contrastive, NCE, instance discrimination, temperature-scaled cross entropy, momentum contrast
        hints: contrastive learning, positive + negative pair|sample|example
        labels: infonce, instance, nce, softmax
        code: |
          (?i)\b(info_?nce|nt_?xent|contrastive_?loss|DCLW?Loss)\w*\(
          (?:@ [\w.]+\.(?:T|t\(\))|\b(?:mm|matmul|einsum)\()[^\n]* && /=? [\w.]*(temperature|tau|T)\b && (?i)cross_?entropy|\bneg\w*\b && !(?i:sinkhorn|prototype|centroid)
        implies: negatives/in-batch, collapse-prevention/negatives
      feature-regression:
        is: One view's output is regressed onto the other's embedding, by cosine similarity or squared error, with no negatives.
        names: negative cosine similarity, mean squared error + normalized prediction, predict + target network + representation|projection, bootstrap + latent|representation
        hints: non-contrastive, maximize similarity + view|augmentation
        labels: cosine, cosine regression, self-distillation, siamese, mse, non-contrastive, byol, regression, alignment, l2, similarity, positive only
        code: |
          NegativeCosineSimilarity\(|-\s*(2 \* )?[\w.]*cosine_similarity\(|\b2 - 2 \*
        implies: prediction-head/predictor, projection-head/mlp, negatives/none, stop-gradient/stop-gradient, collapse-prevention/asymmetry
      distribution-matching:
        is: The student's softmax output is matched by cross-entropy to a sharpened teacher distribution.
        names: self-distillation with no label, centering + sharpening, teacher temperature, relational consistency|self-supervised
        hints: self-distillation, cross-entropy + teacher + student
        labels: distillation, self-distillation, dino, cross-entropy, soft target, teacher-student
        code: |
          (?i)\b(dino|ibot|p?msn)_?(patch)?loss\w*\(|\b(teacher_temp\w*|temperature_k)\b
        implies: target-encoder/momentum, projection-head/mlp, negatives/none, stop-gradient/stop-gradient
      cluster-assignment:
        is: Embeddings are grouped into clusters or prototypes, and one view predicts the cluster to which another is assigned.
        names: cluster assignment, swapped prediction, online|deep clustering, k-means + pseudo-label, prototype + code|assignment, self-labeling
        labels: clustering, prototypes
        code: |
          (?i)\b(swav_?loss\w*|sinkhorn\w*|k_?means\w*)\(
        beats: contrastive
        implies: negatives/none, collapse-prevention/balanced-clusters
      redundancy-reduction:
        is: Views are made to agree while the dimensions of the embedding are kept decorrelated.
        names: redundancy reduction, feature decorrelation, decorrelate + dimension|variable|component|feature
        labels: decorrelation, information maximization, covariance, regularization
        code: |
          (?i)\boff_?diag\w*
        implies: negatives/none, projection-head/mlp, collapse-prevention/decorrelation
      cross-correlation:
        is: The cross-correlation matrix between two views' embeddings is pushed towards the identity.
        names: cross-correlation matrix, Barlow Twins
        code: |
          (?i)\bbarlow\w*loss\w*\(|\b(corr|cross_corr\w*|c)\b - [\w.]*(eye|diag)
        kind_of: redundancy-reduction
      variance-covariance:
        is: An invariance term is joined by a hinge that keeps each dimension's variance up and a penalty on covariances.
        names: variance-invariance-covariance, VICReg, variance|covariance regularization|term
        code: |
          (?i)\bvicreg\w*loss\w*\(|relu\(1(\.0)? - std
        kind_of: redundancy-reduction
      whitening:
        is: Embeddings are whitened over the batch before the views are pulled together.
        names: whitening transform|loss|MSE|operation, W-MSE
        code: |
          (?i)\b(whitening\w*|wmse_?loss\w*|cholesky)\(
        kind_of: redundancy-reduction
        beats: feature-regression
      masked-prediction:
        is: Part of the input is hidden, and the model reconstructs or predicts it from the visible rest.
        names: masked image|patch modeling|prediction, masked autoencoder|autoencoding, MIM, reconstruct|predict + masked|missing patch|pixel|region|token, inpainting, joint-embedding predictive
        labels: reconstruction, generative, masked modeling, mim, masked, autoencoding
        code: |
          \b(mask_ratio|mask_token|bool_masked_pos|ids_restore|idx_mask)\b
        implies: negatives/none, masking/random, reconstruction-target/pixels, views/masked, collapse-prevention/reconstruction
      autoregressive:
        is: The input is generated piece by piece, each from the pieces before it.
        names: next pixel|patch prediction, autoregressive image|pixel + pre-training|prediction
      transformation-prediction:
        is: The model classifies which rotation, permutation or relative position was applied to the input.
        names: rotation prediction, predict|recognize + image? rotation, jigsaw puzzle, relative patch? position|location + predict
        labels: handcrafted, pretext, rotation, jigsaw
        implies: negatives/none
      colourization:
        is: Some colour channels are predicted from the others.
        names: cross-channel prediction, split-brain, predict color + grayscale|lightness
      adversarial:
        is: An encoder is learned with a generator, against a discriminator of image and code pairs.
        names: bidirectional GAN, BiGAN, adversarial feature learning

  views:
    is: Decides what makes a positive pair, the views of the data that should agree.
    cues: positive pair|sample, view generation, crop, matching pair, augmentation strategy
    heads: view, crop
    default: two-views
    rank: core
    techniques:
      two-views:
        is: Two random augmentations or crops of the same image.
        names: two random|randomly? augmented|correlated|distorted view|version, two random? crop|augmentation|view of same|one|image
        labels: two crops, augmentation, standard
      multi-crop:
        is: A few large global crops and several small, low-resolution local crops of the same image.
        names: multi-crop, local + global crop|view, low resolution crop|view
        code: |
          (?i)\b(n|num)_(local|small)_(crops|views) = [1-9]|\blocal_crops?_(scale|number|size)\b|MultiCrop\w*Transform\(
        beats: two-views
      nearest-neighbour:
        is: The closest embedding in a stored support set replaces one of the views as the positive.
        names: nearest neighbor + positive|support set, support set + positive, mean shift
        labels: nn, neighbor
        code: |
          \b(find_nn|NNMemoryBank\w*|nearest_neighbou?r)\(
        beats: two-views
      modalities:
        is: Different colour channels, sensors or modalities of the same scene.
        names: luminance + chrominance, Lab color space, sensory view|channel, image-text pair, multiple view + modality|channel
        labels: channels, multiview, cross-modal
        beats: two-views
      context-and-future:
        is: A summary of the context is paired with the parts that follow it in time or space.
        names: predictive coding, predict future + latent|observation|sample, autoregressive model + context
        beats: two-views
      local-and-global:
        is: A whole input's summary is paired with the features of its own local patches.
        names: mutual information + local + global, InfoMax
      dense:
        is: Matching pixels or regions of two views are paired.
        names: dense contrastive|correspondence, pixel-level + contrastive|pretext|consistency, region-level + contrastive
        beats: two-views
      masked:
        is: A single view, of which a masked copy is paired with the whole.
        names: masked view
        labels: one, single
      same-class:
        is: All examples with the same label are positives.
        names: supervised contrastive, SupCon

  negatives:
    is: Decides where the negative examples that a view is contrasted with come from.
    cues: negative sample|example|pair|source, dictionary, contrasting example
    after: target-encoder
    default: none
    rank: core
    techniques:
      none:
        is: No negative examples are used.
        names: without using? negative pair|sample|example, no|neither negative pair|sample|example, negative-free, not use|require|rely on? negative
        beats: in-batch
      in-batch:
        is: The other examples of the same mini-batch are the negatives.
        names: in-batch negative, other + example|image|instance|sample + batch|minibatch + negative, negative + same|current|within batch|minibatch
        hints: large batch
        labels: batch, end-to-end, minibatch
      queue:
        is: A first-in first-out queue holds the embeddings of recent batches.
        names: queue + negative|key|dictionary|sample, memory queue, enqueue, FIFO queue
        hints: queue
        labels: fifo, memory queue
        code: |
          \bqueue\b && \b(l_neg|neg|negatives?|neg_logits|logits_neg)\b
          \bmemory_bank_size ?= ?\(?[1-9]
        beats: in-batch
      memory-bank:
        is: A table stores one embedding for every training example.
        names: memory bank
        labels: bank, memory
        code: |
          \bmemory\w*\.index_(copy_|select)\(
        beats: in-batch
      hard-negatives:
        is: The most confusing negatives are mined, reweighted or synthesised.
        names: hard negative mining|mixing|sampling, debiased contrastive
        beats: in-batch, queue

  target-encoder:
    is: Decides how the encoder of the second view, the target or teacher, relates to the trained one.
    cues: target|teacher|key network|encoder|branch, momentum, weight sharing, second branch, symmetry, second encoder, weight update of teacher
    heads: teacher
    after: backbone
    default: shared
    rank: core
    techniques:
      shared:
        is: Both views go through the same encoder with the same weights.
        names: weight-sharing, share weight|parameter + encoder|branch|view|network
        hints: Siamese network|architecture
        labels: none, siamese, identical, same
      momentum:
        is: The target encoder's weights are a slowly moving exponential average of the online encoder's.
        names: momentum encoder|teacher|update|network|contrast, moving average + encoder|network|weight|parameter|teacher, EMA + teacher|target|encoder, mean teacher, moving-averaged encoder
        hints: MoCo
        labels: ema, slow, teacher
        code: |
          (?i)\b(update_momentum|_?momentum_update\w*|update_moving_average|initialize_momentum_params|ema_update)\(
          \b(momentum_(encoder|backbone|projector)|\w+_momentum|encoder_k)\(
        beats: shared
        implies: stop-gradient/stop-gradient
      frozen:
        is: A separately pretrained, frozen model supplies the targets.
        names: frozen|pre-trained teacher, CLIP + teacher|target
        labels: tokenizer, pretrained, fixed
      separate:
        is: Each view has its own encoder, trained by gradients.
        names: separate encoder|network + view|modality, dual encoder

  projection-head:
    is: Decides what maps the backbone's features to the space in which the loss is computed.
    cues: projection head, projector, embedding head, expander
    heads: projection head, projector
    after: backbone
    rank: core
    techniques:
      none:
        is: The loss is computed on the backbone's features directly.
        names: without|no projection head, without|no projector
        labels: identity, nothing
      linear:
        is: A single fully connected layer.
        names: linear projection head|layer, linear projector, fc projection? head, last fully-connected layer + output|dimension
        hints: linear projection
        labels: fc
        code: |
          \b(projector|projection_head|proj_head) = [\w.]*Linear\(
      mlp:
        is: A small perceptron of two or three layers with nonlinearities.
        names: MLP projection? head|projector, projection MLP, non-linear projection|head, projection head|network + MLP|hidden|layer, projector + MLP|layer, expander network|head, MLP + projection
        hints: projection head, projector
        labels: nonlinear
        code: |
          \b(projector|projection_head|proj_head)\b[^\n=]*= [\w.]*(Sequential|MLP|\w*Head|_?build_mlp)\(|\w+ProjectionHead\(|\bDINOHead\(
        beats: linear
      decoder:
        is: A light decoder network maps the features back to pixels or tokens.
        names: lightweight|light decoder, decoder + reconstruct
        code: |
          \bdecoder_(pred|blocks|embed)\b|MAEDecoder\w*\(

  prediction-head:
    is: Decides whether one branch has an extra network that predicts the other branch's output.
    cues: predictor, prediction head, asymmetry, extra head
    after: projection-head
    default: none
    rank: core
    techniques:
      none:
        is: The two branches end alike, with no predictor.
        labels: symmetric
      predictor:
        is: A small extra perceptron on the online branch predicts the target branch's embedding.
        names: prediction head|MLP, predictor network|head|MLP, predictor + online|branch|MLP|stop-gradient
        hints: predictor
        labels: mlp, asymmetric
        code: |
          \bself\.(predictor|prediction_head)\b|\w+PredictionHead\(

  stop-gradient:
    is: Decides whether gradients flow back through both branches.
    cues: stop-gradient, gradient flow, detach
    after: target-encoder
    default: none
    techniques:
      none:
        is: Gradients flow through both views.
        labels: both, end-to-end, symmetric
      stop-gradient:
        is: The target branch is treated as a constant, and gets no gradient.
        names: stop-gradient, stop-grad, no gradient + key|target|teacher
        labels: detach
        code: |
          \b[zk]\w{0,2}\.detach\(\) && (?i)cosine|loss

  collapse-prevention:
    is: Decides what keeps all inputs from collapsing to the same embedding.
    cues: collapse, trivial|constant solution
    after: pretext-objective
    rank: hidden
    techniques:
      negatives:
        is: Negative examples push different inputs apart.
        labels: contrastive, repulsion
      asymmetry:
        is: A predictor on one branch and a stop-gradient on the other make the two sides asymmetric.
        labels: predictor, stop-gradient
      balanced-clusters:
        is: Examples are spread evenly over clusters or prototypes.
        labels: clustering, equipartition, sinkhorn
      centering:
        is: The teacher's outputs are centred and sharpened.
        like: assignment-balancing/centering
      decorrelation:
        is: The variance and covariance of the embedding's dimensions are regularised.
        labels: redundancy reduction, variance, whitening
      reconstruction:
        is: The target is the input itself, or a fixed function of it, so it cannot collapse.
        labels: fixed target

  assignment-balancing:
    is: Decides how targets over clusters or prototypes are computed and kept balanced.
    cues: clustering algorithm, cluster assignment, prototype, target normalization
    after: projection-head
    default: none
    techniques:
      k-means:
        is: The whole data set's features are clustered offline by k-means, between epochs.
        names: k-means
        labels: offline
        code: |
          (?i)\bk_?means\w*[(.]
      sinkhorn:
        is: Each batch is spread equally over the prototypes by optimal transport.
        names: Sinkhorn, optimal transport, equipartition
        labels: online
        code: |
          (?i)\bsinkhorn\w*\(
      centering:
        is: A running mean is subtracted from the teacher's outputs, which are then sharpened.
        names: centering + sharpening|teacher
        code: |
          \bupdate_center\(|- self\.center\b|\bDINOLoss\(
      entropy-maximization:
        is: The entropy of the average prediction is maximised.
        names: mean entropy maximization, me-max
        code: |
          \bme_?max\w*\b|\bP?MSNLoss\(

  shared/backbone: {rank: usual, after: views}
  shared/optimizer: {rank: detail, after: pretext-objective}
  shared/learning-rate-schedule: {rank: hidden}
  shared/learner: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/attention-pattern: {rank: hidden}
  shared/feed-forward: {rank: hidden}
  shared/skip-connection: {rank: hidden}
  shared/pretraining: {rank: hidden}
  shared/ensembling: {rank: hidden}
  shared/distillation: {rank: hidden}
  shared/regularization: {rank: hidden}
  shared/activation: {rank: hidden}
