field: restoration
roles:
  feature-fusion:
    is: Decides whether the outputs of many blocks are gathered before reconstruction.
    cues: feature fusion|aggregation, hierarchical feature
    after: body-block
    default: none
    rank: core
    techniques:
      none:
        is: Only the last block's output goes on.
      concatenation:
        is: The outputs of all blocks are concatenated and compressed.
        names: global|hierarchical feature fusion, cascading connection|mechanism, concatenate + output of + all + block
        code: |
          cat\((RDBs_out|\[?out_B1|local_features)
      attention:
        is: Attention weighs the blocks' outputs.
        names: layer attention, selective kernel feature fusion

  self-attention:
    is: Decides among which positions or channels attention is computed.
    cues: self-attention type|scope, non-local, long-range
    after: body-block
    default: none
    rank: core
    techniques:
      non-local:
        is: Every position attends to all others, or to those hashed alike.
        names: non-local + attention|block|module|operation
        labels: global
        code: |
          NonLocal\w*\(
      window:
        is: Positions attend within local windows.
        names: shifted|local|rectangle window, window-based + attention
        code: |
          window_partition\(
      channel:
        is: Channels attend to one another, at a cost linear in the pixels.
        names: transposed attention, cross-covariance, self-attention across channel
        labels: transposed
        code: |
          normalize\(q && temperature

  feature-domain:
    is: Decides whether features are also processed as frequencies.
    cues: frequency domain, transform
    default: spatial
    techniques:
      spatial:
        is: Only pixels and their neighbourhoods are used.
        labels: none
      fourier:
        is: Some layers act on the Fourier transform.
        names: fast Fourier convolution, Fourier transform + feature|block
        code: |
          fft\.r?fft[2n]\(
      wavelet:
        is: Wavelet subbands replace pooling and upsampling.
        names: wavelet transform
        code: |
          \bDWT\w*\(

  degradation-input:
    is: Decides whether the network is told how the image was degraded.
    cues: degradation prior|conditioning, noise level
    default: none
    techniques:
      given:
        is: A map of the noise level or blur kernel is a further input.
        names: noise level map, degradation map
      estimated:
        is: A subnetwork estimates the degradation and conditions the rest.
        names: noise estimation subnetwork, kernel estimation|predictor, degradation representation
        beats: given
