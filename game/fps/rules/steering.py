"""What a bot or a simulated player intends, and the geometry that it plans with."""

import math
from typing import NamedTuple

from game.fps.snapshot import BLAST_RADIUS, ROCKET_SPEED, TICKS_PER_SECOND, Point
from game.fps.view import View

# These are judgements.
THINK_TICKS = 6
USUAL_SNAP = 0.45
GAZE_STEPS = 3
BARREL_CLEARANCE = BLAST_RADIUS * 2 / 3  # from the middle of a rocket's first stretch

THINK_S = THINK_TICKS / TICKS_PER_SECOND
STILL: Point = (0.0, 0.0)


class Intent(NamedTuple):
    """A plan for the next tenth of a second.

    Attributes:
        move: A direction on the map, of length 1 or 0.
        look: The point to face.
        turn_speed: Radians a second.
        drift: How fast ``look`` is moving.
        snap: The share of the remaining turn made in a tick, so that the view glides to a stop.
    """

    move: Point
    look: Point
    turn_speed: float
    drift: Point = STILL
    gun: bool = False
    rocket: bool = False
    snap: float = USUAL_SNAP


def direction(start: Point, end: Point) -> Point:
    """The way from one point to another, of length 1 unless they are the same."""
    length = math.dist(start, end)
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else STILL


def along(start: Point, way: Point, amount: float) -> Point:
    """The point that is ``amount`` times ``way`` on from ``start``."""
    return start[0] + way[0] * amount, start[1] + way[1] * amount


def walk(view: View, goal: Point) -> Point:
    """The direction in which the shortest way to ``goal`` sets off."""
    return direction(view.place, view.terrain.next_step(view.place, goal))


def gaze(view: View, goal: Point) -> Point:
    """Where to look while walking to ``goal``: a little along the way, and so round corners."""
    point = view.place
    for _ in range(GAZE_STEPS):
        point = view.terrain.next_step(point, goal)
    return point


def intercept(view: View, target: Point, velocity: Point) -> Point:
    """Roughly where a rocket would meet a target that keeps its course, short of any wall."""
    ahead = along(target, velocity, math.dist(view.place, target) / ROCKET_SPEED)
    return ahead if view.terrain.is_free(*ahead) else target


def rocket_is_safe(view: View, aim: Point) -> bool:
    """Whether a rocket fired at ``aim`` would get clear of its owner before it burst."""
    here, way = view.place, direction(view.place, aim)
    if math.dist(here, aim) < BLAST_RADIUS:
        return False
    midway = along(here, way, BLAST_RADIUS / 2)
    if any(math.dist(barrel, midway) < BARREL_CLEARANCE for barrel in view.barrels):
        return False
    return view.terrain.clear(here, along(here, way, BLAST_RADIUS))
