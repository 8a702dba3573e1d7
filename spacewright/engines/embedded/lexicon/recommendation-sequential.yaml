field: recommendation-sequential
cues: sequential|session-based|next-item|next-basket recommendation|recommender, next item|click|basket, item|action|interaction sequence, short-term + long-term + preference|interest, current session, sequential pattern|behavior|dynamics
code_cues: |
  (?i)\bitem_(seq|list|id_list)\w*\b
  (?i)\b(seq_output|log_seqs|session_emb\w*|last_item\w*)\b
  Sequential\w*Recommender
roles:
  sequence-encoder:
    is: Decides which network turns the sequence of past items into the user's current state.
    cues: sequence|session|history encoder|model, backbone, architecture
    heads: encoder
    rank: core
    techniques:
      markov:
        is: Only the last item, or last few, enters, through factorised transitions or a translation.
        names: factorized|personalized + Markov chain, transition matrix|cube, translation-based, first-order|high-order Markov chain + factorization|similarity|personalized, user + as + translation vector
        hints: Markov chain
        labels: markov chain, last item
        code_hints: |
          (?i)last_(click|item)\w* =
        implies: sequence-summary/last-position
      pooling:
        is: The embeddings of past items are averaged or max-pooled, whatever their order.
        names: average|max|mean pooling + item|basket|transaction
        labels: bag, mean
        code_hints: |
          (?i)(avg|mean|max)_pooling|(sum|mean|max)\(\w*(seq|item)\w*emb\w*, ?(dim ?= ?)?1
      attention-pooling:
        is: A feed-forward attention or gating network weights the past items, with no recurrence or self-attention.
        names: hierarchical|vanilla attention|gating network, instance|feature gating, attention net, attention + memory priority, two-layer attention network
        labels: attention, gating, mlp attention, gated
        code: |
          (?i)\b(alpha|\w*attention\w*|\w*gat(e|ing)\w*) = && !GRU|LSTM|Transformer|Conv[12]d|(?i:gnn|multi_?head|trm_|class \w*(layer|attention|encoder))
        kind_of: pooling
        beats: markov
      recurrent:
        is: A recurrent network, usually of gated units, steps through the items.
        names: GRU, LSTM, RNN, recurrent neural? network, gated recurrent unit
        code: |
          \b(GRU|LSTM|RNN)(Cell)?\(
        beats: markov, pooling, attention-pooling
        labels: rnn
      convolutional:
        is: Convolutional filters, horizontal and vertical or dilated, slide over the item embeddings.
        names: horizontal|vertical|dilated convolution|convolutional|filter, convolutional filter|neural, CNN
        code: |
          \bConv[12][dD]\((?![^\n]*kernel_size ?= ?1\b)
        beats: markov, pooling, attention-pooling
      self-attention:
        is: Transformer blocks let the items of the sequence attend to each other.
        names: self-attention|self-attentive, Transformer
        code: |
          Transformer(Encoder|Layer|Block)\w*\(|Multi[hH]eadAttention\w*\(
        beats: markov, pooling, attention-pooling
        implies: attention-direction/causal
        labels: attention
      graph:
        is: The session becomes a graph of item transitions, over which a gated graph network passes messages.
        names: session graph, gated? graph neural network, GNN
        code: |
          (?i)\bgnn\w*\(|GatedGraphConv\(
        beats: markov, pooling, attention-pooling, recurrent, self-attention
      filter-mlp:
        is: Learnable frequency filters or perceptrons mix the positions in place of attention.
        names: learnable filter, filter-enhanced, all-MLP, MLP-Mixer, Fourier transform + filter, frequency domain + filter
        labels: frequency, mlp
        code: |
          fft\.rfft\(
        beats: self-attention, pooling
      state-space:
        like: shared/backbone/state-space
        beats: self-attention, recurrent, convolutional

  attention-direction:
    is: Decides whether an item may attend to the items after it.
    cues: direction, attention mask, causality
    after: sequence-encoder
    default: none
    techniques:
      causal:
        is: A mask lets each position see only earlier items, from left to right.
        names: causality|causal mask|attention, forbid|prevent|mask + future|subsequent item|position, left-to-right + attention|Transformer
        labels: unidirectional, left-to-right
        code: |
          \btri[lu]\(
      bidirectional:
        is: Every position sees the items on both sides.
        names: bidirectional self-attention|model|encoder|Transformer
        code: |
          bidirectional ?= ?True
        beats: causal

  sequence-summary:
    is: Decides how the states of all positions are reduced to the one vector that is matched with items.
    cues: readout, pooling, session|sequence representation|embedding|vector, aggregate
    after: sequence-encoder
    rank: core
    techniques:
      last-position:
        is: The hidden state at the last position stands for the whole sequence.
        names: last|final hidden state|representation, last position|step + output|representation
        labels: last, last-state
        code_hints: |
          gather\w*\([^\n]*len\w* - 1|\[:, ?-1(, ?:)?\]
        hints: last item|click + representation|embedding
      attention:
        is: Attention weights, usually queried by the last item, give a weighted sum of all positions.
        names: soft-attention, item-level attention, attention mechanism + weighted sum|main purpose|global preference, local + global + session embedding|representation|encoder, attention + aggregate + session|node|item + vector|embedding
        code: |
          (?i)\balpha\w* = && (?i)sum\(\s*alpha|(matmul|bmm)\(alpha|alpha[^\n]* \* 
        beats: last-position, pooling
        labels: soft attention, hybrid, weighted sum
      pooling:
        is: All positions are averaged, max-pooled or flattened into one vector.
        hints: max|average pooling
        labels: mean, max
        code: |
          (max|avg)_pool1d\(
        code_hints: |
          (?i)(avg|mean|max)_pooling|(sum|mean|max)\(\w*(item|seq)\w*, ?(dim ?= ?)?1
      multi-interest:
        is: Several vectors are kept, one for each interest of the user.
        names: multi-interest, multiple interest + vector|embedding|representation, sparse-interest
        code: |
          (?i)\b(interest_(size|num)|num_interests?|n_interests?)\b
        beats: attention, last-position

  user-embedding:
    is: Decides whether a learned vector for the user's id adds long-term taste to the sequence.
    cues: user embedding|identity|ID, personalization, long-term|general preference
    default: none
    rank: core
    techniques:
      none:
        is: The user is known only through the items in the sequence.
        names: anonymous session|user, without user profile|embedding|identification
      user-id:
        is: Each user has an embedding of their own, which is combined with the sequence's representation.
        names: user embedding, user-specific + vector|embedding|translation, user latent vector|factor, user + general preference + embedding|vector, personalized + user + latent|embedding
        labels: personalized, id
        code: |
          Embedding\(\s*(num_embeddings ?= ?)?[\w.]*(?i:user)

  training-task:
    is: Decides what the model is trained to predict from a sequence.
    cues: training task|scheme|target|signal, prediction task
    after: sequence-encoder
    default: next-item
    rank: core
    techniques:
      next-item:
        is: The item that follows each prefix is predicted.
        hints: predict next item
        labels: autoregressive, causal, left-to-right, unidirectional, next
      masked-item:
        is: Random items are replaced by a mask token and recovered from both sides.
        names: Cloze, masked item prediction|model, randomly mask + item
        code: |
          (?i)\bmask_token\b|masked_(item|index)
        beats: next-item
        labels: masked, mlm, bidirectional
        implies: attention-direction/bidirectional
      generative-ids:
        is: The next item's code of semantic tokens is generated one token at a time.
        names: semantic ID, generative retrieval
        beats: next-item

  time-signal:
    is: Decides whether the real time between actions reaches the model.
    cues: time interval, timestamp, temporal information
    default: none
    rank: core
    techniques:
      time-intervals:
        is: The gaps between timestamps are embedded or gate the state.
        names: time interval + embedding|aware|matrix, time gate|embedding
        code: |
          (?i)time_(matrix|interval|span)\w*

  repeat-consumption:
    is: Decides whether items already in the history get a separate way to be recommended.
    cues: repeat consumption, copy mechanism
    after: sequence-summary
    default: none
    techniques:
      copy:
        is: A pointer over the past items is mixed with the scores for new ones.
        names: repeat-explore, repeat mode|decoder, copy mechanism, pointer network
        code: |
          (?i)repeat_(explore|recommendation)|pointer_?net

  recommendation/loss: {rank: core, after: sequence-summary}
  recommendation/scoring: {rank: core, after: sequence-summary}
  recommendation/self-supervision: {rank: core}
  recommendation/side-information: {rank: core}
  recommendation/negative-sampling: {rank: detail}
  shared/position-encoding: {rank: core}
  shared/loss: {rank: hidden}
  shared/backbone: {rank: hidden}
  shared/learner: {rank: hidden}
  shared/attention-pattern: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/activation: {rank: hidden}
