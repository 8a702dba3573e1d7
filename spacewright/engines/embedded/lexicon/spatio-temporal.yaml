field: spatio-temporal
cues: traffic forecasting|prediction|flow|speed, spatio-temporal|spatial-temporal graph|forecasting|dependency|correlation, road network, METR-LA, PEMS-BAY, PeMS, sensor network, spatial dependency, traffic data|network|condition|sensor, temporal dependency + spatial, spatial correlation, loop detector, MAPE, 15|30|60 minute
code_cues: |
  \b(adj_mx|supports|nodevec1?|time_in_day|time_of_day\w*|output_window)\b
  \b(num_nodes|n_nodes|num_of_vertices)\b && \b(horizon|out_steps|num_for_predict|seq_len|periods)\b
roles:
  spatial-operator:
    is: Decides how information passes between locations.
    cues: spatial module|operator|dependency|modeling|mixing, between node|sensor|location
    heads: graph convolution, spatial attention
    after: graph-source
    rank: core
    techniques:
      none:
        is: Locations are processed separately and exchange nothing.
      graph-convolution:
        is: Neighbours' features are averaged with the weights of a normalised adjacency matrix.
        names: graph convolution|convolutional, GCN
        labels: gcn
        code: |
          GCNConv\(|GraphConv\(|einsum\(['"]\w+, ?(vw|nm|wv)
      chebyshev:
        is: A polynomial of the graph Laplacian filters the signal.
        names: Chebyshev, spectral graph convolution
        labels: spectral
        code: |
          (?i)cheb\w*(conv|poly)\w*
        kind_of: graph-convolution
      diffusion:
        is: Several steps of a random walk, along and against the edges, are weighted and summed.
        names: diffusion convolution|convolutional, bidirectional random walk, mix-hop propagation
        code: |
          (?i)\b(DConv|DiffConv|mixprop)\(|max_diffusion_step
        kind_of: graph-convolution
      attention:
        is: Each location weighs the others by attention.
        names: spatial self? attention, graph attention
        code: |
          (?i)spatial_?att\w*\(|GAT\w*Conv\(
      grid-convolution:
        is: Locations form a grid over which ordinary convolutions slide.
        names: grid + convolution|CNN, ConvLSTM
        labels: cnn
      mlp:
        is: A dense layer mixes the locations.
        names: spatial MLP|mixing

  graph-source:
    is: Decides where the links between locations come from.
    cues: graph construction|structure|source, adjacency matrix
    rank: core
    techniques:
      none:
        is: No graph is used.
      predefined:
        is: Distances or road links fix the graph beforehand.
        names: pre-defined graph|adjacency, thresholded Gaussian kernel, road network distance
        labels: static, fixed, distance, given
        code_hints: |
          \b(adj_mx|edge_index|adj)\b
      learned:
        is: Trainable node embeddings give one graph through their inner products.
        names: adaptive|self-adaptive|learnable|learned adjacency|graph, graph structure? learning layer|module, graph generation + embedding
        labels: adaptive
        code: |
          (softmax|relu)\([^\n]*(mm|matmul)\([^\n]*(nodevec|node_emb|emb)
        beats: predefined
      dynamic:
        is: The graph is recomputed from the inputs at each time.
        names: dynamic graph|adjacency, time-varying graph|adjacency
        beats: predefined, learned
      similarity:
        is: Locations whose histories look alike are linked.
        names: dynamic time warping, DTW, semantic adjacency|graph|neighbor
        beats: predefined

  temporal-operator:
    is: Decides how information passes along time.
    cues: temporal module|operator|dependency|modeling|mixing
    after: spatial-operator
    rank: core
    techniques:
      recurrent:
        is: A gated recurrent cell steps through time.
        names: GRU, LSTM, gated recurrent unit, recurrent neural network
        labels: rnn
        code: |
          (?i)\w*(GRU|LSTM)\w*\(|update_gate|reset_gate
      convolution:
        is: Gated or dilated convolutions slide along time.
        names: temporal convolution|convolutional, dilated causal? convolution, gated CNN|TCN|convolution, dilated inception
        labels: tcn, cnn
        code: |
          Conv2d\([^\n]*\(1, ?(\w*kernel\w*|[2-9]|[kK]t)\)|(?i:temporal_?conv\w*\()
      attention:
        is: Time steps weigh one another by attention.
        names: temporal self? attention, temporal Transformer
        code: |
          (?i)temporal_?att\w*\(
      mlp:
        is: Dense layers read the whole window at once.
        hints: MLP, fully-connected layer
        labels: linear
      differential-equation:
        is: A learned differential equation evolves the state.
        names: neural ODE|CDE, ordinary|controlled differential equation
        code: |
          \b[oc]deint\w*\(

  coupling:
    is: Decides how the spatial and temporal operators are put together.
    cues: arrangement|combination|composition of spatial and temporal, block structure
    after: temporal-operator
    rank: core
    techniques:
      alternating:
        is: Temporal and spatial layers follow one another.
        names: sandwich, interleave, spatio-temporal|spatial-temporal + block + stack
        labels: stacked, sequential, factorized
      inside-cell:
        is: Graph operations replace the matrix products within a recurrent cell.
        names: replace + matrix multiplication|MLP + GRU, graph convolutional recurrent, diffusion convolutional gated|recurrent
        labels: integrated, embedded
        code: |
          (?i)(DCGRU|AGCRN|GConvGRU|GConvLSTM|GCRN)\w*
      parallel:
        is: Both run side by side, and a gate or a sum merges them.
        names: gated fusion
      joint:
        is: One operator works on a graph that links nodes across time steps.
        names: localized spatial-temporal graph, synchronous + graph, fusion graph
        labels: synchronous

  identity-embedding:
    is: Decides whether locations and times of day get vectors of their own.
    cues: node|spatial|time embedding, identity
    default: none
    rank: core
    techniques:
      node:
        is: Each location has a learned vector or weights of its own.
        names: node embedding, node-specific, spatial embedding
        code_hints: |
          node_emb
      time:
        is: The time of day and the day of the week are embedded.
        names: time-of-day, day-of-week
        code_hints: |
          time_in_day|tod_emb
      node-and-time:
        is: Both the location and the calendar are embedded.
        names: spatio-temporal|spatial-temporal embedding|identity, spatial and temporal embedding|identity
        labels: both
        code: |
          (node|adaptive)_emb && time_in_day|tod_emb|day_in_week
        beats: node, time

  decoding:
    is: Decides how the future steps are produced.
    cues: decoding, multi-step output|prediction, decoder
    after: coupling
    default: direct
    rank: core
    techniques:
      direct:
        is: All steps come out of one forward pass.
        names: non-autoregressive, all + step + at once
        labels: one-shot
      autoregressive:
        is: A decoder predicts one step at a time and reads its own output.
        names: scheduled sampling, sequence-to-sequence, teacher forcing
        labels: recursive, seq2seq
        code: |
          go_symbol|sampling_threshold|teacher_forcing

  shared/learner: {rank: hidden}
  shared/backbone: {rank: detail}
  shared/pooling: {rank: hidden}
  shared/output-head: {rank: hidden}
  shared/downsampling: {rank: hidden}
  shared/attention-pattern: {rank: detail}
  shared/kernel-scales: {rank: hidden}
