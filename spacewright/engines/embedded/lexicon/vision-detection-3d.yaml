field: detection-3d
cues: 3D object detection|detector, 3D bounding? box, bird's-eye view, BEV, nuScenes, Waymo, autonomous driving, LiDAR, 3D detection|box|proposal, KITTI + car|cyclist, NDS, 3D IoU
code_cues: |
  \b(point_cloud_range|pts_voxel_encoder|bev_h|lidar2img)\b
roles:
  sensors:
    is: Decides which sensors the detector reads.
    cues: input modality, sensor
    rank: core
    techniques:
      lidar:
        is: Only the point cloud.
        names: LiDAR-based, LiDAR-only
        hints: point cloud
        labels: points
      camera:
        is: Only one or several images.
        names: camera-only, monocular 3D, multi-camera, multi-view image, vision-based
        labels: images
      fusion:
        is: Both images and points.
        names: LiDAR-camera, camera-LiDAR, sensor fusion, multi-modal fusion, LiDAR and camera|image
        labels: multi-modal
        beats: lidar, camera

  view-transform:
    is: Decides how image features reach three dimensions.
    cues: view transformation, 2D to 3D, lifting
    after: sensors
    default: none
    rank: core
    techniques:
      depth-lifting:
        is: Each pixel is spread along its ray by a predicted depth.
        names: depth distribution, lift-splat, pseudo-LiDAR
      query-sampling:
        is: Queries in space are projected into the images and gather features.
        names: BEV query, 3D reference point, spatial cross-attention
      position-embedding:
        is: Image features are tagged with the coordinates of their rays.
        names: 3D position embedding|encoding

  head:
    is: Decides from what the boxes are predicted.
    cues: detection head, anchor, proposal generation
    after: point-clouds/point-representation
    rank: core
    techniques:
      anchors:
        is: Preset boxes on the ground plane are refined.
        names: anchor box, anchor-based, region proposal network
        hints: anchor
      centres:
        is: Peaks of a heatmap mark the objects' centres.
        names: center heatmap, center-based, keypoint detector
        labels: anchor-free
      points:
        is: Foreground points each propose, or vote for, a box.
        names: Hough voting, foreground point + proposal, candidate point
        labels: voting
      queries:
        is: A set of queries is decoded into boxes.
        names: object query, set-to-set loss

  stages:
    is: Decides whether proposals are refined by a second stage.
    cues: stage, refinement
    after: head
    default: one-stage
    rank: core
    techniques:
      one-stage:
        is: The first predictions are final.
        names: single-stage|one-stage detector
        labels: none
      two-stage:
        is: Features are pooled within each proposal to correct it.
        names: second stage, RoI pooling|grid, proposal|box refinement

  history:
    is: Decides whether earlier frames are used.
    cues: temporal fusion|modeling
    default: none
    techniques:
      temporal:
        is: Features or queries from earlier frames are aligned and merged.
        names: temporal self-attention|fusion, history BEV

  point-clouds/point-representation: {rank: core}
  point-clouds/point-sampling: {rank: usual}
  shared/learner: {rank: hidden}
  shared/backbone: {rank: detail}
  shared/pooling: {rank: hidden}
