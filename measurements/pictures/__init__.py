"""The manual's pictures, made from the real product with simulated players."""
