"""What a player can see."""

from typing import NamedTuple

from ddalib.targets import Cell, Point


class Seen(NamedTuple):
    """Something that is up in Rush.

    Attributes:
        kind: ``mole``, ``hat``, ``golden``, ``bomb`` or ``king``. A hat's first hit leaves a mole.
        time_left: Seconds until it goes.
    """

    cell: Cell
    kind: str
    time_left: float


class View(NamedTuple):
    """The board as a player sees it. The top-left cell's centre is (0, 0), and y runs downward.

    Attributes:
        target: The mole's cell, or ``None`` between moles. In Rush, it is the cell of whichever
            would be the first to cost a life.
        age: Seconds since this target appeared; 0 between moles.
        round: Counted from 0.
        time_left: Seconds until the mole goes, as its ring shows; 0 between moles.
        lit: In switch play, the row of holes or the one hole that a press would choose.
        up: In Rush, everything that is up.
    """

    pointer: Point
    target: Cell | None
    age: float
    round: int
    time_left: float
    columns: int
    rows: int
    lit: tuple[Cell, ...] = ()
    up: tuple[Seen, ...] = ()
