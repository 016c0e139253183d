"""A target engine in one file: a staircase on seconds per cell, so far moles stay up longer.

evenmatch watch mole --engine examples/mole_engine.py:PerCell --player weak-sided --overlay
"""

import math
import random

from ddalib import Explanation
from ddalib.targets import Target, TargetObservation

STEP = 0.2
HEAD_START_CELLS = 2  # reacting takes time too


class PerCell:
    def __init__(self, seed: int, target: float) -> None:
        self.random = random.Random(seed)
        self.target = target
        self.pace_s = 0.4

    def update(self, observation: TargetObservation) -> tuple[Target, Explanation]:
        if observation.last is not None:
            hits = 1 if observation.last.hit else 0
            self.pace_s *= math.exp(STEP * (self.target - hits))
        cell = self.random.choice(observation.clear_cells)
        distance = math.dist(observation.pointer, cell)
        deadline_s = self.pace_s * (distance + HEAD_START_CELLS)
        return Target(cell, deadline_s), Explanation(
            f"This mole is {distance:.1f} cells away, so it stays for {deadline_s:.2f} s.",
            estimate={"pace_s": self.pace_s},
            target={"hit_rate": self.target},
            changed={"deadline_s": deadline_s},
        )
