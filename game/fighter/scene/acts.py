"""Playing the looping acts of ``poses.yaml``: wind-ups, tells and openings."""

from functools import cache
from typing import NamedTuple

from game.fighter.content.move_file import Move
from game.fighter.content.poses import Act, Pose, animations, pose_file, posed

CHANGE_TICKS = 6  # over which one act gives way to the next
ANNOUNCING_BY_HEIGHT = {"throw": "arms_wide", "low": "eye_ankles", "high": "reach_tall"}


class Moment(NamedTuple):
    """A moment of an act, which may be a later one than was asked for."""

    act: Act
    pose: Pose


def announcing(move: Move) -> str:
    """The act that announces a move. Attacks that share an act share an answer."""
    if not move.damage:
        return "limber_up"
    if move.height in ANNOUNCING_BY_HEIGHT:
        return ANNOUNCING_BY_HEIGHT[move.height]
    if move.shot:
        return "knead"
    return "hop" if animations()[move.animation].limb in ("foot", "rear_foot") else "windmill"


def moment_of(name: str, ticks: float) -> Moment:
    """What a fighter is doing, ``ticks`` after it began an act."""
    acts, before = pose_file().acts, name
    while (act := acts[name]).then and ticks >= (length := act.times * act.ticks * len(act.keys)):
        before, name, ticks = name, act.then, ticks - length
    pose = _looping(name, ticks / act.ticks)
    if before != name and ticks < CHANGE_TICKS:
        pose = _poses(before)[0].toward(pose, ticks / CHANGE_TICKS)
    return Moment(act, pose)


@cache
def _poses(name: str) -> tuple[Pose, ...]:
    act = pose_file().acts[name]
    return tuple(key.over(posed(act.base, act.stance)) for key in act.keys)


def _looping(name: str, place: float) -> Pose:
    """The pose ``place`` keys along a Catmull-Rom spline, on which four keys make a circle."""
    poses, (index, t) = _poses(name), divmod(place, 1)
    around = (poses[(int(index) + step) % len(poses)] for step in (-1, 0, 1, 2))
    return Pose._make(
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(*around, strict=True)
    )
