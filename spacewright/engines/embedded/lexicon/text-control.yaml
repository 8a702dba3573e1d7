# Writing text with a wanted attribute, and rewriting it into another style.
field: controlled-generation
cues: text style transfer, sentiment transfer, controllable|controlled text? generation, attribute control|transfer, non-parallel + text|corpora|data, content preservation, detoxification
roles:
  control:
    is: Decides where the wanted attribute enters.
    cues: control mechanism|stage, conditioning, style injection
    rank: core
    techniques:
      code:
        is: A control token or style embedding conditions one trained model.
        names: control code|token, style|attribute embedding
        labels: embedding, conditional training
      decoders:
        is: Each style has its own decoder.
        names: multi-decoder, style-specific decoder|generator, separate decoder
      prefix:
        is: A small prefix or prompt is tuned for each attribute.
        names: prefix tuning, attribute-specific + prefix|prompt|vector
        labels: prompt
      latent-edit:
        is: Hidden states are moved along an attribute classifier's gradient, or a fixed direction.
        names: gradient + latent|hidden + attribute, steering vector
        labels: gradient, steering
      reweighting:
        is: Token probabilities are reweighted during decoding.
        like: text/decoding/guided
        names: product of experts, anti-expert, future discriminator
      reward:
        is: The model is fine-tuned to earn a reward for the attribute.
        names: reinforcement learning, policy gradient
        labels: reinforcement

  content-separation:
    is: Decides how the content is kept apart from the original style.
    cues: disentanglement, content representation, style removal
    default: none
    rank: core
    techniques:
      adversarial:
        is: A discriminator drives style out of the latent code.
        names: adversarial + latent|encoder|representation, cross-aligned, disentangled latent|representation
      deletion:
        is: Words that mark the style are found and removed.
        names: attribute marker, delete|remove|mask + style|attribute|emotional word|phrase
        labels: explicit, prototype
      translation:
        is: The text is passed through another language.
        names: pivot language

  content-loss:
    is: Decides which signal preserves the meaning without parallel examples.
    cues: content preservation, reconstruction, training signal
    default: reconstruction
    rank: core
    techniques:
      reconstruction:
        is: The input, perhaps noised, is rebuilt in its own style.
        names: self-reconstruction, reconstruction loss, denoising auto-encoder
      cycle:
        is: The text is transferred and then transferred back.
        names: cycle consistency|reconstruction|loss, back-translation, dual learning
        beats: reconstruction
      pseudo-parallel:
        is: Similar sentences of the two styles are matched into training pairs.
        names: pseudo-parallel
        beats: reconstruction

  text/encoder: {rank: core}
  text/decoding: {rank: detail}
  shared/backbone: {rank: hidden}
  shared/learner: {rank: hidden}
