"""The first wave of a player whom the engine does not know. It finds their reach and range."""

import math
import random
from collections.abc import Sequence
from itertools import permutations
from statistics import fmean

from ddalib.targets import SET_OFF, Cell, Point, covers
from game.mole.rush.aim import is_near
from game.mole.rush.level import FEWEST_HOLES, STRANGER_REACH_S, within_bounds
from game.mole.rush.waves import Wave

# Each of these is a judgement.
WAVE = Wave("Warm-up", "Be quick: these set your pace, and a quick pace scores more.", 8, 0, 0)
STAY_S = 7.0  # beside any dwell. It is time enough for the slowest reach that Rush allows for
REST_S = 0.4  # between moles
SETTING_OFF = 4.0  # reacting and starting take as long as crossing so many cells
SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))


class WarmUp:
    """One mole at a time, of which some try each edge of the board.

    Attributes:
        cells: The holes that the player can reach, as far as is known.
    """

    def __init__(self, cells: Sequence[Cell], draw: random.Random) -> None:
        self.cells = tuple(cells)
        self._draw = draw
        self._untried = draw.sample(SIDES, len(SIDES))
        self._start: Point = (0, 0)
        self._reaches: list[tuple[float, float]] = []  # seconds and cells

    @property
    def reach_s(self) -> float:
        """Their mean time from hole to hole. The first mole, a surprise, is soon left out."""
        if not self._reaches:
            return STRANGER_REACH_S
        usual = fmean(math.dist(*pair) for pair in permutations(self.cells, 2))
        reaches = self._reaches[1:] or self._reaches
        cell_s = fmean(seconds / (SETTING_OFF + cells) for seconds, cells in reaches)
        return within_bounds(cell_s * (SETTING_OFF + usual))

    def choose(self, free: Sequence[Cell], pointer: Point) -> Cell:
        """The next mole's hole: on an edge that has not been tried, while there is one."""
        self._start = pointer
        for side in self._untried:
            edge = max(_along(side, cell) for cell in self.cells)
            if on_edge := [cell for cell in free if _along(side, cell) == edge]:
                self._untried.remove(side)
                return self._draw.choice(on_edge)
        return self._draw.choice(free)

    def hit(self, cell: Cell, seconds: float) -> None:
        self._reaches.append((seconds, math.dist(self._start, cell)))

    def excuses(self, cell: Cell, pointer: Point) -> bool:
        """Whether a mole got away because it was out of range. If so, that edge is given up."""
        came_nearer = math.dist(self._start, cell) - math.dist(pointer, cell) >= SET_OFF
        if covers(cell, pointer) or not (came_nearer or is_near(cell, pointer)):
            return False
        side = max(SIDES, key=lambda side: _along(side, cell) - _along(side, pointer))
        within = tuple(each for each in self.cells if _along(side, each) < _along(side, cell))
        if len(within) < FEWEST_HOLES:
            return False
        self.cells = within
        if side not in self._untried:
            self._untried.append(side)
        return True


def _along(side: Cell, place: Point) -> float:
    """How far a place lies towards that side."""
    return side[0] * place[0] + side[1] * place[1]
