field: pose
cues: pose estimation, keypoint, body joint, human pose, heatmap + joint|keypoint, MPII, Human3.6M, facial landmark, MPJPE, skeleton
code_cues: |
  \b(num_joints|num_keypoints|keypoint_weights|heatmap_size)\b
roles:
  keypoint-output:
    is: Decides how a keypoint's place is predicted.
    cues: keypoint|output representation, prediction head, localization
    rank: core
    techniques:
      heatmap:
        is: A map of likelihoods is predicted, and its peak is taken.
        names: heatmap, confidence|belief map
      regression:
        is: The coordinates are output directly.
        names: direct|directly regress|regression + coordinate|joint|keypoint, regression-based
        labels: coordinates
      integral:
        is: The expected position under a normalised map.
        names: soft-argmax, integral regression
        beats: heatmap
      axis-classification:
        is: Each axis is cut into bins and classified.
        names: coordinate classification
      body-model:
        is: The parameters of a body mesh are predicted.
        names: SMPL + parameter

  people:
    is: Decides how keypoints are attributed to people.
    cues: multi-person, paradigm, pipeline, grouping
    rank: core
    techniques:
      top-down:
        is: People are detected first, and each crop is processed alone.
        names: top-down + detector|approach|pipeline, person detector
        labels: single-person
      bottom-up:
        is: All keypoints are found first and grouped afterwards.
        names: bottom-up + group|approach|method
      limb-fields:
        is: Keypoints are linked along predicted vector fields.
        names: part affinity|association field
        kind_of: bottom-up
      tags:
        is: Keypoints with similar predicted tags are grouped.
        names: associative embedding
        kind_of: bottom-up
      single-stage:
        is: Each person's centre or query predicts all of its keypoints.
        names: single-stage + multi-person, center + offset + keypoint, pose query

  resolution:
    is: Decides how features of high resolution are obtained.
    cues: resolution recovery, network structure, decoder
    rank: core
    techniques:
      deconvolution:
        is: A few upsampling layers follow a classification backbone.
        names: deconvolution|deconvolutional layer
      hourglass:
        is: Features go down and up again, with skips at each scale.
        names: hourglass, feature|cascaded pyramid network
        labels: encoder-decoder
      parallel:
        is: A full-resolution branch is kept throughout, beside coarser ones.
        names: maintain high-resolution, parallel multi-resolution

  stages:
    is: Decides whether predictions are refined by repeated stages.
    cues: stage, refinement
    default: single
    techniques:
      single:
        is: One stage predicts the pose.
        labels: none
      multi-stage:
        is: Each stage reads the last one's prediction and has a loss of its own.
        names: intermediate supervision, multi-stage, iterative error feedback, cascade of + regressor

  shared/learner: {rank: hidden}
  shared/backbone: {rank: core}
  shared/pooling: {rank: hidden}
  shared/downsampling: {rank: hidden}
  shared/loss: {rank: usual}
