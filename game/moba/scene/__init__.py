"""Everything that the MOBA draws."""
