"""Bodies, crowding and range queries, on pymunk."""

import copy
import math
from array import array
from typing import NamedTuple

import pymunk
from pymunk import batch

from game.core.match.copying import Memo
from game.moba.content.geometry import Point
from game.moba.level import Map
from game.moba.rules.units import STRUCTURES, Unit
from game.moba.settings import TICKS_PER_SECOND
from game.moba.snapshot import NEUTRAL, Kind

# What a query can ask for. Add them together for more than one.
CREEPS, HEROES, BUILDINGS = 1, 2, 4
ANYTHING = CREEPS | HEROES | BUILDINGS
_BITS_PER_TEAM = 3
_TERRAIN = 1 << (NEUTRAL + 1) * _BITS_PER_TEAM
# By team, and then by the sorts that are asked for.
_FILTERS = [
    [pymunk.ShapeFilter(mask=sorts << team * _BITS_PER_TEAM) for sorts in range(ANYTHING + 1)]
    for team in (0, 1, NEUTRAL)
]
_EITHER_SIDES_BUILDINGS = pymunk.ShapeFilter(mask=BUILDINGS | BUILDINGS << _BITS_PER_TEAM)
# Masses and room are chosen by eye.
# A hero shoulders through creeps, so that a newcomer is never trapped by their own wave.
MASS = {"hero": 30.0, "warden": 20.0, "golem": 6.0, "melee": 1.0, "ranged": 1.0}
# Small creeps keep this much room round them, so that no health bar hides another.
ELBOW_ROOM = {"melee": 8.0, "ranged": 8.0}
WALL_THICKNESS = 200
# Overlaps are undone within the step. Velocities are set afresh each tick, so nothing else would.
NO_LASTING_OVERLAP = 0.0
SOLVER_ITERATIONS = 3


class Arrival(NamedTuple):
    """A unit as it was when it came onto the map."""

    id: int
    kind: Kind
    team: int
    at: Point
    radius: float


