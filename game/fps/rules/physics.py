"""The two bodies and the barrels, among an arena's walls, on pymunk."""

import math
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import pymunk

from game.core.match.copying import Memo
from game.fps.content.terrain import Terrain
from game.fps.snapshot import BODY_RADIUS, TICK_S, TICKS_PER_SECOND, Point

GLIDE = 0.82  # speed kept from tick to tick, a judgement: a stop takes about a tenth of a second
OVERLAP = 0.01  # how far a body may sink into a wall, a judgement
BARREL_RADIUS = 0.3
NO_FORCE = (0.0, 0.0)
NUMBERS_A_TICK = 4  # two forces
# Each side's body has a collision category of its own, which its own shots ignore.
CATEGORIES = (0b01, 0b10)
SHOT_FILTERS = tuple(
    pymunk.ShapeFilter(mask=pymunk.ShapeFilter.ALL_MASKS() ^ category) for category in CATEGORIES
)

Change = tuple[Callable[..., None], tuple[Any, ...]]  # a method of Physics, and its arguments


class Physics:
    """One duel's space. Read its bodies freely, but change them only through its methods.

    pymunk's own copy of a space loses its pending pushes and its order of contacts, and soon plays
    differently. So every force and change is kept, and a copy makes them all again.

    Attributes:
        bodies: By side, as are ``shapes``.
        barrels: The shape of each that is still standing, by its place.
    """

    def __init__(self, terrain: Terrain, starts: tuple[Point, Point]) -> None:
        self._terrain, self._starts = terrain, starts
        self._space = terrain.new_space()
        self._space.damping = GLIDE**TICKS_PER_SECOND
        self._space.collision_slop = OVERLAP
        self._stand_barrels()
        self.bodies = [pymunk.Body(1, math.inf) for _ in starts]
        self.shapes = [pymunk.Circle(body, BODY_RADIUS) for body in self.bodies]
        for side, (body, shape) in enumerate(zip(self.bodies, self.shapes, strict=True)):
            body.position = starts[side]
            shape.filter = pymunk.ShapeFilter(categories=CATEGORIES[side])
            self._space.add(body, shape)
        self._forces: list[float] = []
        # Every other change, under the length that ``_forces`` had when it was made.
        self._changes: defaultdict[int, list[Change]] = defaultdict(list)

    def __deepcopy__(self, memo: Memo) -> "Physics":
        twin = Physics(self._terrain, self._starts)
        for start in range(0, len(self._forces) + 1, NUMBERS_A_TICK):
            for change, arguments in self._changes.get(start, ()):
                change(twin, *arguments)
            if forces := self._forces[start : start + NUMBERS_A_TICK]:
                twin.step((forces[0], forces[1]), (forces[2], forces[3]))
        memo.update(zip(map(id, self.bodies), twin.bodies, strict=True))  # for the sides to find
        return twin

    def step(self, first: Point, second: Point) -> None:
        """Advance a tick, with a force on each side's body."""
        self._forces += first
        self._forces += second
        if first is not NO_FORCE:
            self.bodies[0].force = first
        if second is not NO_FORCE:
            self.bodies[1].force = second
        self._space.step(TICK_S)

    def knock(self, side: int, velocity: Point) -> None:
        """Add to a body's velocity."""
        self._note(Physics.knock, side, velocity)
        self.bodies[side].velocity += velocity

    def place(self, side: int, place: Point) -> None:
        """Stand a body still, somewhere else."""
        self._note(Physics.place, side, place)
        body = self.bodies[side]
        body.position, body.velocity = place, (0, 0)
        self._space.reindex_shapes_for_body(body)

    def remove_barrel(self, place: Point) -> None:
        self._note(Physics.remove_barrel, place)
        self._space.remove(self.barrels.pop(place))

    def put_back_barrels(self) -> None:
        self._note(Physics.put_back_barrels)
        self._space.remove(*self.barrels.values())
        self._stand_barrels()

    def first_hit(self, shooter: int, start: Point, end: Point) -> pymunk.SegmentQueryInfo | None:
        """The first thing on a line, other than the shooter's own body."""
        return self._space.segment_query_first(start, end, 0, SHOT_FILTERS[shooter])

    def _note(self, change: Callable[..., None], *arguments: Any) -> None:
        self._changes[len(self._forces)].append((change, arguments))

    def _stand_barrels(self) -> None:
        self.barrels = {
            place: pymunk.Circle(self._space.static_body, BARREL_RADIUS, place)
            for place in self._terrain.barrels
        }
        self._space.add(*self.barrels.values())
