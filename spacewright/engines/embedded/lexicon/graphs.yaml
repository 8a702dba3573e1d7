field: graphs
cues: graph neural|convolutional|convolution|attention, GNN, GCN, node classification|feature|embedding|representation, adjacency matrix, message passing, graph Laplacian, vertex, graph-structured, neighborhood aggregation, link prediction
code_cues: |
  \bedge_index\b
  \b(MessagePassing|torch_geometric|dgl|adj_t|num_nodes)\b
roles:
  graph-sampling:
    is: Decides which part of the graph each training step computes on.
    cues: sampling, mini-batch, subgraph, scalability, batch construction
    heads: sampling, sampler
    default: none
    rank: core
    techniques:
      none:
        is: Every node sees its complete neighbourhood, with nothing subsampled.
        names: full-batch, full-graph training
        labels: full
      neighbour-sampling:
        is: Each node draws a fixed-size random set of its own neighbours at every depth.
        names: neighbor|neighborhood|node-wise sampling, sample + fixed-size|fixed + neighbor|neighborhood, uniformly sample + neighbor
        hints: sample neighbor|neighborhood
        code: |
          Neighbor(Loader|Sampler)\(|sample_neighbors\(
      layer-sampling:
        is: Each layer draws one shared set of nodes from the whole graph, perhaps by importance.
        names: layer-wise|layer-dependent importance? sampling, sample + vertex|node + each layer
        hints: importance sampling
        labels: importance sampling
        beats: neighbour-sampling
      cluster-subgraph:
        is: A clustering algorithm partitions the graph, and each batch is the subgraph of a few parts.
        names: graph clustering|partition|partitioning + batch|subgraph|algorithm, METIS, cluster + subgraph|batch
        code: |
          Cluster(Data|Loader)\(|(?i:metis)\w*\(|\.partition\(
        beats: neighbour-sampling
      random-subgraph:
        is: Each batch is the subgraph induced by randomly drawn nodes, edges or walks.
        names: subgraph sampling|sampler, graph sampler, random walk sampler
        code: |
          GraphSAINT\w*\(|ShaDow\w*\(|RandomNodeLoader\(
        beats: neighbour-sampling
      edge-dropping:
        is: A random share of the edges is removed at each training step.
        names: DropEdge, edge dropout|dropping, randomly remove|drop + edge
        code: |
          dropout_(edge|adj)\(
      historical-embeddings:
        is: Stored activations from earlier steps stand in for neighbours outside the batch.
        names: historical embedding|activation, control variate
        beats: neighbour-sampling

  propagation:
    is: Decides when features travel along the edges, relative to the trainable transformations.
    cues: propagation scheme|order|timing, decoupling, precomputation
    after: graph-sampling
    default: interleaved
    rank: core
    techniques:
      interleaved:
        is: Stacked layers alternate mixing over the graph with trainable transformations.
        names: layer-wise propagation
        labels: coupled, message passing
        code_hints: |
          \.propagate\( && Linear\(|Parameter\(
      precomputed:
        is: Parameter-free propagation of the input features is done once before training, and the network reads the stored results.
        names: pre-compute|pre-computation + feature|propagation|diffusion|aggregation|operator|product, pre-processing + propagation|propagate
        hints: pre-compute|pre-computation
        code: |
          \(BaseTransform\) && \badj\w* @|spmm\(
          _cached_x\b
        implies: reach/multi-hop
      predict-then-propagate:
        is: A network first transforms each node alone, and its predictions are then spread over the graph.
        names: predict then propagate, propagate + prediction + PageRank, separate|decouple + neural network|prediction + from + propagation
        labels: decoupled, post
        code: |
          for \w+ in range\(self\.K\) && self\.alpha && !Linear\(|Parameter\(
        implies: reach/multi-hop
      implicit:
        is: Propagation is iterated to a fixed point, or integrated as a differential equation.
        names: fixed-point|equilibrium equation|iteration, neural ODE

  reach:
    is: Decides how far across the graph a single layer or propagation block looks.
    cues: receptive field, hop, range, neighborhood size|order, locality
    after: propagation
    default: one-hop
    rank: core
    techniques:
      one-hop:
        is: A layer reads immediate neighbours only, and range grows by stacking layers.
        names: first-order neighbor|neighborhood|approximation, immediate|direct neighbor
        hints: 1-hop|one-hop
        labels: local
      multi-hop:
        is: One layer or block reads nodes several hops away, through matrix powers, polynomials or diffusion.
        names: multi-hop, power of + adjacency|transition|Laplacian, adjacency|matrix power, power series, higher-order neighbor|neighborhood|message|graph, K-localized, K hop + filter|localized
        hints: K-hop, diffusion, different|multiple|various hop|distance
        code: |
          for \w+ in (range\([^\n]*(\bK\b|hops|powers)|self\.(powers|lins\[)) && propagate\(|@|spmm\(|matmul\(
      global:
        is: Every node can read every other node, whatever the edges.
        names: graph Transformer, global self? attention + node|graph, all-pair attention|message
        code: |
          to_dense_batch\( && (?i)attention|attn
        beats: multi-hop

  aggregation:
    is: Decides how the features of other nodes are weighted and pooled into one message.
    cues: aggregation, aggregator, neighbor weighting, message, convolution operator, filter
    heads: aggregation, aggregator, filter, attention
    after: reach
    default: degree-normalized
    rank: core
    techniques:
      degree-normalized:
        is: Neighbours are summed with fixed weights from a degree-normalised adjacency or transition matrix.
        names: normalized adjacency, symmetric|symmetrically normalization, renormalization trick, transition matrix, degree-normalized
        labels: gcn, symmetric
        code: |
          \bgcn_norm\(|deg\w*\.pow_?\(-0?\.5\)|\bGCNConv\(
        beats: sum
      mean:
        is: The neighbours' features are averaged with equal weights.
        names: mean aggregator|aggregation, element-wise mean, average + of neighbor
        labels: average
        code: |
          aggr\w* ?= ?['"]mean|\bSAGEConv\(|fn\.mean\(
      sum:
        is: The neighbours' features are added up, without weighting or normalisation.
        names: sum aggregator|aggregation, sum + multiset|injective
        labels: add, plain sum
        code: |
          \bGINE?Conv\(
        code_hints: |
          ['"]aggr['"], ['"](add|sum)|aggr\w* ?= ?['"](add|sum)|fn\.sum\(
      max:
        is: The largest value of each feature among the transformed neighbours is kept.
        names: max|pooling|max-pooling aggregator|aggregation
        code: |
          aggr\w* ?= ?['"]max
      recurrent:
        is: A recurrent network reads the neighbours in some order.
        names: LSTM aggregator|aggregation
        labels: lstm
      multi-aggregator:
        is: Several statistics of the neighbours, such as mean, maximum, minimum and deviation, are used together, often rescaled by degree.
        names: multiple|several aggregator, degree-scaler, combination of aggregator
        code: |
          DegreeScalerAggregation\(|MultiAggregation\(|\bPNAConv\(
        beats: mean, sum, max
      attention:
        is: Neighbours get softmax weights from a learned score of the two nodes.
        names: attention coefficient|weight|score + neighbor|edge, attend over + neighbor|neighborhood, masked self? attention
        code: |
          softmax\(\w+, (index|edge_index)|edge_softmax\(
        beats: degree-normalized, mean, sum
      static-attention:
        is: A single-layer scorer whose nonlinearity comes last weights the neighbours, so all nodes rank them alike.
        names: single-layer feed-forward + attention, graph attentional layer, additive attention
        hints: LeakyReLU + attention, static attention
        labels: gat
        code: |
          leaky_relu\(alpha && softmax\(
          \bGATConv\((?!MessagePassing)
        kind_of: attention
      dynamic-attention:
        is: A scorer with a layer after the nonlinearity weights the neighbours, so the ranking depends on the querying node.
        names: dynamic graph? attention
        code: |
          leaky_relu\(x[^\n]*\n+[^\n]*\* self\.att|\bGATv2Conv\((?!MessagePassing)
        kind_of: attention
        beats: static-attention
      dot-product-attention:
        is: Scaled dot products of queries and keys weight the neighbours.
        names: scaled? dot-product attention, graph Transformer
        code: |
          query_i \* key_j|\bTransformerConv\(
        kind_of: attention
      edge-gated:
        is: A sigmoid gate computed from both ends scales each message.
        names: edge gate|gating, gated graph convolution
        code: |
          sigmoid\([^\n]*_i \+ [^\n]*_j
        beats: sum
      feature-modulation:
        is: Each message is scaled and shifted, feature by feature, with coefficients computed from the receiving node.
        names: feature-wise linear? modulation, FiLM, element-wise affine transformation
        code: |
          gamma_i \* \w+ \+ beta_i
        beats: sum, mean
      edge-conditioned:
        is: Edge features or relation types choose the weights that transform each message.
        names: edge-conditioned, relation-specific transformation|weight, edge network, continuous-filter
        code: |
          self\.nn\(edge_attr\)|num_bases|\b(NN|RGCN)Conv\(
        beats: sum, mean
      polynomial-filter:
        is: Features are filtered by a learned polynomial of the graph Laplacian.
        names: polynomial graph|spectral? filter, Bernstein|Jacobi polynomial|basis
        labels: spectral
        beats: degree-normalized
        implies: reach/multi-hop, hop-combination/weighted-sum, self-connection/separate-weights
      chebyshev-filter:
        is: Features are filtered by Chebyshev polynomials of the rescaled graph Laplacian.
        names: Chebyshev
        code: |
          \b2\.? \* \w+ - Tx_0|\bChebConv\(
        kind_of: polynomial-filter
      rational-filter:
        is: A ratio of polynomials of the Laplacian, computed recursively, filters the features.
        names: ARMA, Cayley, rational filter
        beats: polynomial-filter, degree-normalized
        implies: reach/multi-hop
      wavelet-filter:
        is: Features are moved into a graph wavelet basis, scaled by a learned diagonal filter and moved back.
        names: graph? wavelet transform|basis
        beats: polynomial-filter, degree-normalized, fourier-filter
        implies: reach/multi-hop
      fourier-filter:
        is: Features are moved into the Laplacian's eigenbasis, scaled and moved back.
        hints: graph Fourier transform, eigendecomposition
        code: |
          linalg\.eigh?\( && (?i)filter
        implies: reach/multi-hop

  self-connection:
    is: Decides how a node's own features are joined with what it gathers from others.
    cues: self-loop, self connection, own feature, root|central|ego node, combine|update step
    after: aggregation
    default: self-loop
    rank: core
    techniques:
      self-loop:
        is: The node counts as one of its own neighbours and shares their weights.
        names: self-loop, self-connection, including + itself, renormalization trick
        code: |
          add_(remaining_)?self_loops\(|add_self_loops = True|\beye\([^\n]*\+ adj|adj \+ [\w.]*eye\( && !anywhere:(?i)def \w*laplacian
      separate-weights:
        is: The node's own features bypass aggregation and get their own weights, by concatenation or a separate term.
        names: concatenate + node + current|own|previous + representation|feature, root weight, ego- and neighbor-embedding separation, separate weight + self|own|central
        hints: concatenate + aggregated|neighborhood, skip connection
        labels: concat, root
        code: |
          \b(lin_r|lin_root|lin_skip|fc_self|root)\(|cat\(\[x\w*, (out|aggr?)\w*\]
      scaled-add:
        is: The node's own features are multiplied by a scalar and added to the aggregate.
        names: learned parameter + fixed scalar, learned|fixed + epsilon|ϵ|ε, 1 ϵ|ε|epsilon
        code: |
          \(1 \+ self\.eps\) \*
      gated-update:
        is: A recurrent gate merges the message into the node's state.
        names: GRU|gated + update + node
        code: |
          GRUCell\(
      initial-residual:
        is: A share of the node's first representation is mixed back in at every step.
        names: initial residual, teleport|restart probability
        code: |
          alpha \* (x_0|h0?\b|x0)
        beats: self-loop

  hop-combination:
    is: Decides how representations gathered from different distances are merged.
    cues: hop|layer combination|aggregation, jumping knowledge, different distance|depth, multi-scale fusion
    after: aggregation
    default: none
    rank: core
    techniques:
      none:
        is: Only the output of the last layer or hop is used.
        labels: last
      concatenation:
        is: Representations from different hop counts are placed side by side.
        names: concatenate + hop|power|scale|diffusion|operator, concatenate + all|across + layer|iteration, column-wise concatenation
        hints: jumping knowledge, inception
        labels: concat
        code: |
          cat\(\[?(outs|xs|hs|hops|layer_outputs)\b && \b(outs|xs|hs|hops|layer_outputs)(\.append\(| \+= ) && (?i)propagate\(|conv|adj|spmm|layer
          JumpingKnowledge\(['"]cat
      weighted-sum:
        is: Terms of different order are added with learned coefficients that are the same for all nodes.
        names: polynomial|Chebyshev coefficient, generalized PageRank, learned weight|coefficient + each hop|step|order, weighted sum + hop|layer|order
        code: |
          out = out \+ (self\.)?lins?\b[^\n]*\((Tx|x)|\+ (self\.)?(gamma|temp|alpha)\[\w+\] \*
      fixed-decay:
        is: Hops are averaged, or added with fixed weights that fall with distance.
        names: personalized PageRank, heat kernel + diffusion, average + all hop|layer
        labels: pagerank, mean
      hop-attention:
        is: Each node computes its own attention weights over the hop counts and averages accordingly.
        names: hop-wise|hop|layer|JK|recursive attention, attention + hop|receptive, node-adaptive + weight|combination|attention, adaptively + receptive field
        beats: concatenation, weighted-sum
      max-pooling:
        is: The largest value of each feature over the layers is kept.
        names: max-pooling + across|over + layer
        labels: max

  node-transform:
    is: Decides which trainable function turns gathered features into the new node representation.
    cues: update function, feature transformation, transform, trainable function
    after: self-connection, hop-combination
    default: single-layer
    rank: core
    techniques:
      single-layer:
        is: One linear map across feature channels, followed by a nonlinearity.
        names: shared linear transformation, layer-specific + weight matrix
        hints: weight matrix
        labels: linear
        code_hints: |
          self\.lin\w* = [^\n]*Linear\(
      mlp:
        is: A multi-layer perceptron with at least one hidden layer.
        names: MLP + update|transform|output|feed|model|learn, multi-layer perceptron + update|transform|output|feed|model|learn
        hints: MLP, multi-layer perceptron
        code: |
          self\.(nn|mlp)\((out|x|h)
      elementwise:
        is: One learned scalar for each feature, followed by a nonlinearity, without mixing channels.
        names: element-wise multiplication|product + weight, diagonal weight matrix
      none:
        is: Features are propagated with no trainable transformation between the steps.
        names: remove + nonlinearity|transformation + between + layer

  structural-encoding:
    is: Decides which features of the graph's structure are added to the nodes' own.
    cues: positional|structural encoding, node identifier
    default: none
    techniques:
      laplacian-eigenvectors:
        is: The Laplacian's first eigenvectors give each node coordinates.
        names: Laplacian positional encoding, Laplacian eigenvector + positional|encoding, LapPE
        code: |
          AddLaplacianEigenvectorPE|lap_pos_enc
      random-walk:
        is: The chances that short random walks return to a node describe its surroundings.
        names: random-walk positional|structural encoding, RWSE
        code: |
          AddRandomWalkPE
      shortest-path:
        is: Shortest-path distances between nodes bias attention or label the nodes.
        names: shortest-path distance + encoding|bias, distance|spatial|centrality encoding
      substructure-counts:
        is: Counts of triangles or other motifs around a node are used.
        names: substructure|motif|triangle count|counting, motif-induced|triangle-induced

  graph-pooling:
    is: Decides how nodes are merged into a coarser graph or one vector for the whole graph.
    cues: graph pooling|readout|coarsening, readout
    heads: pooling, readout
    after: node-transform
    default: none
    techniques:
      global-readout:
        is: All nodes are summed or averaged into one vector.
        names: readout function, graph-level readout, sum|mean readout, global sum|mean|add pooling
        code: |
          global_(add|mean|max)_pool\(
      fixed-coarsening:
        is: A clustering computed beforehand merges nodes level by level.
        names: graph coarsening, Graclus
      learned-clustering:
        is: A learned soft assignment merges nodes into clusters.
        names: differentiable graph? pooling, cluster assignment matrix
        code: |
          dense_(diff|mincut)_pool\(
        beats: global-readout
      top-k:
        is: Nodes are scored, and only the highest are kept.
        names: top-k pooling|node, sort-pooling, self-attention graph pooling
        code: |
          (TopK|SAG)Pooling\(
        beats: global-readout

  shared/backbone: {rank: hidden}
  shared/learner: {rank: hidden}
  shared/attention-pattern: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/loss: {rank: detail, after: "node-transform, graph-pooling"}
  shared/activation: {after: node-transform}
  shared/skip-connection: {rank: usual, after: node-transform}
