field: quantization
cues: post-training quantization, quantization-aware, bit-width, low-bit, low-precision, full-precision, quantized network|model|weight, weight quantization, binary neural? network|weight, INT8, 4-bit, quantization error
code_cues: |
  (?i)\b(zero_point|fake_quant\w*|[wa]_?bits?|n_?bits|num_bits|bit_?width|q_?max|maxq)\b
roles:
  quantization-stage:
    is: Decides whether the network is trained with quantisation or converted afterwards.
    cues: training regime|requirement, when + quantize, retraining
    rank: core
    techniques:
      aware-training:
        is: The network is trained or fine-tuned with rounding in the forward pass.
        names: quantization-aware training, QAT, train + quantized|binary|low-precision + network, simulated quantization
        hints: straight-through
        labels: qat, training
      post-training:
        is: A trained network is converted with the help of a small calibration set.
        names: post-training quantization, PTQ, calibration set|data
        labels: ptq, calibration
      data-free:
        is: A trained network is converted with no real data at all.
        names: data-free|zero-shot quantization, calibration-free, without + calibration data
        kind_of: post-training

  quantized-tensors:
    is: Decides which tensors are held in low precision.
    cues: quantization target|scope, what + quantized, weight and activation
    rank: core
    techniques:
      weights:
        is: Only the weights; activations stay in floating point.
        names: weight-only, only + weight + quantize, W4A16
        hints: weight quantization
        labels: weight-only
      weights-and-activations:
        is: Both the weights and the inputs of each layer.
        names: weight and activation, activation and weight, activation quantization, W8A8, W4A4
        labels: both
        beats: weights
      gradients-too:
        is: The gradients of the backward pass as well.
        names: quantize|quantized gradient, low bitwidth gradient, fully quantized training
        beats: weights-and-activations
      cache:
        is: The stored keys and values of attention.
        names: KV cache quantization

  levels:
    is: Decides which values a quantised number can take.
    cues: quantizer type, quantization level|grid|scheme, number format, precision, codebook
    heads: quantizer
    default: uniform
    rank: core
    techniques:
      uniform:
        is: Evenly spaced integers times a scale.
        names: uniform|linear|affine|integer quantization|quantizer
        labels: integer, linear
        code_hints: |
          round\([^\n]*/ [\w.]*(scale|delta|step)
      binary:
        is: Two values, given by the sign.
        names: binarize, binarization, binary weight|activation, 1-bit
        code: |
          \bsign\(|\.sign\(\)
      ternary:
        is: Minus one, zero and one, times a scale.
        names: ternary, ternarize
      logarithmic:
        is: Powers of two, or sums of them.
        names: power-of-two, powers of two, logarithmic quantization
        kind_of: non-uniform
      non-uniform:
        is: Unevenly spaced values, from clustering, quantiles or training.
        names: non-uniform quantization|quantizer, k-means + weight|centroid, NormalFloat, learned quantization level|basis
        labels: codebook
      vector:
        is: Groups of weights are replaced by entries of a codebook.
        names: vector|product|additive quantization, lattice codebook
      floating-point:
        is: A float with few exponent and mantissa bits.
        names: FP8, FP4, minifloat

  range-setting:
    is: Decides how the scale or clipping range is found.
    cues: clipping range|threshold, scale factor, step size, calibration, range estimation
    after: levels
    rank: core
    techniques:
      min-max:
        is: It spans the extreme values observed.
        names: min-max, absmax, absolute maximum, maximum absolute value
        code_hints: |
          \.a?max\( && \.a?min\(|abs\(
      statistic:
        is: It follows from the mean magnitude, a percentile or an assumed distribution.
        names: percentile, mean|average of absolute + weight|value, analytical clipping
      error-search:
        is: It is searched to minimise the quantisation error.
        names: grid search + scale|clipping, minimize + MSE|KL + clipping|range|scale
        labels: mse
      learned:
        is: It is a parameter trained by gradient descent.
        names: learned|learnable|trainable|parameterized step|clipping|scale|scaling|interval|threshold
        code: |
          (scale|alpha|step\w*|clip\w*|\bs) = [\w.]*Parameter\(
        beats: min-max
      fixed:
        is: It is a constant.
        names: clip + fixed range
        labels: none

  scale-granularity:
    is: Decides how many values share one scale.
    cues: granularity, share scale
    after: range-setting
    techniques:
      per-tensor:
        is: One scale serves a whole layer.
        names: per-tensor, per-layer + scale|quantization
        labels: layerwise
      per-channel:
        is: Each output channel or token has its own scale.
        names: per-channel, channel-wise, per-token, vector-wise, per-row
        beats: per-tensor
      per-group:
        is: Each small block of consecutive weights has its own scale.
        names: group-wise, per-group, group size, block-wise quantization
        code: |
          group_?size = \d
        beats: per-channel, per-tensor

  rounding:
    is: Decides how a value is assigned to a level.
    cues: rounding, error compensation, reconstruction
    after: range-setting
    default: nearest
    rank: core
    techniques:
      nearest:
        is: Each value goes to the closest level.
        hints: round-to-nearest
        labels: rtn, none, deterministic
      stochastic:
        is: Values round up or down at random, in proportion to their distance.
        names: stochastic rounding|binarization
      learned:
        is: Whether to round up or down is optimised to reproduce a layer's or block's output.
        names: adaptive|learned rounding, block reconstruction, block-wise reconstruction
      error-feedback:
        is: Weights are rounded in turn, and the rest are adjusted with curvature to cancel the error.
        names: inverse Hessian, Hessian inverse, optimal brain, error compensation, second-order information
        labels: hessian
        code: |
          \bHinv\b|cholesky_inverse

  outlier-handling:
    is: Decides how a few very large values are kept from ruining the range.
    cues: outlier, salient weight|channel
    default: none
    rank: core
    techniques:
      mixed-precision:
        is: The outliers are kept apart in higher precision.
        names: mixed-precision decomposition, outlier + FP16|16-bit|higher precision, dense-and-sparse
      rescaling:
        is: Channels are scaled so that the difficulty moves between activations and weights.
        names: equivalent transformation, migrate + difficulty, smoothing factor, cross-layer equalization, scale + salient channel
        labels: smoothing, scaling
      rotation:
        is: An orthogonal transform spreads the outliers over all channels.
        names: Hadamard, rotation matrix, incoherence processing

  rounding-gradient:
    is: Decides how gradients pass the rounding step.
    cues: gradient estimator|approximation, backward pass
    after: rounding
    default: none
    techniques:
      straight-through:
        is: Rounding is treated as the identity in the backward pass.
        names: straight-through, STE
        code: |
          \(\w*\.?round\([^\n]*- \w+\)\.detach\(\)|round_(ste|pass)
      soft:
        is: A smooth function stands in for the steps and is sharpened during training.
        names: soft quantization, differentiable approximation + sign|round, piecewise polynomial + sign
        beats: straight-through
      noise:
        is: Added noise imitates rounding.
        names: pseudo quantization noise

  bit-allocation:
    is: Decides whether all layers get the same number of bits.
    cues: bit allocation|assignment, bit-width per layer
    default: uniform
    techniques:
      uniform:
        is: One width serves all layers, bar perhaps the first and the last.
        labels: fixed, none
      mixed:
        is: Each layer's width is searched or set by its sensitivity.
        names: mixed-precision quantization, different bit-width + layer

  shared/learner: {rank: hidden}
  shared/backbone: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/output-head: {rank: hidden}
  shared/downsampling: {rank: hidden}
  shared/attention-pattern: {rank: hidden}
