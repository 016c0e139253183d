"""How a game, a mode or a user's own file is plugged into the arcade."""
