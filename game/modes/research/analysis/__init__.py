"""Collecting ratings, training player-state models on them, and analysing studies."""
