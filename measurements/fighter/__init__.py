"""The fighter's plan, strangers and own tables."""
