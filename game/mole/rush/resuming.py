"""Coming back from a pause, no better placed and no wiser than before it."""

import math
import random
from collections.abc import Sequence

from ddalib.targets import Cell, Point
from game.mole.rush.holes import free_holes
from game.mole.rush.selecting import Selector
from game.mole.rush.snapshot import Popup
from game.mole.snapshot import TICKS_PER_SECOND

# Each of these is a judgement.
RING = 0.6  # cells from where the mallet was, within which it is back
READY_TICKS = TICKS_PER_SECOND  # in the ring. They need not be in a row, since a hand may shake
PATIENCE_TICKS = 10 * TICKS_PER_SECOND  # after which play goes on anyway
FREE_PAUSES = 3  # each one more ends the streak, so that many small gains cannot add up


class Resuming:
    """The wait after a pause. Play is held until the mallet is back, or for long enough.

    Attributes:
        mark: Where the mallet was. It can hit nothing until it has been there, and this is cleared.
        held: Play is standing still.
        pauses: How many there have been.
    """

    def __init__(self) -> None:
        self.mark: Point | None = None
        self.held = False
        self.pauses = self._waited = self._in_ring = 0
        self._least_effort: dict[Popup, float] = {}  # for each thing that is up, at any pause

    @property
    def readiness(self) -> float:
        """How much of the time in the ring is done, from 0 to 1."""
        return self._in_ring / READY_TICKS

    def begin(self, selector: Selector, up: Sequence[Popup]) -> None:
        """Start the wait. A pause within it only starts it again."""
        before = self._least_effort
        if self.mark is None:
            self.mark = selector.pointer
            self.pauses += 1
            self._least_effort = {
                popup: min(selector.effort(popup.cell), before.get(popup, math.inf)) for popup in up
            }
        self.held = True
        self._waited = self._in_ring = 0

    def dealt_again(
        self, up: Sequence[Popup], cells: Sequence[Cell], selector: Selector, draw: random.Random
    ) -> list[Popup]:
        """All that is up, each in any hole that is no nearer than it was. Its time runs on."""
        dealt: list[Popup] = []
        for index, popup in enumerate(up):
            least = self._least_effort.get(popup, selector.effort(popup.cell))
            others = [*dealt, *up[index + 1 :]]
            free = free_holes(cells, popup.kind, others, (), selector.pointer)
            no_nearer = [cell for cell in free if selector.effort(cell) >= least]
            dealt.append(popup._replace(cell=draw.choice(no_nearer or [popup.cell])))
            self._least_effort[dealt[-1]] = least
        return dealt

    def step(self, pointer: Point) -> None:
        if self.mark is None:
            return
        self._waited += 1
        if math.dist(pointer, self.mark) <= RING:
            self._in_ring += 1
            if self._in_ring == READY_TICKS or not self.held:
                self.mark = None
        self.held = self.mark is not None and self._waited < PATIENCE_TICKS
