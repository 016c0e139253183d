"""Cues for a mole that is going unnoticed. They grow meanwhile, and fade with success."""

import math

from ddalib.targets import SET_OFF, Cell, Point, covers
from game.mole.snapshot import TICKS_PER_SECOND

CUES = ("glow", "guide", "sound")
GLOW, GUIDE, SOUND = 1, 2, 3
# Each of these is a judgement, and none has been tried with patients.
FIRST_DELAY_S, SHORTEST_DELAY_S, LONGEST_DELAY_S = 1.2, 0.9, 3.0
FADING, RETURNING = 1.12, 0.85  # what the delay is multiplied by
STALLED_TICKS = TICKS_PER_SECOND // 2  # with no progress, after which a reach has been given up
CALL_EVERY_TICKS = 40
NOTICING_SHARE = 0.5  # of a mole's time may go on finding it, before its clock waits


def next_delay_s(delay_s: float, cue: int, hit: bool) -> float:
    """The wait before each of the next mole's cues. ``cue`` is the strongest that this one got."""
    if hit and not cue:
        delay_s *= FADING
    elif cue > GLOW:
        delay_s *= RETURNING
    return min(LONGEST_DELAY_S, max(SHORTEST_DELAY_S, delay_s))


class Cueing:
    """One mole's cues. Time counts towards the next only while the pointer is not on its way.

    Attributes:
        held_ticks: How long the mole's clock has waited, so that every cue gets its turn.
    """

    def __init__(self, cell: Cell, start: Point, deadline_s: float, delay_s: float) -> None:
        self.held_ticks = 0
        self._cell, self._distance = cell, math.dist(start, cell)
        self._delay_ticks = max(1, round(delay_s * TICKS_PER_SECOND))
        self._noticing_ticks = NOTICING_SHARE * deadline_s * TICKS_PER_SECOND
        self._lost_ticks = 0

    @property
    def cue(self) -> int:
        """The strongest so far, or 0 before the first."""
        return min(SOUND, self._lost_ticks // self._delay_ticks)

    def step(self, pointer: Point, stalled_ticks: int) -> bool:
        """Advance one tick, and return whether the sound is due."""
        set_off = self._distance - math.dist(pointer, self._cell) >= SET_OFF
        if covers(self._cell, pointer) or (set_off and stalled_ticks < STALLED_TICKS):
            return False
        self._lost_ticks += 1
        sounding_ticks = self._lost_ticks - SOUND * self._delay_ticks
        if self._lost_ticks > self._noticing_ticks and sounding_ticks < self._delay_ticks:
            self.held_ticks += 1
        return sounding_ticks >= 0 and sounding_ticks % CALL_EVERY_TICKS == 0
