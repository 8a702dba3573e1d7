field: vision
cues: >-
  image classification|recognition, classify image, ImageNet, top-1 accuracy|error, top-5, ILSVRC, CIFAR,
  vision Transformer|backbone|model|architecture, visual recognition|backbone, ConvNet, image backbone|patch,
  computer vision, FLOPs, feature map, mobile vision|device
code_cues: |
  \b(in_chans|img_size|pixel_values|image_size)\b
  \bnum_classes ?= ?1000\b|\bforward_features\b|\bglobal_pool\b|\bnum_channels = 3\b
  \b(Conv2[dD]|BatchNorm2d|AdaptiveAvgPool2d)\b && \b(num_classes|num_channels|stem|drop_path\w*)\b
roles:
  backbone:
    is: Decides the family of network that turns an image into features.
    cues: backbone, architecture family|type, network family|type, model family, paradigm, building block
    rank: core
    default: cnn
    techniques:
      cnn:
        is: The network is built from convolutions throughout, with no self-attention.
        names: >-
          pure|purely|fully convolutional|ConvNet|CNN, CNN|ConvNet architecture|family|design,
          convolutional neural? network architecture
        hints: >-
          ConvNet, CNN, convolutional neural? network|architecture|model, convolution|convolutional layer|block|filter,
          depthwise convolution
        labels: convolutional, conv, convolution
        code_hints: |
          Conv2[dD]\b|conv2d
        implies: hierarchy/pyramid
      transformer:
        is: Image patches are tokens in a stack of self-attention and feed-forward blocks.
        names: >-
          pure|hierarchical|standard|new Transformer, convolution-free Transformer, Transformer backbone,
          Transformer-based architecture|backbone
        hints: vision|image Transformer, ViT, Transformer encoder|block|architecture|layer, self-attention
        labels: attention, self-attention
        code: |
          scaled_dot_product_attention\(|\bMulti[hH]eadAttention\(|\bTransformerEncoder(Layer)?\(|eager_attention_forward
          softmax\( && @|matmul\(|bmm\(|einsum\( && \b(qkv|q|query\w*)\b
        implies: normalization/layer-norm, activation/gelu, skip-connection/residual, stem/patchify
      mlp:
        is: Only fully connected layers are used, mixing across patches and across channels, with neither convolution nor attention.
        names: >-
          all-MLP, MLP-like, MLP-based, MLP-only, pure MLP, vision MLP, MLP architecture|backbone|model,
          token-mixing MLP, attention-free + MLP, entirely|exclusively|solely + MLP|perceptron
        hints: multi-layer perceptron
        labels: mixer
        code: |
          (?i)\b(mlp_tokens|linear_tokens|token_mix\w*_mlp)\b|Linear\((seq_len|num_patches|num_tokens)\b
        beats: cnn
        implies: normalization/layer-norm, activation/gelu, skip-connection/residual, stem/patchify
      hybrid:
        is: Convolutional blocks and self-attention blocks are combined in one network, often convolution in the early stages and attention in the late ones.
        names: >-
          hybrid architecture|network|backbone|model|design, hybrid vision? Transformer, CNN-Transformer,
          combine|unify|marry|integrate + convolution|CNN + self-attention|Transformer|attention,
          introduce|incorporate convolution + Transformer
        labels: conv-attention, mixed
        code: |
          \b(MBConv|MbConv|\w*InvertedResidual|\w*Conv(Block|Layer|Encoder)|\w*MobileNetLayer|MetaBlock2d)\w*\b && \b\w*(Transformer|Vi[tT]|Attn|Attention|Transpose)\w*(Block|Layer)\b|\bMetaBlock1d\b && (?i)\A\s*class \w*(stage|encoder|vit\b|former\b)
        beats: cnn, transformer
        implies: hierarchy/pyramid, stem/convolutional
      state-space:
        is: Selective state-space layers scan the patches in one or more directions.
        beats: cnn, mlp, transformer
        names: state-space model|layer|block, selective scan, SSM, Mamba
        labels: ssm, mamba
        code: |
          \bMamba\w*\(|selective_scan|\bA_log\b

  stem:
    is: Decides how the first layers turn the pixels of the image into tokens or a feature map.
    cues: stem, patch embedding, input embedding|layer, tokenization, first layer, patchify
    heads: stem, patch embedding, tokenizer
    rank: core
    default: convolutional
    techniques:
      patchify:
        is: The image is cut into non-overlapping patches, each projected linearly, by one convolution whose stride equals its kernel size.
        names: >-
          patchify, non-overlapping patch|convolution, linear patch embedding|projection, flattened 2D? patch,
          split|divide|partition|reshape + image + patch, patch partition|splitting, linearly embed|project + patch
        hints: patch embedding, patch size, sequence of patch
        labels: patch, linear patch, non-overlapping
        code: |
          kernel_size ?= ?([\w.]*patch\w*),\s*stride ?= ?\1\b|kernel_size ?= ?(4|8|14|16), stride ?= ?\2\b
          (?i)conv\w*\(\s*3,[^)]*kernel_size ?= ?(4|16),\s*stride ?= ?\1\b
          \bnn\.Conv2d\(\w+, \w+, patch_size, patch_size\b
        code_hints: |
          (?i)class \w*PatchEmbed
      overlapping-patches:
        is: One strided convolution whose kernel is larger than its stride embeds overlapping patches.
        names: >-
          overlapping|overlapped patch embedding|merging?, convolutional token embedding, soft split,
          7x7|7×7 conv|convolution + stride of? 4, overlapping patch|cube, overlapping convolution
        labels: overlap, overlapping, overlap patch, overlapping conv
        code: |
          Overlap\w*(Patch|Embed)\w*\(
          kernel_size ?= ?7,\s*stride ?= ?4\b|patch_(size|kernel) = \(?7\b[^\n]*stride = \(?4\b
          kernel_size ?= ?[\w.]*patch\w*,\s*stride ?= ?(stride|patch_stride)\b && padding ?=
          patch_kernel = [(\[]7\b && patch_stride = [(\[]4\b
          \bkernel_size ?= ?7\b && \bstride ?= ?4\b|stride = 4\b && (?i)\A\s*class \w*(stem|embed)
        beats: patchify
      convolutional:
        is: A few small convolutions with stride two, each with normalisation and activation, reduce the image step by step.
        names: >-
          convolutional|conv|convolution|deep stem, stem + 3x3|3×3 convolution, early convolution,
          first|initial layer|convolution + 3x3|3×3|full|standard convolution?,
          stem + convolution|conv + stride of? 2|two, stem + two|three|four + convolution|convolutional
        labels: conv, conv stem, stacked convolutions, 3x3
        code: |
          (?i)conv\w*\(\s*(in_chans|input_channels|3|config\.num_channels),\s*[^,\n]+,\s*(kernel_size ?= ?)?(3|stem_kernel_size)\b
          Conv2dNormActivation\(\s*3, \w+, stride ?= ?2|stem_type ?= ?'deep
          (?i)(kernel_size ?= ?\(?3|, 3,)[^\n]*stride ?= ?\(?2|conv3x3\( && (?i)\A\s*class \w*(stem|embed) && !patch_size,\s*stride
          Conv2dNormActivation\(\s*3,\s*\w+,\s*kernel_size ?= ?3\b
          (?i)conv\w*\(in_\w+, [^,\n]+, 3, 2\b && (?i)\A\s*class \w*(stem|embed)
        hints: stem
      large-convolution:
        is: One large 7x7 convolution with stride two is followed by max pooling.
        names: ResNet stem, ResNet-style stem, 7x7|7×7 conv|convolution + max-pool|max-pooling
        labels: resnet, conv pool, 7x7
        code: |
          (kernel_size ?= ?7|, 7),\s*stride ?= ?2\b && (?i)max_?pool
        beats: convolutional
        hints: 7x7|7×7 conv|convolution|convolutional + first|stem|input, conv1 + 7x7|7×7

  hierarchy:
    is: Decides whether the spatial resolution of the features changes with depth.
    cues: hierarchy, stage, resolution, pyramid, macro design|structure|layout, multi-scale
    after: stem
    rank: core
    default: isotropic
    techniques:
      pyramid:
        is: Successive stages downsample the feature map and widen the channels, giving features at several scales.
        names: >-
          hierarchical feature|representation|architecture|structure|design|Transformer|backbone|stage,
          pyramid structure|architecture|design, feature pyramid|hierarchy, multi-stage, four|4|three|five stage,
          progressive shrinking
        hints: downsampling layer, stage, multi-scale feature
        labels: hierarchical, multi-scale, staged, multiscale, multi-stage
        code: |
          (?i)\bself\.(stages|downsample\w*|layer4|transition\w*)\b|\b\w*(PatchMerging|Stage|Downsample)\(|MaxPool2d
        code_hints: |
          stride ?= ?2\b|\b(depths|embed_dims|hidden_sizes)\b
          \bnum_(levels|stages)\b
      isotropic:
        is: Every block keeps the same number of tokens and the same width, at one single resolution from start to end.
        names: >-
          isotropic, columnar, non-hierarchical, plain ViT|Transformer, single-scale feature|representation,
          constant latent? vector? size|width|resolution + layer, same size|resolution + throughout,
          same|identical size and structure, block|layer of identical|same size|structure
        hints: class|CLS|classification token, standard Transformer encoder
        labels: flat, single-scale, constant, plain, single resolution
        code: |
          for \w+ in range\((depth|num_blocks|num_layers|config\.num_hidden_layers)\) && (?i)patch|\b\w+Encoder\b && !(?i:stage|downsampl|depths|embed_dims|merg|level)
      parallel-resolutions:
        is: Branches at different resolutions run side by side and repeatedly exchange information.
        names: high-resolution representation + maintain|parallel, multi-resolution + parallel, dual-branch + patch size
        labels: multi-branch, parallel
        code: |
          \bfuse_layers\b|MultiScaleBlock\( && num_branches
        beats: pyramid, isotropic

  token-mixer:
    is: Decides which operator in a block mixes information between spatial positions.
    cues: token mixer|mixing, spatial mixing|operator|aggregation|interaction, attention type|scope|pattern, main|core operator
    heads: attention, self-attention, token mixer, MLP
    after: hierarchy, position-encoding
    rank: core
    techniques:
      convolution:
        is: An ordinary dense convolution with a small local kernel, such as 3x3, mixes neighbouring positions and all channels.
        names: 3x3|3×3 conv|convolution|convolutional|filter|kernel
        hints: convolutional layer|network, standard|regular convolution
        labels: conv, standard conv, dense conv, regular conv, full conv
        code_hints: |
          Conv2[dD]\b|conv2d
      grouped-convolution:
        is: A convolution whose channels are split into several groups, each filtered on its own.
        like: convolution-type/grouped
        kind_of: convolution
      depthwise-convolution:
        is: A depthwise convolution filters each channel on its own over a local neighbourhood.
        like: convolution-type/depthwise
        kind_of: convolution
        beats: grouped-convolution
      large-kernel:
        is: A depthwise convolution with a very large kernel, perhaps decomposed into dilated or strip kernels, covers a wide area.
        names: large kernel convolution|attention|design|depthwise, very large kernel, 31x31|31×31|51x51|13x13
        labels: large kernel conv
        code: |
          (?i)LargeKernel\w*\(|\bLKA\(
        kind_of: depthwise-convolution
      global-attention:
        is: Full multi-head self-attention lets every patch attend to all the other patches of the image.
        names: global|full|standard|vanilla self? attention, multi-head|multiheaded self? attention, MHSA, standard Transformer encoder
        hints: self-attention, MSA, Transformer encoder, ViT
        labels: self-attention, attention, global, full
        code: |
          scaled_dot_product_attention\(|\bMulti[hH]eadAttention\(|\bTransformerEncoder(Layer)?\(|eager_attention_forward
          softmax\( && @|matmul\(|bmm\(|einsum\( && \b(qkv|q|query\w*)\b
        beats: convolution, token-mlp
        implies: position-encoding/learned, hierarchy/isotropic
      window-attention:
        is: Self-attention is computed only within local, non-overlapping windows of patches.
        names: window|windowed|window-based|local|block|locally-grouped self? attention, attention within + window, W-MSA, local window
        labels: local, window, local attention
        code: |
          \bwindow_partition\w*\(|\b(Window|LocallyGrouped|Local)Att\w*\(
          \bblockify\(
          \bwindow_size\b && \.(view|reshape)\([^\n]*window_size && (?i)attn|attention
          \buse_mask_unit_attn\b
        beats: global-attention, convolution
        implies: hierarchy/pyramid
      shifted-window:
        is: Attention runs within local windows whose borders shift between consecutive blocks.
        like: shared/attention-pattern/shifted-window
        names: SW-MSA, cyclic shift
        kind_of: window-attention
      neighbourhood-attention:
        is: Each pixel attends to a sliding neighbourhood of its nearest pixels.
        names: neighborhood attention, sliding window attention, halo|haloing + attention, outlook attention, stand-alone self-attention
        code: |
          \bnatten\w*\(|Neighbou?rhoodAttention\w*\(|HaloAttn\(|OutlookAttention\(
        kind_of: window-attention
      window-and-grid:
        is: Local window attention alternates with sparse global attention over a dilated grid or over summary tokens.
        names: grid|multi-axis|dilated self? attention, long short distance attention, focal self? attention, global query token
        labels: local-global
        code: |
          \bgrid_partition\w*\(|\bq_global\b
        kind_of: window-attention
      axial-attention:
        is: Attention runs along horizontal and vertical stripes, rows or columns.
        names: axial|criss-cross|stripe|pale-shaped self? attention, cross-shaped window, horizontal and vertical stripe
        labels: cross-shaped
        kind_of: window-attention
      reduced-attention:
        is: Attention is global, but keys and values are first spatially downsampled by pooling or a strided convolution.
        names: >-
          spatial-reduction attention?, SRA, pooling|pooled attention, sub-sampled attention, sequence reduction,
          downsample|subsample|pool + key and value
        labels: efficient attention, downsampled kv
        code: |
          \bself\.sr\(|\bpool_k\(|sequence_reduction\w*\(|\bstride_kv\b
        beats: global-attention, convolution
        implies: hierarchy/pyramid
      channel-attention:
        is: Attention is transposed, computed between feature channels from their covariance and not between tokens.
        names: cross-covariance attention, XCA, transposed self? attention, channel group|self attention
        labels: transposed
        code: |
          normalize\(q\b && \btemperature\b
        beats: global-attention, convolution
      linear-attention:
        is: Attention is factorised or kernelised, so that its cost is linear in the number of tokens.
        names: linear|separable|factorized|additive self? attention, lambda layer
        code: |
          \b(LinearSelfAttention|LiteMLA|FactorAtt\w*|LambdaLayer|EfficientAdditiveAtt\w*)\(
        beats: global-attention, convolution
      deformable:
        is: Each position reads a few points at learned, input-dependent offsets.
        names: deformable self? attention|convolution, DCN
        code: |
          (?i)deform_?conv\w*\(|sampling_offsets|DCNv\d
        beats: global-attention, convolution
      token-mlp:
        is: A fully connected layer or MLP is applied across the patch dimension, on the transposed tokens.
        names: token-mixing MLP, spatial MLP|FC, cross-patch sublayer|linear|layer, MLP|linear + across patch|token|location
        labels: mlp, spatial mlp, linear
        code: |
          (?i)\b(mlp_tokens|linear_tokens|token_mix\w*_mlp)\b|Linear\((seq_len|num_patches|num_tokens)\b
        beats: convolution
        implies: hierarchy/isotropic
      spatial-gating:
        is: Half of the channels pass through a linear map across tokens and multiply the other half as a gate.
        names: spatial gating unit?, SGU, gMLP
        labels: gated mlp
        code: |
          SpatialGating\w*\(
        kind_of: token-mlp
      axial-mlp:
        is: Fully connected layers mix along the height and the width separately, or along cyclic offsets.
        names: cycle FC|fully-connected, permute-MLP, sparse MLP, axial MLP
        beats: token-mlp, convolution
        labels: mlp, spatial mlp
      shift:
        is: Groups of channels are shifted by a pixel in different directions, with no parameters.
        names: spatial|axial shift, shift operation
        code: |
          (?i)(spatial|axial)_?shift\w*\(
        beats: convolution, token-mlp
      pooling:
        is: Parameter-free average pooling over a local neighbourhood mixes the tokens.
        names: pooling + token mixer|mixing, pooling operator + non-parametric|simple
        labels: pool, average pooling
        code: |
          AvgPool2d\([^\n]*stride ?= ?1\b && \) - (x|hidden_states)\b|return \w+ - x\b
        beats: convolution, global-attention
      fourier:
        is: A learned global filter multiplies the spectrum, between a Fourier transform and its inverse.
        names: global filter, Fourier transform|operator + token|spatial|mixing, FFT, frequency domain + filter
        labels: fft, spectral
        code: |
          \bfft\.r?fft[2n]\(
        beats: convolution, global-attention
      modulation:
        is: Context gathered by convolutions at several ranges multiplies a projection of each token, as a gate.
        names: focal|convolutional modulation, recursive gated convolution, star operation, gated CNN
        code: |
          \bmodulator\b|\bgnconv\b
        beats: convolution
      state-space:
        is: A selective state-space recurrence scans the patches in one or more directions.
        like: backbone/state-space
        names: cross-scan, bidirectional SSM
        beats: convolution, global-attention
      recurrent:
        is: Bidirectional recurrent cells sweep along the rows and the columns.
        like: shared/backbone/lstm
        beats: convolution

  attention-pattern:
    is: Decides over which tokens self-attention is computed, if there is any.
    cues: attention scope|type|range|pattern|span, self-attention, attend
    after: token-mixer
    default: none
    techniques:
      global:
        like: token-mixer/global-attention
      windowed:
        like: token-mixer/window-attention
        names: shifted window, neighborhood|grid|focal|axial self? attention, cross-shaped window
        code: |
          Neighbou?rhoodAttention\w*\(|\bgrid_partition\w*\(
        beats: global
      reduced:
        like: token-mixer/reduced-attention
        beats: global
      transposed:
        like: token-mixer/channel-attention
        beats: global
      linear:
        like: token-mixer/linear-attention
        beats: global

  convolution-type:
    is: Decides how the spatial convolutions connect their input and output channels.
    cues: convolution type|kind|operator, spatial convolution, channel grouping, factorization, filter
    heads: convolution
    after: stem
    rank: core
    default: standard
    techniques:
      standard:
        is: Ordinary dense convolutions, in which each filter reads all the input channels.
        hints: 3x3|3×3 conv|convolution|convolutional|filter, convolutional layer
        labels: dense, regular, full, plain, vanilla
        code_hints: |
          Conv2[dD]\b|conv2d
      grouped:
        is: The channels are split into several groups, and each filter reads only its own group.
        names: group|grouped|groupwise convolution, cardinality
        labels: group
        code: |
          \b(cardinality|groups|group_size|groups?_width)(: int)? ?= ?(?!1\b)\d+\b && !GroupNorm|num_groups
        beats: standard
      depthwise:
        is: Each channel is filtered on its own by a depthwise convolution, and 1x1 pointwise convolutions mix the channels.
        names: depthwise|depth-wise separable? convolution|conv|convolutional|filter|layer, separable convolution, DWConv, MBConv, inverted residual
        labels: separable, depthwise separable, dw
        code: |
          \bgroups ?= ?(?:\w+\.)?(\w*dims?|\w*_ch|\w*chs|\w*channels?|\w*features|inp|oup|i|\w*planes|\w*hidden\w*|\w*filters|init_chs)\b(?! if| //) && !(?i)class \w*(blur|antialias|mixedconv|condconv)|\bF\.conv2d\(
          \bdepthwise ?= ?True|\bDepthwiseConv2D\(|\bSeparableConv2[dD]\w*\(|\bconv_dw =
        beats: standard, grouped
      ghost:
        is: A few feature maps come from an ordinary convolution, and the rest from cheap linear operations on them.
        names: ghost module|feature|bottleneck|convolution, cheap operation|transformation
        code: |
          cheap_operation
        kind_of: depthwise
      partial:
        is: Only a part of the channels is convolved, and the others pass untouched.
        names: partial convolution, PConv
        code: |
          partial_conv\w*\(
        beats: standard, depthwise
      asymmetric:
        is: A square kernel is factorised into a row kernel followed by a column kernel.
        names: asymmetric|factorized|strip convolution, 1x7|1×7|1xn|1×n
        labels: factorized, spatially separable
        code: |
          kernel_size ?= ?\(1, [357]\) && kernel_size ?= ?\([357], 1\)
        kind_of: standard
      dynamic:
        is: The kernel is computed from the input, as a weighted mixture of several kernels or for each position.
        names: dynamic convolution, conditionally parameterized convolution, CondConv, involution
        beats: standard

  block:
    is: Decides how the layers inside the repeated building block are arranged, and how its width changes.
    cues: block type|design|structure, building block, basic unit|module, micro design, bottleneck
    heads: block, module, unit
    after: convolution-type, token-mixer
    rank: core
    default: plain
    techniques:
      plain:
        is: Convolutions of equal width are simply stacked one after another in a single path, with no bottleneck or branches.
        names: plain feed-forward? topology|architecture|model|ConvNet, VGG-style|VGG-like, stack of conv|convolutional layer, single-path
        labels: sequential, stack, vgg, straight, basic, flat, uniform, vanilla, standard, simple
      basic-residual:
        is: Two 3x3 convolutions of equal width with an identity shortcut.
        names: basic residual? block
        labels: basic
        code: |
          \bblock = [\w.]*BasicBlock
        kind_of: plain
      bottleneck:
        is: A 1x1 convolution reduces the channels, a spatial convolution works on the narrow features, and a 1x1 convolution restores the width.
        names: bottleneck block|design|architecture|layer|unit|structure|building, residual bottleneck
        hints: 1x1|1×1 + reduce + dimension|channel
        labels: residual bottleneck
        code: |
          ^class \w*Bottle[nN]eck\w* && \bconv3\w*\b|reduces_channels
        beats: plain
        implies: normalization/batch-norm, skip-connection/residual, hierarchy/pyramid
      inverted-bottleneck:
        is: A 1x1 convolution expands the channels, a depthwise convolution filters the wide features, and a linear 1x1 projection narrows them again.
        names: inverted residual|bottleneck, MBConv, linear bottleneck, mobile inverted, ghost bottleneck
        hints: expansion ratio|factor|layer
        labels: inverted residual, inverted, mbconv, expansion
        code: |
          (?i)(InvertedResidual|MBConv|LinearBottleneck)\w*\(|\b(exp|expand)_ratio\b
          \bGhostBottleneck\w*\(
        beats: plain, bottleneck
        implies: skip-connection/residual, hierarchy/pyramid
      depthwise-and-mlp:
        is: A large depthwise convolution comes first, and then an inverted bottleneck of two pointwise layers expands and narrows the channels.
        names: ConvNeXt block, ConvNeXt-style block
        code: |
          \bself\.(conv_dw|dwconv)\( && \bself\.(mlp|pwconv1)\(
          kernel_size ?= ?7[^\n]*groups ?= ?dim && \b4 \* dim\b
        kind_of: inverted-bottleneck
        beats: mixer-and-mlp
      separable:
        is: A depthwise convolution is followed by one pointwise convolution, with no expansion.
        names: depthwise separable convolution|block
        code: |
          \b(Depthwise)?SeparableConv\w*\(
        kind_of: plain
      multi-branch:
        is: Parallel branches with different kernel sizes read the same input and their outputs are concatenated.
        names: inception module|block|architecture, fire module, squeeze layer + expand
        labels: inception, parallel branches
        code: |
          \bbranch(1x1|_pool|[0-3])\w* = && \bcat\(
          \bexpand3x3\b
        beats: plain
        implies: hierarchy/pyramid
      dense-block:
        is: Each layer adds a few channels to the concatenation of all the earlier feature maps.
        names: dense block, growth rate, one-shot aggregation
        code: |
          \bgrowth_rate\b
        beats: plain, bottleneck
        implies: normalization/batch-norm, hierarchy/pyramid
      shuffle-unit:
        is: Grouped or split channels are transformed and then shuffled, so that the groups exchange information.
        names: channel shuffle|split, shuffle unit
        code: |
          channel_shuffle\(
        kind_of: bottleneck
      mixer-and-mlp:
        is: As in a transformer block, a token mixer is followed by a two-layer channel MLP, with normalisation and residual connections.
        names: Transformer block|encoder|layer, MetaFormer, channel MLP, channel-mixing MLP
        hints: feed-forward network, MLP block
        labels: transformer, metaformer
        code: |
          \bself\.(mlp\w*|ffn|intermediate|pwconv1)\(
        beats: plain

  channel-attention:
    is: Decides whether a light gating module reweights the channels or positions of a feature map.
    cues: channel attention|gating|recalibration|reweighting, attention module, squeeze, feature recalibration
    after: block
    default: none
    rank: core
    techniques:
      squeeze-excitation:
        is: Globally pooled features pass through a small bottleneck network and a sigmoid, and the result rescales each channel.
        names: squeeze-and-excitation|squeeze-and-excite|squeeze-excitation|squeeze-excite, SE block|module|layer|unit|ratio
        hints: channel attention, channel-wise + recalibrate
        labels: se, channel attention, channel gate
        code: |
          ^class (\w*SE(Module|Layer|Block|WithNorm)|\w*Squeeze(And)?Excit\w*)\b|\bSqueezeExcit\w*\(|\b(se|attn)_layer = [\w.']*(SE|Squeeze|se')
          \bx \* (self\.gate\(|[\w.]*sigmoid\() && mean\(\(2, 3\)|AdaptiveAvgPool2d\(1
          \bse_layer or (SqueezeExcite|SEModule)|\bse_ratio ?= ?0?\.\d*[1-9]
          \bx \* (y|w|s|scale|attn?)\b && AdaptiveAvgPool2d\(1 && Sigmoid|sigmoid
      efficient-channel:
        is: A one-dimensional convolution across the pooled channels gives their gates, with no bottleneck.
        names: efficient channel attention, ECA
        labels: eca
        code: |
          \bEca\w*\(
        beats: squeeze-excitation
      channel-and-spatial:
        is: A channel gate is combined with a spatial attention map that reweights the positions.
        names: CBAM, channel and spatial attention, spatial attention module|map + channel, coordinate|triplet attention
        code: |
          (?i)\bcbam\w*\(|\bCoordAtt\w*\(
        beats: squeeze-excitation
      selective-kernel:
        is: A softmax over pooled features chooses, for each channel, among parallel branches or splits.
        names: selective kernel, split-attention
        code: |
          SelectiveKernel\w*\(|SplitAttn\w*\(|RadixSoftmax\(
        beats: squeeze-excitation
      non-local:
        is: An inserted block adds context gathered from all positions by attention.
        names: non-local block|operation|module, global context block
        code: |
          NonLocal\w*\(|GlobalContext\(
        beats: squeeze-excitation
      response-normalization:
        is: Each channel is scaled by its spatial norm relative to the other channels' norms.
        names: global response normalization, GRN
        code: |
          GlobalResponseNorm\w*\(|\w*GRN\(

  downsampling:
    is: Decides which operation reduces the resolution between stages.
    cues: downsampling, spatial reduction, transition, between stages, subsampling
    after: hierarchy
    default: strided-convolution
    rank: core
    techniques:
      none:
        is: The resolution is never reduced after the stem.
        like: hierarchy/isotropic
      strided-convolution:
        is: A convolution with stride two reduces the resolution.
        names: strided convolution, convolution|convolutional|conv layer? + stride of? 2|two, separate downsampling layer
        labels: conv, stride
        code_hints: |
          (?i)conv\w*\([^\n]*stride ?= ?(2|stride)\b
      pooling:
        is: A max or average pooling layer with stride two reduces the resolution.
        names: max-pooling layer, transition layer + pooling, 2x2|2×2 max|average pooling, overlapping pooling
        hints: max-pooling
        labels: max pool, avg pool
        code: |
          (Max|Avg)Pool2d\(kernel_size ?= ?2, stride ?= ?2|pool_layer\(kernel_size ?= ?2
      patch-merging:
        is: The features of each 2x2 group of neighbouring patches are concatenated and projected by a linear layer.
        names: patch merging, space-to-depth
        code: |
          Linear\(\s*4 \* [\w.]*dim && (?i)merg|reduction
        beats: strided-convolution
      query-pooling:
        is: An attention layer whose queries are subsampled gives fewer tokens.
        names: query|Q pooling, shrinking attention, pooling attention
        code: |
          \b(pool_q|q_stride)\b|Attention(Downsample|Subsample)\(
        beats: strided-convolution
      anti-aliased:
        is: A low-pass blur comes before the subsampling.
        names: anti-aliasing|anti-aliased, blur pooling|pool
        code: |
          BlurPool\w*\(
        beats: strided-convolution, pooling

  pooling:
    is: Decides how the final features are reduced to one vector for the classifier.
    cues: pooling, readout, classification|classifier head, image representation, aggregation
    after: block, token-mixer
    default: global-average
    rank: core
    techniques:
      global-average:
        is: The last feature map, or all the tokens, are averaged over the spatial positions before a linear classifier.
        names: global average|avg pooling|pool, GAP, average pooling + classifier|final|last, mean pooling, average-pool + token
        labels: mean, avg, average, gap
        code: |
          \b(global_pool|pool_type) ?= ?'avg'|use_mean_pooling = True
          (pooler|avgpool) = nn\.AdaptiveAvgPool|\.mean\(\[-2, -1\]\)
        code_hints: |
          AdaptiveAvgPool|GlobalAveragePooling|adaptive_avg_pool|\.mean\((dim=)?1\)
      class-token:
        is: An extra learned token is prepended to the patches, and its final state is classified.
        names: class|CLS|classification token|embedding
        labels: cls, token
        code: |
          \b(cls|class)_(token|embedding) = [\w.]*Parameter && !global_pool ?= ?'avg'|use_mean_pooling = True|use_cls_token = False
          \bglobal_pool ?= ?'token'(?! if)
        beats: global-average
        implies: position-encoding/learned
      class-attention:
        is: The class token is inserted only late, and gathers the patches in dedicated attention layers.
        names: class-attention
        code: |
          ClassAtt\w*\(
        kind_of: class-token
      attention-pooling:
        is: A learned query attends to the final features and returns their weighted average.
        names: attention|attentional|sequence pooling + head|classifier|final|output, multihead attention pooling, MAP head
        labels: attention
        code: |
          \bglobal_pool ?= ?'map'|AttentionPoolingHead\(
          AttentionPool\w*\( && !global_pool ?= ?'(avg|token)'
        beats: global-average
      flatten:
        is: The last feature map is flattened and passed through several large fully connected layers.
        names: three fully-connected|FC layer, 4096 + channel|neuron|unit
        labels: fully connected, fc, dense
        code: |
          (Linear|Dense)\([^\n]*\b4096\b|\bnum_features = 4096\b|mid_features = 4096\b
        beats: global-average

  kernel-size:
    is: Decides how large the spatial kernels of the main convolutions are.
    cues: kernel size, filter size, receptive field
    after: convolution-type
    default: small
    techniques:
      small:
        is: Small kernels, 3x3 throughout or nearly so.
        names: small convolution? filter|kernel
        hints: 3x3|3×3
        labels: 3x3
      mixed:
        is: Kernels of several sizes, such as 3x3 and 5x5, are used in different layers or branches.
        names: mixed kernel|depthwise, multiple|different kernel|filter size, 3x3|3×3 + 5x5|5×5
        beats: small
      large:
        is: Large kernels of 7x7 or more, usually depthwise.
        names: large|larger convolution? kernel, 7x7|7×7 depthwise
        labels: 7x7
        code: |
          kernel_size\w* ?= ?(7|9|[1-5][13579])\b[^\n]*groups ?=|\bkernel_sizes ?= ?(7|9)\b
        beats: small

  reparameterization:
    is: Decides whether branches used in training are merged into one convolution for inference.
    cues: re-parameterization, inference-time structure, branch fusion
    after: block
    default: none
    techniques:
      structural:
        is: Parallel linear branches and their batch normalisation are folded into a single kernel after training.
        names: structural? re-parameterization|re-param|re-parameterize, train-time over-parameterization
        labels: reparameterized
        code: |
          def (reparameterize|switch_to_deploy|get_equivalent_kernel_bias)\(|\breparam_conv\b
          def fuse\( && (?i)class \w*rep\w*

  architecture-search:
    is: Decides whether the layout of the network is designed by hand or found by a search.
    cues: design method|process, architecture search, how architecture + obtained|found|designed, NAS
    default: manual
    rank: core
    techniques:
      manual:
        is: The architecture is designed by hand.
        labels: hand-designed, handcrafted, hand
      searched:
        is: An automatic neural architecture search picks the blocks, widths and kernel sizes.
        names: neural? architecture search, NAS, platform-aware|hardware-aware|training-aware + search, NetAdapt
        hints: search space
        labels: nas, search
      design-space:
        is: Populations of sampled networks are studied to narrow down simple rules for widths and depths.
        names: design space design, quantized linear + width
        kind_of: searched

  model-scaling:
    is: Decides how smaller and larger versions of the network are derived.
    cues: model scaling, scale up, model size
    default: none
    rank: detail
    techniques:
      width:
        is: A multiplier thins or widens every layer, perhaps with another for the input resolution.
        names: width|resolution multiplier
      compound:
        is: Depth, width and input resolution grow together, in fixed ratios.
        names: compound scaling|coefficient
        beats: width

  residual-scaling:
    is: Decides whether the output of a residual branch is multiplied by a learned factor.
    cues: layer scale, residual scaling, branch scaling
    after: block
    default: none
    rank: core
    techniques:
      layer-scale:
        is: A learned vector, initialised near zero, scales each channel of the branch before the addition.
        names: Layer-Scale, ReZero, SkipInit
        code: |
          \bLayerScale\w*\(|\b(gamma_?\d?|lambda_1|layer_scale\w*) = [\w.]*Parameter\([^\n]*(init_value|layer_scale|\beta\b)
          \blayer_scale_parameter\b

  pretraining:
    is: Decides which signal the backbone is first trained on.
    cues: pre-training objective?, training signal|objective|paradigm, supervision
    after: pooling
    default: supervised
    techniques:
      supervised:
        is: The network learns from the class labels of images.
        labels: labels, classification
      distillation:
        is: The network learns from class labels and from the predictions of a teacher network.
        names: distillation token, hard-label|hard distillation, token labeling
        labels: distilled, teacher
        code: |
          \b(dist|distillation)_token = [\w.]*Parameter
      masked-image:
        is: Masked patches of the image are reconstructed, as pixels, tokens or features.
        names: masked image modeling, masked autoencoder|autoencoding, MIM
        labels: mae, masked
        code: |
          \bmask_ratio = 0\.[1-9]

  shared/learner: {rank: hidden}
  shared/ensembling: {rank: hidden}
  shared/learning-rate-schedule: {rank: hidden}
  shared/attention-heads: {rank: hidden}
  shared/block-layout: {rank: hidden}
  shared/loss: {rank: detail, after: pooling}
  shared/feed-forward: {rank: usual, after: token-mixer, default: plain}
  shared/position-encoding:
    rank: core
    after: stem
    techniques:
      learned:
        code: |
          \bpos_embed\w* = [\w.]*Parameter
        hints: positional embedding|encoding + add
      convolutional:
        labels: conv, conditional, cpe, depthwise conv, implicit
        names: CPE, PEG, LePE, locally-enhanced positional encoding
        code: |
          \bself\.(cpe\d?|peg|lepe|pos_block)\b|\b(Rep)?ConditionalPos\w*\(
      relative-bias:
        code: |
          \battention_biases\b|\bRelPos(Bias|Mlp)\w*\(|\b(cpb_mlp|continuous_position_bias_mlp)\b
          \brpb = [\w.]*Parameter
  shared/skip-connection:
    rank: core
    after: block
    techniques:
      residual:
        code: |
          \+ self\.drop_path\w*\(|drop_path\w*\([^\n]*\) \+ \w
          \b(x|out|result) \+= (input\b|self\.(shortcut|skip|downsample)\()|\bself\.\w+\(x\) \+ x\b|\+ self\.(shortcut|skip)\(
        labels: add, sum
      dense:
        names: dense block, concatenate + preceding layer
        code: |
          \bgrowth_rate\b
        labels: concat, concatenation, concatenative
      cross-stage:
        is: The channels are split, one part bypasses the whole stage, and the two are concatenated after it.
        names: cross stage partial, CSP
        code: |
          CrossStage\w*\(
        beats: residual, dense
  shared/normalization:
    rank: core
    after: block
    techniques:
      batch-norm:
        code: |
          norm\w* = [\w.]*BatchNorm\w*
      layer-norm:
        code: |
          norm\w* = [\w.]*LayerNorm\w*
      group-norm:
        code: |
          norm\w* = [\w.]*GroupNorm\w*
          norm_layer ?= ?partial\(GroupNorm
      local-response:
        is: Each activation is divided by the activity of neighbouring channels at the same position.
        names: local response normalization, LRN, response-normalization layer
        code: |
          LocalResponseNorm\(
      affine:
        is: A learned scale and shift for each channel stands in for normalisation, with no statistics.
        names: affine transformation|operator + normalization
        code: |
          norm\w* = [\w.]*Affine
  shared/activation:
    rank: core
    after: normalization
    default: relu
    techniques:
      silu:
        beats: relu
      hard-swish:
        is: A piecewise linear approximation of swish multiplies the input by a clipped ramp.
        names: hard-swish, h-swish
        code: |
          \bHard[sS]wish\w*|\bhard_?swish\b
        kind_of: silu
  shared/augmentation:
    techniques:
      mosaic:
        is: Four training images are tiled into one.
        names: mosaic data? augmentation?
        code: |
          (?i)\b(load_)?mosaic\w*\(
      copy-paste:
        is: Object instances cut from one image are pasted onto another.
        names: copy-paste
      scale-jitter:
        is: Images are resized by a random factor during training.
        names: scale jittering|augmentation, multi-scale training, random scaling
      repeated-augmentation:
        is: A batch holds several differently augmented copies of each image.
        names: repeated|batch augmentation
      progressive-resizing:
        is: Training begins on small images and moves to larger ones.
        names: progressive learning|resizing + image size
      random-blur:
        is: Images are randomly blurred, solarised or turned grey.
        names: Gaussian blur, random grayscale
        code: |
          GaussianBlur\(|RandomSolarize\(|RandomGrayscale\(
      elastic-deformation:
        is: Images are warped by smooth random displacement fields.
        names: elastic deformation|transform|distortion
        code: |
          ElasticTransform\(
