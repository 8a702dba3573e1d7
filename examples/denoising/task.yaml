name: Denoising
task: Recover a signal from a copy with noise and spikes.
metric: signal-to-noise ratio in dB
better: higher
