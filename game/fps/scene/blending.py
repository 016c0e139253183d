"""Where things are at this very frame, which lies between two ticks."""

import math

from game.fps.snapshot import ROCKET_SPEED, TICKS_PER_SECOND, Duellist, Rocket
from game.fps.view import turn_between
from game.shell.match.presentation import Frame

BLENDED = ("x", "y", "vx", "vy", "reload_ticks")


def sides_now(frame: Frame) -> tuple[Duellist, Duellist]:
    me, foe = (
        _between(before, after, frame.blend)
        for before, after in zip(frame.previous.sides, frame.snapshot.sides, strict=True)
    )
    return me, foe


def rockets_now(frame: Frame) -> list[Rocket]:
    """The rockets in flight. None shows while the rules stand still."""
    if frame.phase != "play":
        return []
    behind = (1 - frame.blend) * ROCKET_SPEED / TICKS_PER_SECOND
    return [
        Rocket(x - behind * math.cos(heading), y - behind * math.sin(heading), heading, side)
        for x, y, heading, side in frame.snapshot.rockets
    ]


def _between(before: Duellist, after: Duellist, blend: float) -> Duellist:
    moved = {
        name: getattr(before, name) + (getattr(after, name) - getattr(before, name)) * blend
        for name in BLENDED
    }
    heading = before.heading + turn_between(before.heading, after.heading) * blend
    return after._replace(heading=heading, **moved)
