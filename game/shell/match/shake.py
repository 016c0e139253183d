"""Screen shake, which a player can turn off."""

import math

from game.shell.match.presentation import Context

FADE_S = 0.11  # the time in which it falls to a third
# The two differ, so that the picture traces a loop and not a line.
ACROSS_HZ, DOWN_HZ = 17, 11


class Shake:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._pixels = self._seconds = 0.0

    @property
    def offset(self) -> tuple[float, float]:
        """How far to move the picture now."""
        pixels = self._pixels if self._context.comfort.shake else 0.0
        turns = math.tau * self._seconds
        return pixels * math.sin(ACROSS_HZ * turns), pixels * math.sin(DOWN_HZ * turns)

    def kick(self, pixels: float) -> None:
        self._pixels = max(self._pixels, pixels)

    def age(self, dt: float) -> None:
        self._seconds += dt
        self._pixels *= math.exp(-dt / FADE_S)

    def reset(self) -> None:
        self._pixels = 0.0
