field: series-representations
cues: time series representation, representation learning + time series, self-supervised|unsupervised + time series + contrastive|pre-training, temporal contrast|contrasting|contrastive
roles:
  objective:
    is: Decides what the encoder learns from without labels.
    cues: pretext task, objective, pre-training task
    rank: core
    techniques:
      contrastive:
        is: Matching segments are pulled together and others pushed apart.
        names: contrastive loss|learning, InfoNCE, triplet loss
      masked:
        is: Hidden values or patches are reconstructed.
        names: masked + modeling|reconstruction|autoencoder
      predictive:
        is: Future values or their codes are predicted.
        names: predictive coding, predict + future + latent|representation
      reconstruction:
        is: The whole input is rebuilt from its code.
        names: autoencoder

  positives:
    is: Decides which two segments count as a match.
    cues: positive pair, view, consistency
    after: objective
    default: none
    rank: core
    techniques:
      augmentation:
        is: Two distorted copies of one series.
        names: jitter|jittering + scaling|permutation, weak and strong augmentation
      subseries:
        is: A segment and a piece of it.
        names: sub-series + positive|reference
      neighbours:
        is: Segments that are close in time.
        names: temporal neighborhood
      context:
        is: The same time step seen in two overlapping, masked crops.
        names: contextual consistency, timestamp masking
      frequency:
        is: A series and its own spectrum.
        names: time-frequency consistency, frequency-based + time-based

  contrast-level:
    is: Decides at which granularity representations are compared.
    cues: contrast level, granularity
    after: positives
    default: none
    rank: core
    techniques:
      instance:
        is: One vector for each series.
        names: instance-level, instance-wise
      timestamp:
        is: One vector for each time step.
        names: timestamp-level, temporal contrastive loss
      hierarchical:
        is: At every scale, by repeated pooling.
        names: hierarchical contrasting|contrastive
        beats: instance, timestamp

  shared/backbone: {rank: core}
  shared/learner: {rank: hidden}
  shared/loss: {rank: hidden}
  time-series/decomposition: {rank: usual}
  time-series/tokenization: {rank: usual}
