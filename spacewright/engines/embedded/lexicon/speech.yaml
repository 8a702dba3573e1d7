field: speech
cues: >-
  speech recognition|representation|translation|processing|signal, ASR, word error rate, WER, LibriSpeech, utterance,
  acoustic model|feature, phoneme, transcription, raw audio|waveform, SUPERB, speaker verification|recognition,
  audio classification|tagging|representation, AudioSet, keyword spotting, spoken
code_cues: |
  \b(input_values|input_features|num_mel_bins|n_mels|feat_extract_\w+)\b
  \b(ctc_loss\w*|CTCLoss|mask_time_prob|conv_stride|input_feat_per_channel|MelSpectrogram)\b
roles:
  audio-input:
    is: Decides in which form the audio signal enters the network.
    cues: input representation|feature|format, acoustic feature, front-end, audio input
    rank: core
    techniques:
      waveform:
        is: Raw waveform samples are read directly, by a learned convolutional encoder.
        names: raw audio|waveform|speech|signal, waveform encoder|input, convolutional feature|waveform encoder
        labels: raw, raw audio, time domain
        code: |
          input_values\[:, None\]|input_values\.unsqueeze\(1\)|\bconv_(stride|kernel)\b[^\n]*\b(10, 3|5, 2)|Conv1d\(\s*(in_channels=)?1,
      filterbank:
        is: Log-mel filterbank energies, a spectrogram of short frames, are computed beforehand.
        names: log-mel, mel spectrogram|filterbank|filter-bank|scale|bin, filter-bank, fbank, log spectrogram, spectrogram + input
        hints: spectrogram
        labels: mel, spectrogram, log mel
        code: |
          \b(num_mel_bins|n_mels|input_feat_per_channel|MelSpectrogram|fbank)\b
          \binput_features\b && !input_values\[
      mfcc:
        is: Mel-frequency cepstral coefficients are computed beforehand.
        names: MFCC + input, mel-frequency cepstral + input
        hints: MFCC
        code: |
          (?i)\bmfcc\(
      learned-filters:
        is: A bank of parametric band-pass filters is learned on the waveform.
        names: sinc function|filter|convolution, learnable front-end|filterbank, Gabor filter
        code: |
          SincConv\w*\(
        kind_of: waveform
      discrete-tokens:
        is: The audio is first turned into discrete codes by a codec or by clustering.
        names: audio|codec|speech token + input, discretized audio|speech + input

  subsampling:
    is: Decides how the input is shortened into the frames that the encoder reads.
    cues: subsampling, downsampling, front-end, feature encoder|extractor, frame rate
    after: audio-input
    rank: core
    default: none
    techniques:
      waveform-convolutions:
        is: A deep stack of strided one-dimensional convolutions turns the waveform into frames.
        names: convolutional feature|waveform encoder, temporal convolution + raw audio|waveform, seven + block|layer + convolution
        labels: cnn, conv stack, feature encoder
        code: |
          \bnum_feat_extract_layers\b|\bconv_stride\b|Conv1d\(\s*(in_channels=)?1,
      convolutional-subsampling:
        is: One or two strided convolutions over the spectrogram lower the frame rate.
        names: convolution|convolutional subsampling|downsampling, two convolution|convolutional layer + stride, VGG + front-end|block
        labels: conv subsampler
        code: |
          \w*Subsampl\w*\(|Conv[12]d\([^\n]*kernel_size ?= ?3, stride ?= ?2 && !num_feat_extract_layers|Conv1d\(\s*(in_channels=)?1,
      frame-stacking:
        is: Neighbouring frames are concatenated, at the input or between layers.
        names: frame stacking, stack + consecutive|adjacent frame, pyramidal BLSTM|LSTM|RNN, time reduction
        labels: stacking, linear projection
        code_hints: |
          feature_projection_input_dim
      patches:
        is: The spectrogram is cut into two-dimensional patches, like an image.
        names: spectrogram patch, patch embedding, split + spectrogram + patch
        code: |
          \w*PatchEmbed\w*\(

  backbone:
    is: Decides the kind of network that puts the audio frames in context.
    cues: encoder, encoder type, context network, backbone, architecture, encoder block|layer, acoustic model
    heads: encoder
    after: subsampling, position-encoding
    rank: core
    techniques:
      recurrent:
        is: Recurrent layers, such as bidirectional LSTMs or GRUs, step through the frames.
        names: LSTM, BLSTM, BiLSTM, GRU, recurrent neural? network|layer, RNN
        labels: rnn, lstm
        code: |
          \b(LSTM|GRU|RNN)\(
        beats: convolutional
      convolutional:
        is: Only convolutions over time are used, perhaps separable or dilated.
        names: fully convolutional, convolutional neural? network|model|architecture|acoustic, time-channel separable, time-depth separable, TDNN, time delay neural, CNN
        labels: cnn, conv
        code_hints: |
          Conv[12]d\(
      transformer:
        is: A stack of self-attention and feed-forward blocks.
        like: shared/backbone/transformer
        beats: convolutional, recurrent
      conformer:
        is: Each block adds a convolution module to self-attention, between two half-step feed-forward layers.
        names: Conformer, convolution-augmented Transformer, convolution module + self-attention
        code: |
          \bself\.conv(olution)?_module\(|\bdepthwise_conv\( && (?i)glu|attn|attention
        beats: convolutional, recurrent
        kind_of: transformer
      branched:
        is: Attention and a convolutional gated MLP run in parallel branches that are merged.
        names: Branchformer, cgMLP, parallel branch + attention
        beats: conformer, transformer
      multi-rate:
        is: The middle blocks run at a lower frame rate, and the sequence is upsampled again.
        names: temporal U-Net, U-Net-like + frame rate, squeezed context network
        labels: squeezed
        code: |
          \bsqueeze_factor\b
        kind_of: transformer
      state-space:
        like: shared/backbone/state-space
        beats: convolutional, recurrent

  transcription:
    is: Decides how the encoded frames are aligned with, and turned into, output tokens.
    cues: decoder, output head|layer, alignment, recognition objective, decoding, fine-tuning loss
    after: backbone
    rank: core
    techniques:
      ctc:
        is: A linear layer labels each frame independently, and connectionist temporal classification sums over alignments with blanks.
        names: CTC, connectionist temporal classification
        labels: encoder-only
        code: |
          \bctc_loss\w*|CTCLoss\(
        code_hints: |
          \b(mask_time_prob|add_adapter)\b
      attention-decoder:
        is: An autoregressive decoder attends to the encoder through cross-attention and writes one token at a time.
        names: encoder-decoder, sequence-to-sequence, seq2seq, attention-based decoder|model, attention|Transformer|autoregressive decoder, AED
        labels: attention, seq2seq
        code: |
          self\.decoder = (?![\w.]*Linear) && self\.encoder = && decoder_input|encoder_hidden_states
      transducer:
        is: A prediction network over past labels and a joint network emit tokens frame by frame.
        names: transducer, RNN-T, RNNT, prediction network + joint network
        labels: rnnt
        code: |
          (?i)rnnt_?loss|\bjoiner\b|joint_?net
        beats: ctc
      joint-ctc-attention:
        is: A CTC head and an attention decoder share the encoder, and are trained and decoded together.
        names: joint|hybrid CTC-attention, CTC-attention, attention rescoring
        labels: hybrid
        code: |
          \bctc_weight\b
        beats: ctc, attention-decoder
      non-autoregressive:
        is: All the tokens are predicted in parallel, after their number is estimated or by refining masks.
        names: continuous integrate-and-fire, CIF, non-autoregressive decoder|Transformer, mask-predict
        beats: attention-decoder
      hidden-markov:
        is: The network scores the states of a hidden Markov model, on forced alignments.
        names: DNN-HMM, hybrid HMM, senone, lattice-free MMI, LF-MMI
      language-model-decoder:
        is: Projected audio features prompt a pre-trained large language model.
        names: audio|speech encoder + LLM, speech|audio language model + adapter|projector
        code: |
          \blanguage_model\b && (?i)audio_(tower|token)|projector
        beats: attention-decoder

  speech-pretraining:
    is: Decides what the model learns to predict from unlabelled audio.
    cues: pre-training objective|task|loss, self-supervised objective|task, pretext task, training signal
    after: backbone, target-units
    default: supervised
    rank: core
    techniques:
      supervised:
        is: There is no pretext task, and the model learns from transcripts alone.
        names: weakly supervised, weak supervision
      contrastive:
        is: The true latent of a masked or future frame must be told apart from distractors.
        names: contrastive loss|task|objective|learning, InfoNCE, contrastive predictive coding, distractor
        code: |
          \b(num_negatives|contrastive_logits\w*)\b
      future-contrastive:
        is: From past context, the true future frames are told apart from negative samples.
        names: contrastive predictive coding, CPC, future + negative|distractor sample
        kind_of: contrastive
        implies: pretraining-context/past-only
      masked-prediction:
        is: Discrete pseudo-labels of the masked frames are classified, with a cross-entropy loss.
        names: masked prediction, masked language modeling, MLM, predict + cluster assignment|target, BERT-like prediction
        labels: masked unit prediction, classification, predictive
        implies: pretraining-context/masked
      contrastive-and-masked:
        is: A contrastive loss and a masked prediction loss are optimised together.
        names: combine contrastive learning + MLM|masked
        beats: contrastive, masked-prediction
      reconstruction:
        is: The masked or altered acoustic features themselves are reconstructed.
        names: masked acoustic model|modeling, masked reconstruction|autoencoder, reconstruct + masked|altered|original frame|spectrogram|feature, reconstruction loss
        labels: generative
      autoregressive:
        is: The features of future frames are regressed from the past ones.
        names: autoregressive predictive coding, APC
        implies: pretraining-context/past-only
        kind_of: reconstruction
      teacher-regression:
        is: A student regresses the contextual representations of a teacher, often its own moving average.
        names: self-distillation, exponential|exponentially moving average + teacher, contextualized target|latent
        labels: distillation, latent regression

  pretraining-context:
    is: Decides which frames the model sees when it predicts its pre-training targets.
    cues: context, prediction direction, masked or future
    after: speech-pretraining
    default: none
    techniques:
      past-only:
        is: Only past frames are seen, and future ones are predicted.
        names: predict + future frame|sample|observation|step, future prediction, future time step
        labels: causal, future, autoregressive, unidirectional
      masked:
        is: Spans of frames are masked and predicted from the context on both sides.
        names: masked prediction|frame|region|span, masked time step, mask + span|proportion + frame|step|output
        labels: bidirectional, masking

  target-units:
    is: Decides how speech is made discrete, as targets for pre-training.
    cues: quantization, quantizer, target, discrete unit, codebook
    after: subsampling
    default: none
    rank: core
    techniques:
      gumbel:
        is: Codebook entries are chosen by a Gumbel softmax and learned with the model.
        names: Gumbel softmax, product quantization
        code: |
          gumbel_softmax\(|\bnum_codevector\w*
      offline-clustering:
        is: Features are clustered beforehand by k-means, and the cluster ids are the labels.
        names: k-means, offline clustering, acoustic unit discovery
        labels: kmeans, cluster
      online-codebook:
        is: The nearest entry of a codebook that is updated during training is chosen.
        names: online k-means|clustering, VQ-VAE, vector quantization layer
      random-projection:
        is: A frozen random projection and a frozen random codebook give the labels.
        names: random-projection quantizer

  input-masking:
    is: Decides how parts of the audio are hidden or corrupted in training.
    cues: masking, augmentation, corruption
    after: subsampling
    default: none
    techniques:
      span-masking:
        is: Spans of time steps, and perhaps bands of frequencies or channels, are masked.
        names: Spec-Augment, time|frequency|span masking, mask + span|consecutive + time step|frame
        labels: specaugment
        code: |
          _compute_mask_indices\(|(Time|Frequency)Masking\(
      utterance-mixing:
        is: Noise or another speaker's speech is mixed into the input.
        names: utterance mixing, overlapped|overlapping speech + simulate, speech denoising + masked
        beats: span-masking

  feature-normalization:
    is: Decides how the convolutional feature encoder is normalised.
    cues: feature encoder|extractor normalization, convolution normalization
    after: subsampling
    default: none
    techniques:
      group-norm-first:
        is: Only the first convolution is followed by group normalisation.
        labels: group
        code: |
          feat_extract_norm = 'group'|self\.groupnorm\(
      layer-norm-each:
        is: Every convolution is followed by layer normalisation.
        labels: layer
        code: |
          feat_extract_norm = 'layer'|conv_layers = [^\n]*\n?[^\n]*\[\w*ConvLayer\( && !GroupNorm

  output-units:
    is: Decides the units in which the transcript is written.
    cues: output unit|token|vocabulary, modeling unit
    after: transcription
    techniques:
      characters:
        is: Letters or graphemes.
        names: grapheme, character-level|character-based|letter-based, character token|vocabulary|sequence|output|target
      subwords:
        is: Word pieces from a learned subword vocabulary.
        names: word-piece, sub-word, BPE, byte-pair, SentencePiece
      phonemes:
        is: Phonemes, turned into words by a pronunciation lexicon.
        names: phoneme|phone label|target|sequence, context-dependent phone

  language-model-fusion:
    is: Decides whether a separate language model takes part in decoding.
    cues: external? language model, LM, rescoring
    after: transcription
    default: none
    techniques:
      n-gram:
        is: Beam search adds the scores of a count-based n-gram model.
        names: n-gram|4-gram|5-gram|trigram language|LM, KenLM
      neural:
        is: A neural language model is fused into the beam search or rescores its hypotheses.
        names: shallow|deep|cold fusion, Transformer|LSTM|RNN|neural LM, Transformer|LSTM|RNN|neural language model
        beats: n-gram

  streaming:
    is: Decides how much future audio the encoder may see.
    cues: streaming, latency, look-ahead, causality
    after: backbone
    default: offline
    techniques:
      offline:
        is: The whole utterance is seen at once.
        labels: full context, non-streaming, bidirectional
      streaming:
        is: The encoder is causal, or sees only a chunk and a short look-ahead.
        names: streaming speech|ASR|recognition|model|encoder, chunk-wise|chunk-based|block-wise attention|processing, limited right context, dynamic chunk
        labels: online, causal, chunked

  utterance-pooling:
    is: Decides how the frames are summarised into one vector for a speaker or a clip.
    cues: pooling, utterance-level embedding|representation, temporal aggregation
    after: backbone
    rank: detail
    techniques:
      temporal-average:
        is: The frames are averaged over time.
        names: temporal average pooling
      statistics:
        is: The mean and the standard deviation over time are concatenated.
        names: statistics pooling
      attentive-statistics:
        is: Attention weights the frames before their mean and deviation are taken.
        names: attentive statistics|statistic pooling, self-attentive pooling
        kind_of: statistics

  shared/learner: {rank: hidden}
  shared/pretraining: {rank: hidden}
  shared/skip-connection: {rank: hidden}
  shared/loss:
    rank: detail
    after: transcription
    techniques:
      angular-margin:
        is: A softmax over cosine similarities, with a margin on the true class.
        names: additive angular? margin, AAM-softmax, AM-softmax, ArcFace
        beats: cross-entropy
  shared/norm-placement: {rank: core}
  shared/activation: {rank: usual}
  shared/position-encoding:
    rank: core
    after: subsampling
    techniques:
      gated-relative-bias:
        is: A bucketed relative position bias is scaled by a gate computed from the content of the query.
        names: gated relative position bias
        code: |
          gated_position_bias
        kind_of: relative-bias
  shared/augmentation:
    techniques:
      speed-perturbation:
        is: Recordings are played slightly faster or slower.
        names: speed|tempo perturbation
      reverberation:
        is: Recordings are convolved with room responses and mixed with background noise.
        names: room impulse response, RIR, MUSAN