class Physics:
    """Moves units by their ``vx`` and ``vy``, keeps them apart, and finds who is near a point.

    pymunk's own copy of a space loses its pending pushes and its order of contacts, and a crowd
    soon moves differently. So every change is kept in a journal, and a copy makes them all again.
    """

    def __init__(self, plan: Map) -> None:
        self._plan = plan
        self._space = space = pymunk.Space()
        space.iterations = SOLVER_ITERATIONS
        space.collision_bias = NO_LASTING_OVERLAP
        low = -WALL_THICKNESS
        right, bottom = plan.width + WALL_THICKNESS, plan.height + WALL_THICKNESS
        corners = [(low, low), (right, low), (right, bottom), (low, bottom)]
        walls = [(corners[side - 1], corners[side], WALL_THICKNESS) for side in range(4)]
        for start, end, radius in (*walls, *plan.all_groves()):
            shape = pymunk.Segment(space.static_body, start, end, radius)
            shape.filter = pymunk.ShapeFilter(categories=_TERRAIN)
            space.add(shape)
        self._units: dict[pymunk.Shape, Unit] = {}
        self._shapes: dict[int, pymunk.Circle] = {}
        self._by_body: dict[int, pymunk.Shape] = {}
        self._movers: list[tuple[int, Unit]] | None = None
        self._velocities = array("d")
        self._sent, self._received = batch.Buffer(), batch.Buffer()
        # Each arrival, the id of each unit that left, and each tick's velocities.
        self._journal: list[Arrival | int | bytes] = []

    def __deepcopy__(self, memo: Memo) -> "Physics":
        twin = Physics(self._plan)
        twin._journal = self._journal.copy()
        for change in self._journal:
            if isinstance(change, bytes):
                twin._sent.set_float_buf(change)
                twin._advance()
            elif isinstance(change, Arrival):
                twin._add_shape(change)
            else:
                twin._remove_shape(change)
        for unit in self._units.values():
            twin._units[twin._shapes[unit.id]] = copy.deepcopy(unit, memo)
        return twin

    def add(self, unit: Unit) -> None:
        arrival = Arrival(unit.id, unit.kind, unit.team, (unit.x, unit.y), unit.radius)
        self._journal.append(arrival)
        self._units[self._add_shape(arrival)] = unit
        self._movers = None

    def remove(self, unit: Unit) -> None:
        self._journal.append(unit.id)
        del self._units[self._remove_shape(unit.id)]
        self._movers = None

    def step(self) -> None:
        movers = self._movers if self._movers is not None else self._list_movers()
        velocities = self._velocities
        for place, unit in movers:
            velocities[place] = unit.vx
            velocities[place + 1] = unit.vy
        self._journal.append(velocities.tobytes())
        self._advance()
        self._received.clear()
        batch.get_space_bodies(self._space, batch.BodyFields.POSITION, self._received)
        positions = memoryview(self._received.float_buf()).cast("d")
        for place, unit in movers:
            unit.x = positions[place]
            unit.y = positions[place + 1]

    def nearest(self, point: Point, reach: float, team: int, sorts: int) -> Unit | None:
        """The unit of ``team`` whose edge is nearest to ``point``, if that is within reach."""
        found = self._space.point_query_nearest(point, reach, _FILTERS[team][sorts])
        if found is None:
            return None
        unit = self._units[found.shape]
        return unit if found.distance + ELBOW_ROOM.get(unit.kind, 0.0) <= reach else None

    def any_structure(self, point: Point, reach: float) -> Unit | None:
        """The nearest structure of either side within reach."""
        found = self._space.point_query_nearest(point, reach, _EITHER_SIDES_BUILDINGS)
        return self._units[found.shape] if found else None

    def within(self, point: Point, reach: float, team: int, sorts: int) -> list[Unit]:
        """Every unit of ``team`` whose edge is within reach, oldest first."""
        found = self._space.point_query(point, reach, _FILTERS[team][sorts])
        gaps = ((self._units[each.shape], each.distance) for each in found)
        inside = (unit for unit, gap in gaps if gap + ELBOW_ROOM.get(unit.kind, 0.0) <= reach)
        return sorted(inside, key=lambda unit: unit.id)

    def _add_shape(self, unit: Arrival) -> pymunk.Circle:
        if unit.kind in STRUCTURES:
            sort = BUILDINGS
            shape = pymunk.Circle(self._space.static_body, unit.radius, unit.at)
        else:
            sort = HEROES if unit.kind == "hero" else CREEPS
            body = pymunk.Body(MASS[unit.kind], math.inf)
            body.position = unit.at
            shape = pymunk.Circle(body, unit.radius + ELBOW_ROOM.get(unit.kind, 0.0))
            self._space.add(body)
            self._by_body[body.id] = shape
        shape.filter = pymunk.ShapeFilter(categories=sort << unit.team * _BITS_PER_TEAM)
        self._space.add(shape)
        self._shapes[unit.id] = shape
        return shape

    def _remove_shape(self, unit_id: int) -> pymunk.Circle:
        shape = self._shapes.pop(unit_id)
        body = shape.body
        self._space.remove(shape)
        if body is not None and body.id in self._by_body:
            del self._by_body[body.id]
            self._space.remove(body)
        return shape

    def _advance(self) -> None:
        """Step the space, with the velocities that are waiting to be sent."""
        batch.set_space_bodies(self._space, batch.BodyFields.VELOCITY, self._sent)
        self._space.step(1 / TICKS_PER_SECOND)

    def _list_movers(self) -> list[tuple[int, Unit]]:
        """Each unit's place in the batch buffers, which follow pymunk's own order of bodies."""
        self._received.clear()
        batch.get_space_bodies(self._space, batch.BodyFields.BODY_ID, self._received)
        ids = memoryview(self._received.int_buf()).cast("P")
        known = self._by_body
        self._movers = [
            (2 * row, self._units[known[id]]) for row, id in enumerate(ids) if id in known
        ]
        self._velocities = array("d", [0.0, 0.0] * len(ids))
        self._sent.set_float_buf(self._velocities)
        return self._movers
