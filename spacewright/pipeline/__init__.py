"""The stages, the workspace store, the cache and git."""
