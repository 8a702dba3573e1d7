field: trajectories
cues: trajectory prediction|forecasting, motion forecasting, pedestrian, future trajectory, Argoverse, average|final displacement error, social interaction
code_cues: |
  \b(obs_traj|pred_traj\w*|seq_start_end|num_modes)\b
roles:
  interaction:
    is: Decides how agents influence one another.
    cues: social|agent interaction
    default: none
    rank: core
    techniques:
      pooling:
        is: The states of nearby agents are pooled.
        names: social pooling, pooling module
      graph:
        is: Agents are nodes that exchange messages.
        names: graph neural|convolutional|convolution|attention, spatio-temporal graph
      attention:
        is: Agents attend to one another.
        names: social|agent-aware attention, self-attention + agent

  map-input:
    is: Decides how the surroundings are given to the model.
    cues: map|scene representation|context|encoding
    default: none
    rank: core
    techniques:
      raster:
        is: As an image read by a convolutional network.
        names: rasterized, raster, semantic map + CNN, scene image
      vector:
        is: As polylines or a graph of lanes.
        names: vectorized, polyline, lane graph

  futures:
    is: Decides how several possible futures are produced.
    cues: multimodality, diversity, stochastic
    after: interaction
    default: single
    rank: core
    techniques:
      single:
        is: One trajectory, or one Gaussian, is predicted.
        labels: deterministic, none, unimodal
      latent:
        is: A latent variable is sampled and decoded.
        names: conditional variational, CVAE
      adversarial:
        is: A generator fed with noise is trained against a discriminator.
        names: generative adversarial, GAN
      modes:
        is: A fixed number of hypotheses is output, and the best is trained.
        names: winner-takes-all, anchor trajectory, mixture of Gaussian|Laplace, mode query
        labels: mixture
      goals:
        is: End points are chosen first, and paths are completed towards them.
        names: goal-conditioned, target-driven, endpoint|goal + conditioned|candidate
        beats: latent, modes
      diffusion:
        is: Trajectories are denoised from noise.
        names: diffusion

  shared/backbone: {rank: core}
  time-series/decoding: {rank: usual}
  shared/learner: {rank: hidden}
  shared/pooling: {rank: hidden}
