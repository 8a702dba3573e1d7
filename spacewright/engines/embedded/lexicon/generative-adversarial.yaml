field: adversarial
cues: >-
  generative adversarial, GAN, generator and discriminator, discriminator network|loss, mode collapse, Inception score, adversarial loss|net,
  real + fake, minimax game, image-to-image translation, image synthesis
code_cues: |
  ^class \w*Discriminator\b|\b(netD|d_loss|loss_D|real_validity|fake_imgs)\b
roles:
  loss:
    is: Decides the objective of the game between generator and discriminator.
    cues: adversarial|GAN loss|objective, divergence, loss function, distance
    heads: loss, objective, divergence
    after: discriminator
    default: logistic
    rank: core
    techniques:
      logistic:
        is: The discriminator classifies real against generated with binary cross-entropy, in the minimax or the non-saturating form.
        names: non-saturating, minimax game|objective|loss, standard|original|vanilla GAN loss|objective, logistic loss
        labels: standard, vanilla, minimax, bce, cross-entropy, js
        code: |
          BCE\w*Loss\(|binary_cross_entropy|softplus\(-
      least-squares:
        is: The discriminator's outputs are regressed to real and fake targets with a squared error.
        names: least squares loss|GAN|objective|generative, LSGAN
        code: |
          (?i)(adversarial_loss|criterion_?GAN) = [\w.]*MSELoss|['"]lsgan['"]
        beats: logistic
        labels: ls, lsgan, mse
      wasserstein:
        is: A Lipschitz critic estimates the earth mover's distance, as the difference of its mean scores.
        names: Wasserstein distance|loss|GAN|objective, WGAN, earth-mover
        code: |
          -[\w.]*mean\([^\n]*real[^\n]*\+ [\w.]*mean\([^\n]*fake
        beats: logistic
      hinge:
        is: The discriminator is penalised only where its scores fall inside a margin.
        names: hinge loss|version|objective|adversarial
        code: |
          (?i)relu\(1(\.0?)? [-+]
        beats: logistic
      relativistic:
        is: The discriminator judges whether real data is more realistic than generated data.
        names: relativistic
        beats: logistic
      energy:
        is: The discriminator is an autoencoder whose reconstruction error is an energy.
        names: energy-based GAN|generative, auto-encoder + as discriminator, boundary equilibrium
        beats: logistic
      other-divergence:
        is: A general f-divergence or a kernel discrepancy is minimised.
        names: f-divergence, maximum mean discrepancy, MMD
        beats: logistic

  discriminator-constraint:
    is: Decides how the discriminator is kept smooth, so that training is stable.
    cues: Lipschitz constraint, discriminator regularization, stabilization
    heads: penalty, regularization
    after: discriminator
    default: none
    rank: core
    techniques:
      weight-clipping:
        is: The weights are clamped to a small range after each update.
        names: weight clipping, clip|clamp + weight
        code: |
          \.data\.clamp_\(
      gradient-penalty:
        is: The norm of the gradient at points between real and generated samples is pushed towards one.
        names: gradient penalty, WGAN-GP
        labels: gp
        code: |
          autograd\.grad\( && - 1\) ?\*\* ?2
        beats: weight-clipping
      zero-centred-penalty:
        is: The squared gradient on real data is penalised.
        names: R1 regularization|penalty|regularizer, zero-centered gradient
        labels: r1
        code: |
          \br1_(penalty|loss|gamma)\b
        beats: gradient-penalty
      spectral-norm:
        is: Each weight matrix is divided by its largest singular value.
        names: spectral normalization|norm
        code: |
          (?i)spectral_?norm\(
        beats: weight-clipping
      consistency:
        is: The output is made invariant to augmentations of the input.
        names: consistency regularization

  generator:
    is: Decides the architecture of the generator.
    cues: generator architecture|network?, backbone
    heads: generator
    rank: core
    techniques:
      fully-connected:
        is: A multilayer perceptron maps noise to a sample.
        names: multilayer perceptron, MLP generator, maxout
        labels: mlp
        code_hints: |
          Linear\( && class \w*Generator
      convolutional:
        is: A stack of transposed or upsampling convolutions grows a noise vector into an image.
        names: DCGAN, deep convolutional + generator|GAN|generative, fractionally-strided|transposed convolution, deconvolution
        labels: dcgan, cnn
        code: |
          ConvTranspose2d\(|Upsample\( && class \w*Generator
        beats: fully-connected
      residual:
        is: The generator is built from residual blocks.
        names: ResNet generator|architecture|block, residual block, ResBlock
        labels: resnet
        code: |
          Res(idual|net)?Block\w*\(
        kind_of: convolutional
      u-net:
        is: An encoder and decoder with skip connections translate an input image.
        like: shared/backbone/u-net
        kind_of: convolutional
      style-based:
        is: A mapping network turns the latent into styles that modulate every layer of a synthesis network.
        names: style-based, mapping network, weight demodulation, modulated convolution, StyleGAN2 + architecture|backbone|generator
        labels: style
        code: |
          MappingNetwork\(|(?i:modulated_?conv\w*\()
        beats: convolutional
      transformer:
        is: Transformer blocks generate the image's patches.
        names: Transformer-based generator, pure Transformer
        beats: convolutional

  discriminator:
    is: Decides what the discriminator looks at and outputs.
    cues: discriminator architecture|design?
    heads: discriminator
    after: generator
    default: whole-image
    rank: core
    techniques:
      whole-image:
        is: One score is given to the whole sample.
        labels: global, standard, single
      patch:
        is: A fully convolutional network scores each local patch.
        names: PatchGAN, patch-based|patch|Markovian discriminator
        code: |
          NLayerDiscriminator\(
      multi-scale:
        is: Several discriminators look at different resolutions.
        names: multi-scale discriminator
        kind_of: patch
      pretrained-features:
        is: Small discriminators read the features of a frozen pre-trained network.
        names: projected GAN|discriminator, discriminator + pre-trained feature

  condition:
    is: Decides how a label or input image controls what is generated.
    cues: conditioning, class information, label
    default: none
    rank: core
    techniques:
      none:
        is: Generation is unconditional.
        labels: unconditional
      concatenation:
        is: The condition is concatenated with the inputs of the generator and the discriminator.
        names: concatenate + label|condition|embedding + noise|input, conditional GAN|adversarial, cGAN
        labels: concat
        code: |
          cat\([^\n]*label
      auxiliary-classifier:
        is: The discriminator also predicts the class or the latent code.
        names: auxiliary classifier|decoder, AC-GAN, domain classification loss, mutual information + latent code
        code: |
          \b(aux_layer|auxiliary_loss)\b
        beats: concatenation
      projection:
        is: The discriminator takes an inner product with the class embedding, and the generator's normalisation depends on the class.
        names: projection discriminator, projection-based, conditional batch normalization|norm, class-conditional BatchNorm
        labels: conditional batch norm
        beats: concatenation
      spatial-modulation:
        is: A layout gives the scale and shift of the normalisation at each pixel.
        names: spatially-adaptive normalization|denormalization, SPADE
        beats: concatenation

  content-loss:
    is: Decides what ties the generated output to its input or target, besides the discriminator.
    cues: reconstruction|auxiliary|consistency loss, supervision, paired
    after: generator
    default: none
    rank: core
    techniques:
      paired:
        is: A pixel distance to the paired target is added.
        names: L1 loss|distance + ground truth|target, pixel-wise loss
        labels: l1, reconstruction
      cycle:
        is: Translating to the other domain and back must restore the input.
        names: cycle consistency|consistent|loss
        code: |
          (?i)cycle_?loss|loss_cycle
        beats: paired
      feature-matching:
        is: Hidden features of the discriminator or of a pre-trained network are matched.
        names: feature matching, perceptual|VGG loss
        labels: perceptual
        beats: paired
      patch-contrastive:
        is: Corresponding patches of input and output are matched by a contrastive loss.
        names: PatchNCE, patchwise contrastive
        beats: cycle

  growing:
    is: Decides whether the resolution is built up in stages.
    cues: progressive, training schedule|strategy, multi-stage
    after: generator
    default: none
    techniques:
      progressive:
        is: Layers for higher resolutions are faded in as training goes on.
        names: progressive growing, grow + progressively
      stacked:
        is: A chain of generators each refines the output of the one before.
        names: Laplacian pyramid, stacked generative|GAN, coarse-to-fine generator, pyramid of + GAN

  discriminator-augmentation:
    is: Decides whether the discriminator sees augmented real and generated images.
    cues: augmentation, limited data
    default: none
    techniques:
      differentiable:
        is: The same differentiable augmentations are applied to both, perhaps with adaptive strength.
        names: differentiable augmentation, DiffAugment, adaptive discriminator augmentation, ADA

  shared/learner: {rank: hidden}
  shared/backbone: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/normalization: {rank: core, after: generator}
  shared/attention-pattern: {rank: usual}
  shared/optimizer: {rank: usual, after: loss}
