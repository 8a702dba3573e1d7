"""The stored and exchanged shapes, and the pure logic on them. No I/O."""
