# Topics found in a collection of documents.
field: topic-models
cues: topic model|modeling, latent Dirichlet allocation, topic coherence|proportion|diversity, topic-word, document-topic, NPMI, 20 Newsgroups + topic
code_cues: |
  \b(num_topics|n_topics|topic_word\w*|topic_embeddings)\b
roles:
  inference:
    is: Decides how the topics of a document are inferred.
    cues: inference, model family, learning algorithm, framework
    rank: core
    techniques:
      sampling:
        is: Each word's topic is resampled in turn, given all the others.
        names: Gibbs sampling|sampler, MCMC
        labels: gibbs
      mean-field:
        is: A factorised posterior is optimised for each document.
        names: mean-field, variational EM|Bayes, online|stochastic variational inference
        labels: variational
      amortized:
        is: An encoder network outputs the posterior, and is trained as a variational autoencoder.
        names: variational auto-encoder, inference network, amortized, neural variational
        labels: vae, neural
        beats: mean-field, sampling
        code: |
          (?i)reparameteri[sz]e\(|\blog_?var\b
      adversarial:
        is: A discriminator or a distribution distance matches the codes to the prior.
        names: Wasserstein auto-encoder, maximum mean discrepancy, adversarial training|network
        beats: amortized
      transport:
        is: An optimal transport plan links documents, topics and words.
        names: optimal transport, Sinkhorn
        beats: amortized
        code: |
          (?i)sinkhorn
      factorization:
        is: The matrix of word counts is factorised.
        names: non-negative matrix factorization, NMF, latent semantic analysis|indexing
        code: |
          \b(NMF|Nmf|LsiModel|TruncatedSVD)\(
      clustering:
        is: Document embeddings are clustered, and each cluster is a topic.
        names: HDBSCAN, cluster + document embedding|vector
        code: |
          \b(HDBSCAN|KMeans)\(

  prior:
    is: Decides the prior on a document's topic proportions.
    cues: prior, latent distribution
    after: inference
    rank: core
    techniques:
      dirichlet:
        is: A Dirichlet distribution, exact or approximated.
        names: Dirichlet prior|distribution, Laplace approximation
      logistic-normal:
        is: A Gaussian passed through a softmax.
        names: logistic-normal, Gaussian softmax|prior
        labels: gaussian
      nonparametric:
        is: A process that leaves the number of topics open.
        names: Dirichlet process, stick-breaking, Chinese restaurant
        beats: dirichlet

  document-input:
    is: Decides how a document is presented to the model.
    cues: input, document representation
    default: counts
    rank: core
    techniques:
      counts:
        is: As counts of its words.
        names: bag-of-words
        labels: bow
      contextual:
        is: As the embedding from a pre-trained language model.
        names: contextualized document? embedding|representation, SBERT, sentence-Transformer|BERT
        beats: counts
        code: |
          SentenceTransformer\(|\b(contextual|doc)_embed\w*
      word-pairs:
        is: As pairs or a graph of co-occurring words.
        names: bi-term, word co-occurrence graph|network
        beats: counts

  topic-form:
    is: Decides how a topic's distribution over words is parameterised.
    cues: topic-word distribution, decoder, topic representation
    after: inference
    default: free
    rank: core
    techniques:
      free:
        is: Each topic has its own weight for each word.
        labels: multinomial, mixture
      product:
        is: Topics are mixed before the softmax, as a product of experts.
        names: product of experts
        beats: free
      embedded:
        is: Topics and words are vectors in one space, and their similarity gives the weights.
        names: topic embedding|vector
        beats: free
        code: |
          \btopic_embeddings\b
      weighted-terms:
        is: Words are ranked by how particular they are to a cluster.
        names: class-based TF-IDF, c-TF-IDF
        beats: free

  topic-structure:
    is: Decides how topics relate to each other and to metadata.
    cues: topic structure|relation, extension
    default: flat
    techniques:
      flat:
        is: Topics are unrelated and unchanging.
        labels: none
      correlated:
        is: Their proportions covary.
        names: correlated topic, topic correlation
      hierarchical:
        is: They form a tree from general to specific.
        names: topic hierarchy|tree, hierarchical topic
      dynamic:
        is: They drift over time.
        names: dynamic topic, topic evolution
      supervised:
        is: They also predict a label of the document.
        names: supervised topic, response variable

  shared/backbone: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/learner: {rank: hidden}
