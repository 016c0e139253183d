"""A map's cells, and the shortest ways between them."""

import heapq
import math
from functools import cached_property

Cell = tuple[int, int]

WALLS = "#=%"
START, HEALTH, AMMO, BARREL, POWER = "S", "H", "A", "B", "P"
LEGEND = {
    "#": "wall",
    "=": "lit wall",
    "%": "machinery",
    ".": "floor",
    START: "start",
    HEALTH: "health pack",
    AMMO: "ammunition box",
    BARREL: "barrel",
    POWER: "power-up",
}
STEPS = tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)

# For each cell: the length of the way to some goal, and the next cell on it.
Routes = dict[Cell, tuple[float, Cell]]


class Grid:
    """The cells of a map's text. The top-left cell is (0, 0), and its centre is (0.5, 0.5).

    Attributes:
        ground: Every cell that is not a wall.
        walkable: Those of them that hold no barrel.
    """

    def __init__(self, text: str) -> None:
        rows = ("".join(line.upper().split()) for line in text.splitlines())
        self.rows = tuple(row for row in rows if row)
        self.height = len(self.rows)
        self.width = len(self.rows[0]) if self.rows else 0
        self.ground = self.cells("".join(each for each in LEGEND if each not in WALLS))
        self.walkable = frozenset(self.ground) - frozenset(self.cells(BARREL))
        self._routes: dict[Cell, Routes] = {}

    def cells(self, symbols: str) -> tuple[Cell, ...]:
        """Every cell that holds one of ``symbols``, in reading order."""
        return tuple(
            (x, y)
            for y, row in enumerate(self.rows)
            for x, symbol in enumerate(row)
            if symbol in symbols
        )

    def routes_to(self, goal: Cell) -> Routes:
        """The shortest way to ``goal`` from each cell that has one.

        A way may start or end in a barrel's cell, but never passes through one.
        """
        if goal not in self._routes:
            self._routes[goal] = self._search_from(goal)
        return self._routes[goal]

    def _search_from(self, goal: Cell) -> Routes:
        """Dijkstra's algorithm, run outward from the goal."""
        routes = {goal: (0.0, goal)}
        frontier = [(0.0, goal)]
        while frontier:
            length, cell = heapq.heappop(frontier)
            if length > routes[cell][0] or (cell != goal and cell not in self.walkable):
                continue
            for neighbour, step in self._neighbours.get(cell, ()):
                if neighbour not in routes or length + step < routes[neighbour][0]:
                    routes[neighbour] = (length + step, cell)
                    heapq.heappush(frontier, (length + step, neighbour))
        return routes

    @cached_property
    def _neighbours(self) -> dict[Cell, list[tuple[Cell, float]]]:
        """The cells that are one step from each, with the step's length. No step cuts a corner."""
        neighbours: dict[Cell, list[tuple[Cell, float]]] = {cell: [] for cell in self.ground}
        for (x, y), steps in neighbours.items():
            for dx, dy in STEPS:
                cuts_corner = dx and dy and not {(x + dx, y), (x, y + dy)} <= self.walkable
                if (x + dx, y + dy) in neighbours and not cuts_corner:
                    steps.append(((x + dx, y + dy), math.hypot(dx, dy)))
        return neighbours
