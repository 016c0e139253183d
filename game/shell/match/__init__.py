"""Showing any game's match: its scene, its overlay, and the screens around it."""
