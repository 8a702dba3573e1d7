field: point-clouds
cues: >-
  point cloud|set, ModelNet40, ShapeNet, S3DIS, ScanNet, ScanObjectNN, LiDAR, voxel, 3D object detection, 3D shape|point,
  part segmentation, KITTI, nuScenes
code_cues: |
  (?i)\b(farthest_point_sampl\w*|furthest_point_sampl\w*|ball_query|query_ball_point|voxel_size|new_xyz|spconv)\b
  \bxyz\b && (?i)\bnpoint|knn
roles:
  point-representation:
    is: Decides in which form the network reads a point cloud.
    cues: input|data|3D representation, point or voxel
    default: points
    rank: core
    techniques:
      points:
        is: The unordered points are read directly.
        names: raw point, point-based, directly + point cloud|set
      voxels:
        is: Space is divided into a grid of voxels for dense or sparse 3D convolution.
        names: voxel-based, sparse|submanifold convolution, occupancy grid, voxel feature encoding, divide|partition + voxel
        code: |
          SubMConv3d|SparseConv3d|MinkowskiConvolution
        hints: voxel
      pillars:
        is: Points are gathered in vertical columns to form a bird's-eye image.
        names: pillar, pseudo-image
        beats: voxels
      views:
        is: The shape is projected to 2D images or a range view.
        names: multi-view CNN|image|rendering, range image|view, rendered view
        labels: projection, multi-view
      points-and-voxels:
        is: A point branch and a voxel branch are fused.
        names: point-voxel, voxel set abstraction
        labels: hybrid
        beats: points, voxels

  point-sampling:
    is: Decides how fewer points are chosen for the next stage.
    cues: downsampling, sampling, subsampling
    after: point-representation
    default: none
    rank: core
    techniques:
      farthest:
        is: The point farthest from those already chosen is added, again and again.
        names: farthest|furthest point sampling, FPS
        labels: fps
        code: |
          (?i)f[au]rthest_point_sampl\w*\(|\bfps\(
      random:
        is: Points are kept at random.
        names: random point? sampling|downsampling
      grid:
        is: The points of each grid cell are merged into one.
        names: grid subsampling|sampling|pooling

  neighbourhood:
    is: Decides which points form the local group of a point.
    cues: grouping, neighborhood, neighbor search|query
    after: point-sampling
    default: none
    rank: core
    techniques:
      ball:
        is: All the points within a fixed radius.
        names: ball query, radius neighborhood|search
        labels: radius
        code: |
          ball_(query|point)\w*\(|\bradius\(
      nearest:
        is: The k nearest points in space.
        names: k-nearest neighbor, kNN, k-NN
        labels: knn
        code: |
          \bknn\w*\(
      feature-space:
        is: The nearest points in feature space, recomputed at each layer.
        names: dynamic graph, nearest neighbor + feature space
        kind_of: nearest
      serialized:
        is: Points are ordered along a space-filling curve, or cut into windows.
        names: space-filling curve, point cloud serialization, non-overlapping + window

  local-operator:
    is: Decides how the features of a group of points are aggregated.
    cues: local aggregation|operator, feature extractor
    heads: convolution, operator
    after: neighbourhood
    default: shared-mlp
    rank: core
    techniques:
      shared-mlp:
        is: One MLP transforms each point, and a symmetric max pooling combines them.
        names: shared MLP, set abstraction, symmetric function, mini-PointNet, residual MLP
        labels: mlp, pointwise
      edge:
        is: An MLP reads each point with its difference from each neighbour, as edges of a graph.
        names: Edge-Conv, edge convolution|feature, graph convolution
        labels: graph
        beats: shared-mlp
      continuous-convolution:
        is: Kernel weights are a function of the neighbours' relative positions.
        names: kernel point, continuous convolution|kernel|filter, X-Conv, weight function + relative|local coordinate, weight bank
        labels: convolution, point convolution
        beats: shared-mlp
      attention:
        is: Attention weights the neighbours.
        names: vector|offset self? attention, self-attention, attentive pooling
        labels: transformer
        beats: shared-mlp

  pose-alignment:
    is: Decides how the network copes with the pose of the shape.
    cues: alignment, rotation invariance
    default: none
    techniques:
      learned-transform:
        is: A small network predicts a matrix that aligns the points or features.
        names: T-Net, spatial transformer|transform, alignment network
      equivariant:
        is: The layers are invariant or equivariant to rotation by construction.
        names: rotation-equivariant|rotation-invariant + layer|feature|convolution, vector neuron

  shared/learner: {rank: hidden}
  shared/backbone: {rank: detail}
  shared/pooling: {rank: usual, after: local-operator}
