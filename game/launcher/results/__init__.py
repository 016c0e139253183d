"""The pages after a match."""
