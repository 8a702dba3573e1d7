"""The review queue, and the terminal UI over it."""
