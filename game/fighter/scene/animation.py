"""The pose that a fighter holds at each moment of each move."""

import math
from itertools import pairwise

from game.fighter.content.move_file import Move
from game.fighter.content.poses import Animation, Pose, animations
from game.fighter.level import Level
from game.fighter.rules import array_fields
from game.fighter.rules.move_table import DOWN_TICKS
from game.fighter.snapshot import Fighter

# All chosen by eye.
WIND_UP_SHARE = 0.65  # of the startup; the rest is the swing itself
FOLLOW_THROUGH_SHARE = 0.45  # of the recovery; the rest is the return to stance
RECOVERING_TICKS = 7  # over which a fighter comes out of a flinch
LEAVING_FEET_TICKS = 6
BREATH_TICKS, BREATH_DEPTH = 52, 3
STRAINING = 4  # times faster than breathing, a fighter quivers while winding up
STRIDE, STEP_LENGTH, STEP_HEIGHT = 110, 24, 13
ROLL_PER_TUMBLE_TICK, FLAT_ON_BACK = 1.6, -84
# The shares of a knock-down at which the fighter stirs, sits up and is on one knee.
STIRS, SITS, KNEELS = 0.4, 0.62, 0.82

Keyframes = list[tuple[float, Pose]]


def pose_of(level: Level, fighter: Fighter, age: float, clock: float) -> Pose:
    """The pose ``age`` ticks into the fighter's move. ``clock``, in ticks, times breathing."""
    move = level.move_at(fighter.move)
    name = move.animation if move else level.names[fighter.move]
    if fighter.move == array_fields.IDLE and fighter.y > 0:
        name = "fall"
    if fighter.held:
        return animations()["gripped"].strike
    if announced := level.move_at(fighter.intent):
        coming = animations()[announced.animation]
        return breathing(coming.wind_up._replace(roll=0), clock * STRAINING)
    animation = animations()[name]
    pose = animation.strike
    if name in ("walk", "retreat"):
        return _striding(pose, fighter.x * fighter.facing)
    if fighter.move == array_fields.IDLE or (move and move.yields):
        return breathing(pose, clock)
    if move:
        return _at(_move_keys(move, animation), age)
    if fighter.move == array_fields.TUMBLE:
        flying = pose._replace(roll=max(FLAT_ON_BACK, pose.roll - ROLL_PER_TUMBLE_TICK * age))
        return animations()["hit"].strike.toward(flying, min(1.0, age / LEAVING_FEET_TICKS))
    if fighter.move == array_fields.DOWN:
        keys = [(STIRS, animation.wind_up), (SITS, pose), (KNEELS, animation.recovery)]
        return _at([*keys, (1, animation.rest)], age / DOWN_TICKS)
    return animation.rest.toward(pose, min(1.0, fighter.left / RECOVERING_TICKS))


def breathing(pose: Pose, clock: float) -> Pose:
    turn = math.tau * clock / BREATH_TICKS
    body, arms = (1j * BREATH_DEPTH * math.sin(turn - lag) for lag in (0, 1))
    return pose._replace(
        hip=pose.hip + body, hand=pose.hand + arms, rear_hand=pose.rear_hand + arms
    )


def _striding(pose: Pose, distance: float) -> Pose:
    turn = math.tau * distance / STRIDE
    swing, rise = STEP_LENGTH * math.sin(turn), STEP_HEIGHT * math.cos(turn)
    return pose._replace(
        hip=pose.hip + 1j * BREATH_DEPTH * abs(math.cos(turn)),
        foot=pose.foot + complex(swing, max(0.0, rise)),
        rear_foot=pose.rear_foot + complex(-swing, max(0.0, -rise)),
    )


def _move_keys(move: Move, animation: Animation) -> Keyframes:
    rest, wind_up, strike, recovery, _ = animation
    # A somersault starts a whole turn back, so that it runs forward all the way.
    keys = [(0.0, rest._replace(roll=360 * round(wind_up.roll / 360)))]
    keys += [(move.startup * WIND_UP_SHARE, wind_up), (move.startup, strike)]
    if not move.recovery:
        return [*keys, (move.spent, recovery)]
    follow_through = move.spent + move.recovery * FOLLOW_THROUGH_SHARE
    return [*keys, (move.spent, strike), (follow_through, recovery), (move.ticks, rest)]


def _at(keys: Keyframes, time: float) -> Pose:
    """The pose at a time, eased between the keys on either side."""
    if time < keys[0][0]:
        return keys[0][1]
    for (start, before), (end, after) in pairwise(keys):
        if time < end:
            share = (time - start) / (end - start)
            return before.toward(after, share * share * (3 - 2 * share))
    return keys[-1][1]
