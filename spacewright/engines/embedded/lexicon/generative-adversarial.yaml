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
    heads: adversarial|GAN loss|objective, divergence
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
        names: PatchGAN, patch-based|patch|Markovian discriminator, classify + patch + real or fake
        code: |
          NLayerDiscriminator\(
      multi-scale:
        is: Several discriminators look at different resolutions.
        names: multi-scale discriminator
        kind_of: patch
      extra-class:
        is: A single softmax covers the real classes and one more class for fakes.
        names: K+1 class|output, fake class, additional|extra generated class
        hints: fake label + class label
      joint:
        is: It judges a sample together with its latent code, telling the encoder's pairs from the generator's.
        names: discriminator + joint distribution|space|pair, discriminate + jointly + latent, adversarially learned inference, bidirectional GAN|generative
        labels: bidirectional
      per-pixel:
        is: An encoder and decoder give a score to every pixel.
        names: U-Net based? discriminator, segmentation-based discriminator
      pretrained-features:
        is: Small discriminators read the features of a frozen pre-trained network.
        names: projected GAN|discriminator, discriminator + pre-trained feature

  condition:
    is: Decides what kind of input, if any, specifies the image to be generated.
    cues: condition, conditioning signal|input|modality|type, side information
    default: none
    rank: core
    techniques:
      none:
        is: Generation is unconditional, from noise alone.
        names: unconditional generation|GAN|generative
        labels: unconditional, noise
      class:
        is: A class label or attribute picks the category of the sample.
        names: class-conditional, conditioned|condition on + class label, generate + minority|specific|given|target class
        hints: class label, label information
        labels: label, attribute
        code: |
          Embedding\([\w.]*(n|num)_classes
      text:
        is: An encoded caption or description says what the image should show.
        names: text-to-image, text description|embedding, sentence embedding|vector
        labels: caption
        beats: class
      image:
        is: An input image is translated into another domain or style.
        names: image-to-image translation, image translation, transfer|translate + image + domain|dataset, style transfer + domain
        labels: translation
      layout:
        is: A map of labelled regions, boxes or keypoints says what goes where.
        names: semantic image synthesis, semantic layout, layout-to-image
        kind_of: image

  condition-injection:
    is: Decides how the condition enters the generator and the discriminator.
    cues: conditioning mechanism|method?, condition injection, class information
    after: condition
    default: none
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
      word-attention:
        is: Each region of the image attends to the words of the description.
        names: attention + word + region|sub-region, word-level attention, cross-attention
        labels: attention
        beats: concatenation
      spatial-modulation:
        is: A layout gives the scale and shift of the normalisation at each pixel.
        names: spatially-adaptive normalization|denormalization, SPADE
        beats: concatenation

  auxiliary-loss:
    is: Decides which term the generator minimises besides the adversarial one.
    cues: reconstruction|auxiliary|consistency|content|extra loss, supervision, paired
    heads: loss
    after: generator
    default: none
    rank: core
    techniques:
      paired:
        is: The output must reconstruct a target image, by a distance between pixels.
        names: L1 loss|distance + ground truth|target, pixel-wise loss, reconstruction loss
        labels: l1, reconstruction, pixel reconstruction
      cycle:
        is: Translating to the other domain and back must restore the input.
        names: cycle consistency|consistent|loss
        hints: CycleGAN, unpaired + translation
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
      latent-recovery:
        is: An encoder must recover the noise or latent code from the generated sample.
        names: latent regression|regressor|reconstruction, reconstruct|recover + latent|noise vector|code, autoencoder + noise, map + data + back + noise, mutual information + latent code
        beats: paired
      divergence-to-prior:
        is: A KL term keeps the Gaussian over an encoded condition close to the standard normal.
        names: conditioning augmentation, KL|Kullback-Leibler divergence + standard Gaussian|normal
        labels: kl
      semantic-matching:
        is: A pre-trained model of image and text similarity rewards images that fit their words.
        names: image-text matching|similarity + loss, multimodal similarity, CLIP loss
        beats: divergence-to-prior
      diversity:
        is: Different noise vectors are rewarded for giving different outputs.
        names: mode seeking, diversity-sensitive, diversity loss|regularization

  pretraining:
    is: Decides where the weights of the generator and the discriminator start.
    cues: initialization, pre-training, starting weights
    default: none
    techniques:
      none:
        is: Adversarial training starts from random weights.
        labels: scratch, random
      autoencoder:
        is: The networks take over the weights of an autoencoder trained beforehand on the data.
        names: autoencoder initialization, initialize + GAN|generator|discriminator + autoencoder|decoder
      transferred:
        is: A generator trained on another dataset is fine-tuned.
        names: fine-tune|adapt|transfer + pre-trained GAN|generator
        labels: transfer, fine-tune

  batch-statistics:
    is: Decides whether the discriminator compares samples with each other to detect mode collapse.
    cues: mode collapse remedy, minibatch feature
    after: discriminator
    default: none
    rank: detail
    techniques:
      minibatch:
        is: Distances or the spread within the batch are extra features.
        names: minibatch discrimination, minibatch standard deviation
        code: |
          (?i)minibatch_?std\w*\(
      packing:
        is: Several samples are judged as one input.
        names: packed discriminator|sample

  growing:
    is: Decides whether the resolution is built up in stages.
    cues: stage, progressive, training schedule|strategy, multi-stage
    after: generator
    default: none
    techniques:
      progressive:
        is: Layers for higher resolutions are faded in as training goes on.
        names: progressive growing, grow + progressively
      stacked:
        is: A chain of generators each refines the output of the one before.
        names: Laplacian pyramid, stacked generative|GAN, coarse-to-fine generator, pyramid of + GAN, multi-stage refinement|generation|generator, multiple generator + scale|resolution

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
  shared/skip-connection: {rank: hidden}
  shared/normalization: {rank: usual, after: generator}
  shared/attention-pattern: {rank: usual}
  shared/optimizer: {rank: usual, after: loss, default: adam}
