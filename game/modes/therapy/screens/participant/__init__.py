"""The screens that a participant works."""
