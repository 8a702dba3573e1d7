field: restoration
cues: >-
  super-resolution, image restoration|denoising|deblurring|deraining|dehazing|inpainting, PSNR, SSIM, low-resolution image|input,
  high-resolution image + reconstruct, DIV2K, Set5, Urban100, bicubic, degradation, LR image, HR image
code_cues: |
  \b(upscale\w*|num_feat|n_resblocks|img_range|res_scale|MeanShift|conv_after_body)\b
  \b(sub_mean|add_mean|rgb_range|n_feats)\b
  PixelShuffle\( && \bscale\b
roles:
  upsampling-position:
    is: Decides where in the network the image is enlarged.
    cues: upsampling position|location|framework|strategy, framework
    default: none
    rank: core
    techniques:
      before:
        is: The input is first interpolated to the target size, and the network refines it.
        names: pre-upsampling, interpolated low-resolution|LR image|input, upscale + desired size + bicubic
        labels: pre, early
      after:
        is: Features are computed at low resolution and enlarged only at the end.
        names: post-upsampling, upsampling|upscale|upscaling|deconvolution + end of network, LR space, upscale|reconstruction module
        labels: post, late
        code: |
          PixelShuffle\(|\bUpsampler?\(
      progressive:
        is: The image is enlarged in several stages, each with its own prediction.
        names: Laplacian pyramid, progressive upsampling|reconstruction
        beats: after
      iterative:
        is: Upsampling and downsampling alternate, feeding back the error.
        names: back-projection, iterative up and down
        beats: after

  upsampler:
    is: Decides the operation that enlarges the image or its features.
    cues: upsampling method|operator|layer|module, upscaler, upscaling, increase resolution
    after: upsampling-position
    default: none
    rank: core
    techniques:
      interpolation:
        is: Fixed bicubic or nearest-neighbour interpolation, followed by convolutions.
        names: bicubic|nearest-neighbor interpolation + input|upscale|upsample
        labels: bicubic, resize, resize conv, nearest, interpolate
        code_hints: |
          interpolate\(
        code: |
          conv\w*\((F\.)?interpolate\(|interpolate\([^\n]*'nearest'
      transposed-convolution:
        like: segmentation/upsampling/transposed-convolution
        beats: interpolation
      pixel-shuffle:
        like: segmentation/upsampling/pixel-shuffle
        names: ESPCN
        beats: interpolation
        labels: subpixel
        code: |
          \bUpsampler?\(\s*(conv|scale|upscale)
      implicit:
        is: A network of continuous coordinates gives pixels at any scale.
        names: implicit image|neural function|representation, arbitrary scale, meta-upscale

  topology:
    is: Decides how the body of the network handles resolution.
    cues: overall architecture|structure, topology, macro design
    default: single-scale
    rank: core
    techniques:
      single-scale:
        is: A chain of blocks works at one resolution.
        labels: flat, plain
      u-shaped:
        is: An encoder and a decoder with skip connections work at several resolutions.
        names: U-Net, U-shaped, encoder-decoder
      multi-stage:
        is: Several subnetworks restore the image one after another, coarse to fine.
        names: multi-stage + architecture|network|restoration, coarse-to-fine, scale-recurrent
        beats: u-shaped
      recursive:
        is: One block is applied repeatedly with shared weights.
        names: recursive layer|block|learning|convolution|unit, deeply-recursive, feedback block

  body-block:
    is: Decides the block that the body of the network repeats.
    cues: basic|building block, feature extraction, connectivity
    heads: block, group
    after: topology
    default: plain
    rank: core
    techniques:
      plain:
        is: Convolutions and activations are simply stacked.
      residual:
        is: Convolutional blocks with local shortcuts.
        names: residual block|unit|group, ResBlock, local residual learning
        code: |
          Res(idual)?Block\w*\(
        beats: plain
        labels: resblock
      dense:
        is: Each layer of a block reads the concatenated outputs of the earlier ones.
        names: dense block|connection, residual dense, RRDB, densely connected
        code: |
          \b(RRDB|RDB|\w*DenseBlock\w*)\(
          \bcat\(\(x, x1, x2
        beats: residual, plain
      distillation:
        is: At each step some channels are kept aside and the rest are refined further.
        names: information|feature distillation|multi-distillation
        beats: residual, plain
      transformer:
        is: Self-attention within windows or across channels, with a feed-forward layer.
        names: Transformer block|layer
        code: |
          softmax\( && \bqkv\b|\bquery\b
        beats: residual, plain
        labels: attention, self-attention, swin

  global-residual:
    is: Decides whether the network predicts only the difference from its input.
    cues: global residual|skip, residual learning
    after: body-block
    default: none
    rank: core
    techniques:
      residual-image:
        is: The input, or its shallow features, is added to the output of the body.
        names: global residual|skip, residual image|learning, long skip connection, skip connection + input + output|reconstruction
        labels: long skip, global
        code: |
          \bres \+= x\b|conv_(after_)?body\([^\n]*\) \+ \w|\b(feat?|out) (\+=|= \1 \+) (base|body_feat|trunk)\b|\bout \+ (x|inp\w*|res|ILR)\b && (?i:upsampl|scale)

  degradation:
    is: Decides how the degraded training inputs are made.
    cues: degradation model, training pair
    default: fixed
    techniques:
      fixed:
        is: One known degradation, such as bicubic downsampling or Gaussian noise.
        names: bicubic downsampling|degradation|kernel, additive white Gaussian noise
        labels: bicubic
      randomized:
        is: Random chains of blur, noise, resizing and compression imitate real images.
        names: high-order|practical degradation, blind super-resolution
        labels: blind, real-world
        beats: fixed
      noisy-only:
        is: No clean targets are used, only noisy images.
        names: blind-spot, without clean data|target|image
        labels: self-supervised

  shared/learner: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/backbone: {rank: detail}
  shared/normalization: {rank: usual}
  vision/channel-attention: {rank: core, after: body-block}
  shared/loss:
    rank: core
    after: upsampler
    techniques:
      charbonnier:
        is: A smooth approximation of the absolute error.
        names: Charbonnier
        kind_of: absolute-error
      perceptual:
        is: Features of a pre-trained network are compared.
        names: perceptual|VGG|content loss
        beats: squared-error, absolute-error
      adversarial:
        is: A discriminator's loss is added, usually with a perceptual one, for realistic texture.
        names: adversarial|GAN loss
        labels: gan
        beats: perceptual, squared-error, absolute-error
