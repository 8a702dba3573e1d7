"""One file for each question to a model: its answer, its checks and what it becomes."""
