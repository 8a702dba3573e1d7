field: shared
roles:
  downsampling:
    is: Decides how feature maps or sequences are shortened between layers.
    cues: downsampling, subsampling, reduce|shorten|shrink resolution|length|axis, local pooling, stride
    after: backbone
    rank: detail
    techniques:
      none:
        is: Full resolution is kept through all the layers.
        names: without pooling|downsampling
      max-pooling:
        is: Each local window keeps its largest value.
        names: max-pooling layer?, max-pool
        labels: max
        code: |
          MaxPool(ing)?[123][dD]\b(?<!AdaptiveMaxPool.d)|(?<!adaptive_)max_pool[123]d\(
      average-pooling:
        is: Each local window is replaced by its mean.
        names: average|mean pooling layer, avg-pool
        labels: average, mean, avg
        code: |
          \b(Avg|Average)Pool(ing)?[123][dD]\b|\bavg_pool[123]d\(
      strided-convolution:
        is: A learned convolution steps over more than one position at a time.
        names: strided convolution, convolution with stride 2|two
        labels: strided, stride, convolution
        code_hints: |
          Conv[123][dD]\([^\n]*strides? ?= ?\(?(1, )?[2-9]
      merging:
        is: Neighbouring positions are concatenated into channels and projected.
        names: patch|frame merging|stacking, space-to-depth, pixel unshuffle
        code: |
          PixelUnshuffle\(|pixel_unshuffle\(|PatchMerging\(
      interpolation:
        is: The signal is resampled to a coarser grid by a fixed filter.
        names: anti-aliased downsampling, blur pooling, bilinear downsampling
        code: |
          BlurPool\w*\(|interpolate\([^\n]*scale_factor ?= ?0?\.\d

  upsampling:
    is: Decides how coarse features are enlarged to a finer resolution.
    cues: upsampling, enlarge|restore|increase resolution, upscale, decoder resolution
    after: downsampling
    rank: hidden
    techniques:
      transposed-convolution:
        is: A learned transposed convolution spreads each value over a larger grid.
        names: transposed|fractionally-strided convolution, deconvolution, up-convolution
        labels: transposed, learned
        code: |
          ConvTranspose[123]d|Conv[123]DTranspose|conv_transpose
      interpolation:
        is: Features are resized by fixed nearest or linear interpolation, often before a convolution.
        names: bilinear|trilinear|nearest-neighbor|bicubic upsampling|interpolation, resize-convolution
        labels: resize, bilinear, nearest
        code: |
          nn\.Upsample\w*\(|UpSampling[123]D\(
        code_hints: |
          \binterpolate\(
      sub-pixel:
        is: Extra channels are computed and rearranged into positions.
        names: pixel-shuffle, sub-pixel convolution, depth-to-space, patch expanding
        code: |
          PixelShuffle\(|pixel_shuffle\(|depth_to_space\(
      unpooling:
        is: Values return to the places that max pooling took them from.
        names: unpooling, pooling indices
        code: |
          MaxUnpool|max_unpool

  output-head:
    is: Decides which layers turn the final features into class scores or predictions.
    cues: readout, classifier, classification|prediction|output head|layer, class score, final layer
    after: pooling, backbone
    rank: detail
    techniques:
      linear:
        is: One linear map, dense or convolutional, reads the features directly.
        names: linear classifier|head|readout, single linear|fully-connected|dense layer + output|classify|prediction, softmax layer|classifier
        labels: single layer, flatten
        code_hints: |
          (?i)(head|classifier|final\w*|fc|out\w*|logits?)['"]?( =|,)\s*(nn\.|layers\.)?(Linear|Dense|Conv[12]d)\w*\(
      mlp:
        is: The features pass through one or more hidden dense layers before the output layer.
        names: MLP head|classifier|readout|predictor|decoder, two|three fully-connected|dense layer + softmax|classifier|output
        labels: dense, hidden layers, fully connected
        code: |
          (?i:head|classif\w*|final\w*|fc\w*|predict\w*|readout) = nn\.Sequential\((?:[^\n]*\n){0,4}?[^\n]*Linear\((?:[^\n]*\n){0,4}?[^\n]*(LU|Tanh|act\w*)\((?:[^\n]*\n){0,4}?[^\n]*Linear\(
        code_hints: |
          (?i:head|classifier|predictor|readout) = \w*MLP\w*\(
        beats: linear
      global-average:
        is: Features are averaged over all positions, and one linear map follows.
        names: global average pooling
        labels: gap, pooled
        code: |
          AdaptiveAvgPool[123]d\(|GlobalAveragePooling[123]D\(|\bGAP1d\(
        beats: linear
      cosine:
        is: Scores are scaled cosine similarities to a vector for each class.
        names: cosine classifier, normalized softmax|classifier
        code: |
          linear\((F\.)?normalize\(
        beats: linear
      crf:
        is: A conditional random field scores whole label sequences.
        names: conditional random field, CRF
        code: |
          \bCRF\(|ConditionalRandomField\(
        beats: linear, mlp

  branch-fusion:
    is: Decides how the features of parallel branches, views or modalities are merged.
    cues: fusion, fuse, merge|combine|join branch|stream|modality|view|feature|representation
    heads: fusion
    after: backbone
    rank: hidden
    techniques:
      concatenation:
        is: The branches' features are placed side by side in one longer vector.
        names: concatenate + branch|stream|modality|representation|feature, concatenation fusion
        labels: concat
        code_hints: |
          \b(cat|concat|concatenate|Concatenate)\(
      sum:
        is: The branches' features are added or averaged element by element.
        names: element-wise sum|addition|summation, additive fusion
        labels: add, mean, average
      weighted-sum:
        is: The branches are added with learned scalar weights.
        names: learnable|learned weighted sum|average|combination
        beats: sum
      product:
        is: The branches' features are multiplied element by element.
        names: element-wise product|multiplication, Hadamard product
        labels: multiplicative
      gated:
        is: A sigmoid gate, computed from the inputs, decides how much of each branch passes.
        names: gated fusion, fusion gate, gating mechanism + fuse|combine
        code: |
          (\w+) \* \w+ \+ \(1(\.0?)? - \1\) \* \w+ && (?i)sigmoid
        beats: sum, concatenation, product
      attention:
        is: One branch attends to the other, or attention weights choose among them.
        names: attention|attentive|attention-based fusion, co-attention, cross-modal attention
        labels: cross-attention
        beats: sum, concatenation
      bilinear:
        is: All pairwise products of the two feature vectors are formed, perhaps in factorised form.
        names: bilinear pooling|fusion, tensor fusion, outer product + modality|fusion
        code: |
          nn\.Bilinear\(
        beats: concatenation, product
      modulation:
        is: One branch predicts a scale and a shift for the features of the other.
        names: FiLM, feature-wise linear modulation, conditional batch|layer|instance normalization, AdaIN
        code: |
          \* \(1 \+ (scale|gamma)\w*\) \+ (shift|beta)
        beats: sum, product

  fusion-stage:
    is: Decides at what depth several inputs or modalities meet.
    cues: fusion stage|point|level, early or late, where + modality|input + combine
    rank: hidden
    techniques:
      early:
        is: The raw inputs are joined first and one network reads them together.
        names: early|input-level|data-level fusion, single-stream
      intermediate:
        is: Each input has its own encoder, and their hidden features are joined.
        names: intermediate|middle|mid|feature-level|deep fusion
      late:
        is: Each input has its own model, and only the scores are combined.
        names: late|decision-level|score-level fusion

  kernel-scales:
    is: Decides whether filters of one size or of several sizes side by side read the input.
    cues: kernel|filter size|length|scale, time scale, parallel branch, multi-scale, receptive field
    after: backbone
    default: single-scale
    rank: detail
    techniques:
      single-scale:
        is: One path of filters, with one kernel size in each layer.
        labels: single, single branch, plain, none
      multi-scale:
        is: Parallel branches with different kernel sizes or dilations are joined.
        names: inception module|block, multi-scale|multi-branch|multi-kernel|multi-resolution convolution|convolutional|kernel|filter|CNN, parallel + different kernel|filter size|length, multiple filter|kernel width|size
        labels: multi-branch, inception, parallel, multi-kernel
        code: |
          Conv[123]d\((?:[^\n]*\n){0,8}?[^\n]*for \w+ in [\w.(]*(kernel|filter_size|ks\b|scales) && \b(cat|stack|sum)\(
          (?i)class \w*inception\w*|def \w*inception\w*
          \b(cat|concat\w*)\(\s*[(\[]\s*(self\.)?(branch|conv|cnn|x)_?\w*[12a]\b[^\n]*, (self\.)?(branch|conv|cnn|x)_?\w*[23b]\b && (?i)conv|cnn && (?i)branch|small|large|kernel_sizes|(cnn|features)_?2

  convolution-form:
    is: Decides how a convolution connects channels and positions.
    cues: convolution type|kind|variant|operator, kernel
    after: backbone
    default: standard
    rank: hidden
    techniques:
      standard:
        is: Every output channel reads all input channels over a contiguous window.
        labels: plain, regular, full, dense
        code_hints: |
          \bConv[123][dD]\(
      separable:
        is: Each channel is filtered on its own, and a pointwise convolution mixes the channels.
        names: depthwise separable? convolution, separable convolution
        labels: depthwise
        code: |
          groups ?= ?(self\.)?(in_\w+|\w*channels?|dim|d_model|ni)\b|(Separable|Depthwise)Conv\w*\(
        beats: standard
      dilated:
        is: The kernel skips positions, so that the receptive field grows quickly with depth.
        names: dilated|atrous causal? convolution
        code: |
          dilation\w* ?= ?\(?(2 ?\*\*|[2-9])
        beats: standard
      gated:
        is: One convolution's output is multiplied by the sigmoid of another's.
        names: gated convolution|activation|TCN, gated temporal convolution
        code: |
          tanh\( && sigmoid\( && Conv[12]d\( && (?i)filter\w* \* gate|tanh\([^\n]*\* [\w.]*sigmoid\(
        beats: standard
      dynamic:
        is: The kernel's weights or offsets are predicted from the input.
        names: dynamic|deformable|conditional convolution
        beats: standard

  recurrent-cell:
    is: Decides which recurrent unit carries the state along the sequence.
    cues: recurrent cell|unit|layer, RNN type, cell type, gating
    after: backbone
    rank: hidden
    techniques:
      simple:
        is: The new state is one nonlinear function of the old state and the input, with no gates.
        names: vanilla|simple|Elman RNN
        labels: rnn, vanilla, elman
        code: |
          \b(nn\.|Simple)RNN(Cell)?\b
      lstm:
        like: backbone/lstm
      gru:
        like: backbone/gru
      convolutional:
        is: The gates are computed by convolutions, so that the state is a feature map.
        names: Conv-LSTM, Conv-GRU, convolutional LSTM|GRU
        beats: lstm, gru

  direction:
    is: Decides in which directions a sequence is read.
    cues: direction, directionality, left and right context, forward and backward
    after: backbone
    default: unidirectional
    rank: hidden
    techniques:
      unidirectional:
        is: The sequence is read forwards only, so each state sees just the past.
        names: unidirectional, left-to-right
        labels: forward, causal, one-way
        code_hints: |
          \b(LSTM|GRU|RNN)\(
      bidirectional:
        is: The sequence is read forwards and backwards, and the two states are joined.
        names: bidirectional, Bi-LSTM, Bi-GRU, Bi-RNN, BLSTM
        labels: both, two-way
        code: |
          bidirectional ?= ?True|\bBidirectional\(
        beats: unidirectional

  sequence-layer:
    is: Decides which block relates distant steps after a convolutional or embedding front end.
    cues: sequence model|modeling|block|layer, long-range|distant + step|dependency, temporal context, after front end
    after: downsampling
    default: none
    rank: hidden
    techniques:
      none:
        is: The front end's features go straight to the output layers.
      recurrent:
        is: A recurrent network steps through the features.
        names: recurrent layer|network, RNN
        labels: rnn
        code: |
          \b(nn\.|Simple)RNN\(
      lstm:
        like: backbone/lstm
        kind_of: recurrent
      gru:
        like: backbone/gru
        kind_of: recurrent
      tcn:
        like: backbone/tcn
        code: |
          CausalConv1d\(|\bChomp1d\(|(?i:class _?\w*(tcn|tc|temporal)_?(residual)?block)
      self-attention:
        is: Transformer layers let all steps weigh one another.
        like: attention-pattern/full
        labels: transformer, attention
      state-space:
        like: backbone/state-space

  feature-gating:
    is: Decides whether channels or positions are reweighted by learned, input-dependent gates.
    cues: recalibration, reweight channel|feature, channel attention, attention module|gate
    after: backbone
    default: none
    rank: hidden
    techniques:
      squeeze-excitation:
        is: Pooled channel statistics pass through a small network whose sigmoid rescales each channel.
        names: squeeze-and-excitation, squeeze-excite, SE block|module|layer, channel attention
        labels: se, channel
        code: |
          \b_?(SE(Layer|Block|Module)|SqueezeExcit\w*)\w*\(
      spatial:
        is: A map of weights rescales each position.
        names: spatial attention module|map|gate, attention gate
      channel-and-spatial:
        is: Channels and then positions are each rescaled by a gate.
        names: CBAM, channel and spatial attention
        beats: squeeze-excitation, spatial

  attention-score:
    is: Decides how the match between a query and a key is scored.
    cues: attention score|scoring|function, alignment model|function|score, compatibility function
    after: backbone
    rank: hidden
    techniques:
      additive:
        is: A small feed-forward network with a tanh scores each query and key.
        names: additive|Bahdanau|concat|MLP attention
        code: |
          tanh\([^\n]* \+ && softmax\( && (?i)att(n|ention)
      dot-product:
        is: The inner product of query and key, often scaled, is the score.
        names: scaled? dot-product attention, multiplicative|Luong attention
        labels: dot, multiplicative
        code: |
          scaled_dot_product_attention\(|Multi[hH]eadAttention\(|(matmul|bmm)\(q\w*, k
      bilinear:
        is: A learned matrix stands between query and key in their product.
        names: bilinear|biaffine attention
        labels: general
      cosine:
        is: The cosine of the angle between query and key is the score.
        names: cosine attention, content-based addressing

  weight-sharing:
    is: Decides whether layers or branches reuse the same weights.
    cues: weight|parameter sharing|tying, share weight|parameter
    after: backbone
    default: separate
    rank: hidden
    techniques:
      separate:
        is: Each layer and branch has weights of its own.
        names: unshared|untied|separate|independent weight|parameter, pseudo-siamese
        labels: none, unshared, independent
      across-layers:
        is: One block is applied again and again with the same weights.
        names: cross-layer parameter|weight sharing, share + across layer|depth|iteration, weight-tied, recursive block|layer
        labels: shared, tied, recursive
      across-branches:
        is: Twin branches encode their inputs with the same weights.
        names: siamese, shared encoder, share + between|across branch|encoder|tower

  weight-initialization:
    is: Decides how the weights are drawn before training.
    cues: weight|parameter initialization, initializer, initial weight
    default: default
    rank: hidden
    techniques:
      default:
        is: The library's own initialisation is left as it is.
        labels: none, standard, framework
      xavier:
        is: The variance is scaled by the numbers of inputs and outputs together.
        names: Xavier, Glorot
        code: |
          xavier_(uniform|normal)|[gG]lorot
      kaiming:
        is: The variance is scaled by the number of inputs, with a gain for rectifiers.
        names: Kaiming|He|MSRA initialization|init|normal|uniform
        labels: he
        code: |
          kaiming_(uniform|normal)|he_(normal|uniform)
      normal:
        is: Weights are drawn from a Gaussian, perhaps truncated, with a small fixed deviation.
        names: truncated normal, initialize + Gaussian|normal distribution
        labels: gaussian
        code: |
          trunc_normal_\(|init\.normal_\(|weight\.data\.normal_\(
      uniform:
        is: Weights are drawn uniformly from a small fixed interval.
        names: initialize + uniform distribution, uniformly initialize
        code: |
          init\.uniform_\(|weight\.data\.uniform_\(
      orthogonal:
        is: Weight matrices start as random orthogonal matrices.
        names: orthogonal initialization
        code: |
          orthogonal_\(

  input-embedding:
    is: Decides where the vectors of the input symbols come from.
    cues: word|input|token embedding|vector|representation, embedding initialization|source
    rank: hidden
    techniques:
      learned:
        is: A lookup table starts at random and is trained with the model.
        names: randomly initialized + embedding, embedding + learned from scratch
        labels: random, scratch, trainable
        code_hints: |
          \bEmbedding\(
      pretrained-static:
        is: Each symbol has one vector, trained beforehand on other data.
        names: GloVe, word2vec, fastText, pre-trained word embedding|vector
        labels: pretrained, static
        code: |
          Embedding\.from_pretrained\(
        beats: learned
      contextual:
        is: A pretrained language model gives vectors that depend on the context.
        names: contextual|contextualized word? embedding|representation, ELMo, BERT embedding|encoder
        code: |
          (Bert|Auto|Roberta)Model\.from_pretrained\(
        beats: learned, pretrained-static
      one-hot:
        is: Symbols are fixed indicator vectors with nothing learned.
        names: one-hot encoding|vector|representation
        code_hints: |
          one_hot\(

  input-scaling:
    is: Decides how raw inputs are rescaled before the model reads them.
    cues: input normalization|scaling|standardization, preprocessing
    default: none
    rank: hidden
    techniques:
      standardize:
        is: The mean is subtracted and the result divided by the standard deviation.
        names: z-score, z-normalization, zero mean and unit variance
        code: |
          StandardScaler\(|- [\w.]*mean[^\n]*/ \(?[\w.]*std
      min-max:
        is: Values are mapped linearly to a fixed range.
        names: min-max normalization|scaling
        code: |
          MinMaxScaler\(
      logarithm:
        is: Values are compressed by a logarithm.
        names: log-transform, logarithmic compression
        code: |
          \blog1p\(

  weight-constraint:
    is: Decides whether the size of the weights is held within a limit.
    cues: weight constraint, constrain weight|norm
    default: none
    rank: hidden
    techniques:
      max-norm:
        is: Each filter is rescaled whenever its length passes a limit.
        names: max-norm, maximum norm constraint
        code: |
          \brenorm\(|\bmax_norm\(|MaxNorm\w*\(
      spectral-norm:
        is: Each weight matrix is divided by its largest singular value.
        names: spectral normalization
        code: |
          spectral_norm\(
      orthogonal:
        is: Weight matrices are kept, or pushed to be, orthogonal.
        names: orthogonality|orthogonal constraint|regularization|penalty, Stiefel manifold
      non-negative:
        is: Weights are kept at or above zero.
        names: non-negative weight, non-negativity constraint

  auxiliary-loss:
    is: Decides which further objective is trained beside the main one.
    cues: auxiliary|extra|additional|secondary loss|objective|task, multi-task
    after: loss
    default: none
    rank: hidden
    techniques:
      deep-supervision:
        is: Intermediate layers make predictions of their own that are also scored.
        names: deep|intermediate supervision, auxiliary classifier|head, deeply supervised
        code: |
          aux_(logits|head|classifier)\(
      reconstruction:
        is: A decoder must also rebuild the input from the features.
        names: reconstruction loss|objective|task
        code_hints: |
          recon\w*_loss
      contrastive:
        is: Features of matching views are also pulled together and others pushed apart.
        names: auxiliary contrastive, contrastive loss|regularization
      adversarial:
        is: The model must also fool a discriminator.
        names: adversarial loss, gradient reversal
      related-task:
        is: A second head predicts the labels of a related task.
        names: multi-task learning|loss|objective, auxiliary task
