field: tracking
cues: multi-object tracking, multiple object tracking, visual|object tracking, tracklet, identity switch, MOT17, MOTA, data association, search region, tracker, LaSOT
code_cues: |
  \b(STrack|KalmanBoxTracker|time_since_update|track_id|lost_stracks)\b
roles:
  motion:
    is: Decides how a target's next position is predicted.
    cues: motion model|prediction
    default: none
    rank: core
    techniques:
      kalman:
        is: A Kalman filter assumes constant velocity.
        names: Kalman filter
        code: |
          KalmanFilter\w*\(
      camera-compensated:
        is: The filter's state is also corrected for the camera's movement.
        names: camera|global motion compensation
        code: |
          \b(cmc|gmc)\.apply\(
        beats: kalman
      learned:
        is: A network regresses the displacement.
        names: predict + offset|displacement + frame, regression head + next frame

  appearance:
    is: Decides how a target's look is used to recognise it.
    cues: appearance model|feature|cue, re-identification
    default: none
    rank: core
    techniques:
      separate:
        is: A second network embeds each cropped detection.
        names: re-identification|ReID network|model, appearance descriptor
        code: |
          get_features\(|ReidAutoBackend\(
      joint:
        is: The detector has a head that outputs the embedding too.
        names: joint detection and embedding, re-ID branch, shared model + embedding

  association:
    is: Decides how detections are matched to tracks.
    cues: data association, matching
    after: motion, appearance
    rank: core
    techniques:
      assignment:
        is: One optimal assignment is solved for each frame.
        names: Hungarian, bipartite matching
        code: |
          linear_(sum_)?assignment\(
      cascade:
        is: Matching runs in rounds, with recent tracks or confident boxes first.
        names: matching cascade, second association, low score detection
        code: |
          matching_cascade\(|dets_second
        beats: assignment
      greedy:
        is: Each detection takes the nearest free track.
        names: greedy matching
      queries:
        is: A query carries each identity from frame to frame.
        names: track query
      graph:
        is: The links of many frames are optimised or classified together.
        names: min-cost flow, message passing network

  template-matching:
    is: Decides how one target's template is compared with the search region.
    cues: template matching, feature fusion, relation modeling
    techniques:
      correlation-filter:
        is: A filter is fitted online to respond at the target.
        names: correlation filter, discriminative + online + filter|model prediction
      cross-correlation:
        is: The template's features are slid over those of the search region.
        names: cross-correlation, Siamese network
        code: |
          xcorr\w*\(
      attention:
        is: Attention fuses separately extracted features.
        names: cross-attention + template, feature fusion network
      one-stream:
        is: One Transformer reads the template and the search region together.
        names: one-stream, joint feature extraction + relation, mixed attention
        beats: attention

  template-update:
    is: Decides whether the target's model changes during tracking.
    cues: template|model update
    default: none
    techniques:
      online:
        is: The template or the filter is refreshed from recent frames.
        names: online update, dynamic template, template update

  shared/learner: {rank: hidden}
  shared/backbone: {rank: usual}
  shared/pooling: {rank: hidden}
  shared/downsampling: {rank: hidden}
