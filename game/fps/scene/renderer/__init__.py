"""Drawing the arena in three dimensions, without a graphics card."""
