"""Target engines: those that choose where on a grid to reach next, and how long to allow.

Positions are in cells, with the top-left cell's centre at (0, 0) and y downward.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

Point = tuple[float, float]
Cell = tuple[int, int]

HALF_CELL = 0.5
# These three are judgements.
# A pointer this near a cell's edge could tremble into it, so the cell counts as under the pointer.
CLEARANCE = 0.2
SET_OFF = 0.4  # cells nearer to a target, by which the pointer is on its way there
LEAST_APPROACH = 0.2  # cells nearer; the smallest movement that is taken for a reach


class Target(NamedTuple):
    """Where to reach, and how long is allowed."""

    cell: Cell
    deadline_s: float


class Attempt(NamedTuple):
    """One finished reach.

    Attributes:
        start: The pointer when the target appeared.
        end: The pointer at the hit or the deadline.
        seconds: The time that a hit took. For a miss, the deadline.
        moved: Whether there was any movement or press at all.
        stalled_s: How long before the end the pointer last came any nearer.
        approach: How much nearer it came at its nearest. Without this, ``end`` is taken for that.
    """

    start: Point
    cell: Cell
    deadline_s: float
    hit: bool
    end: Point
    seconds: float
    moved: bool = True
    stalled_s: float = 0.0
    approach: float | None = None

    @property
    def approached(self) -> bool:
        """Whether the pointer moved towards the target."""
        nearer = self.approach
        if nearer is None:
            nearer = math.dist(self.start, self.cell) - math.dist(self.end, self.cell)
        return nearer >= LEAST_APPROACH


@dataclass(frozen=True, slots=True)
class TargetObservation:
    """What a target engine is told when a target is due.

    Attributes:
        cells: Where a target may be put.
        last: How the previous target went, or ``None`` if there is nothing new to learn from.
        shortest_s: The shortest deadline allowed.
        longest_s: The longest deadline allowed.
        round: Counted from 0.
    """

    pointer: Point
    columns: int
    rows: int
    cells: tuple[Cell, ...]
    last: Attempt | None = None
    shortest_s: float = 0.05
    longest_s: float = 20.0
    round: int = 0

    @property
    def clear_cells(self) -> list[Cell]:
        """The allowed cells that are not under the pointer. There is always at least one."""
        (x, y), near = self.pointer, HALF_CELL + CLEARANCE
        clear = [cell for cell in self.cells if abs(cell[0] - x) > near or abs(cell[1] - y) > near]
        return clear or [max(self.cells, key=lambda cell: math.dist(cell, self.pointer))]


def covers(cell: Cell, point: Point) -> bool:
    """Whether a point lies in a cell or on its edge."""
    return abs(point[0] - cell[0]) <= HALF_CELL and abs(point[1] - cell[1]) <= HALF_CELL


def nearest_index(position: float, size: int) -> int:
    """The column or row that holds a position, of ``size`` in all. Off the grid, the last one."""
    return min(size - 1, max(0, math.floor(position + HALF_CELL)))
