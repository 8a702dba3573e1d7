field: clustering
cues: clustering algorithm|method|accuracy, cluster assignment|center|centroid, deep clustering, number of cluster, dimensionality reduction, manifold learning, normalized mutual information, neighbor embedding
code_cues: |
  \b(ClusterMixin|cluster_centers_|n_clusters|labels_)\b
  \bembedding_\b && n_components
roles:
  grouping:
    is: Decides what makes points belong to one cluster.
    cues: cluster model|definition, clustering principle|family|objective
    after: representation
    rank: core
    techniques:
      centroids:
        is: They are nearest to the same centre.
        names: k-means, k-medoids, nearest centroid
        labels: partitional, k-means
        code: |
          cluster_centers_|KMeans\(
      soft-centroids:
        is: Soft assignments to centres are sharpened and used as their own targets.
        names: auxiliary? target distribution, Student's t-distribution + assignment|centroid
        code: |
          target_distribution\w*\(
        beats: centroids
      mixture:
        is: They were drawn from the same component of a mixture.
        names: Gaussian mixture, mixture model|of Gaussians
        labels: probabilistic
        code: |
          def _[em]_step\(|GaussianMixture\(
        beats: centroids
      density:
        is: They are joined through dense regions.
        names: density-based, core point, mean shift, density peak
        code: |
          \b(min_samples|bandwidth)\b
        beats: centroids
      hierarchy:
        is: The closest groups are merged step by step.
        names: agglomerative, linkage, dendrogram
        labels: hierarchical
        code: |
          \blinkage\b
      graph:
        is: They are strongly linked in a similarity graph.
        names: spectral clustering, normalized cut, affinity matrix, self-expressive
        labels: spectral
        code: |
          spectral_embedding\(|affinity_matrix_
        beats: centroids
      classifier:
        is: A network's output assigns them alike across augmentations or neighbours.
        names: mutual information + assignment, cluster-level contrastive, clustering head

  cluster-count:
    is: Decides how the number of clusters is set.
    cues: number of cluster
    default: given
    rank: core
    techniques:
      given:
        is: The user states it.
        labels: fixed
        code_hints: |
          \bn_clusters\b
      inferred:
        is: It follows from the data, through a threshold, a prior or splits and merges.
        names: Dirichlet process, split and merge, unknown number of cluster
        labels: automatic
        code_hints: |
          \b(eps|threshold|bandwidth|damping)\b && !\bn_clusters\b

  representation:
    is: Decides in which space the points are compared.
    cues: feature space|learning, representation, embedding
    default: raw
    rank: core
    techniques:
      raw:
        is: In the input features as given.
        labels: none
      linear:
        is: In a linear projection.
        names: principal component analysis, linear projection|subspace
        code: |
          \bPCA\(|randomized_svd\(
      autoencoder:
        is: In the code of a network that reconstructs its input.
        names: auto-encoder, reconstruction loss
      variational:
        is: In the latent space of a generative model.
        names: variational autoencoder, VAE
        beats: autoencoder
      contrastive:
        is: In features trained to agree across augmentations.
        names: contrastive learning|loss, instance discrimination

  preserved-structure:
    is: Decides what a low-dimensional embedding keeps of the data.
    cues: preserved structure|property, embedding objective
    techniques:
      variance:
        is: The directions of largest variance.
        names: maximize variance, explained variance
        code: |
          explained_variance_
      distances:
        is: The distances between all pairs, straight or along the manifold.
        names: geodesic distance, multidimensional scaling, stress
        code: |
          shortest_path\(|smacof\(
      local-geometry:
        is: Each point's relation to its nearest neighbours, through an eigenproblem.
        names: locally linear, Laplacian eigenmap, diffusion map
      neighbour-probabilities:
        is: The chances of being neighbours, through attraction and repulsion.
        names: perplexity, fuzzy simplicial, attractive + repulsive

  shared/learner: {rank: hidden}
  shared/backbone: {rank: detail}
  shared/loss: {rank: hidden}
