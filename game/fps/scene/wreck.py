"""A beaten robot comes apart: each of its joints flies off, bounces, and lies still."""

import math

import numpy as np

from game.fps.content.terrain import Terrain
from game.fps.scene.effects import GRAVITY
from game.fps.scene.renderer.models import Matrix, Mesh, placed, rolled
from game.fps.snapshot import Duellist
from game.shell.ui.theme import ease_out

# These are chosen by eye. For each joint: how far it goes forward and to the right, how fast it
# is thrown up, and the turn, pitch and roll in which it ends. Little flies forward, at the winner.
FLIGHTS = {
    "head": (-0.35, 0.45, 2.2, 6.9, 0.3, 0.5),
    "body": (-0.75, -0.1, 1.5, 0.5, 1.45, 0.0),
    "hips": (-0.15, -0.1, 0.8, 2.0, 0.0, 3.1),
    "right_arm": (-0.6, 0.8, 1.9, 2.2, 0.0, 7.7),
    "left_arm": (-0.45, -0.8, 1.6, -1.9, 0.0, -7.7),
    "right_leg": (0.05, 0.4, 0.9, 0.9, 1.57, 0.0),
    "left_leg": (-0.05, -0.45, 0.6, -0.6, 0.0, -1.57),
}
FLIGHT_S = 1.5  # by when every piece is at rest
BOUNCE = 0.3  # the share of its speed that a piece keeps
WALL_GAP = 0.25


class Wreck:
    """The pieces of one model of robot."""

    def __init__(self, mesh: Mesh) -> None:
        self._mesh = mesh
        self._pieces = {}
        for number, name in enumerate(mesh.joint_names):
            corners = mesh.corners[mesh.joints == number, :3]
            centre = (corners.min(axis=0) + corners.max(axis=0)) / 2
            self._pieces[name] = (centre, np.unique(corners - centre, axis=0))

    def pose(self, side: Duellist, terrain: Terrain, down_s: float) -> Matrix:
        """Each joint's place in the world, ``down_s`` after the robot fell."""
        seconds = min(down_s, FLIGHT_S)
        return np.array([self._piece(name, side, terrain, seconds) for name in self._pieces])

    def _piece(self, name: str, side: Duellist, terrain: Terrain, seconds: float) -> Matrix:
        centre, corners = self._pieces[name]
        ahead, right, rise, yaw, pitch, roll = FLIGHTS.get(name, FLIGHTS["body"])
        share = ease_out(seconds / FLIGHT_S)
        turned = placed(0, 0, 0, side.heading + yaw * share, pitch * share) @ rolled(roll * share)

        standing = placed(side.x, side.y, 0, side.heading)
        start = (standing @ (*centre, 1))[:2]
        aim = (standing @ (centre[0] + ahead, centre[1] + right, 0, 1))[:2]
        x, y = start + (_short_of_walls(side, terrain, aim) - start) * share
        underside = -(corners @ turned[2, :3]).min()
        height = _bouncing(max(0.0, centre[2] + corners[:, 2].min()), rise, seconds)
        return placed(x, y, underside + height) @ turned @ placed(*-centre)


def _short_of_walls(side: Duellist, terrain: Terrain, aim: Matrix) -> Matrix:
    """Where a piece that is thrown at ``aim`` stops."""
    way = aim - side.place
    wall = terrain.sight_end(side.place, math.atan2(way[1], way[0]))
    room = max(0.0, math.dist(side.place, wall) - WALL_GAP)
    return side.place + way * min(1.0, room / math.hypot(*way))


def _bouncing(height: float, rise: float, seconds: float) -> float:
    """The height of something thrown up from ``height``, which bounces once."""
    landing_speed = math.sqrt(rise**2 + 2 * GRAVITY * height)
    landed_s = seconds - (rise + landing_speed) / GRAVITY
    if landed_s > 0:
        height, rise, seconds = 0.0, BOUNCE * landing_speed, landed_s
    return max(0.0, height + rise * seconds - GRAVITY * seconds**2 / 2)
