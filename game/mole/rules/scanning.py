"""Play with one switch: rows light in turn, a press chooses one, and then its holes light."""

import math
from collections.abc import Sequence

from ddalib.targets import Cell
from game.mole.settings import LEAD_IN_STEPS
from game.mole.snapshot import TICKS_PER_SECOND


class Scanner:
    """The light that goes over the holes. ``row`` is the one that has been chosen, if any."""

    def __init__(self, cells: Sequence[Cell], scan_s: float, debounce_s: float = 0) -> None:
        rows = sorted({y for _, y in cells})
        self._rows = {y: tuple(sorted(cell for cell in cells if cell[1] == y)) for y in rows}
        self._step_ticks = round(scan_s * TICKS_PER_SECOND)
        self._lead_in_ticks = max(
            round(LEAD_IN_STEPS * self._step_ticks), math.ceil(debounce_s * TICKS_PER_SECOND)
        )
        self.begin()

    @property
    def lit(self) -> tuple[Cell, ...]:
        """What a press would choose: a row of holes, one hole, or nothing during a lead-in."""
        index = self._index
        if index < 0:
            return ()
        if self.row is None:
            return list(self._rows.values())[index % len(self._rows)]
        return (self._rows[self.row][index],)

    def begin(self, row: int | None = None) -> None:
        """Start again from the top row, or from the first hole of ``row``."""
        self.row, self._ticks = row, 0

    def wait_s(self, cell: Cell) -> float:
        """The scanning that even a perfect player must sit through to select a hole."""
        steps = list(self._rows).index(cell[1]) + self._rows[cell[1]].index(cell)
        return (2 * self._lead_in_ticks + steps * self._step_ticks) / TICKS_PER_SECOND

    def step(self, pressed: bool) -> Cell | None:
        """Advance one tick, and return the hole that a press selected, if any.

        A row whose holes all pass is let go.
        """
        if pressed and self.lit:
            first = self.lit[0]
            if self.row is None:
                self.begin(row=first[1])
                return None
            self.begin()
            return first
        self._ticks += 1
        if self.row is not None and self._index == len(self._rows[self.row]):
            self.begin()
        return None

    @property
    def _index(self) -> int:
        """Steps since the lead-in ended. It is negative until then."""
        return (self._ticks - self._lead_in_ticks) // self._step_ticks
