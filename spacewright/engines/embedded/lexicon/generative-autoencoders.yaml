field: autoencoders
cues: >-
  variational autoencoder|auto-encoder|inference|bound, VAE, ELBO, evidence lower bound, approximate posterior, latent variable,
  codebook, vector quantization, disentanglement|disentangled, reparameterization trick, posterior collapse, image tokenizer
code_cues: |
  \b(log_?var|reparameterize|kld?_loss|commitment_\w+)\b
  \b(recon\w*_loss|_sample_gauss|quant_conv)\b
roles:
  latent:
    is: Decides what kind of variable the encoder produces.
    cues: latent type|variable|space|distribution, posterior, bottleneck, code
    default: gaussian
    rank: core
    techniques:
      gaussian:
        is: A continuous latent is sampled from a diagonal Gaussian whose mean and variance the encoder gives.
        names: diagonal|factorized Gaussian, reparameterization trick, Gaussian posterior|encoder
        labels: continuous, diagonal
        code: |
          exp\(0?\.5 \* [\w.]*log_?var|DiagonalGaussian\w*\(
      deterministic:
        is: The encoder gives a single point, with no sampling.
        names: deterministic encoder|autoencoder
        labels: point
        code: |
          \bz = self\.encoder\(x\)[\w.]*$ && !log_?var|\bstd\b|(?i:quantiz)
      flow-posterior:
        is: A Gaussian sample passes through invertible transformations, for a richer posterior.
        names: normalizing|autoregressive flow + posterior, planar flow, IAF
        labels: flow
        code: |
          \blog_abs_det_jac\w*
        beats: gaussian
      hierarchical:
        is: Several groups of latents at different depths each depend on those above.
        names: hierarchical VAE|latent|variational, ladder, hierarchy of + latent|stochastic, top-down + inference
        beats: gaussian
      spherical:
        is: The latent lies on a sphere or another curved space.
        names: von Mises-Fisher, hyperspherical, Poincare ball
        beats: gaussian
        code: |
          (?i)von_?mises|PoincareBall
        labels: sphere
      discrete:
        is: The latent is a grid of discrete codes from a codebook.
        names: discrete latent|code|representation, vector quantization|quantized, codebook, categorical latent
        labels: quantized, vq, categorical
        code: |
          \w*Quantizer\w*\(
        beats: gaussian

  quantizer:
    is: Decides how continuous vectors are turned into discrete codes.
    cues: quantization, quantizer, codebook, discretization
    heads: quantization, quantizer
    after: latent
    default: none
    rank: core
    techniques:
      nearest-code:
        is: Each vector is replaced by its nearest codebook entry, and gradients pass straight through.
        names: vector quantization|quantizer, nearest neighbor + codebook|embedding, commitment loss
        labels: vq
        code: |
          argmin\( && (?i)codebook|embedding && detach\(
      residual:
        is: Several codebooks in turn quantise what the earlier ones left over.
        names: residual vector? quantization|quantizer, RVQ
        labels: rvq
        code: |
          residual (= residual -|-=) \w*quant
        kind_of: nearest-code
      relaxed:
        is: Codes are sampled through a Gumbel-softmax relaxation.
        names: Gumbel-softmax, concrete distribution
        code: |
          gumbel_softmax\(
      scalar:
        is: Each of a few dimensions is rounded to a few levels or a sign, with no learned codebook.
        names: finite scalar quantization, FSQ, lookup-free, LFQ, binary spherical quantization
        beats: nearest-code

  prior:
    is: Decides the distribution from which latents are drawn to generate.
    cues: prior distribution?, latent prior
    heads: prior
    after: latent
    default: standard-normal
    rank: core
    techniques:
      standard-normal:
        is: A fixed isotropic unit Gaussian.
        names: standard normal|Gaussian, isotropic|unit Gaussian
        labels: gaussian, fixed
      mixture:
        is: A learned mixture, of Gaussians or of the posteriors of pseudo-inputs.
        names: Gaussian mixture, mixture of Gaussian, VampPrior, pseudo-input
        code: |
          pseudo_?inputs|idle_input
        beats: standard-normal
      autoregressive:
        is: An autoregressive model over the codes is learned afterwards.
        names: autoregressive prior, PixelCNN + prior, autoregressive Transformer + code|token
        labels: learned
        beats: standard-normal
      masked:
        is: A bidirectional transformer fills in masked codes over a few rounds.
        names: masked visual? token modeling|prediction, parallel decoding
        beats: autoregressive

  latent-regularizer:
    is: Decides which term shapes the distribution of the latents.
    cues: regularizer, regularization term, divergence, objective, bound
    after: prior
    default: kl
    rank: core
    techniques:
      kl:
        is: The plain evidence lower bound, with the KL divergence of each posterior from the prior.
        names: ELBO, evidence|variational lower bound
        labels: elbo, standard
        code: |
          1 \+ \w*log_?var\w* -
          (?i)\bkld?(_loss|_div\w*)? = 
      weighted-kl:
        is: The KL term is multiplied by a factor, or held near a target capacity.
        names: beta-VAE|β-VAE, KL annealing, free bits, capacity + KL
        labels: beta
        code: |
          (?i)\bbeta \* \(?\w*kl && !(?<!\.)\bbeta = 1\.0\b
        beats: kl
      total-correlation:
        is: Dependence between the latent dimensions is penalised.
        names: total correlation
        labels: tc
        code: |
          (?i)\b(tc_loss|total_correlation|TC)\b
        beats: kl, weighted-kl
      discrepancy:
        is: A kernel maximum mean discrepancy matches the aggregate posterior to the prior.
        names: maximum mean discrepancy, MMD
        labels: mmd
        code: |
          (?i)\b(imq|rbf)_kernel\(|\bmmd\w* =
        beats: kl
      adversarial:
        is: A discriminator on the latents matches the aggregate posterior to the prior.
        names: adversarial autoencoder, adversarial + aggregated posterior
        beats: kl
        code: |
          discriminator\(z_?(prior|real)\w*\)
      commitment:
        is: The encoder's outputs are pulled towards their codebook entries.
        names: commitment loss|cost
        code: |
          commitment_\w+
        beats: kl

  bound-samples:
    is: Decides how many latent samples of each input enter the bound.
    cues: number of sample, estimator, bound
    after: latent-regularizer
    default: single-sample
    techniques:
      single-sample:
        is: One latent sample is drawn for each input.
        labels: single, one
      importance-weighted:
        is: Several importance-weighted samples tighten the bound.
        names: importance weighted|weighting, IWAE
        labels: importance, multi-sample
        code: |
          \b(log_w|w_tilde)\b

  reconstruction:
    is: Decides how the decoder's output is compared with the input.
    cues: reconstruction loss|term, likelihood, decoder distribution
    after: latent
    default: pixel
    rank: core
    techniques:
      pixel:
        is: An elementwise Gaussian or Bernoulli likelihood, that is a squared error or cross-entropy.
        labels: mse, elementwise
        code_hints: |
          mse_loss\(|binary_cross_entropy\(
      perceptual-adversarial:
        is: Features of another network are compared, and a discriminator judges realism.
        names: perceptual|adversarial|GAN loss, LPIPS, patch-based discriminator, learned similarity
        labels: perceptual, adversarial
        beats: pixel
      autoregressive:
        is: The decoder predicts each pixel from the earlier ones and the latent.
        names: autoregressive|PixelCNN decoder
        beats: pixel

  shared/learner: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/loss: {rank: hidden}
