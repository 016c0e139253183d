"""Keeping targets on a side that a person ignores, as someone with spatial neglect may.

A reach that stops short shows the edge of a person's range. A target that they never set off for
shows nothing of the kind, and an engine that backed away from it would train only their good side.
"""

import math
import random
from collections.abc import Sequence

from ddalib.reach.range import stopped_short
from ddalib.targets import Attempt, Cell, Point

LEFT, NEITHER, RIGHT = -1, 0, 1

# These numbers are judgements.
REMEMBERED, IGNORED_FROM = 8, 3  # targets on each side, and omissions among them
FAR_ENOUGH = 1.5  # cells; any nearer, and the pointer may have been at the edge of its range
CATCH_UP = 0.4  # chance added for each turn that a side is owed
MOST_IN_A_ROW = 2  # omissions; a third would be taken for a break


def side_of(cell: Point, centre: Point) -> int:
    """The side on which a cell lies. The middle column is on ``NEITHER``."""
    if cell[0] == centre[0]:
        return NEITHER
    return LEFT if cell[0] < centre[0] else RIGHT


def is_omission(attempt: Attempt) -> bool:
    """Whether a target passed without the pointer setting off towards it."""
    if attempt.hit or attempt.approached:
        return False
    wandered = attempt.end != attempt.start and stopped_short(attempt)
    return not attempt.moved or (wandered and math.dist(attempt.start, attempt.cell) >= FAR_ENOUGH)


class IgnoredSide:
    """Watches for a ``side`` with clearly more omissions than the other."""

    def __init__(self, centre: Point, recent: Sequence[Sequence[bool]] = ((), ())) -> None:
        self.side = NEITHER
        self._centre = centre
        left, right = recent
        self._recent = {LEFT: list(left), RIGHT: list(right)}
        self._judge()

    @property
    def omissions(self) -> int:
        """How many of the remembered targets on the ignored side were omissions."""
        return sum(self._recent.get(self.side, ()))

    def hear(self, attempt: Attempt) -> bool:
        """Note an attempt, and return whether it was an omission on the side that is ignored."""
        side, omitted = side_of(attempt.cell, self._centre), is_omission(attempt)
        if side == NEITHER:
            return False
        self._recent[side] = [*self._recent[side], omitted][-REMEMBERED:]
        self._judge()
        return omitted and side == self.side

    def save(self) -> list[list[bool]]:
        return [list(each) for each in self._recent.values()]

    def _judge(self) -> None:
        more_on_the_right = sum(self._recent[RIGHT]) - sum(self._recent[LEFT])
        if abs(more_on_the_right) >= IGNORED_FROM:
            self.side = RIGHT if more_on_the_right > 0 else LEFT
        elif more_on_the_right * self.side <= 0:  # the other side has as many
            self.side = NEITHER


class SideQuota:
    """Gives a side its share of the targets closely, in an order that cannot be guessed."""

    def __init__(self, seed: int, centre: Point) -> None:
        self._centre = centre
        self._owed = 0.0
        self._random = random.Random(seed)

    def cells(self, cells: Sequence[Cell], side: int, share: float, still: int) -> list[Cell]:
        """The cells that the next target may use, after ``still`` in a row with no response."""
        near = [cell for cell in cells if side_of(cell, self._centre) == side]
        others = [cell for cell in cells if cell not in near]
        if not (near and others):
            return list(cells)
        turn = still < MOST_IN_A_ROW and self._random.random() < share + CATCH_UP * self._owed
        self._owed = min(1 / CATCH_UP, self._owed + share - int(turn))
        return near if turn else others
