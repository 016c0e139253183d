"""The arena's plan, strangers and own tables."""
