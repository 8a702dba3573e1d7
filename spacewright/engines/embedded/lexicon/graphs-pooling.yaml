field: graph-pooling
cues: graph pooling, graph classification, pooling operator|layer|ratio, coarsened|pooled graph, graph coarsening, hierarchical pooling|representation, PROTEINS, graph-level representation, pooling method, cluster assignment + node, readout layer|function, graph kernel, COLLAB, NCI1, ENZYMES
code_cues: |
  class \w*Pool\w*\b && \b(edge_index|adj)\b
  def \w+_pool\( && \b(edge_index|adj)\b
  \b(out_adj|select_out|connect_out|new_edge_index|filter_adj)\b
  (?i)(class|def) \w*pool\w*\b && \b(ratio|cluster|perm|out_adj)\b && \b(edge_index|adj)\b
roles:
  selection:
    is: Decides how the nodes of the smaller graph are formed.
    cues: pooling type|strategy|family, select|group|cluster node, coarsening
    heads: pooling
    rank: core
    techniques:
      global:
        is: All nodes collapse into one vector in a single step.
        names: global pooling|readout, flat pooling
        labels: flat, readout
      node-dropping:
        is: Nodes are scored, and only the best are kept.
        names: top-k node|selection|pooling, node selection|dropping, top-rank, select + subset of node
        labels: top-k, sparse
        code: |
          \btopk\(|SelectTopK\(
      soft-clustering:
        is: A learned dense matrix assigns each node softly to a fixed number of clusters.
        names: cluster? assignment matrix, soft cluster? assignment
        labels: dense, clustering
        code: |
          softmax\(s\b|matmul\(s\.transpose
      edge-contraction:
        is: Pairs of linked nodes are merged along the best edges.
        names: edge contraction, contract edge
        code: |
          merge_edges|edge_score
      fixed-clustering:
        is: A graph partition, with nothing learned, groups the nodes.
        names: Graclus, spectral clustering + pooling|coarsen, deterministic + clustering
        code: |
          graclus\w*\(|voxel_grid\(

  node-score:
    is: Decides what computes a node's importance or assignment.
    cues: scoring function, node score|importance, score generator
    after: selection
    default: none
    rank: core
    techniques:
      projection:
        is: Its own features are projected on a learned vector or passed through dense layers.
        names: projection vector, scalar projection
        labels: linear, mlp
        code_hints: |
          SelectTopK\(|\* self\.weight\)\.sum
      graph-network:
        is: A graph convolution reads its neighbours too.
        names: self-attention score + graph convolution, GNN + assignment|score
        labels: gnn
        code: |
          self\.gnn\w*\(
        beats: projection
      structure:
        is: Degree, path counts or the difference from its neighbours, with no weights of its own.
        names: node information score, PageRank + score
      attention:
        is: Learned queries attend to the nodes.
        names: seed vector, multi-head attention + pooling, master + attention

  coarse-edges:
    is: Decides how the nodes of the smaller graph are linked.
    cues: connectivity, coarsened adjacency, connect
    after: selection
    rank: core
    techniques:
      none:
        is: No graph remains.
      induced:
        is: Only the edges between kept nodes survive.
        names: induced subgraph
        labels: subgraph
        code: |
          FilterEdges\(|filter_adj\(
      aggregated:
        is: Edges between clusters sum the edges between their members.
        names: coarsened adjacency matrix, connectivity strength between + cluster
        code: |
          matmul\(s\.transpose\(1, 2\), adj\)|S\.t\(\) @|coalesce\(
      relearned:
        is: New edges are added by graph powers or learned similarity.
        names: graph power, structure learning

  pooling-loss:
    is: Decides which extra objective shapes the clusters.
    cues: auxiliary loss|objective, regularization
    after: selection
    default: none
    rank: core
    techniques:
      link-prediction:
        is: Linked nodes should share a cluster, and assignments should be sharp.
        names: link prediction objective|loss, entropy regularization
        code: |
          link_loss
      cut:
        is: The cut between clusters is minimised, with an orthogonality term.
        names: minCUT, normalized cut, orthogonality loss
        code: |
          mincut_loss
      modularity:
        is: The modularity of the partition is maximised.
        names: modularity
        code: |
          spectral_loss
      mutual-information:
        is: Kept nodes should be informative about their neighbourhoods.
        names: mutual information, infomax

  readout:
    is: Decides how the node vectors become one vector for the graph.
    cues: readout, graph-level representation, global pooling
    heads: readout
    after: coarse-edges
    rank: core
    techniques:
      sum:
        like: shared/pooling/sum
      mean:
        like: shared/pooling/mean
      max:
        like: shared/pooling/max
      mean-and-max:
        is: The mean and the maximum are concatenated.
        names: mean and max, max and mean|average
        code: |
          global_mean_pool\( && global_max_pool\(
        beats: mean, max
      attention:
        is: Learned weights, perhaps from a recurrent query, average the nodes.
        like: shared/pooling/attention
      sorting:
        is: Nodes are sorted, and a convolution reads the first few.
        names: sort-pooling, sort + vertex|node + order
        code: |
          SortAggregation\(|global_sort_pool\(
      virtual-node:
        is: An extra node that is linked to all others holds the summary.
        names: virtual|super|master node

  graphs/aggregation: {rank: usual}
  graphs/hop-combination: {rank: usual}
  shared/backbone: {rank: hidden}
  shared/learner: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/downsampling: {rank: hidden}
