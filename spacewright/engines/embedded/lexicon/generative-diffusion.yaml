field: diffusion
cues: >-
  diffusion model|process|probabilistic|Transformer, denoising diffusion, score-based, score matching|function, flow matching,
  rectified flow, noise schedule|level, reverse process, forward process, sampling step, DDPM, DDIM, text-to-image,
  probability flow, NFE, consistency model, classifier-free guidance
code_cues: |
  \b(alphas_cumprod|num_train_timesteps|num_inference_steps|sigma_max|prediction_type)\b
  \b(timestep_embedding|TimestepEmbedding|Timesteps|time_embed\w*|time_text_embed|temb|guidance_scale|q_sample|prev_sample)\b
roles:
  process:
    is: Decides how data is gradually turned into noise.
    cues: forward|noising|corruption process, formulation, framework, probability path, SDE type
    rank: core
    default: variance-preserving
    techniques:
      variance-preserving:
        is: A Markov chain of discrete steps shrinks the signal and adds Gaussian noise by a schedule of betas, keeping the variance at one.
        names: variance preserving, VP, Markov chain + Gaussian noise, variance schedule, denoising diffusion probabilistic
        hints: DDPM
        labels: ddpm, discrete time, vp, diffusion
        code: |
          \balphas?_cumprod\b
      variance-exploding:
        is: Gaussian noise of growing standard deviation is added to the unscaled data.
        names: variance exploding, VE, noise conditional score, multiple noise level|scale + perturb, EDM + framework|formulation|preconditioning
        labels: ve, edm, sigma, score matching
        code: |
          \bsigma_(max|data)\b && !alphas_cumprod
      continuous-sde:
        is: A stochastic differential equation in continuous time perturbs the data, and its reverse generates it.
        names: reverse-time SDE, continuous-time diffusion, forward SDE
        hints: stochastic differential equation
        labels: sde, continuous time
        implies: time-domain/continuous-time, prediction/score
      linear-interpolation:
        is: Data and noise are joined by straight paths, whose velocity field is learned by flow matching.
        names: flow matching, rectified flow, stochastic interpolant, straight path|line + noise, optimal transport path
        labels: flow, flow matching, rectified flow
        code: |
          sigmas? \* noise \+ \(1(\.0)? - sigmas?\) \* \w+|\(1(\.0)? - (t|sigmas?)\) \* \w+ \+ (t|sigmas?) \* \w+|shift \* sigmas / \(1 \+
        beats: variance-preserving
        implies: prediction/velocity, time-domain/continuous-time, sampler/euler
      discrete-state:
        is: Discrete tokens are masked or swapped by transition matrices.
        names: discrete|multinomial|masked diffusion, absorbing state, transition matrix + token|categorical, mask-and-replace
        labels: categorical, masking
        code: |
          \bmask_token_id\b|\blog_cumprod_ct\b
        beats: variance-preserving
      degradation:
        is: A deterministic degradation such as blurring, or a bridge to another image, replaces pure noise.
        names: cold|blurring diffusion, heat dissipation, Schrodinger|Brownian|diffusion bridge
        labels: bridge
        beats: variance-preserving

  time-domain:
    is: Decides whether the noise levels are a finite set of steps or a continuum.
    cues: time, discrete or continuous, timestep
    after: process
    default: discrete-time
    techniques:
      discrete-time:
        is: A finite chain of steps, each with its own noise level.
        names: Markov chain
        labels: discrete
      continuous-time:
        is: A continuum of noise levels, described by a differential equation.
        names: continuous-time, continuum of + noise|distribution, stochastic differential equation
        labels: continuous
        beats: discrete-time

  space:
    is: Decides in which space the generative process runs.
    cues: space, data representation, latent, resolution strategy
    default: pixel
    rank: core
    techniques:
      pixel:
        is: The model works directly on the pixels or raw data.
        names: pixel space + directly, pixel-space diffusion
        labels: data, raw
      latent:
        is: The model works on the compressed latent of a pre-trained autoencoder.
        names: latent diffusion, LDM, latent space + autoencoder|VAE, pre-trained VAE|autoencoder, Stable Diffusion
        code: |
          \bvae\.(en|de)code\(|\bin_channels = (4|16|64)\b
      cascade:
        is: A base model makes a small image, and super-resolution diffusion models enlarge it.
        names: cascaded diffusion, cascade of + diffusion|model, super-resolution diffusion model, upsampler|upsampling diffusion
        labels: cascaded
        kind_of: pixel

  noise-schedule:
    is: Decides how the noise levels are spaced over time.
    cues: noise|beta|variance|sigma schedule, noise level, discretization
    heads: schedule
    after: process
    rank: core
    techniques:
      linear:
        is: The betas grow linearly from the first step to the last.
        names: linear noise|beta|variance? schedule, increase linearly
        code: |
          betas = [\w.]*linspace\((?![^\n]*\*\* ?0?\.5)
      scaled-linear:
        is: The square roots of the betas grow linearly.
        names: scaled linear
        code: |
          linspace\([^\n]*\*\* ?0?\.5
        kind_of: linear
      cosine:
        is: The remaining signal follows a squared cosine.
        names: cosine noise|beta? schedule, squaredcos
        code: |
          betas_for_alpha_bar\(|cosine_beta_schedule\(
        beats: linear
      geometric:
        is: The noise levels form a geometric sequence, evenly spaced in their logarithm.
        names: geometric sequence|progression, exponential schedule
        labels: exponential, log-linear
        code: |
          exp\([\w.]*linspace\([\w.]*log|sigma_max / [\w.]*sigma_min\) \*\*
      power-law:
        is: Noise levels are evenly spaced after a root is taken, which packs the steps at low noise.
        names: Karras schedule|sigma, EDM schedule|discretization, polynomial schedule
        labels: karras, rho
        code: |
          \*\* \(1 / rho\)
      learned:
        is: A monotonic network learns the signal-to-noise ratio over time.
        names: learned noise schedule, monotonic neural network
      shifted:
        is: Evenly spaced times are shifted towards high noise, more so at high resolution.
        names: timestep|schedule shift, shifted + schedule, logit-normal
        labels: uniform, flow shift
        code: |
          shift \* sigmas / \(1 \+

  timestep-spacing:
    is: Decides which of the training timesteps the sampler visits.
    cues: timestep? spacing, timestep selection|subsequence, respacing, inference timestep
    after: noise-schedule
    techniques:
      leading:
        is: A constant integer stride is taken from step zero, so the noisiest step is missed.
        names: leading spacing
        labels: stride, strided
        code: |
          timestep_spacing(: str)? = ['"]leading|range\(0, \w*timesteps, \w+\)
      linspace:
        is: Evenly spread points span the whole range, from the first step to the last.
        names: linspace spacing
        code: |
          timestep_spacing(: str)? = ['"]linspace
      trailing:
        is: A constant stride is taken backwards from the noisiest step.
        names: trailing spacing|timestep
        code: |
          timestep_spacing(: str)? = ['"]trailing
      quadratic:
        is: The gaps between visited steps widen with the square of their index.
        names: quadratic timestep|stride|spacing
      searched:
        is: The steps are optimised for the model at hand.
        names: optimize + sampling schedule, dynamic programming + timestep

  input-scaling:
    is: Decides whether the noisy sample is rescaled before it enters the network.
    cues: input scaling|preconditioning, scale model input
    after: noise-schedule
    default: none
    techniques:
      by-noise-level:
        is: The sample is divided by its standard deviation at the current noise scale, sigma, to keep unit variance.
        names: precondition + input + unit variance
        labels: sigma, preconditioned
        code: |
          (?<!\b1 )/ \(*sigma\w* ?\*\* ?2 \+ 1\) ?\*\* ?0?\.5 && def scale_model_input|\bc_in\b
          \bc_in(\.\w+\([^\n)]*\))? \* \w|\w \* c_in\b

  thresholding:
    is: Decides whether the predicted clean sample is clipped to the range of the data.
    cues: clipping, thresholding, clamping
    after: prediction
    default: none
    techniques:
      static:
        is: Values outside a fixed interval are clamped to its ends.
        names: static thresholding
        labels: clip, clamp
        code: |
          \bclip_(sample|denoised|x_start)(: bool)? ?= ?True
      dynamic:
        is: Each sample is clamped at a high quantile of its own magnitudes, then divided by it.
        names: dynamic thresholding
        code: |
          \bthresholding(: bool)? ?= ?True
        beats: static

  loss-weighting:
    is: Decides how much each noise level counts in the training loss.
    cues: loss weighting, timestep weighting|sampling
    heads: weighting
    after: prediction
    default: uniform
    techniques:
      uniform:
        is: All noise levels count alike.
        names: simplified|unweighted objective
        labels: simple
      likelihood:
        is: The weights make the loss a bound on the log-likelihood.
        names: likelihood weighting
        labels: elbo, vlb
      signal-to-noise:
        is: The weight is a clipped or tempered function of the signal-to-noise ratio.
        names: Min-SNR, truncated SNR, SNR weighting, perception prioritized
        labels: snr
        code: |
          \bsnr_gamma = \d

  prediction:
    is: Decides which quantity the network is trained to output.
    cues: prediction target|type, parameterization, network output, training target
    after: backbone
    default: noise
    rank: core
    techniques:
      noise:
        is: The network predicts the Gaussian noise that was added.
        names: noise|epsilon|ϵ prediction, predict + added? noise, epsilon-parameterization
        labels: epsilon, eps
        code: |
          prediction_type = 'epsilon'|mse_loss\([^\n]*\bnoise\b
      clean-data:
        is: The network predicts the clean sample itself, perhaps through a preconditioned skip connection.
        names: x0-prediction|x-prediction, data|sample prediction, predict + clean|original|denoised data|image|sample, preconditioning + denoiser|network
        labels: x0, sample, data, denoiser
        code: |
          prediction_type = 'sample'|c_skip \* \w+ \+ c_out|c_out \* \w+ \+ c_skip
      v:
        is: The network predicts v, an angular mixture of the noise and the clean sample.
        names: v-prediction, v-parameterization, v-objective, predict v
        code: |
          prediction_type = 'v_prediction'
        beats: noise
      score:
        is: The network estimates the score, the gradient of the log density of the noisy data.
        names: score network|model|estimation, denoising|sliced score matching, estimate + score|gradient + data distribution|density
        code_hints: |
          \bscore\b
        code: |
          \bgrad_norm\b && \bsnr\b
      velocity:
        is: The network regresses the velocity, the vector field that carries noise to data.
        names: velocity field|prediction|model, regress + vector field, conditional flow matching
        labels: flow, vector field
        code: |
          prediction_type = 'flow_prediction'
        beats: noise, score
      consistency:
        is: The network maps any point of a trajectory straight to its origin.
        names: consistency function|model|training, self-consistency
        beats: noise, score, clean-data

  backbone:
    is: Decides the architecture of the denoising network.
    cues: backbone, denoiser, denoising network, architecture
    after: space
    default: u-net
    rank: core
    techniques:
      u-net:
        is: A convolutional U-Net of residual blocks, with skip connections and some attention.
        names: U-Net, RefineNet, NCSN, ADM architecture
        labels: unet, cnn
        code: |
          \b(down_blocks|up_blocks|input_blocks)\b|\bU[Nn]et\w*\(
      transformer:
        is: A transformer over patches of the noisy input.
        names: diffusion Transformer, DiT, Transformer backbone|architecture|block, ViT
        labels: dit
        code: |
          self\.(transformer_blocks|blocks|layers) = && (?i)patch|x_embedder|pos_embed && !down_blocks|ResnetBlock|\binput_blocks
        beats: u-net
      long-skip-transformer:
        is: A transformer with long skip connections between its shallow and deep layers.
        names: U-ViT, long skip connection
        code: |
          \bskip_linear\(
        kind_of: transformer
      two-stream-transformer:
        is: Text and image tokens keep separate weights and meet in joint attention.
        names: MM-DiT, multimodal diffusion Transformer, double-stream|dual-stream block
        labels: mmdit
        code: |
          \b(ff_context|txt_mlp)\(
        kind_of: transformer

  time-conditioning:
    is: Decides how the noise level is given to the network's blocks.
    cues: timestep conditioning|embedding|injection, noise level conditioning, modulation
    after: backbone
    default: added
    rank: core
    techniques:
      added:
        is: An embedding of the timestep is added to the features of each block.
        names: sinusoidal + time|timestep + embedding
        labels: additive
        code: |
          hidden_states \+ temb\b|h \+ emb_out
      adaptive-norm:
        is: The embedding gives the scale and shift of each block's normalisation.
        names: adaptive layer|group norm|normalization, adaLN, AdaGN, FiLM, scale and shift + timestep
        labels: adaln, modulation
        code: |
          \* \(1 \+ \w*scale\w*
        beats: added
      gated-adaptive-norm:
        is: Besides scale and shift, the embedding gives a gate, initialised at zero, on each residual branch.
        names: adaLN-Zero
        code: |
          \bgate_msa\b
        kind_of: adaptive-norm
      shared-adaptive-norm:
        is: One set of modulation values is computed for all blocks, each of which adds a learned table.
        names: adaLN-single
        code: |
          scale_shift_table[^\n]*\b6\b
        kind_of: gated-adaptive-norm
      token:
        is: The timestep is one more token of the sequence.
        names: time + as token

  conditioning:
    is: Decides how a text, class or image condition enters the network.
    cues: conditioning mechanism?, condition injection, text conditioning
    after: backbone
    default: none
    rank: core
    techniques:
      none:
        is: Generation is unconditional.
        labels: unconditional
      embedding:
        is: One vector for the class or prompt is added to the timestep embedding.
        names: class embedding|label + timestep|embedding, class-conditional
        labels: class label, adaln
        code: |
          LabelEmbed\w*\(|\blabel_emb\(
      cross-attention:
        is: The features attend to the encoded prompt through cross-attention layers.
        names: cross-attention
        code: |
          self\.(attn2|cross_attn)\(
        beats: embedding
      joint-attention:
        is: Condition tokens are concatenated with the image tokens in one shared self-attention.
        names: joint self? attention, in-context conditioning, concatenate + text + image token|sequence, MM-DiT
        labels: in-context
        code: |
          cat\(\[(encoder_\w*(query|hidden_states\w*)|txt\w*), (query|hidden_states|img\w*)\]|cat\(\[query, encoder_\w+\]
        beats: embedding, cross-attention
      concatenation:
        is: The conditioning image is concatenated with the noisy input along the channels.
        names: concatenate + channel dimension|wise, channel-wise concatenation
        labels: concat
      side-network:
        is: A trainable copy or adapter adds control features to a frozen model.
        names: zero convolution, trainable copy, decoupled cross-attention
        labels: adapter, controlnet
        beats: cross-attention, concatenation

  text-encoder:
    is: Decides which model encodes the prompt.
    cues: text encoder, prompt embedding
    default: none
    techniques:
      contrastive:
        is: The text tower of a contrastive image-text model.
        names: CLIP text encoder|embedding, OpenCLIP
        labels: clip
        code: |
          CLIPTextModel
      language-model:
        is: A frozen large language model, trained on text alone.
        names: T5, T5-XXL, frozen + language model, LLM + text encoder
        labels: t5, llm
        code: |
          T5EncoderModel

  guidance:
    is: Decides how sampling is steered towards the condition.
    cues: guidance
    heads: guidance
    after: prediction
    default: none
    rank: core
    techniques:
      classifier:
        is: The gradient of a separate classifier, trained on noisy data, is added at each step.
        names: classifier|CLIP guidance, gradient + classifier
      classifier-free:
        is: The condition is sometimes dropped in training, and conditional and unconditional predictions are extrapolated.
        names: classifier-free, CFG
        labels: cfg
        code: |
          uncond\w* \+ [\w.]*(guidance|cfg)\w* \* \(
        beats: classifier
      distilled:
        is: The guidance scale is an input of a model that was distilled from guided predictions.
        names: guidance distillation, guidance-distilled
        code: |
          guidance_embeds = True
        beats: classifier-free

  sampler:
    is: Decides the rule that takes a sample from one noise level to the next.
    cues: sampler, solver, sampling method|procedure|algorithm, update rule, integrator
    heads: sampler, solver, sampling
    after: prediction, noise-schedule, guidance
    default: ancestral
    rank: core
    techniques:
      ancestral:
        is: Each step of the reverse Markov chain samples from a Gaussian posterior, adding fresh noise.
        names: ancestral sampling|sampler, DDPM sampler|sampling, reverse Markov chain
        labels: ddpm, stochastic, posterior
        code: |
          \b(pred_original_sample_coeff|posterior_mean_coef1|sigma_up)\b
      langevin:
        is: Several steps of Langevin dynamics follow the score at each noise level.
        names: annealed? Langevin dynamics|MCMC
      predictor-corrector:
        is: Each step of a numerical solver is followed by a correcting step.
        names: predictor-corrector, PC sampler
        code: |
          def (step_correct|\w*uni_c\w*)\(
        beats: langevin, ancestral, multistep, exponential-integrator
      implicit:
        is: A deterministic, non-Markovian step re-noises the predicted clean sample with the predicted noise, so steps can be skipped.
        names: DDIM, denoising diffusion implicit, non-Markovian
        labels: ddim, deterministic
        code: |
          \bpred_sample_direction\b|\bdir_xt\b
        beats: ancestral
      euler:
        is: First-order Euler steps integrate an ordinary differential equation.
        names: Euler method|solver|sampler|step|discretization
        hints: ODE solver, probability flow ODE
        labels: ode, first order
        code: |
          sample \+ (derivative \* dt|dt \* model_output)
      heun:
        is: A second evaluation of the network within each step gives a second-order Runge-Kutta update.
        names: Heun, Runge-Kutta, midpoint method|solver, RK45, dopri5
        labels: second order, runge kutta, rk2, midpoint
        code: |
          \bstate_in_first_order\b
        beats: euler
      multistep:
        is: The outputs of several earlier steps are combined by a linear multistep formula.
        names: linear multi-step, pseudo numerical, PLMS, Adams-Bashforth
        code: |
          self\.(ets|derivatives)\.append\(
        beats: euler, implicit
        labels: lms, plms, pndm, linear multistep
      exponential-integrator:
        is: The linear part of the equation is solved exactly, and the rest is expanded to high order in the log signal-to-noise ratio.
        names: exponential integrator, DPM-Solver, semi-linear
        labels: dpm solver, dpm, deis
        code: |
          \bh\b[^\n]*= lambda_t - lambda_s|def \w*deis\w*\(
        beats: euler, implicit, multistep, heun
      consistency:
        is: One evaluation jumps to the clean sample, which may be noised again for a few more jumps.
        names: one-step|single-step generation|sampling|generator, multistep consistency sampling
        labels: one step, few step
        code: |
          scalings_for_boundary_condition
        beats: euler, implicit, ancestral

  stochasticity:
    is: Decides whether fresh noise is injected while sampling.
    cues: stochastic or deterministic, noise injection, randomness, ODE or SDE
    after: sampler
    default: deterministic
    techniques:
      deterministic:
        is: No noise is added after the start, so the sample follows an ordinary differential equation.
        names: deterministic sampling|sampler|generative, probability flow ODE, diffusion ODE
        labels: ode
      stochastic:
        is: Fresh random noise is added at every step.
        names: stochastic sampling|sampler, ancestral sampling, Langevin dynamics, SDE solver
        labels: sde, ancestral
        code: |
          \b(randn_tensor|randn_like|noise_sampler)\( && def (step\w*|p_sample)\( && !\beta = 0\.0|s_churn = 0\.0|algorithm_type = '(?!sde)
      renoising:
        is: All the noise is removed in one jump to a clean estimate, which is then noised anew to the next level.
        names: multistep consistency sampling, alternate + denoising and noise injection
        labels: renoise
        code: |
          \* denoised \+ [^\n]*\* noise|\bz \* \(sigma && boundary_condition
        kind_of: stochastic

  solver-history:
    is: Decides how a step gains accuracy beyond first order.
    cues: solver order, order of accuracy, history, multistep or single-step, memory, past|previous|earlier model? output
    after: sampler
    default: first-order
    techniques:
      first-order:
        is: Each step uses the one current output of the network alone.
        names: first-order solver|method|sampler
      extra-evaluations:
        is: The network is evaluated again at intermediate points inside a single step.
        names: single-step solver|method, Heun, Runge-Kutta
        labels: singlestep, second order
        code: |
          \bstate_in_first_order\b|def singlestep\w*\(
        beats: first-order, past-outputs
      past-outputs:
        is: A buffer of the outputs of previous steps raises the order, with no extra evaluation.
        names: multistep solver|method
        labels: multistep, history, buffer, memory
        code: |
          self\.(ets|derivatives)\.append\(|self\.model_outputs\[-1\] =
        beats: first-order

  reverse-variance:
    is: Decides the variance of each reverse step.
    cues: reverse process? variance, covariance
    after: prediction
    default: fixed
    techniques:
      fixed:
        is: The variance is a constant given by the schedule.
        names: fixed variance, untrained + constant
      learned:
        is: The network also outputs the variance, between two bounds.
        names: learned|learn + variance|covariance|sigma, hybrid objective|loss
        code: |
          variance_type = 'learned|learn_sigma = True

  step-distillation:
    is: Decides how a many-step model is compressed into one of few steps.
    cues: distillation, acceleration, few-step
    after: sampler
    default: none
    techniques:
      progressive:
        is: A student repeatedly learns to do two of its teacher's steps in one.
        names: progressive distillation
      consistency:
        is: Neighbouring points of the teacher's trajectory are made to give the same output.
        names: consistency distillation
      distribution-matching:
        is: The student's samples are matched to the teacher's distribution, by scores or a discriminator.
        names: distribution matching|adversarial distillation, adversarial diffusion distillation, score distillation
      reflow:
        is: The model is retrained on its own noise-sample pairs to straighten the paths.
        names: reflow

  shared/learner: {rank: hidden}
  shared/attention-pattern: {rank: detail}
  shared/learning-rate-schedule: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/loss: {rank: detail, after: prediction}
  shared/position-encoding: {rank: usual}
  shared/qk-normalization:
    rank: usual
    techniques:
      qk-norm:
        code: |
          \bself\.norm_q = [\w.]*Norm\w*\( && \bself\.norm_k = [\w.]*Norm\w*\( && !sr_ratio|pool_q
