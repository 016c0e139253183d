"""How the answers of a player in a user's file become commands."""

import math
from numbers import Real
from typing import Any

import numpy as np

from game.core.match.seats import FileRules
from game.mole.snapshot import TICK_S, Hand
from game.mole.view import View

FARTHEST = 1e6  # cells; a player that answers with more has gone wrong


def _understand(answer: Any, view: View) -> Hand | None:
    match answer:
        case (Real() as x, Real() as y, int() | np.bool_() as pressed) if (
            math.hypot(x, y) < FARTHEST
        ):
            # It answered the last tick's view at once, so that is when the device reported.
            return Hand(float(x), float(y), bool(pressed), ((TICK_S, float(x), float(y)),))
    return None


FILE_PLAYER: FileRules[Any, Hand] = FileRules(
    "(x, y, pressed): two numbers and True or False", _understand, Hand(0, 0)
)
