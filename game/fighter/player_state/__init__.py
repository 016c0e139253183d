"""Opponents that search for a state of mind in the player (Moon et al., 2022)."""
