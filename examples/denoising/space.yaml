task: Recover a signal from a copy with noise and spikes.
modules:
- id: despiking
  role: Decides how isolated outliers are removed.
  choices: [none, median, hampel]
- id: basis
  role: Decides the basis in which signal and noise are told apart.
  after: [despiking]
  choices: [fourier, cosine, block-cosine, haar]
- id: shrinkage
  role: Decides how small coefficients are suppressed.
  after: [basis]
  choices: [hard, soft, garrote, wiener]
- id: averaging
  role: Decides whether the estimates of several copies are averaged.
  after: [shrinkage]
  choices: [none, shifts, reversal]
