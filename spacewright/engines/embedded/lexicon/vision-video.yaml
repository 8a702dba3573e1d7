field: video
cues: >-
  action recognition|classification, video classification|recognition|understanding|clip|model|Transformer, Kinetics-400|Kinetics-600, UCF101, UCF-101,
  HMDB51, Something-Something, optical flow, spatio-temporal feature + video, video frame, temporal modeling + video
code_cues: |
  \b(num_frames|tubelet_size|num_segments|n_segment)\b
  \b(Conv3d|BatchNorm3d)\b && (?i)video|temporal|frame
roles:
  temporal-operator:
    is: Decides how information is exchanged between the frames of a video.
    cues: temporal modeling|operator|module|fusion, spatio-temporal operator, motion modeling
    heads: temporal module, attention, convolution
    after: frame-sampling
    rank: core
    techniques:
      late-pooling:
        is: A 2D network reads each frame alone, and the scores or features are averaged.
        names: segmental consensus, late fusion, temporal average pooling
        labels: 2d, none, consensus
      recurrent:
        is: A recurrent network runs over the features of the frames.
        like: shared/backbone/lstm
        labels: rnn
      convolution-3d:
        is: Convolutions with three-dimensional kernels span space and time together.
        names: 3D convolution|convolutional|ConvNet|CNN|kernel, inflated|inflate
        labels: 3d
        code: |
          Conv3d\( && !(?i)patch|tubelet
      factorized-convolution:
        is: A 2D spatial convolution is followed by a 1D temporal one.
        names: 2+1 D, 2+1D, pseudo-3D, separable 3D, spatial convolution + 1D temporal convolution, channel-separated
        code: |
          kernel_size ?= ?\(3, 1, 1\) && kernel_size ?= ?\(1, 3, 3\)
        kind_of: convolution-3d
      shift:
        is: Some channels are shifted to the neighbouring frames inside a 2D network.
        names: temporal shift
        code: |
          TemporalShift\(
        beats: late-pooling, convolution-3d
      difference:
        is: Differences between the features of neighbouring frames excite or add motion cues.
        names: temporal difference, motion excitation
        beats: late-pooling, shift
      joint-attention:
        is: Self-attention runs over all the patches of all the frames at once.
        names: joint space-time, spatio-temporal self? attention, space-time non-local
        hints: self-attention
        labels: joint
        code: |
          tubelet_size
        beats: convolution-3d
      divided-attention:
        is: Attention over time and attention over space are applied separately.
        names: divided space-time|attention, factorized encoder|self-attention, temporal attention + spatial attention
        labels: factorized attention
        code: |
          temporal_att\w*\(
        beats: joint-attention, convolution-3d
      local-attention:
        is: Attention is limited to 3D windows, or runs on pooled keys.
        names: 3D shifted? window, pooling attention
        beats: joint-attention, convolution-3d

  streams:
    is: Decides which parallel pathways read the video.
    cues: stream, pathway, input modality
    default: single
    rank: core
    techniques:
      single:
        is: One pathway reads the RGB frames.
        labels: rgb
      optical-flow:
        is: A second stream reads precomputed optical flow.
        names: two-stream, optical flow + stream|input|stack
      two-rates:
        is: A slow pathway and a fast pathway read different frame rates.
        names: slow pathway, fast pathway
        beats: optical-flow

  frame-sampling:
    is: Decides which frames of a video are read.
    cues: frame sampling, clip
    default: dense
    rank: core
    techniques:
      dense:
        is: A short clip of consecutive or evenly strided frames.
        names: dense sampling, consecutive frame
      sparse:
        is: One frame from each of several segments that span the video.
        names: sparse temporal? sampling, segment-based sampling, uniform sampling

  shared/learner: {rank: hidden}
  shared/pretraining: {rank: core}
