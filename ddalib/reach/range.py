"""Which cells a person can reach at all, given time.

Each cell has a belief. Hitting a cell vouches for every cell between it and the centre. Missing
one casts doubt on it and on every cell beyond, unless it has been reached before and time simply
ran out on the way, or the person did not move at all.
"""

import numpy as np
from numpy.typing import NDArray

from ddalib.reach.time import DIRECTIONS, UNITS, Floats
from ddalib.targets import Attempt, Cell

# These numbers are judgements.
UNTRIED, PROVEN, LEAST = 0.7, 0.99, 0.02  # beliefs in a cell: at first, after a hit, and at worst
IN_RANGE = 0.5  # the belief from which a cell is offered
# A pointer that came no nearer for this share of the deadline has stopped.
STOPPED_SHARE = 0.25
# However long the deadline, a person may simply not be looking.
LEAST_MISS_CHANCE = 0.12


class ReachRange:
    """A person's range. ``belief[x, y]`` is the chance that cell (x, y) is within it."""

    def __init__(self, columns: int, rows: int) -> None:
        self.belief = np.full((columns, rows), UNTRIED)
        self._centre = ((columns - 1) / 2, (rows - 1) / 2)
        self._x: Floats = np.arange(columns, dtype=np.float64)[:, None] - self._centre[0]
        self._y: Floats = np.arange(rows, dtype=np.float64)[None, :] - self._centre[1]

    def learn(self, attempt: Attempt, chance: float) -> bool:
        """Take in a reach that had this chance if in range. Returns whether range is to blame."""
        cell = attempt.cell
        x, y = cell[0] - self._centre[0], cell[1] - self._centre[1]
        if attempt.hit:
            self.belief[_between(self._x, x) & _between(self._y, y)] = PROVEN
            return False
        before = self.belief[cell]
        ran_out_of_time = before > UNTRIED and not stopped_short(attempt)
        if ran_out_of_time or not attempt.moved:
            return False
        # Bayes' rule, where a cell that is out of range is always missed.
        missed_anyway = before * max(LEAST_MISS_CHANCE, 1 - chance)
        after = max(LEAST, missed_anyway / (missed_anyway + 1 - before))
        beyond = _between(x, self._x) & _between(y, self._y)
        self.belief[beyond] = np.minimum(self.belief[beyond], after)
        return bool(after < IN_RANGE)

    def reopen(self, side: int) -> None:
        """Stop doubting the cells on the left (-1) or the right (1)."""
        self.belief = np.where(self._x * side > 0, np.maximum(self.belief, UNTRIED), self.belief)

    def on_edge(self, cell: Cell) -> bool:
        """Whether a cell is out of range but touches one that is in it."""
        x, y = cell
        around = self.belief[max(0, x - 1) : x + 2, max(0, y - 1) : y + 2]
        return bool(self.belief[cell] < IN_RANGE <= around.max())

    def extents(self, cells: Floats, belief: Floats) -> dict[str, float]:
        """How many cells from the centre those of ``cells`` in range extend in each direction."""
        reach = (cells[belief >= IN_RANGE] - self._centre) @ UNITS.T
        return dict(zip(DIRECTIONS, reach.max(axis=0, initial=0.0).tolist(), strict=True))


def stopped_short(attempt: Attempt) -> bool:
    """Whether the pointer set off, and then came no nearer although there was time."""
    return attempt.moved and attempt.stalled_s >= STOPPED_SHARE * attempt.deadline_s


def _between(offset: Floats | float, outer: Floats | float) -> NDArray[np.bool_]:
    """Whether an offset from the centre lies between 0 and ``outer``."""
    return np.asarray((offset * outer >= 0) & (np.abs(offset) <= np.abs(outer)))
