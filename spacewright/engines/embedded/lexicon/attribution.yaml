field: attribution
cues: feature attribution, saliency map, attribution method|map, explanation method, class activation map, interpretability, explainability, Shapley value, visual explanation, heatmap + explain
code_cues: |
  class \w+\(\w*(Attribution|BaseCAM|Explainer\w*)\)
  def (attribute|get_cam_weights|explain_instance|shap_values)\(
roles:
  signal:
    is: Decides how the influence of an input on the prediction is measured.
    cues: attribution mechanism|signal|family, source of importance
    rank: core
    techniques:
      gradient:
        is: The derivative of the output with respect to the input or a layer.
        names: gradient-based, gradient of + class score|output + with respect to
        labels: backpropagation
        code: |
          gradient_func\(|autograd\.grad\(|mean\(grads|grads \*|\* grads|grads ?\*\*
      path-integral:
        is: Gradients are averaged along a path from a reference to the input.
        names: integrated gradient, path integral, straight-line path + baseline
        labels: integrated
        code: |
          \b(n_steps|step_sizes)\b && baseline
        beats: gradient
      modified-backward:
        is: Relevance is passed backwards by rules that replace the true derivative.
        names: relevance propagation, guided backpropagation, deconvnet, rescale rule, deep Taylor
        labels: propagation, rules
        code: |
          register_(full_)?backward_(pre_)?hook|\.register_hook\( && (?i)relu|rule|relevance|delta_in
        beats: gradient
      perturbation:
        is: Parts of the input or of a layer are masked, and the change in output is recorded.
        names: occlusion, perturbation-based, random mask, feature ablation|permutation, gradient-free
        labels: ablation, forward passes
        code: |
          (?i)ablat\w+\(|occlu\w+\(|input_tensors? = [^\n]*\* 
      shapley:
        is: A feature's marginal contribution is averaged over coalitions of the others.
        names: Shapley value, marginal contribution
        kind_of: perturbation
      surrogate:
        is: A simple model is fitted to the predictions on perturbed copies.
        names: local surrogate, interpretable model + locally, sparse linear + explanation
        code: |
          interpretable_model\.fit\(
        beats: perturbation
      learned-mask:
        is: A mask is optimised to keep or destroy the prediction.
        names: meaningful|extremal perturbation, optimize|learn + mask
        code: |
          _mask = Parameter\(
        beats: perturbation
      activations:
        is: The layer's activations or attention weights are used alone.
        names: attention rollout, principal component + activation|feature
        labels: decomposition
        code: |
          get_2d_projection\(activations\)

  level:
    is: Decides which units receive the scores.
    cues: attribution target|level|granularity, explained unit
    rank: core
    techniques:
      input:
        is: Each input feature or pixel.
        names: pixel-space, pixel-wise
        labels: pixel, feature
        code_hints: |
          \binputs\b
      layer:
        is: The feature maps of a hidden layer, enlarged to the input's size.
        names: last|final convolutional layer, class activation map
        labels: feature map
        code: |
          target_layers?|self\.layer\b
        beats: input
      segments:
        is: Groups of features, such as superpixels.
        names: super-pixel
      concepts:
        is: Directions that stand for human concepts.
        names: concept activation vector
      examples:
        is: The training examples.
        names: influence function, training data attribution

  reference:
    is: Decides what stands for an absent feature.
    cues: baseline, reference input
    default: none
    rank: core
    techniques:
      none:
        is: No reference is needed.
      fixed:
        is: One constant input, such as zeros or a blurred image.
        names: black image, zero baseline, reference input|activation
        labels: zero, single
        code_hints: |
          \bbaselines?\b
      distribution:
        is: References are drawn from the data or at random.
        names: background dataset|distribution|sample, distribution of baseline
        code: |
          _is_baseline_dist|_sample_baseline|rand_baseline|_expand_inputs_baselines
        beats: fixed

  smoothing:
    is: Decides whether maps of several noisy copies are averaged.
    cues: noise, smoothing
    default: none
    techniques:
      noise:
        is: Maps of copies with added noise are averaged.
        names: SmoothGrad, add noise + average
        code: |
          \b(stdevs|nt_samples)\b

  input-scaling:
    is: Decides whether the sensitivities are multiplied by the input.
    cues: multiply by input, local or global
    default: none
    techniques:
      times-input:
        is: Scores are multiplied by the input, or by its difference from the reference.
        names: gradient times|x input, element-wise product + input + gradient
        code: |
          input \* gradient|\* \(input - baseline\)|multiply_by_inputs(: bool)? ?= ?True|grads \* activations|activations \* grads

  shared/learner: {rank: hidden}
  shared/backbone: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/pooling: {rank: hidden}
