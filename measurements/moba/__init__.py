"""The MOBA's plan, strangers and own tables."""
