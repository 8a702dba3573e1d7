# Machine translation and other sequence-to-sequence learning.
field: translation
cues: machine translation, NMT, SMT, BLEU, WMT, IWSLT, source sentence|language, target sentence|language, parallel corpus|data, translation quality|task|model|system, English-German|English-French|English-to-German|English-to-French, newstest
code_cues: |
  \b(src_tokens|src_lengths|prev_output_tokens|tgt_dict|src_vocab\w*)\b
roles:
  attention-span:
    is: Decides which source positions the decoder may attend to at a step.
    cues: attention span|scope|window, global or local
    after: text/attention-score
    default: global
    rank: detail
    techniques:
      global:
        is: Every source position is weighed at every step.
        names: global attention|attentional
        labels: soft, full
      local:
        is: Only a window around a predicted or aligned position is weighed.
        names: local attention|attentional, predictive alignment
        beats: global
      monotonic:
        is: Attention moves only forwards through the source, so output can begin before it ends.
        names: monotonic attention, wait-k, simultaneous translation
        beats: global

  monolingual-data:
    is: Decides how text without translations is put to use.
    cues: monolingual data|corpus, data augmentation, semi-supervised, extra|synthetic data, training data
    default: none
    rank: core
    techniques:
      none:
        is: Only parallel sentence pairs are trained on.
        labels: parallel only, parallel, supervised
      back-translation:
        is: A reverse model translates target-language text to make synthetic source sentences.
        names: back-translation|back-translate, synthetic parallel|source
        labels: synthetic
      language-model-fusion:
        is: A separately trained language model's scores or states are combined with the decoder's.
        names: shallow|deep|cold fusion, integrate + language model
        labels: lm fusion, fusion
      pretraining:
        is: The encoder and decoder first learn to restore corrupted monolingual text.
        names: denoising|cross-lingual|multilingual|unsupervised pre-training, pre-train + monolingual, denoising auto-encoding
        labels: denoising
      dual-learning:
        is: Models for the two directions reward each other for round trips.
        names: dual learning, round-trip + reconstruct
      self-training:
        is: The model's own translations of source text are further training pairs.
        names: self-training, forward translation

  languages:
    is: Decides how many language pairs one model serves, and what they share.
    cues: multilingual, language pair, parameter sharing across language
    default: bilingual
    techniques:
      bilingual:
        is: One model translates one language into one other.
        labels: single pair, none
      shared:
        is: One network serves many languages, and a token says which to write.
        names: multilingual NMT|model|translation|neural, target language token, artificial token + target language, zero-shot translation, many-to-many
        labels: multilingual, universal
        beats: bilingual
      per-language:
        is: Each language has an encoder, decoder or adapter of its own around shared parts.
        names: language-specific encoder|decoder|adapter|parameter|layer, multi-way
        beats: bilingual, shared

  output-length:
    is: Decides how the length of the output is settled.
    cues: target length, length prediction
    after: text/generation-order
    default: end-token
    rank: detail
    techniques:
      end-token:
        is: Writing stops when an end-of-sentence symbol is produced.
        hints: end-of-sentence symbol|token
        labels: eos, dynamic, none
      predicted:
        is: A classifier predicts the length from the source before decoding.
        names: length prediction|predictor|token, predict target? length
        beats: end-token
      fertility:
        is: Each source word predicts how many output words it yields.
        names: fertility + predict|copy
        beats: end-token, predicted
      upsampled:
        is: An overlong output is produced, and blanks and repeats are collapsed.
        names: CTC, connectionist temporal classification
        beats: end-token, predicted

  language/text-tokenization: {rank: core, default: word}
  text/encoder: {rank: core}
  text/direction: {rank: core}
  text/attention-score: {rank: core}
  text/depth-connections: {rank: usual}
  text/decoding: {rank: core, default: beam}
  text/generation-order: {rank: core}
  text/copying: {rank: usual}
  text/coverage: {rank: usual}
  text/sequence-objective: {rank: usual}
  text/output-softmax: {rank: detail}
  shared/optimizer: {rank: core}
  shared/position-encoding: {rank: usual}
  shared/distillation: {rank: usual}
  shared/backbone: {rank: hidden}
  shared/skip-connection: {rank: hidden}
  shared/attention-pattern: {rank: hidden}
  shared/learner: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/ensembling: {rank: hidden}
