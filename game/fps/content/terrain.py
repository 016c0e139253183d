"""What everyone knows about an arena: its walls, its sight lines and the ways through it."""

import math
import re
from functools import lru_cache

import pymunk

from game.core.match.copying import Shared
from game.fps.content.grid import AMMO, BARREL, HEALTH, POWER, START, WALLS, Cell, Grid
from game.fps.snapshot import Point

ANYTHING = pymunk.ShapeFilter()
WALL_RUN = re.compile(f"[{re.escape(WALLS)}]+")
LOOKOUT_SPACING = 4  # cells between lookouts that can see each other, chosen by eye


def centre(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


class Terrain(Shared):
    """Questions about the fixed parts of one map. Asking changes nothing.

    Attributes:
        rows: The map, one string for each row.
        pickups: The kind (``health`` or ``ammo``) and place of each.
        power_place: Where the power-up comes, if the map has a place for it.
        lookouts: Places spread over the whole floor, from which to search it.
    """

    def __init__(self, text: str) -> None:
        grid = self._grid = Grid(text)
        self.rows, self.width, self.height = grid.rows, grid.width, grid.height
        self.starts = tuple(map(centre, grid.cells(START)))
        self.barrels = tuple(map(centre, grid.cells(BARREL)))
        self.pickups = tuple(
            (kind, centre(cell))
            for kind, symbol in (("health", HEALTH), ("ammo", AMMO))
            for cell in grid.cells(symbol)
        )
        self.power_place = next(map(centre, grid.cells(POWER)), None)
        self._boxes = _wall_boxes(grid)
        self._walls = self.new_space()
        lookouts: list[Point] = []
        for place in map(centre, sorted(grid.walkable)):
            near = (each for each in lookouts if math.dist(each, place) < LOOKOUT_SPACING)
            if not any(self.clear(each, place) for each in near):
                lookouts.append(place)
        self.lookouts = tuple(lookouts)

    def new_space(self) -> pymunk.Space:
        """A physics space that holds only the walls."""
        space = pymunk.Space()
        for left, top, right, bottom in self._boxes:
            corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
            space.add(pymunk.Poly(space.static_body, corners))
        return space

    def is_free(self, x: float, y: float) -> bool:
        """Whether a point's cell holds neither a wall nor a barrel's place."""
        return (math.floor(x), math.floor(y)) in self._grid.walkable

    def clear(self, start: Point, end: Point) -> bool:
        """Whether no wall stands between two points."""
        return self._walls.segment_query_first(start, end, 0, ANYTHING) is None

    def sight_end(self, start: Point, heading: float) -> Point:
        """Where a line of sight meets a wall."""
        reach = self.width + self.height
        end = (start[0] + reach * math.cos(heading), start[1] + reach * math.sin(heading))
        hit = self._walls.segment_query_first(start, end, 0, ANYTHING)
        return (hit.point.x, hit.point.y) if hit and hit.alpha else start

    def walk_length(self, start: Point, goal: Point) -> float:
        """The length of the shortest way on foot; infinite if either end is in a wall."""
        route = self._grid.routes_to(_cell(goal)).get(_cell(start))
        return route[0] if route else math.inf

    def next_step(self, start: Point, goal: Point) -> Point:
        """The point to walk straight at in order to reach ``goal``."""
        last = _cell(goal)
        route = self._grid.routes_to(last).get(_cell(start))
        return centre(route[1]) if route and route[1] != last else goal

    def path(self, start: Point, goal: Point) -> list[Point]:
        """Every point on the way, from ``start`` to ``goal``."""
        points = [start]
        while points[-1] != goal:
            points.append(self.next_step(points[-1], goal))
        return points


@lru_cache(maxsize=4)
def terrain_of(text: str) -> Terrain:
    """One shared terrain for each map, so that ways found in one match serve the next."""
    return Terrain(text)


def _cell(point: Point) -> Cell:
    return math.floor(point[0]), math.floor(point[1])


def _wall_boxes(grid: Grid) -> list[tuple[int, int, int, int]]:
    """Each straight run of wall as one box, so that no seam catches a body sliding along it."""
    columns = ["".join(column) for column in zip(*grid.rows, strict=True)]
    down = [
        (x, run.start(), x + 1, run.end())
        for x, column in enumerate(columns)
        for run in WALL_RUN.finditer(column)
        if len(run[0]) > 1
    ]
    covered = {(x, y) for x, top, _, bottom in down for y in range(top, bottom)}
    across = [
        (run.start(), y, run.end(), y + 1)
        for y, row in enumerate(grid.rows)
        for run in WALL_RUN.finditer(row)
        if len(run[0]) > 1 or (run.start(), y) not in covered
    ]
    return across + down
