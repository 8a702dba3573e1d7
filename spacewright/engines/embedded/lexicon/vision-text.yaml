field: text-reading
cues: scene text, text recognition|recognizer|detection|spotting, optical character recognition, OCR, irregular|curved text, ICDAR, IIIT5K, handwriting recognition
code_cues: |
  (?i)\b(ctc_?(loss|decode|best_path)|num_fiducial|max_label_length)\b && (?i)vocab|char && !(?i)audio|mel|wav
roles:
  rectification:
    is: Decides whether the image is straightened before it is read.
    cues: rectification, transformation stage
    default: none
    rank: core
    techniques:
      spline:
        is: A learned thin-plate or affine warp straightens the text.
        names: thin-plate spline, TPS, spatial transformer, rectification network
        code: |
          grid_sample\(

  context:
    is: Decides how the columns of features see one another.
    cues: sequence modeling, contextual
    after: rectification
    default: none
    rank: core
    techniques:
      recurrent:
        is: A bidirectional recurrent network runs along the line.
        names: Bi-LSTM, bidirectional LSTM, BLSTM
        code: |
          \b(LSTM|GRU)\(
      self-attention:
        is: Transformer layers relate all positions.
        names: Transformer encoder, self-attention, vision Transformer

  transcription:
    is: Decides how features become a string of characters.
    cues: prediction stage, decoder, decoding
    after: context
    rank: core
    techniques:
      ctc:
        is: Each column predicts a character or a blank, and repeats are collapsed.
        names: connectionist temporal classification, CTC
        code: |
          ctc_loss\(|CTCLoss\(
      autoregressive:
        is: An attention decoder emits one character at a time.
        names: attention-based|attentional decoder|sequence-to-sequence, Transformer decoder, autoregressive decoder|decoding
        labels: attention
      parallel:
        is: One query for each position predicts all characters at once.
        names: parallel visual? attention|decoding, position attention
      segmentation:
        is: Each pixel is classified as a character.
        names: character segmentation

  language-knowledge:
    is: Decides how knowledge of spelling corrects the reading.
    cues: language model, linguistic, semantic
    after: transcription
    default: none
    techniques:
      explicit:
        is: A separate language module revises the visual prediction.
        names: semantic reasoning, iterative correction, cloze
      permuted:
        is: One decoder is trained on many orders or maskings of the characters.
        names: permutation language modeling, permuted autoregressive

  text-region:
    is: Decides how a detected piece of text is described.
    cues: text representation, detection output
    techniques:
      boxes:
        is: Rotated boxes or quadrilaterals are regressed.
        names: rotated box|rectangle, quadrangle, quadrilateral
      kernels:
        is: Shrunk regions are segmented and then grown.
        names: text kernel, shrunk + polygon|region, differentiable binarization
      components:
        is: Characters or segments are found and linked.
        names: affinity score, segment + link
      curves:
        is: The outline is a parametric curve.
        names: Bezier curve, Fourier contour

  shared/learner: {rank: hidden}
  shared/backbone: {rank: core}
  shared/pooling: {rank: hidden}
  shared/downsampling: {rank: hidden}
