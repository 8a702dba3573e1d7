"""The engine that runs on the CPU, with no key and no server."""
