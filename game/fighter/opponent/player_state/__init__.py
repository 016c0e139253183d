"""Moon et al. (2022): search that is scored by a model of the player's state."""
