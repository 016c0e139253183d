"""Drawing the whack-a-mole."""
