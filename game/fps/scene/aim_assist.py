"""Gentle help for a thumbstick: aim slows over the robot, and follows part of its movement."""

import math

from game.fps.content.terrain import Terrain
from game.fps.snapshot import Duellist
from game.fps.view import turn_towards

# These are judgements.
REACH = 1.1  # cells to either side of the robot
WIDEST = 0.3  # and no more radians than this
MOST_SLOWING, MOST_FOLLOWING = 0.7, 0.8


def assisted(speed: float, me: Duellist, foe: Duellist, terrain: Terrain, amount: float) -> float:
    """A turning speed in radians a second, after an ``amount`` of help from 0 to 1."""
    dx, dy = foe.x - me.x, foe.y - me.y
    distance = math.hypot(dx, dy)
    if not distance or not terrain.clear(me.place, foe.place):
        return speed
    # The help is whole over the inner half of its width, and fades to nothing at the edge.
    off = abs(turn_towards(me, *foe.place)) / min(WIDEST, REACH / distance)
    grip = amount * min(1.0, max(0.0, 2 * (1 - off)))
    crossing = (dx * (foe.vy - me.vy) - dy * (foe.vx - me.vx)) / distance**2  # radians a second
    return speed * (1 - MOST_SLOWING * grip) + MOST_FOLLOWING * grip * crossing
