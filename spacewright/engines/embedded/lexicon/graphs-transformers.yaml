field: graph-transformers
cues: graph Transformer, Transformer + graph, structural encoding, Laplacian eigenvector, ZINC, PCQM4M, over-squashing, Weisfeiler-Lehman, positional encoding + graph|node, global attention + graph|node, expressive power + Transformer, graph regression, MolPCBA, MolHIV, long range graph
code_cues: |
  (?i)\b(lap_pos_enc|spatial_pos|attn_edge_type|in_degree_encoder|rwse)\w*
roles:
  attention-scope:
    is: Decides which nodes a node may attend to.
    cues: attention scope|range|type, receptive field, local or global
    heads: attention
    after: graphs/structural-encoding
    rank: core
    techniques:
      none:
        is: Messages pass along edges, with no attention.
      neighbours:
        is: Attention is restricted to the graph's edges.
        names: attention + local neighborhood|neighbor, sparse graph + attention, neighborhood connectivity
        labels: local, sparse
      global:
        is: Every node attends to all the others.
        names: global|full self? attention, fully-connected graph, all pair of node
        labels: full, dense
      linear-global:
        is: All pairs interact through a kernel approximation with linear cost.
        names: linear|kernelized attention, Performer, all-pair + linear complexity
        beats: global
      expander:
        is: Attention runs over the edges, a random expander and a few global nodes.
        names: expander graph
        beats: global, neighbours
      token-sequence:
        is: Each node attends within its own short list of hops or sampled nodes.
        names: hop + token, ego-graph + sample

  local-module:
    is: Decides how message passing is combined with attention.
    cues: message passing + combine, GNN + auxiliary module, hybrid
    after: attention-scope
    default: none
    rank: core
    techniques:
      none:
        is: There is attention only.
      before:
        is: Message-passing layers run first, and attention reads their output.
        names: Transformer + on top of + GNN, subgraph extractor, GNN + followed by + Transformer
        labels: sequential, stacked
      parallel:
        is: Each layer runs both and adds their outputs.
        names: hybrid MPNN, MPNN + global attention, in parallel + message passing|GNN

  attention-bias:
    is: Decides how the relation between two nodes alters their attention score.
    cues: attention bias, relative encoding, pairwise structure
    after: attention-scope
    default: none
    rank: core
    techniques:
      shortest-path:
        is: A learned bias for their distance in the graph is added.
        names: spatial encoding, shortest path distance
        code: |
          spatial_pos
      diffusion:
        is: Random-walk or heat-kernel values between them scale the score.
        names: relative random walk, diffusion|heat kernel
      edge-features:
        is: The features of the edge between them modulate the score.
        names: edge feature + attention score, edge channel

  edge-states:
    is: Decides how edge features are used.
    cues: edge feature|attribute|representation
    default: none
    techniques:
      input-only:
        is: Edge features enter the messages or scores but never change.
        names: edge encoding|embedding
        code_hints: |
          edge_attr
      updated:
        is: Edges have hidden states that each layer updates.
        names: update + edge feature|representation|embedding, edge update
        beats: input-only

  higher-order:
    is: Decides what beyond single nodes carries a hidden state.
    cues: expressive power, higher-order, unit of computation
    default: none
    techniques:
      subgraphs:
        is: A network runs on each of many subgraphs, and the results are pooled.
        names: bag of subgraph, rooted subgraph, subgraph GNN
      tuples:
        is: Pairs or triples of nodes exchange messages.
        names: k-tuple, k-WL + network, higher-order graph network
      complexes:
        is: Rings and cliques exchange messages with their edges.
        names: simplicial|cell|cellular complex

  graphs/structural-encoding: {rank: core}
  graphs/aggregation: {rank: usual}
  shared/pooling: {rank: usual}
  shared/normalization: {rank: usual}
  shared/backbone: {rank: hidden}
  shared/learner: {rank: hidden}
  shared/attention-pattern: {rank: hidden}
  shared/position-encoding: {rank: hidden}
