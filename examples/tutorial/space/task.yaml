name: tutorial
task: Forecast several related time series from a window of their past.
metric: mean squared error
better: lower
