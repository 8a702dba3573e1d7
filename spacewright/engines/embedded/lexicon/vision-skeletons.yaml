field: skeletons
cues: skeleton-based action recognition, skeleton sequence|data|graph, NTU RGB+D, NTU-RGB, joint and bone, cross-subject, skeleton + joint, body joint + action
code_cues: |
  \b(num_person|num_point|edge_importance\w*)\b
roles:
  topology:
    is: Decides which joints exchange information.
    cues: graph topology, adjacency matrix, joint connection
    rank: core
    techniques:
      none:
        is: The joints are read as a vector or an image, with no graph.
      fixed:
        is: The bones of the body, perhaps with learned weights.
        names: natural connection + joint|body, physical + connection|structure, edge importance weighting
        labels: physical, predefined
      learned:
        is: A trainable matrix may link any two joints.
        names: learnable|learned|parameterized adjacency|topology|graph
        beats: fixed
      input-dependent:
        is: Links are inferred for each sample from the joints' features.
        names: adaptive graph convolution|convolutional, data-dependent graph, dynamic topology, self-attention + joint
        labels: adaptive, dynamic
        beats: fixed, learned
      channel-wise:
        is: Each channel, or group of channels, has a graph of its own.
        names: channel-wise topology, decoupling graph
        beats: input-dependent, learned, fixed

  temporal-operator:
    is: Decides how frames are related.
    cues: temporal modeling|module
    after: topology
    rank: core
    techniques:
      convolution:
        is: One convolution slides along time.
        names: temporal convolution
      multi-scale:
        is: Parallel branches with different dilations slide along time.
        names: multi-scale temporal
        kind_of: convolution
      recurrent:
        like: shared/backbone/lstm
      attention:
        is: Frames attend to one another.
        names: temporal self? attention|Transformer
      shift:
        is: Channels are shifted between frames.
        names: temporal shift

  streams:
    is: Decides which views of the skeleton are classified and fused.
    cues: input stream|modality
    default: joints
    rank: core
    techniques:
      joints:
        is: Only the joints' coordinates.
        labels: single, none
      joints-and-bones:
        is: The vectors between linked joints as well.
        names: two-stream, bone stream|information
      with-motion:
        is: The changes from frame to frame as well.
        names: four-stream, 4-stream, joint|bone motion, multi-stream
        beats: joints-and-bones

  shared/learner: {rank: hidden}
  shared/backbone: {rank: usual}
  shared/pooling: {rank: hidden}
