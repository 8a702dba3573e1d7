field: compression
cues: image compression, rate-distortion, entropy model|coding, bits per pixel, bpp, arithmetic coding, Kodak, BD-rate, codec
code_cues: |
  \b(EntropyBottleneck|GaussianConditional|CompressionModel)\b
roles:
  side-information:
    is: Decides whether extra latents describe the distribution of the main ones.
    cues: hyperprior, prior, entropy model
    default: none
    rank: core
    techniques:
      none:
        is: Each channel has one fixed, learned density.
        names: factorized prior
        labels: factorized
      scale:
        is: A hyperprior predicts the spread of each latent.
        names: scale hyperprior
        code: |
          \bscales_hat = self\.h_s\(
      mean-scale:
        is: A hyperprior predicts both its mean and its spread.
        names: mean and scale, mean-scale
        code: |
          means_hat|\bmeans=
        beats: scale
      mixture:
        is: The parameters of a mixture are predicted.
        names: Gaussian mixture likelihood|model
        beats: mean-scale, scale

  context:
    is: Decides which decoded latents help to predict the next.
    cues: context model, autoregressive
    after: side-information
    default: none
    rank: core
    techniques:
      spatial:
        is: Earlier positions, one by one, through a masked convolution.
        names: masked convolution, autoregressive context|prior
        code: |
          MaskedConv2d\(
      checkerboard:
        is: Half of the positions are decoded first and inform the rest.
        names: checkerboard
        beats: spatial
      channel:
        is: Earlier slices of channels.
        names: channel-wise autoregressive, channel-conditional
        code: |
          num_slices
        beats: spatial

  transform:
    is: Decides what the encoder and decoder are built from.
    cues: analysis|synthesis transform, nonlinearity, backbone
    rank: core
    techniques:
      divisive:
        is: Strided convolutions with divisive normalisation.
        names: generalized divisive normalization, GDN
        code: |
          \bGDN1?\(
      residual:
        is: Residual convolutional blocks.
        names: residual block
        code: |
          ResidualB\w+\(
        beats: divisive
      attention:
        is: Convolutional blocks gated by attention modules.
        names: attention module
        code: |
          AttentionBlock\(
        beats: residual, divisive
      transformer:
        is: Windowed self-attention blocks.
        names: Swin, Transformer block
        beats: divisive, residual
      recurrent:
        is: A recurrent network encodes the residual again and again.
        names: LSTM, GRU

  rounding-proxy:
    is: Decides how rounding is made trainable.
    cues: quantization
    default: noise
    techniques:
      noise:
        is: Uniform noise is added in training.
        names: uniform noise
      straight-through:
        like: quantization/rounding-gradient/straight-through
      soft:
        is: Soft assignments are hardened gradually.
        names: soft-to-hard

  shared/learner: {rank: hidden}
  shared/backbone: {rank: hidden}
  shared/loss: {rank: usual}
  shared/pooling: {rank: hidden}
