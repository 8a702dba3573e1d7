field: neural-operators
cues: neural operator, operator learning, partial differential equation, PDE, Navier-Stokes, Darcy, Burgers, physics-informed, boundary condition, collocation point, function space
code_cues: |
  \b(SpectralConv\w*|n_modes|modes1|fun_dim|space_dim|trunk_net|branch_net)\b
roles:
  operator:
    is: Decides how information moves across the spatial domain.
    cues: kernel integral, spatial mixing, operator layer|parameterization, architecture
    heads: operator, layer, attention
    after: geometry
    rank: core
    techniques:
      pointwise:
        is: A network maps each coordinate to the solution there, on its own.
        names: physics-informed neural network, coordinate network
        labels: mlp, none
      fourier:
        is: The lowest Fourier modes are multiplied by learned weights.
        names: Fourier layer|space|neural, spectral convolution
        labels: spectral, fft
        code: |
          fft\.r?fft[2n]?\(|SpectralConv\w*\(
        beats: convolution
      factorized-fourier:
        is: Each axis is transformed and weighted separately.
        names: factorized Fourier, separable + Fourier|spectral
        kind_of: fourier
      wavelet:
        is: The weights act on wavelet or other basis coefficients.
        names: wavelet, multiwavelet, Laplace transform, spherical harmonic transform
        code: |
          \bDWT\w*\(|wavelet_transform
        beats: fourier
      branch-trunk:
        is: One network encodes the input function and another the query point, and their outputs are multiplied.
        names: branch net|network, trunk net|network
        code: |
          (?i)trunk\w*\(
      graph:
        is: Messages pass between nearby mesh points.
        names: message passing, graph kernel network, kernel integration + graph|radius
        code: |
          NeighborSearch\(|MessagePassing|radius_graph\(
      attention:
        is: Points attend to one another.
        names: self-attention, cross-attention
        labels: transformer
        code: |
          Attention\w*\(
      linear-attention:
        is: Attention without a softmax gives linear cost.
        names: Galerkin-type, linear attention, softmax-free
        kind_of: attention
      latent-attention:
        is: Points are pooled into a few tokens, which attend to one another.
        names: physics-attention, latent token, inducing point, learnable slice
        code: |
          slice_(token|weights)
        kind_of: attention
      convolution:
        is: Local convolutions act on a grid.
        names: U-Net, convolutional neural operator
        labels: cnn
        code: |
          Conv[123]d\([^\n]*kernel_size=[3-9]

  geometry:
    is: Decides which discretisations of the domain can be handled.
    cues: geometry, discretization, mesh, domain
    default: grid
    rank: core
    techniques:
      grid:
        is: Inputs lie on a regular grid.
        hints: uniform|regular grid
        labels: regular, none
      mapped:
        is: An irregular domain is deformed or interpolated to a regular latent grid.
        names: deformation + latent|uniform, latent grid, coordinate map
      points:
        is: Any mesh or cloud of points is read directly.
        names: irregular|unstructured mesh|grid, point cloud, mesh-free
        labels: mesh, irregular

  scales:
    is: Decides whether several resolutions are processed.
    cues: multi-scale, hierarchy, resolution level
    after: operator
    default: single
    rank: core
    techniques:
      single:
        is: All layers work at one resolution.
        labels: none, flat
      multi-scale:
        is: The field is coarsened and refined again, with links between the levels.
        names: U-shaped, multi-level, multigrid, V-cycle, multipole
        labels: hierarchical, u-net
        code: |
          \bdown\w*\( && \bup\w*\(

  supervision:
    is: Decides what the training loss compares.
    cues: training signal|loss, supervision, physics constraint
    default: data
    rank: core
    techniques:
      data:
        is: Predictions are compared with simulated solutions.
        hints: relative L2
        labels: supervised, data-driven
      residual:
        is: The equation's residual and boundary terms are minimised at sampled points.
        names: PDE residual|loss, residual loss, physics-informed loss
        labels: physics
      variational:
        is: An energy or the weak form of the equation is minimised.
        names: variational form|formulation|problem, weak form, test function
      hybrid:
        is: Both data and the equation's residual are used.
        names: combine + data + physics|PDE constraint|loss
        beats: residual

  time-stepping:
    is: Decides how the solution is advanced in time.
    cues: time stepping, rollout, temporal
    techniques:
      direct:
        is: Time is one more coordinate, and the whole trajectory comes at once.
        names: space-time + directly|convolution
        labels: one-shot, none
      autoregressive:
        is: Each predicted state is fed back to get the next.
        names: autoregressive, rollout, recurrent + time
      stabilized:
        is: The model trains on its own, or noised, states so that rollouts stay stable.
        names: pushforward trick, training noise, temporal bundling
        kind_of: autoregressive
      latent:
        is: A hidden state is advanced and decoded when needed.
        names: latent + time-marching|dynamics|propagator

  loss-weighting:
    is: Decides how the terms or points of the loss are balanced.
    cues: loss weighting|balancing
    after: supervision
    default: fixed
    techniques:
      fixed:
        is: The weights are constants.
        labels: none
      adaptive:
        is: The weights follow gradient statistics, or are trained.
        names: learning rate annealing, self-adaptive weight, neural tangent kernel + weight
      causal:
        is: Later times count only once earlier ones are fitted.
        names: causal training|weight, temporal causality
      resampling:
        is: Points are added where the residual is large.
        names: residual-based adaptive, adaptive sampling|refinement

  shared/learner: {rank: hidden}
  shared/backbone: {rank: detail}
  shared/pooling: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/activation: {rank: usual}
