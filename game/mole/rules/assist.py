"""Assistance: what turns the raw position and button of a device into the pointer and its press."""

import math

from ddalib.targets import Point
from game.mole.level import Level
from game.mole.settings import AssistSettings
from game.mole.snapshot import TICKS_PER_SECOND

# How far the pointer can go past the centre of an outer cell: just short of the board's edge.
OVERHANG = 0.49


class Assist:
    """Gain, a tremor filter, a single axis and debounce. The filter and debounce have memory."""

    def __init__(self, level: Level, settings: AssistSettings) -> None:
        self._centre = level.centre
        self._gain = (settings.gain_x, settings.gain_y)
        self._low = [-OVERHANG, -OVERHANG]
        self._high = [level.columns - 1 + OVERHANG, level.rows - 1 + OVERHANG]
        if settings.axis == "horizontal":
            self._low[1] = self._high[1] = float(level.rows // 2)
        if settings.axis == "vertical":
            self._low[0] = self._high[0] = float(level.columns // 2)
        # Two smoothing stages, each with half the lag, cut tremor far more than one would.
        lag_ticks = settings.tremor_filter_s * TICKS_PER_SECOND / 2
        self._follow = 1 / (1 + lag_ticks)
        self._stage = self._smooth = self.mapped(*level.centre)
        self._debounce_ticks = settings.debounce_s * TICKS_PER_SECOND
        self._pressed_at = -math.inf
        self._down = self._accepted = False

    def mapped(self, x: float, y: float) -> Point:
        """A device position after gain, kept on the board and on the axis in play."""
        (gain_x, gain_y), low, high = self._gain, self._low, self._high
        x += (x - self._centre[0]) * (gain_x - 1)
        y += (y - self._centre[1]) * (gain_y - 1)
        return _within(x, low[0], high[0]), _within(y, low[1], high[1])

    def unmapped(self, x: float, y: float) -> Point:
        """Where a device must be for the pointer to come to rest at (x, y)."""
        (centre_x, centre_y), (gain_x, gain_y) = self._centre, self._gain
        return centre_x + (x - centre_x) / gain_x, centre_y + (y - centre_y) / gain_y

    def pointer(self, x: float, y: float) -> Point:
        """The pointer for this tick's device position."""
        if self._follow == 1:
            return self.mapped(x, y)
        self._stage = self._towards(self._stage, self.mapped(x, y))
        self._smooth = self._towards(self._smooth, self._stage)
        return self._smooth

    def pressed(self, down: bool, tick: int) -> bool:
        """Whether the button counts as down. A press too soon after the last one never does."""
        if down and not self._down:
            self._accepted = tick - self._pressed_at >= self._debounce_ticks
            if self._accepted:
                self._pressed_at = tick
        self._down = down
        return down and self._accepted

    def _towards(self, here: Point, there: Point) -> Point:
        share = self._follow
        return here[0] + (there[0] - here[0]) * share, here[1] + (there[1] - here[1]) * share


def _within(value: float, low: float, high: float) -> float:
    if value < low:
        return low
    return high if value > high else value
