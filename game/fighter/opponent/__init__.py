"""The difficulty engines, and how the opponent behaves under them."""
