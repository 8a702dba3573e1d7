field: speech-synthesis
cues: >-
  text-to-speech, TTS, speech|audio|waveform synthesis|generation, vocoder, mean opinion score, MOS, LJSpeech,
  prosody, synthesized speech|audio, voice conversion|cloning, audio codec, speaker similarity
code_cues: |
  \b(duration_predictor|length_regulator|postnet|upsample_rates|speaker_embeddings?)\b
  \b(codebook_size|num_quantizers)\b && \b(sampling_rate|audio_\w+)\b
roles:
  generation:
    is: Decides which kind of generative model produces the audio or its features.
    cues: generative model|family|paradigm, decoder type, acoustic model, generation
    after: alignment
    rank: core
    techniques:
      autoregressive:
        is: Frames or samples are generated one at a time, each conditioned on the earlier ones.
        names: autoregressive decoder|model|generation|network, sequence-to-sequence, teacher forcing, stop token
        labels: ar
        code: |
          \bprob_out\b|stop_(token|threshold)|\bprenet\(
      codec-language-model:
        is: A language model predicts the discrete tokens of an audio codec.
        names: codec language model|modeling, language model + acoustic|audio|speech token
        code: |
          \b(num_codebooks|n_codes_total)\b && (?i)lm_head
        kind_of: autoregressive
      feed-forward:
        is: All the frames are regressed in parallel, in one non-autoregressive pass.
        names: non-autoregressive, feed-forward Transformer, generate + in parallel
        labels: parallel, nar
        code: |
          length_regulator\(
      adversarial:
        is: A feed-forward generator is trained against discriminators.
        names: GAN, generative adversarial, adversarial training|loss|learning
        labels: gan
        code: |
          (?i)hifi_?gan\w*\(|Discriminator\w*\(
        beats: feed-forward
        implies: decoding-order/parallel
      flow:
        is: An invertible normalising flow maps noise to speech and is trained by exact likelihood.
        names: normalizing flow, flow-based, affine coupling, inverse autoregressive flow
        beats: feed-forward
        implies: decoding-order/parallel
      variational:
        is: A conditional variational autoencoder links the text to a latent that is decoded into speech.
        names: conditional VAE|variational, posterior encoder
        labels: vae
        code: |
          PosteriorEncoder\(
        beats: flow, adversarial, feed-forward
        implies: decoding-order/parallel
      diffusion:
        is: Noise is turned into speech by iterative denoising.
        names: diffusion probabilistic? model|process|decoder, score-based, denoising diffusion, score matching
        beats: feed-forward
        implies: decoding-order/parallel
      flow-matching:
        is: A learned vector field carries noise to speech along an ordinary differential equation.
        names: flow matching, rectified flow
        beats: diffusion, flow, feed-forward
        implies: decoding-order/parallel
      masked-tokens:
        is: Masked audio tokens are filled in over a few parallel rounds.
        names: masked generative, iterative parallel decoding
        beats: feed-forward
        implies: decoding-order/parallel

  decoding-order:
    is: Decides whether the output is produced step by step or all at once.
    cues: autoregression, decoding order, sequential or parallel
    after: generation
    default: sequential
    techniques:
      sequential:
        like: generation/autoregressive
        labels: autoregressive
      parallel:
        like: generation/feed-forward
        labels: non-autoregressive
        beats: sequential

  alignment:
    is: Decides how the text is aligned with the frames of speech.
    cues: alignment, duration, text-speech alignment
    heads: attention, aligner
    after: text-input
    default: none
    rank: core
    techniques:
      attention:
        is: The decoder learns a soft alignment by attending to the text.
        names: location-sensitive|content-based|guided|encoder-decoder|monotonic|forward attention, attention-based + decoder|seq2seq|sequence-to-sequence
        labels: soft attention
        hints: attention mechanism|module|alignment, Tacotron
      external-durations:
        is: A duration predictor, trained on durations from a teacher or a forced aligner, expands each phoneme.
        names: duration predictor|model, length regulator, forced alignment|aligner, MFA
        labels: duration predictor, durations
        code: |
          duration_predictor\(
        beats: attention
      alignment-search:
        is: The likeliest monotonic alignment is found by dynamic programming during training, and teaches a duration predictor.
        names: monotonic alignment search, MAS
        code: |
          maximum_path\(|monotonic_align
        kind_of: external-durations
      learned-upsampling:
        is: Durations are learned end to end through differentiable upsampling.
        names: Gaussian|learned upsampling, differentiable duration|durator, soft-DTW, soft dynamic time warping
        kind_of: external-durations

  text-input:
    is: Decides the symbols in which the text is given.
    cues: text input|representation|front-end, input symbol
    rank: core
    techniques:
      characters:
        is: Raw characters are read.
        names: character embedding|sequence|input, sequence of character
      phonemes:
        is: The text is first converted into phonemes.
        names: phoneme sequence|embedding|input|encoder, grapheme-to-phoneme, G2P, IPA
        hints: phoneme
      linguistic-features:
        is: Hand-designed linguistic features, aligned to frames, are read.
        names: linguistic feature

  acoustic-target:
    is: Decides which representation stands between the text and the sound.
    cues: intermediate|acoustic|output representation|feature, target
    after: generation
    rank: core
    techniques:
      mel-spectrogram:
        is: A mel spectrogram is predicted, and a separate vocoder makes it audible.
        names: mel spectrogram, mel-scale spectrogram
        labels: mel
        code: |
          \b(num_mel_bins|n_mels|n_mel_channels)\b
      linear-spectrogram:
        is: A linear-frequency magnitude spectrogram is predicted.
        names: linear-scale spectrogram
        beats: mel-spectrogram
      waveform:
        is: The waveform is generated directly, end to end.
        names: text-to-waveform, fully end-to-end, directly + raw waveform|audio
        labels: end-to-end
        beats: mel-spectrogram
      codec-tokens:
        is: Discrete codes of a neural audio codec are predicted.
        names: codec code|token, acoustic token, discrete audio|speech token|code
        labels: discrete
        beats: mel-spectrogram

  vocoder:
    is: Decides what turns acoustic features into a waveform.
    cues: vocoder, waveform generation|synthesis
    heads: vocoder
    after: acoustic-target
    default: none
    rank: core
    techniques:
      signal-processing:
        is: The phase is estimated by an iterative algorithm, or a classical vocoder is used.
        names: Griffin-Lim, WORLD vocoder
      autoregressive:
        is: A network generates the waveform sample by sample.
        names: WaveNet, WaveRNN, LPCNet
      flow:
        is: An invertible network generates all samples in parallel.
        names: WaveGlow, flow-based vocoder
      adversarial:
        is: A convolutional generator, trained against discriminators, upsamples the features.
        names: HiFi-GAN, MelGAN, Parallel WaveGAN, BigVGAN, GAN vocoder, GAN-based vocoder
        labels: gan
        code: |
          (?i)hifi_?gan\w*\(
      inverse-fourier:
        is: Magnitude and phase are predicted and inverted by a short-time Fourier transform.
        names: iSTFT, inverse short-time Fourier, Vocos
        code: |
          \bistft\(
        kind_of: adversarial
      diffusion:
        is: The waveform is denoised step by step.
        names: DiffWave, WaveGrad, diffusion vocoder
      codec-decoder:
        is: The decoder of a neural codec turns the codes into sound.
        names: codec decoder, EnCodec, SoundStream

  prosody:
    is: Decides how pitch, energy and style are modelled.
    cues: prosody, variance, style, expressiveness
    after: text-input
    default: none
    techniques:
      explicit-predictors:
        is: Pitch and energy are predicted explicitly and added to the hidden sequence.
        names: pitch|energy|F0 predictor, variance adaptor
        code: |
          (pitch|energy)_predictor\(
      reference-style:
        is: A style vector is encoded from a reference recording.
        names: style token|encoder|vector, reference encoder, prosody embedding
      stochastic-durations:
        is: Durations are sampled from a learned distribution.
        names: stochastic duration predictor
        code: |
          StochasticDurationPredictor\(

  speaker-conditioning:
    is: Decides how the voice is chosen.
    cues: speaker, voice, multi-speaker
    default: none
    techniques:
      lookup:
        is: Each training speaker has a learned embedding.
        names: speaker embedding|ID|lookup
      speaker-encoder:
        is: An encoder computes the voice's embedding from a sample.
        names: speaker encoder, d-vector, x-vector
        beats: lookup
      audio-prompt:
        is: The model continues a short recording of the voice, in context.
        names: acoustic|audio|speech prompt, in-context learning
        beats: lookup

  audio-discriminator:
    is: Decides at which views of the waveform the discriminators look.
    cues: discriminator
    heads: discriminator
    after: generation
    default: none
    techniques:
      multi-scale:
        is: Discriminators read the waveform at several sampling rates.
        names: multi-scale discriminator|architecture, MSD
      multi-period:
        is: Discriminators read the waveform folded by several periods.
        names: multi-period discriminator, MPD
        beats: multi-scale
      spectral:
        is: Discriminators read spectrograms of several resolutions.
        names: multi-resolution spectrogram? discriminator, STFT discriminator, STFT-based discriminator, MRD
        beats: multi-scale

  shared/learner: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/activation:
    techniques:
      snake:
        is: A squared sine of learned frequency is added to the input.
        names: snake activation|function
        code: |
          \bSnake\w*\(
  autoencoders/quantizer: {rank: usual}
