# Making a trained language model cheaper to run on long inputs.
field: language-inference
cues: KV cache, key-value cache, speculative decoding|sampling, draft model, inference latency|throughput + LLM, context window extension, length extrapolation, prefilling|prefill
code_cues: |
  \b(compression_ratio|n_kept|draft_tokens|candidate_logits)\b && \b(keys|past_key_values)\b
roles:
  cache-reduction:
    is: Decides how the stored keys and values are made smaller.
    cues: cache compression, compression type, memory reduction
    default: none
    rank: core
    techniques:
      eviction:
        is: The entries of some tokens are dropped for good.
        names: cache|token|KV eviction, evict + token|KV, prune + KV
        labels: dropping, pruning
      selection:
        is: All entries are kept, and each query loads only the relevant ones.
        names: query-aware + sparsity|selection, off-load + CPU, retrieve + KV
        labels: retrieval
      merging:
        is: Similar entries are merged.
        names: merge + KV|token|cache
      quantization:
        is: Entries are stored in a few bits.
        names: KV cache? quantization, quantize + key|KV|cache
      low-rank:
        is: Entries are projected to fewer dimensions.
        names: low-rank + KV|key|cache

  token-importance:
    is: Decides which tokens' entries are worth keeping.
    cues: importance score|criterion, scoring, eviction policy
    after: cache-reduction
    rank: core
    techniques:
      position:
        is: The first few and the most recent.
        names: attention sink, initial token + recent|window
        labels: recency, window, sink
        code: |
          \bn_sink\b && !softmax
      attention:
        is: Those that have received the most attention.
        names: heavy hitter, accumulated|cumulative attention
        beats: position
        code: |
          attentions?\.(sum|mean)\(
      recent-attention:
        is: Those that the last few queries attend to.
        names: observation window
        kind_of: attention
        code: |
          window_attention\(
      key-statistics:
        is: Those whose keys or values stand out in norm or direction.
        names: L2 norm + key
        labels: norm
        beats: position
        code: |
          keys\.norm\(
      learned:
        is: A trained predictor decides.
        names: learned|trainable + eviction|retaining|gate
        beats: position

  cache-budget:
    is: Decides how the cache's room is shared out.
    cues: budget allocation
    after: token-importance
    default: uniform
    techniques:
      uniform:
        is: Every layer and head keeps as much.
        labels: none, fixed
      by-layer:
        is: Some layers keep more than others.
        names: layer-wise + budget|allocation, different + cache size + layer, pyramid
        labels: layer
        beats: uniform
      by-head:
        is: Some heads keep more than others.
        names: head-wise + budget|allocation, retrieval head
        labels: head, adaptive
        beats: uniform

  drafter:
    is: Decides where the tokens that are guessed ahead come from.
    cues: draft source|model, drafting
    default: none
    rank: core
    techniques:
      small-model:
        is: A separate, smaller model writes them.
        names: draft|approximation model
        labels: independent
      heads:
        is: Light heads on the large model's states predict them.
        names: decoding|draft|prediction head, feature-level + autoregression
        beats: small-model
      skipped-layers:
        is: The large model itself, with layers left out.
        names: self-speculative, skip + layer + draft
        labels: self
        beats: small-model
      lookup:
        is: They are copied from the prompt or a store of n-grams.
        names: prompt lookup, retrieve + draft, n-gram pool
        labels: retrieval
        beats: small-model
      fixed-point:
        is: A block of guesses is iterated until it settles.
        names: Jacobi
        beats: small-model

  draft-shape:
    is: Decides how many guessed continuations are checked at once.
    cues: verification, draft structure
    after: drafter
    default: chain
    techniques:
      chain:
        is: One sequence.
        labels: sequence, none
      tree:
        is: A tree of alternatives, under a tree-shaped mask.
        names: tree attention|verification, token|draft tree
        beats: chain

  position-extension:
    is: Decides how positions beyond the training length are handled.
    cues: context extension, position scaling, extrapolation
    default: none
    rank: core
    techniques:
      interpolation:
        is: All positions are scaled down into the trained range.
        names: position|positional|linear interpolation
        labels: linear
      base:
        is: The rotary base is raised, which slows the low frequencies most.
        names: NTK-aware, base frequency
        labels: ntk
        beats: interpolation
      by-frequency:
        is: Each rotary frequency gets a scale of its own.
        names: YaRN, NTK-by-parts, non-uniform + interpolation
        beats: interpolation, base
      remapping:
        is: Large distances are capped, grouped or skipped.
        names: grouped attention + position, distance ceiling, skip-wise, position index + re-assign
        beats: interpolation

  text/decoding: {rank: usual}
  shared/backbone: {rank: hidden}
  shared/learner: {rank: hidden}
