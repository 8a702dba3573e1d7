"""Choosing the passages that a model is shown."""
