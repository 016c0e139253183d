"""Evenmatch: four games that fit themselves to whoever is playing."""

import os
import sys
from pathlib import Path

__version__ = "0.3.0"

# pygame greets on standard output when imported, which would spoil --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

# An installed Evenmatch uses its own ddalib, whichever version has been installed alone.
if (_bundled := Path(__file__).with_name("bundled")).is_dir():
    sys.path.insert(0, str(_bundled))
