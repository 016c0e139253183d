"""A place to run the arcade where it needs no screen, and touches no one's records."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

CHECKOUT = Path(__file__).parents[1]


@contextmanager
def scratch_home() -> Iterator[Path]:
    """An empty data folder and SDL's dummy drivers, for this process and those that it starts."""
    with tempfile.TemporaryDirectory() as folder:
        dummies = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        with patch.dict(os.environ, dummies, EVENMATCH_HOME=folder):
            yield Path(folder)
