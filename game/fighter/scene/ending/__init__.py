"""The ending, for a player who has beaten the last rival."""
