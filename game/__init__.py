"""Evenmatch: four games that fit themselves to whoever is playing."""

import os

__version__ = "0.1.0"

# pygame greets on standard output when imported, which would spoil --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
