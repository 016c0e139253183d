"""Assignments, their checks, and the marking of a class's work."""
