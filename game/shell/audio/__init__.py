"""Sound: synthesised, limited and played."""
