"""Whack-a-mole: a reaching game whose engine chooses each mole's hole and time."""
