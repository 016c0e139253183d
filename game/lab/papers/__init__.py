"""One module per paper, each with ``reproduce(effort, seed) -> Reproduction``."""
