field: point-clouds
roles:
  hierarchy:
    is: Decides whether the points are thinned out in stages.
    cues: hierarchy, multi-scale structure, resolution, overall architecture
    after: point-sampling
    default: flat
    rank: core
    techniques:
      flat:
        is: Every layer works on all of the points.
        labels: none, single-scale, isotropic
      hierarchical:
        is: Each stage keeps fewer points, with larger neighbourhoods.
        names: hierarchical + feature|network|structure|architecture|grouping, set abstraction, transition down, strided + KPConv|convolution
        labels: multi-scale, pyramid
        code: |
          (?i)SetAbstraction\w*\(|SAModule\w*\(|TransitionDown\(|f[au]rthest_point_sampl\w*\(|\bfps\(

  local-geometry:
    is: Decides how a neighbour's position enters its features.
    cues: position encoding, relative position|coordinate, geometric information|relation
    after: neighbourhood
    default: none
    rank: core
    techniques:
      none:
        is: Coordinates are only the network's first input.
        labels: absolute
      relative:
        is: The offset from the centre point is appended to the features.
        names: relative coordinate|position, local frame|coordinate
        labels: offset
        code: |
          pos_j - pos_i|grouped_xyz\w* (-=|= \w+ -)|feature ?- ?x\b
      learned:
        is: A small network embeds the offset, and the result is added or appended.
        names: trainable|learned|parameterized position encoding, relative point position encoding, local spatial encoding
        code: |
          pos_nn\(|fc_delta\(|linear_p\(
        beats: relative
      hand-crafted:
        is: Distances, angles or normals describe each pair.
        names: point pair feature, low-level relation, geometric prior
        code: |
          point_pair_features\(
        beats: relative

  neighbour-reduction:
    is: Decides how the features of a group are reduced to one vector.
    cues: aggregation function, symmetric function, reduction, local pooling
    after: local-operator
    default: max
    rank: core
    techniques:
      max:
        is: The largest value of each channel is kept.
        names: max pooling|aggregation
        code: |
          aggr\W+max
      sum:
        is: The weighted neighbours are added or averaged.
        names: sum|average pooling|aggregation, weighted sum + neighbor
        labels: mean, weighted sum
        code: |
          aggr\W+(add|mean)
      attention:
        is: Softmax weights decide how much each neighbour counts.
        names: attentive pooling, attention weight|score + neighbor
        beats: max, sum

  point-upsampling:
    is: Decides how features return to all of the points.
    cues: upsampling, decoder, feature propagation
    after: hierarchy
    default: none
    techniques:
      interpolation:
        is: Each point averages its nearest coarse points by inverse distance.
        names: feature propagation, inverse distance weighted, trilinear interpolation
        code: |
          three_interpolate\(|knn_interpolate\(
      nearest:
        is: Each point copies the coarse point that it was merged into.
        names: nearest-neighbor upsampling|interpolation, grid unpooling
      global-concatenation:
        is: The global feature is appended to every point's own.
        names: concatenate + global feature + point feature

  local-operator:
    techniques:
      voxel-convolution:
        is: An ordinary or sparse 3D convolution slides over the grid.
        names: sparse|submanifold|volumetric|3D convolution
        labels: grid convolution
        code: |
          SubMConv3d|SparseConv3d|MinkowskiConvolution|Conv3d\(
      edge:
        code: |
          EdgeConv\w*\(|get_graph_feature\(
      continuous-convolution:
        code: |
          (KPConv|XConv|PointConv\w*|PAConv|WeightNet)\(
      attention:
        code: |
          PointTransformer\w*\(|softmax\( && (?i)\b(q|query|x_q|to_q\w*)\b
