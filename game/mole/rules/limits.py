"""Hard limits on range and pace. The rules apply them, so no engine or script can pass them."""

import math

from ddalib.targets import Cell, Point, covers
from game.core.errors import UserError
from game.mole.level import Level
from game.mole.settings import MoleSettings


class Limits:
    """The limits that the settings put on one board. ``cells`` holds the holes that may be used."""

    def __init__(self, level: Level, settings: MoleSettings) -> None:
        self._limits = limits = settings.limits
        (centre_x, centre_y), axis = level.centre, settings.assist.axis
        self.cells = tuple(
            (x, y)
            for x, y in level.cells
            if (x, y) not in level.unused
            and -limits.left <= x - centre_x <= limits.right
            and -limits.up <= y - centre_y <= limits.down
            and (axis != "horizontal" or y == level.rows // 2)
            and (axis != "vertical" or x == level.columns // 2)
        )
        if len(self.cells) < 2:
            raise UserError(
                "The range limits and the axes in play leave fewer than two holes on this board. "
                "Widen the range (mole.limits) or play on both axes (mole.assist.axis)."
            )

    def cell(self, wanted: Cell, pointer: Point) -> Cell:
        """``wanted`` if it is allowed, or else the nearest allowed hole not under the pointer."""
        if wanted in self.cells:
            return wanted
        return min(self.cells, key=lambda cell: (covers(cell, pointer), math.dist(cell, wanted)))

    def deadline_s(self, wanted_s: float) -> float:
        return min(self._limits.longest_s, max(self._limits.shortest_s, wanted_s))

    def wait_s(self, wanted_s: float) -> float:
        return max(self._limits.gap_s, wanted_s)
