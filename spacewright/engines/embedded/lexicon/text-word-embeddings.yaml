# Vectors for words, within one language or across languages.
field: word-embeddings
cues: word vector|representation, word similarity|analogy, analogy task|question, skip-gram, co-occurrence, WordSim|SimLex, distributional semantics|hypothesis|similarity, context word|window, vector space model, bilingual lexicon|dictionary induction?, cross-lingual word? embedding
code_cues: |
  \b(cbow_mean|ns_exponent|cooccurrence\w*|KeyedVectors)\b
roles:
  learning-signal:
    is: Decides what the word vectors are fitted to.
    cues: training objective|task, model family|architecture, prediction task|direction, count or predict
    rank: core
    techniques:
      skip-gram:
        is: Each word predicts the words around it.
        names: skip-gram, SGNS, predict surrounding|context|nearby word
        labels: predict context
      cbow:
        is: The combined vectors of the context predict the word in the middle.
        names: C-BOW, continuous bag-of-words, predict current|center|middle|target word + context
        labels: predict word
      language-model:
        is: A network predicts the next word from those before it.
        names: neural network? probabilistic? language model, log-bilinear language? model, bidirectional language model, NNLM
        labels: next word, lm
      ranking:
        is: A true window of text must outscore one with a swapped word.
        names: pairwise? ranking loss|criterion|objective, hinge|margin loss, corrupted n-gram|window
        labels: margin
      factorization:
        is: The vectors factorise a matrix of global co-occurrence counts.
        names: matrix factorization, factorize + matrix, co-occurrence matrix|count|statistics
        labels: count, count-based, co-occurrence
      weighted-regression:
        is: Inner products are fitted to log co-occurrence counts by weighted least squares.
        names: weighted least squares, log-bilinear regression
        labels: glove, least squares
        kind_of: factorization
      spectral:
        is: A matrix of association scores is reduced by singular value decomposition.
        names: SVD, singular value decomposition, PPMI, Hellinger PCA, canonical correlation
        labels: pmi
        kind_of: factorization
      retrofitting:
        is: Finished vectors are adjusted so that words linked in a lexicon lie close.
        names: retro-fitting, counter-fitting, post-processing + lexicon|constraint
        labels: post-processing
        beats: skip-gram, cbow, factorization

  context:
    is: Decides what counts as a word's context.
    cues: context type|definition|window
    default: window
    rank: core
    techniques:
      window:
        is: The nearby words on both sides, regardless of order.
        names: context window, window size, bag-of-words context
        labels: linear, bag of words, symmetric
      positional:
        is: Nearby words are told apart, or weighted, by their position.
        names: position-dependent weighting|weight|feature, structured skip-gram, positional context|weight, continuous window
        labels: ordered
        beats: window
      dependency:
        is: The words linked to it in a syntactic parse.
        names: dependency-based|syntactic|dependency context
        labels: syntactic
        beats: window
      sentence:
        is: The whole sentence, read by a sequence encoder.
        names: sentential context, entire input? sentence + function|LSTM|context
        beats: window
      document:
        is: The document or topic in which it occurs.
        names: global|document context, term-document
        labels: global
        beats: window

  word-form:
    is: Decides what represents one word.
    cues: representation type|form, sense, polysemy, geometry, embedding space
    default: point
    rank: core
    techniques:
      point:
        is: One vector in Euclidean space for each word type.
        labels: single, static, vector, euclidean, single vector
      senses:
        is: Several vectors for each word, one for each sense.
        names: multi-sense, multi-prototype, multiple embedding|prototype|vector per word, sense embedding|vector
        beats: point
      distribution:
        is: A probability density whose spread shows uncertainty.
        names: Gaussian embedding|distribution|mixture|density + word
        labels: gaussian, probabilistic
        beats: point
      hyperbolic:
        is: A point in a negatively curved space, which suits hierarchies.
        names: hyperbolic space|embedding, Poincaré
        beats: point
      contextual:
        is: A vector computed afresh for each occurrence from its sentence.
        names: contextualized|context-dependent word? representation|embedding|vector
        beats: point

  frequent-words:
    is: Decides how very frequent words are kept from dominating.
    cues: frequency weighting, subsampling, frequent word
    default: none
    techniques:
      subsampling:
        is: Occurrences of frequent words are randomly discarded.
        names: sub-sampling + frequent, discard + frequent word, rejection threshold
      weighting:
        is: Each pair's loss is weighted by a capped function of its count.
        names: weighting function

  outside-knowledge:
    is: Decides what supervises the vectors besides raw text.
    cues: external knowledge|resource, supervision, lexical resource
    default: none
    techniques:
      lexicon:
        is: Relations from a thesaurus or knowledge base.
        names: WordNet, PPDB, semantic lexicon, synonym + antonym + constraint, knowledge graph|base
      labels:
        is: Labels of a task, such as sentiment.
        names: sentiment-specific, distant supervision|supervised
      morphology:
        is: Words are analysed into morphemes.
        names: morpheme, morphological segmentation|analyzer

  cross-lingual-mapping:
    is: Decides how the vectors of two languages are brought into one space.
    cues: mapping, alignment, cross-lingual, projection
    default: none
    techniques:
      linear:
        is: A linear map is fitted to a dictionary of word pairs.
        names: translation matrix, linear mapping|transformation + dictionary|language
      orthogonal:
        is: The map is constrained to be a rotation.
        names: Procrustes, orthogonal mapping|transformation|constraint|matrix
        kind_of: linear
      adversarial:
        is: A discriminator tries to tell mapped vectors from real ones, with no dictionary.
        names: adversarial training|learning|game
        beats: linear
      self-learning:
        is: Mapping and dictionary are re-estimated in turn.
        names: self-learning
        beats: linear
      joint:
        is: Both languages are trained together on aligned text.
        names: parallel corpus|data|sentence + jointly|bilingual

  text/output-softmax: {rank: core}
  text/character-features: {rank: core}
  shared/optimizer: {rank: usual}
  shared/backbone: {rank: detail}
  shared/learner: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/ensembling: {rank: hidden}
