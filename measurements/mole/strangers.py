"""Hands that use only the documented view, and move nothing like the reach model's."""

import math

from game.mole.snapshot import TICK_S
from game.mole.view import View


class Teleporting:
    """Nothing like the model: appears on the mole after exactly the same delay every time."""

    delay_s = 0.3

    def __init__(self, seed: int) -> None:
        pass

    def act(self, view: View) -> tuple[float, float, bool]:
        if view.target is None or view.age < self.delay_s:
            return *view.pointer, False
        return *view.target, True


class Constant(Teleporting):
    """Travels at one speed with no noise at all, and presses on arrival."""

    speed = 4.0

    def act(self, view: View) -> tuple[float, float, bool]:
        x, y, pressed = super().act(view)
        (from_x, from_y), step = view.pointer, self.speed * TICK_S
        if (distance := math.dist(view.pointer, (x, y))) <= step:
            return x, y, pressed
        share = step / distance
        return from_x + (x - from_x) * share, from_y + (y - from_y) * share, False
