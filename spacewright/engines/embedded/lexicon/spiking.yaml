field: spiking
cues: spiking neural network|neuron, SNN, membrane potential, spike train, neuromorphic, firing rate|threshold
code_cues: |
  \b(v_threshold|surrogate_function|spike_grad|LIFNode)\b
roles:
  neuron:
    is: Decides how a neuron's potential evolves.
    cues: neuron model, dynamics
    heads: neuron
    rank: core
    techniques:
      integrating:
        is: Inputs add up with no leak.
        names: integrate-and-fire, IF neuron
        code: |
          \bIFNode\(
      leaky:
        is: The potential decays at a fixed rate.
        names: leaky integrate-and-fire, LIF
        code: |
          \bLIFNode\(|snn\.Leaky\(
        beats: integrating
      learnable:
        is: The decay or the threshold is trained.
        names: learnable membrane time constant, parametric leaky|LIF, trainable leak|threshold
        beats: leaky
      adaptive:
        is: The threshold rises after each spike.
        names: adaptive threshold, spike-frequency adaptation
        beats: leaky

  learning-rule:
    is: Decides how the weights are learned despite the spikes' steps.
    cues: training method, learning rule
    rank: core
    techniques:
      surrogate:
        is: Backpropagation through time uses a smooth stand-in for the spike's derivative.
        names: surrogate gradient, spatio-temporal backpropagation, pseudo-derivative
      conversion:
        is: An ordinary network is trained and then converted.
        names: ANN-to-SNN, ANN-SNN conversion
      plasticity:
        is: Local rules follow the timing of spikes.
        names: spike-timing-dependent plasticity, STDP
      online:
        is: Traces carry the gradient forward in time.
        names: eligibility trace, online training through time
        beats: surrogate

  input-coding:
    is: Decides how inputs become spikes.
    cues: input encoding|coding
    rank: core
    techniques:
      direct:
        is: The first layer reads real values at each step.
        names: direct encoding|coding|input, encoding layer
      rate:
        is: Spikes are drawn in proportion to the value.
        names: Poisson, rate coding
      latency:
        is: Larger values spike earlier.
        names: time-to-first-spike, latency|temporal coding

  reset:
    is: Decides what happens to the potential after a spike.
    cues: reset mechanism
    after: neuron
    default: hard
    techniques:
      hard:
        is: It returns to rest.
        names: hard reset, reset to zero
      soft:
        is: The threshold is subtracted.
        names: soft reset, reset by subtraction

  shared/learner: {rank: hidden}
  shared/backbone: {rank: usual}
  shared/activation: {rank: hidden}
  shared/loss: {rank: usual}
