"""A strength from 0 to 1 turned into one of a few opponent levels, without flickering.

Level i of n stands for strength i / (n - 1). Plain rounding would switch at every wobble round a
halfway point. So the ladder moves only when strength passes that point by ``hysteresis`` levels,
and never sooner than ``hold_s`` after its last move. With a ``stride``, it moves at most that many
levels at once.
"""

import math


class Ladder:
    """Follows a strength up and down ``levels`` opponent levels. ``index`` is the present one."""

    def __init__(
        self, levels: int, hysteresis: float = 0.25, hold_s: float = 30, stride: int | None = None
    ) -> None:
        if levels < 2 or hysteresis < 0 or hold_s < 0:
            raise ValueError("a ladder needs two levels, and no negative hysteresis or hold")
        self.levels = levels
        self.stride = stride or levels
        self.hysteresis = hysteresis
        self.hold_s = hold_s
        self.start(0.0)

    def start(self, strength: float, seconds: float = 0.0) -> None:
        """Begin a match at the nearest level."""
        self.index = self.nearest(strength)
        self.switches = 0
        self._moved_at = seconds

    def nearest(self, strength: float) -> int:
        """The index of the level nearest to a strength."""
        return min(self.levels - 1, max(0, math.floor(self.position(strength) + 0.5)))

    def position(self, strength: float) -> float:
        """A strength in units of levels."""
        return strength * (self.levels - 1)

    def wants_to_move(self, strength: float) -> bool:
        """Whether strength lies outside the band round the present level."""
        return abs(self.position(strength) - self.index) > 0.5 + self.hysteresis

    def wait_s(self, seconds: float) -> float:
        """How long until the next move is allowed."""
        return max(0.0, self._moved_at + self.hold_s - seconds)

    def follow(self, strength: float, seconds: float) -> int:
        """Move toward the nearest level if allowed. Returns the levels climbed, or 0."""
        step = max(-self.stride, min(self.stride, self.nearest(strength) - self.index))
        if not step or not self.wants_to_move(strength) or self.wait_s(seconds):
            return 0
        self.index += step
        self.switches += 1
        self._moved_at = seconds
        return step
