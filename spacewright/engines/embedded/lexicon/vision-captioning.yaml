field: captioning
cues: image captioning|caption|description, caption generation, CIDEr, visual question answering, VQA, Karpathy, generate + caption
code_cues: |
  \b(att_feats|fc_feats)\b
roles:
  image-features:
    is: Decides in which form the image reaches the language part.
    cues: visual encoding|feature|representation, image encoder
    rank: core
    techniques:
      global:
        is: One vector for the whole image.
        names: last hidden|fully-connected layer + CNN, global image feature, fc7
        labels: vector
      grid:
        is: A grid of convolutional or patch features.
        names: grid feature, lower|last convolutional layer, spatial + feature map, annotation vector
        labels: spatial
        beats: global
      regions:
        is: Features of objects found by a detector.
        names: bottom-up attention|feature, Faster R-CNN, region feature, detected object|region
        labels: objects
        beats: grid, global
      concepts:
        is: Detected words or attributes.
        names: semantic attribute|concept, attribute detector

  region-relations:
    is: Decides how the parts of the image inform one another.
    cues: relation modeling, visual encoder refinement
    after: image-features
    default: none
    rank: core
    techniques:
      graph:
        is: Messages pass along a graph of their relations.
        names: scene graph, graph convolutional
      self-attention:
        is: They attend to one another.
        names: self-attention + region|object|encoder, Transformer encoder

  visual-attention:
    is: Decides how the text picks what to look at.
    cues: attention
    heads: attention
    after: region-relations
    default: none
    rank: core
    techniques:
      soft:
        is: A learned weighted average of the features is taken at each step.
        names: soft|additive|top-down|spatial attention
        labels: additive
      adaptive:
        is: A gate may turn from the image to the language state.
        names: visual sentinel, adaptive attention
        beats: soft
      stacked:
        is: Attention is repeated, each round refining the query.
        names: stacked attention, multi-hop attention
        beats: soft
      co-attention:
        is: Words and regions attend to each other.
        names: co-attention, bilinear attention
        beats: soft
      multi-head:
        is: Multi-head cross-attention reads the features in each layer.
        names: cross-attention, multi-head attention
        beats: soft

  language-model:
    is: Decides which network reads or writes the words.
    cues: language model|decoder, text decoder, question encoder
    rank: core
    techniques:
      recurrent:
        is: A recurrent network.
        names: LSTM, GRU, recurrent neural network
        labels: lstm
      two-layer:
        is: One recurrent layer steers attention and a second writes the words.
        names: attention LSTM + language LSTM, two-layer LSTM
        kind_of: recurrent
      convolutional:
        is: Masked convolutions.
        names: convolutional decoder, masked convolution
      transformer:
        is: Self-attention layers.
        names: Transformer decoder, masked self-attention

  sequence-training:
    is: Decides what training optimises.
    cues: training objective|strategy
    after: language-model
    default: likelihood
    rank: core
    techniques:
      likelihood:
        is: The likelihood of the reference words.
        labels: cross-entropy
      reward:
        is: A sentence metric is then raised by policy gradients.
        names: self-critical, SCST, REINFORCE, CIDEr optimization
        labels: reinforcement

  shared/branch-fusion: {rank: usual}
  shared/learner: {rank: hidden}
  shared/backbone: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/attention-pattern: {rank: hidden}
