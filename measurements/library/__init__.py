"""Tables for ddalib in games of other people: levels, and a limit on the knobs."""
