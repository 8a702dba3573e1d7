field: relational-graphs
cues: heterogeneous graph|information network?, meta-path, metapath, node type, edge type, temporal graph|network, dynamic graph, continuous-time + graph, interaction event, heterogeneous + node|edge, heterogeneity + graph, DBLP, temporal edge|neighbor|neighborhood|link, time encoding, timestamp + edge|interaction
code_cues: |
  \b(edge_index_dict|x_dict|metapaths?|meta_paths|num_relations|canonical_etypes|TimeEncod\w+|last_update)\b
roles:
  type-handling:
    is: Decides how the kinds of nodes and edges shape the messages.
    cues: heterogeneity, relation|edge|node type, type-specific
    default: none
    rank: core
    techniques:
      relation-weights:
        is: Each relation has a weight matrix of its own, perhaps built from shared bases.
        names: relation-specific transformation|weight|matrix, basis decomposition, type-specific|type-dependent parameter
        code: |
          num_bases|RelGraphConv\(|HeteroLinear\(|HeteroDictLinear\(
      type-embedding:
        is: One shared network also reads a learned vector for each type.
        names: edge-type|relation embedding
        code: |
          edge_emb\w*|rel_emb
      given-metapaths:
        is: Neighbours are gathered along hand-picked sequences of relations.
        names: meta-path-based|metapath-based neighbor|random, metapath instance, pre-defined meta-path
        code: |
          meta_?paths?\w*
      learned-metapaths:
        is: Soft selections of relations are multiplied into new paths.
        names: learn|generate + new|useful meta-path, soft selection + edge type
        beats: given-metapaths

  relation-fusion:
    is: Decides how the results for different relations or paths are merged.
    cues: semantic fusion|aggregation, across relation|meta-path
    after: type-handling
    rank: core
    techniques:
      sum:
        is: They are added or averaged.
        labels: mean, none
      attention:
        is: Learned weights say how much each one counts.
        names: semantic-level|semantic|type-level|relation-level attention, inter-metapath aggregation
        code: |
          SemanticAttention\(
      concatenation:
        is: They are placed side by side.
        labels: concat

  time-model:
    is: Decides how change over time is represented.
    cues: temporal granularity, time representation, dynamic
    default: none
    rank: core
    techniques:
      snapshots:
        is: The graph is cut into a sequence of static graphs.
        names: graph? snapshot, discrete-time
      events:
        is: Each interaction is handled at its own time stamp.
        names: continuous-time, timed event, temporal point process

  node-memory:
    is: Decides whether nodes carry a state from one event to the next.
    cues: memory, node state
    after: time-model
    default: none
    rank: core
    techniques:
      recurrent:
        is: A recurrent cell updates a node's state at each of its events.
        names: memory module|updater, node memory, RNN + update + embedding
        code: |
          (GRU|RNN)Cell\(
      evolving-weights:
        is: A recurrent cell updates the graph network's weights instead.
        names: evolve + GCN|network parameter|weight

  time-encoding:
    is: Decides how elapsed time is turned into features.
    cues: time encoding|embedding
    default: none
    rank: core
    techniques:
      learned-waves:
        is: Cosines of the time gap with learned frequencies.
        names: functional time encoding, Time2Vec, Bochner, random Fourier feature
        code: |
          TimeEncod\w+\(
      fixed-waves:
        is: Cosines of the time gap with fixed frequencies.
        names: fixed time-encoding
        beats: learned-waves
      decay:
        is: Older events are weighted down, or the state drifts with the gap.
        names: time decay, projection operator + elapsed

  graphs/aggregation: {rank: core}
  graphs/graph-sampling: {rank: usual}
  shared/backbone: {rank: hidden}
  shared/learner: {rank: hidden}
