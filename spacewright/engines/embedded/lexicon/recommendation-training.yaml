field: recommendation
roles:
  loss:
    is: Decides the objective that teaches the model to rank items.
    cues: loss function?, training? objective, criterion, optimization
    heads: loss function?
    after: scoring
    rank: core
    techniques:
      pairwise-ranking:
        is: An observed item must outscore a sampled unobserved one, through the log-sigmoid of their difference.
        names: BPR, Bayesian personalized ranking, pairwise ranking? loss, TOP1, BPR-Opt|BPR-max, S-BPR, observed + higher + than + unobserved
        labels: pairwise
        code: |
          BPR\w*Loss\(|(?i:bpr_loss\()
          (?i)(sigmoid|softplus)\(-?\(?\w*(pos|neg)\w* - \w*(pos|neg)
        hints: pairwise ranking|preference
      binary-cross-entropy:
        is: Each user-item pair is classified on its own as observed or not, through a sigmoid.
        names: binary cross-entropy, BCE, log-loss, logistic loss, normalized cross-entropy, point-wise + cross-entropy|log
        labels: pointwise
        code: |
          BCE\w*Loss\(|binary_cross_?entropy
      softmax:
        is: Cross-entropy of a softmax over all items, a multinomial likelihood of the observed ones.
        names: multinomial likelihood|log-likelihood, full softmax, softmax + cross-entropy, negative log-likelihood + masked|target, cross-entropy + prediction|predicted + ground truth, cross-entropy loss
        hints: cross-entropy
        labels: ce, listwise, multinomial
        code: |
          CrossEntropyLoss\(|NLLLoss\(|log_softmax\([^\n]*\) \*
          (?<!binary_)cross_entropy\(
      sampled-softmax:
        is: The softmax runs over the true item and a sample of negatives, or the rest of the batch.
        names: sampled softmax, in-batch softmax|negative
        code: |
          (?i)sampled_?softmax
        kind_of: softmax
      squared-error:
        is: The entries of the rating or interaction matrix are regressed by, perhaps weighted, least squares.
        names: squared loss|error, least squares, MSE loss, Frobenius norm + objective|minimize, regularized squared error, ALS, alternating least squares
        labels: mse, regression
        code: |
          MSELoss\(|mse_loss\(
        hints: mean squared error, reconstruction error
      margin:
        is: A hinge penalises negatives that come within a margin.
        names: hinge|triplet|margin|max-margin loss, WARP, cosine contrastive loss
        code: |
          (Triplet\w*|MarginRanking|Hinge\w*)Loss\(|relu\([^\n]*margin
      alignment-uniformity:
        is: Matching users and items are pulled together while all embeddings spread over the sphere.
        names: alignment and uniformity
        code: |
          \buniformity\(

  negative-sampling:
    is: Decides which unobserved items serve as negatives in training.
    cues: negative sampling|sample|item|example|instance, unobserved
    after: loss
    techniques:
      none:
        is: Nothing is sampled, and all items count in the loss.
        names: non-sampling, whole-data, without sampling
        labels: all items, full
      uniform:
        is: Negatives are drawn at random from the items that the user has not touched.
        names: negative sampling, randomly|uniformly sample + negative, sample + one negative, randomly generate|choose|draw + negative
        labels: random, sampled
        code: |
          \[self\.NEG_ITEM_ID\]|\bneg(ative)?_(items?|ids)\b
      popularity:
        is: Popular items are drawn as negatives more often.
        names: popularity-based|popularity-biased + sampling, sample + proportion|proportional + popularity, other example of mini-batch + negative, in-batch negative
        beats: uniform
        labels: in-batch
      hard:
        is: Negatives that the current model scores highly are chosen or synthesised.
        names: hard negative, dynamic negative sampling
        beats: uniform

  self-supervision:
    is: Decides whether an auxiliary contrastive task is trained beside recommendation, and where its views come from.
    cues: self-supervised, contrastive learning, auxiliary task|loss|objective, view
    after: loss
    default: none
    rank: core
    techniques:
      contrastive:
        is: Two views of the same user, item or sequence are made to agree, against those of others.
        names: contrastive learning|task, InfoNCE, self-supervised task|loss|objective, mutual information maximization
        labels: ssl
        code: |
          (?i)\b\w*(ssl|cl|nce|contrast\w*)_loss\w*|info_?nce\w*\(
      augmented-views:
        is: Views are made by dropping nodes or edges, or by cropping, masking or reordering the sequence.
        names: node|edge dropout + view, item crop|reorder, graph|data augmentation + view|contrastive, crop + mask + reorder
        code: |
          (?i)sub_?graph\w*|item_(crop|reorder) && (?i)ssl|cl_loss|nce
        kind_of: contrastive
        labels: augmentation, graph augmentation, edge dropout
      noisy-views:
        is: Views are made by adding noise or dropout to the embeddings.
        names: random|uniform noise + embedding|representation + contrastive|view, model-level augmentation, dropout mask + positive|view|augmentation
        code: |
          rand_like\( && sign\(
        kind_of: contrastive
        labels: noise, dropout
      prototypes:
        is: Representations are contrasted with their cluster centres or structural neighbours.
        names: prototype-contrastive, prototypical contrastive, semantic neighbor, intent contrastive
        code: |
          (?i)proto_?nce|centroids && (?i)kmeans
        kind_of: contrastive

  latent-code:
    is: Decides whether the user's latent code is a point or a distribution that is sampled.
    cues: latent variable|code|distribution, variational, stochastic, probabilistic
    after: user-representation
    default: deterministic
    rank: core
    techniques:
      deterministic:
        is: The representation is one fixed vector.
        labels: point
      variational:
        is: The encoder gives a mean and variance, the code is sampled, and a KL term pulls it to a prior.
        names: variational auto-encoder|inference, VAE, evidence lower bound, ELBO, reparameterization trick
        labels: gaussian, stochastic
        code: |
          (?i)\breparameteri[sz]e\(|\blog_?var\b

  input-corruption:
    is: Decides whether the user's interactions are corrupted at the input during training.
    cues: denoising, corruption, input noise|dropout
    after: user-representation
    default: none
    techniques:
      denoising:
        is: Some interactions are dropped or noised, and the model must restore them.
        names: denoising auto-encoder, corrupted input|version, dropout + input layer
        labels: dropout, masking
        code: |
          (?i)dropout\w*\( && (?i)rating_matrix && (?i)decoder|out_layer

  side-information:
    is: Decides what is used beyond the ids in the interactions.
    cues: side|auxiliary information, content, attribute, metadata, extra input
    default: none
    techniques:
      attributes:
        is: Categories, brands or other features of items and users are embedded too.
        names: item attribute|feature + embedding|embed|fuse, feature-level self-attention|sequence, attribute prediction|embedding, side information + fuse|fusion|embedding
        labels: features
        code: |
          (?i)\bfeature_emb\w*\(|FeatureSeqEmb\w*\(|get_item_feature\(
      knowledge-graph:
        is: Items are linked to the entities and relations of a knowledge graph.
        names: knowledge graph|base + entity|relation|embedding
        code: |
          (?i)(entity|relation)_emb\w* =
      social:
        is: Friends' preferences inform the user's.
        names: social network|graph|relation + recommendation|influence|aggregation
      content:
        is: Text or images of the items are encoded by a pretrained model.
        names: visual|textual|multimodal feature + item, item text + language model|BERT, content information + item + learn|representation, review text
        labels: multimodal, text

  shared/backbone: {rank: hidden}
  shared/learner: {rank: hidden}
  shared/activation: {rank: hidden}
  shared/attention-pattern: {rank: hidden}
