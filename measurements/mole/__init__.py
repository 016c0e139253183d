"""Whack-a-mole's tables."""
