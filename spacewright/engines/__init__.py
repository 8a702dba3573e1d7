"""The ways to answer the pipeline's questions."""
