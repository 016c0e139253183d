"""What a player can see."""

from typing import NamedTuple

from ddalib.targets import Cell, Point


class View(NamedTuple):
    """Positions are in cells, with the top-left cell's centre at (0, 0) and y downward.

    Attributes:
        target: The mole's cell, or ``None`` between moles.
        age: Seconds since this target appeared; 0 between moles.
        round: Counted from 0.
        time_left: Seconds until the mole goes, as its ring shows; 0 between moles.
        lit: In switch play, the row of holes or the one hole that a press would choose.
    """

    pointer: Point
    target: Cell | None
    age: float
    round: int
    time_left: float
    columns: int
    rows: int
    lit: tuple[Cell, ...] = ()
