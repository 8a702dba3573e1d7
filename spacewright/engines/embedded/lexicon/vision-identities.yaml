field: re-identification
cues: person|vehicle re-identification, re-ID, ReID, Market-1501, DukeMTMC, gallery + query + camera, rank-1 accuracy, fine-grained + recognition|classification|categorization, CUB-200
code_cues: |
  (?i)\b(reid|cam_?ids?|market1501)\b|loss == ['"]triplet
roles:
  parts:
    is: Decides whether regions of the object get features of their own.
    cues: local|part feature, granularity, partition
    default: global
    rank: core
    techniques:
      global:
        is: One vector describes the whole image.
        labels: none
      stripes:
        is: The feature map is cut into fixed horizontal bands.
        names: horizontal stripe|part|pyramid, uniform partition
        code: |
          parts_avgpool|HorizontalMaxPool
      attended:
        is: Attention or a proposal network finds the telling regions.
        names: part attention|discovery|selection, discriminative region + localize|locate, hard regional attention
        code: |
          HardAttn\(|grid_sample\(
      annotated:
        is: A pose estimator, a parser or part labels give the regions.
        names: pose-guided, human parsing, semantic part

  identity-loss:
    is: Decides how the features are trained.
    cues: loss, objective
    heads: loss
    rank: core
    techniques:
      classification:
        is: Each identity is a class.
        names: identification|ID|softmax|cross-entropy loss
        labels: softmax
      metric:
        is: Distances within pairs or triplets are trained.
        names: triplet|contrastive|verification loss
        labels: triplet
      both:
        is: A classification loss and a triplet loss are added.
        names: ID|softmax|cross-entropy|classification loss + triplet loss
        labels: combined
        beats: classification, metric

  neck:
    is: Decides what lies between the pooled features and the classifier.
    cues: neck, embedding layer
    default: none
    techniques:
      batch-norm:
        is: A batch normalisation separates the features for the two losses.
        names: BN-Neck
      reduction:
        is: A dense or pointwise layer reduces the dimension.
        names: dimension reduction + layer|convolution
        code: |
          DimReduceLayer\(

  re-ranking:
    is: Decides whether the ranked list is revised.
    cues: re-ranking, post-processing
    default: none
    techniques:
      reciprocal:
        is: Shared mutual neighbours adjust the distances.
        names: k-reciprocal

  shared/backbone: {rank: core}
  shared/pooling: {rank: core}
  shared/feature-gating: {rank: core}
  shared/kernel-scales: {rank: usual}
  shared/normalization: {rank: usual}
  shared/learner: {rank: hidden}
  shared/loss: {rank: hidden}
