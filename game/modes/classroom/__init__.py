"""Demonstrations, replays and lessons for teaching."""
