# What this space is for. Every key is optional.

# A short name for reports; the folder's name by default.
name: Neural forecasting

# One or two sentences. A model reads them to judge which design decisions matter.
task: >-
  Forecast the future values of one or many time series from a window of their past,
  with a neural network trained on those series.

# What the `score` column of references.csv would hold, and whether `higher` or `lower` is better.
# This table has no scores, because its papers do not share one benchmark setting.
metric: MSE
better: lower

# How many reviewers must agree on each item before it can be published.
quorum: 1
