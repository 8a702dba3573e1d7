"""The terminal UI. It shows the queue and turns keys into actions, and decides nothing."""
