"""The store under strain: kills, and a very large profile."""
