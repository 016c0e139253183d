"""A game's page, and the pages that it leads to before a match."""
