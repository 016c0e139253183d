"""Drawing the arena from the player's eyes."""
