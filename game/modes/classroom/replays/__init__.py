"""Saving replays, browsing them, and scrubbing through one with its overlay."""
