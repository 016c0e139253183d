"""Sorting finished moles by the way that the hand had to go."""

from collections.abc import Mapping, Sequence
from typing import Any

from ddalib.reach.time import DIRECTIONS, UNITS
from ddalib.targets import HALF_CELL

Row = Mapping[str, Any]  # a mole's columns of ``simulate``


def by_direction(moles: Sequence[Row]) -> dict[str, list[Row]]:
    """For each direction, the moles that lay that way. A diagonal one is listed under two."""
    return {
        name: [mole for mole in moles if _cells_along(mole, *unit) > HALF_CELL]
        for name, unit in zip(DIRECTIONS, UNITS.tolist(), strict=True)
    }


def _cells_along(mole: Row, unit_x: float, unit_y: float) -> float:
    (start_x, start_y), (x, y) = mole["start"], mole["target"]
    return float((x - start_x) * unit_x + (y - start_y) * unit_y)
