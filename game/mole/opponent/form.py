"""A player's form: the skill that their rank follows.

The reach model learns whatever keeps the hit rate steady, however the hits were made. Form hears
only the referee's calls, each as the time that a reach of two cells would have taken.
"""

import math
from collections import deque
from collections.abc import Mapping
from typing import Any

import numpy as np

from ddalib.reach import ReachParameters
from ddalib.reach.model import RECENT, SHOWN_REACH, SKILL_0_S, skill_at
from ddalib.reach.time import UNITS, ReachTime
from ddalib.strength import clip
from ddalib.targets import Attempt, Point
from game.mole.rules.referee import Call
from game.mole.rules.scoring import bits

ORIGIN = (0.0, 0.0)
# Scoring's curve is steeper than a hand's, so a reach is scaled to a little under two cells. This
# keeps the simulated hands on the usual board at the skill that the reach model gives them.
SCALED_TO_CELLS = 1.85


class Form:
    """An estimate of skill that no board, challenge or way of selecting flatters."""

    def __init__(self) -> None:
        self._time = ReachTime(ORIGIN, ReachParameters().drift)
        self._ways: deque[Point] = deque(maxlen=RECENT)

    @property
    def skill(self) -> float | None:
        """From 0 to 1, or ``None`` until a mole has counted.

        It is that of all four directions or, if it is less, of those lately asked for. So leaving
        out an axis neither hides a weak side nor credits a pace that was never shown.
        """
        if not self._ways:
            return None
        logs_s = self._time.predict(ORIGIN, SHOWN_REACH * UNITS)[0]
        asked = (np.array(self._ways) @ UNITS.T).max(axis=0) > SHOWN_REACH / 2
        log_s = float(max(logs_s.mean(), logs_s[asked].mean()))
        return clip(skill_at(log_s))

    def learn(self, attempt: Attempt, call: Call) -> None:
        """Take in one mole. A wild one counts as a reach at skill 0, and a lucky one not at all."""
        length = math.dist(attempt.start, attempt.cell)
        if not length or (call.lucky and not call.wild):
            return
        (x, y), (from_x, from_y) = attempt.cell, attempt.start
        way: Any = ((x - from_x) * SHOWN_REACH / length, (y - from_y) * SHOWN_REACH / length)
        seconds = call.seconds * call.ease * bits(SCALED_TO_CELLS) / bits(call.cells)
        if call.wild:
            seconds = max(seconds, SKILL_0_S)
        self._time.learn(Attempt(ORIGIN, way, seconds, attempt.hit or call.wild, way, seconds))
        self._ways.append(way)

    def save(self) -> dict[str, Any]:
        return {"time": self._time.save(), "ways": [list(way) for way in self._ways]}

    def load(self, state: Mapping[str, Any]) -> None:
        self._time.load(state["time"])
        self._ways.extend((x, y) for x, y in state["ways"])
