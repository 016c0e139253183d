"""A whack-a-mole player in one file: it reacts, travels at a steady speed and presses.

evenmatch watch mole --player examples/mole_player.py:Chaser --overlay
"""

import math
import random

from game.mole.view import View

CELLS_PER_CALL = 5 / 60  # act is called 60 times a second


class Chaser:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.reaction_s = 0.3
        self.pressed = False

    def act(self, view: View) -> tuple[float, float, bool]:
        x, y = view.pointer
        if view.target is None:
            self.reaction_s = self.random.uniform(0.25, 0.45)
            self.pressed = False
            return x, y, False
        if view.age < self.reaction_s:
            return x, y, False
        distance = math.dist(view.pointer, view.target)
        if distance <= CELLS_PER_CALL:
            self.pressed = not self.pressed  # a hard hat, in Rush, takes two separate presses
            return *view.target, self.pressed
        share = CELLS_PER_CALL / distance
        return x + (view.target[0] - x) * share, y + (view.target[1] - y) * share, False
