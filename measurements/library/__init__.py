"""Tables for ddalib in games of other people, with levels."""
