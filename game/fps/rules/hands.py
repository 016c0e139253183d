"""Hands: they turn what a bot or a simulated player intends into a command on every tick."""

import math
from collections.abc import Callable

from game.fps.rules.rounds import Duel
from game.fps.rules.steering import STILL, THINK_TICKS, Intent
from game.fps.snapshot import TICKS_PER_SECOND, Command
from game.fps.view import View

# Radians off the intended line within which each trigger is pulled. Both are judgements.
GUN_CONE, ROCKET_CONE = 0.25, 0.08


class Hands:
    """A seat that asks ``think`` for an intent ten times a second, and carries it out."""

    def __init__(self, side: int, think: Callable[[View], Intent]) -> None:
        self._side = side
        self._think = think
        self._intent = Intent(STILL, STILL, 0.0)
        self._thought_at = -THINK_TICKS

    def command(self, rules: Duel, /) -> Command:
        age = rules.tick - self._thought_at
        if not 0 < age < THINK_TICKS:
            self._intent = self._think(rules.view(self._side))
            self._thought_at, age = rules.tick, 0
        (dx, dy), (x, y), turn_speed, (vx, vy), gun, rocket, snap = self._intent
        me = rules.sides[self._side]

        # Turn toward where the point that it looks at has drifted to by the end of this tick.
        ahead_s = (age + 1) / TICKS_PER_SECOND
        wanted = math.atan2(y + vy * ahead_s - me.y, x + vx * ahead_s - me.x)
        error = math.remainder(wanted - me.heading, math.tau)
        turn, most = error * snap, turn_speed / TICKS_PER_SECOND
        if abs(turn) > most:
            turn = math.copysign(most, turn)
        off = abs(error - turn)

        # The way to move is on the map, and a command's is from the new heading.
        cos, sin = math.cos(me.heading + turn), math.sin(me.heading + turn)
        forward, strafe = dx * cos + dy * sin, dy * cos - dx * sin
        return Command(forward, strafe, turn, gun and off < GUN_CONE, rocket and off < ROCKET_CONE)
