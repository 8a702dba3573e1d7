field: graph-self-supervised
cues: graph contrastive learning, self-supervised + graph, graph augmentation, unsupervised + node|graph representation|embedding, graph autoencoder|auto-encoder, network embedding, linear evaluation + node, mutual information + node|graph, contrastive + node|graph, view + graph, negative sample + node|graph, unsupervised + graph, pretext task + graph, random walk + skip-gram
code_cues: |
  \b(drop_feature|dropout_adj|dropout_edge|EdgeRemoving|FeatureMasking|corruption|walk_length|walk_number)\b
roles:
  objective:
    is: Decides what the encoder learns from without labels.
    cues: objective, pretext task, loss, training signal
    heads: objective, loss
    after: contrast-level
    rank: core
    techniques:
      info-nce:
        is: A softmax picks the matching view among negatives.
        names: InfoNCE, NT-Xent, normalized temperature-scaled
        hints: contrastive loss|objective
        labels: contrastive
        code: |
          InfoNCE\w*\(|exp\([^\n]*/ (self\.)?(tau|temp)
      discriminator:
        is: A binary classifier tells true pairs from corrupted ones.
        names: Jensen-Shannon, JSD, discriminator + positive|negative|summary, binary cross-entropy + positive
        labels: jsd, mutual information
        code: |
          \bJSD\w*\(|discriminate\(
      bootstrap:
        is: An online encoder predicts a slowly updated copy's output, with no negatives.
        names: bootstrapping, target encoder + moving average, online encoder
        code: |
          BootstrapLatent\(|target_encoder
      decorrelation:
        is: Views must agree while feature dimensions are decorrelated.
        names: canonical correlation, decorrelation, Barlow Twins, cross-correlation matrix
      link-reconstruction:
        is: The edges are predicted from the node vectors.
        names: reconstruct + adjacency|edge|link, inner product decoder
        code: |
          InnerProductDecoder\(|recon_loss\(
      feature-reconstruction:
        is: Hidden node features are recovered.
        names: masked feature reconstruction, attribute masking + predict, scaled cosine error
        code: |
          sce_loss
      skip-gram:
        is: Nodes that occur together in random walks get similar vectors.
        names: skip-gram, random walk + co-occur|context|sentence
        code: |
          Word2Vec\(|pos_rw
      factorization:
        is: A matrix of node proximities is factorised.
        names: matrix factorization, singular value decomposition, SVD
        code: |
          TruncatedSVD\(|\bsvds?\(|\bNMF\(|\beigsh\(

  views:
    is: Decides how different views of a graph are made.
    cues: augmentation, view generation, corruption
    heads: augmentation
    default: none
    rank: core
    techniques:
      none:
        is: The graph is used as it is.
        names: augmentation-free, without + augmentation
      random-dropping:
        is: Edges, nodes or features are dropped at random.
        names: edge removing|dropping|perturbation|masking, remove edge, node dropping, feature|attribute masking, mask node? feature
        code: |
          dropout_(adj|edge)\(|EdgeRemoving\(|FeatureMasking\(|drop_feature\(
      adaptive:
        is: What is dropped depends on centrality or is learned.
        names: adaptive|learnable|automated|adversarial graph? augmentation, centrality + probability
        beats: random-dropping
      diffusion:
        is: A diffused version of the graph is the second view.
        names: graph diffusion, personalized PageRank
        code: |
          PPRDiffusion\(|compute_ppr\(
      subgraph:
        is: Subgraphs are sampled around nodes.
        names: subgraph sampling, random walk with restart
      shuffling:
        is: Node features are permuted to make a false graph.
        names: row-wise shuffling, corruption function, shuffle + feature
        code: |
          randperm\(
      encoder-noise:
        is: The encoder's weights or outputs are perturbed, not the graph.
        names: perturb + encoder, perturbed version + encoder|model

  contrast-level:
    is: Decides which representations are compared.
    cues: contrast mode|level|scale, granularity, positive pair
    after: views
    rank: core
    techniques:
      none:
        is: Nothing is contrasted.
      node-node:
        is: A node is matched with itself in the other view, or with its neighbours.
        names: node-level + contrast|agreement, same node + view
        labels: local-local, node
        code: |
          ['"]L2L['"]
      node-graph:
        is: A node is matched with a summary of its graph.
        names: local-global, patch representation + summary, summary vector, node representation + graph representation + contrast|mutual
        code: |
          ['"]G2L['"]|summary\(
      graph-graph:
        is: Two views of a whole graph are matched.
        names: graph-level + contrast|agreement, same graph + view|augmented
        labels: global-global, graph
        code: |
          ['"]G2G['"]

  negatives:
    is: Decides what serves as a mismatched example.
    cues: negative sample|example|pair
    after: contrast-level
    default: none
    rank: core
    techniques:
      none:
        is: No negatives are needed.
        names: no|without negative sample|pair|example
      in-batch:
        is: The other nodes or graphs of the batch.
        names: other node|graph + negative, intra-view, inter-view
      corrupted:
        is: The nodes of a corrupted graph.
        names: corrupted graph, corruption function
      sampled:
        is: Nodes or non-edges drawn at random.
        names: negative sampling
      queue:
        is: Representations stored from earlier batches.
        names: queue, memory bank

  projection-head:
    is: Decides whether a small network follows the encoder during training.
    cues: projection head, projector
    default: none
    techniques:
      mlp:
        is: A few dense layers map the embeddings into the space of the loss.
        names: projection head, projector, non-linear projection
        code: |
          def project(ion)?\(

  encoder:
    is: Decides what computes a node's vector.
    cues: encoder, backbone
    rank: core
    techniques:
      lookup:
        is: Each node has a free vector of its own.
        hints: embedding matrix|lookup
        labels: shallow, table, none
        code: |
          Word2Vec\(|nn\.Embedding\(
      gcn:
        is: Degree-normalised graph convolutions.
        names: GCN, graph convolutional network
        code: |
          GCNConv\b
      gin:
        is: Sum aggregation followed by a small network.
        names: GIN, graph isomorphism network
        code: |
          GINConv\b
      gat:
        is: Attention over the neighbours.
        names: GAT, graph attention network
        code: |
          GATConv\b

  shared/backbone: {rank: hidden}
  shared/learner: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/pooling: {rank: usual}
