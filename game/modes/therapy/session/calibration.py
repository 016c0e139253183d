"""Measuring comfortable reach with no button: rest at the centre, reach out, and hold still."""

from collections import deque
from statistics import fmean

from ddalib.targets import HALF_CELL, Point, covers
from game.modes.therapy.setup.reach import LEAST_REACH, WAYS, Reach
from game.mole.settings import MoleSettings
from game.mole.snapshot import TICKS_PER_SECOND

# These times and distances are judgements.
SETTLE_TICKS = round(0.7 * TICKS_PER_SECOND)
HOLD_TICKS = round(1.5 * TICKS_PER_SECOND)
# A hand that cannot go this way, or get back to the centre, is not kept trying.
GIVE_UP_TICKS = 10 * TICKS_PER_SECOND
STEADYING_TICKS = round(0.4 * TICKS_PER_SECOND)  # two cycles of a tremor
STILL_WITHIN = 0.08  # cells


class Calibration:
    """A measurement under way. Call :meth:`step` on every tick, until there is a ``reach``.

    Attributes:
        way: The direction being measured.
        reaching: False while the hand is on its way to the centre.
        found: The reach in each direction so far.
    """

    def __init__(self, settings: MoleSettings) -> None:
        self._centre = settings.grid // 2
        skipped = {"horizontal": ("up", "down"), "vertical": ("left", "right")}
        self.found = dict.fromkeys(skipped.get(settings.assist.axis, ()), 0.0)
        for way, cells in settings.limits.ranges(settings.grid).items():
            if cells < 1:  # it is ruled out
                self.found[way] = 0.0
        self._recent: deque[Point] = deque(maxlen=STEADYING_TICKS)
        self.reaching = False
        self._ticks = self._held = 0
        self._holding_at = self._began_at = 0.0

    @property
    def way(self) -> str:
        return next((way for way in WAYS if way not in self.found), "")

    @property
    def reach(self) -> Reach | None:
        return None if self.way else Reach(**self.found)

    @property
    def held(self) -> float:
        """How much of the present hold is done, from 0 to 1."""
        return self._held / (HOLD_TICKS if self.reaching else SETTLE_TICKS)

    def step(self, position: Point) -> None:
        self._ticks += 1
        self._recent.append(position)
        x, y = (fmean(part) - self._centre for part in zip(*self._recent, strict=True))
        if not self.reaching:
            self._held = self._held + 1 if covers((0, 0), (x, y)) else 0
            if self._held >= SETTLE_TICKS or self._ticks >= GIVE_UP_TICKS:
                self._begin(reaching=True)
            return
        across, upright = WAYS[self.way]
        out = min(self._centre + HALF_CELL, max(0.0, x * across + y * upright))
        if self._ticks == 1:
            self._began_at = out
        if out - self._began_at < LEAST_REACH or abs(out - self._holding_at) > STILL_WITHIN:
            self._held, self._holding_at = 0, out
        else:
            self._held += 1
        if self._held >= HOLD_TICKS or (self._ticks >= GIVE_UP_TICKS and not self._held):
            self.found[self.way] = round(out, 2)
            self._begin(reaching=False)

    def _begin(self, reaching: bool) -> None:
        self.reaching = reaching
        self._ticks = self._held = 0
