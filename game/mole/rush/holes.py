"""Which hole something rises in."""

from collections.abc import Collection, Sequence

from ddalib.targets import Cell, Point, covers
from game.mole.rush.aim import is_near
from game.mole.rush.snapshot import Kind, Popup


def free_holes(
    cells: Sequence[Cell], kind: Kind, up: Sequence[Popup], left: Collection[Cell], pointer: Point
) -> list[Cell]:
    """Where a ``kind`` may rise: not in a hole that is taken, just ``left`` or under the mallet.

    Bombs keep clear of whatever a shaking hand is aiming at, or has just hit.
    """
    taken = {*left, *(popup.cell for popup in up)}
    empty = [cell for cell in cells if cell not in taken]
    free = [cell for cell in empty if not covers(cell, pointer)]
    if kind == "bomb":
        aims = [pointer, *left, *(popup.cell for popup in up if popup.kind != "bomb")]
        return _clear_of(aims, free)
    if not (free or taken):  # on a tiny board, a mallet between holes covers them all
        return empty
    return _clear_of([popup.cell for popup in up if popup.kind == "bomb"], free) or free


def _clear_of(places: Sequence[Point], cells: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in cells if not any(is_near(place, cell) for place in places)]
