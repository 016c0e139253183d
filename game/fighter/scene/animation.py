"""The pose that a fighter holds at each moment of each move."""

import math
from itertools import pairwise
from typing import NamedTuple

from game.fighter.content.move_file import Move
from game.fighter.content.poses import Animation, Pose, animations, pose_file, posed
from game.fighter.level import Level
from game.fighter.rules import array_fields
from game.fighter.rules.move_table import DOWN_TICKS
from game.fighter.scene.acts import announcing, moment_of
from game.fighter.snapshot import Fighter

# All chosen by eye.
WIND_UP_SHARE = 0.65  # of the startup; the rest is the swing itself
FOLLOW_THROUGH_SHARE = 0.45  # of the recovery; the rest is the return to stance
TELL_SHARE, DRAWN_BACK_SHARE = 0.76, 0.9  # of the startup, for a move that has a tell
STUMBLE_SHARE = 0.16  # of the recovery, on either side of an opening
INTO_ACT_TICKS = 4
RECOVERING_TICKS = 7  # over which a fighter comes out of a flinch
LEAVING_FEET_TICKS = 6
BREATH_TICKS, BREATH_DEPTH = 52, 3
STRIDES = ("walk", "retreat")
STRIDE, STEP_LENGTH, STEP_HEIGHT = 110, 24, 13
ROLL_PER_TUMBLE_TICK, FLAT_ON_BACK = 1.6, -84
# The shares of a knock-down at which the fighter stirs, sits up and is on one knee.
STIRS, SITS, KNEELS = 0.4, 0.62, 0.82

Keyframes = list[tuple[float, Pose]]


class Span(NamedTuple):
    """An act, or "" for none, and the ages of a move at which it starts, fades and is over."""

    act: str
    start: float
    fading: float
    end: float


def pose_of(
    level: Level, fighter: Fighter, age: float, clock: float, stance: Pose | None = None
) -> Pose:
    """The pose ``age`` ticks into the fighter's move, or into its announcement of one.

    ``clock``, in ticks, times breathing. ``stance`` is its own way of standing, if it has one.
    """
    move = level.move_at(fighter.move)
    name = move.animation if move else level.names[fighter.move]
    if fighter.move == array_fields.IDLE and fighter.y > 0:
        name = "fall"
    if fighter.held:
        return animations()["gripped"].strike
    if announced := level.move_at(fighter.intent):
        return moment_of(announcing(announced), age).pose
    animation = animations()[name]
    if stance and pose_file().animations[name].stance == "stand":
        animation = _in_stance(animation, stance, name)
    pose = animation.strike
    if name in STRIDES:
        return _striding(pose, fighter.x * fighter.facing)
    if fighter.move == array_fields.IDLE or (move and move.yields):
        return breathing(pose, clock)
    if move:
        return _acted(move, age, eased(_move_keys(move, animation), age))
    if fighter.move == array_fields.TUMBLE:
        flying = pose._replace(roll=max(FLAT_ON_BACK, pose.roll - ROLL_PER_TUMBLE_TICK * age))
        return animations()["hit"].strike.toward(flying, min(1.0, age / LEAVING_FEET_TICKS))
    if fighter.move == array_fields.DOWN:
        keys = [(STIRS, animation.wind_up), (SITS, pose), (KNEELS, animation.recovery)]
        return eased([*keys, (1, animation.rest)], age / DOWN_TICKS)
    return animation.rest.toward(pose, min(1.0, fighter.left / RECOVERING_TICKS))


def tell_of(move: Move) -> Span:
    """The act that fills a move's startup, up to the moment when it draws back to strike."""
    act = pose_file().animations[move.animation].tell
    return Span(act, 0, move.startup * TELL_SHARE, move.startup * DRAWN_BACK_SHARE)


def opening_of(move: Move) -> Span:
    """The act that fills a move's recovery, once it has followed through."""
    act, stumble = pose_file().animations[move.animation].opening, move.recovery * STUMBLE_SHARE
    return Span(act, move.spent + stumble, move.ticks - stumble, move.ticks)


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


def _in_stance(animation: Animation, stance: Pose, name: str) -> Animation:
    """A standing animation that starts and ends in ``stance``. A walk keeps its own feet."""
    usual, pose = animation.rest, animation.strike
    if pose == usual:
        pose = stance
    elif name in STRIDES:
        own = Pose._make(a + b - c for a, b, c in zip(pose, stance, usual, strict=True))
        hip = complex(own.hip.real, min(own.hip.imag, pose.hip.imag))
        pose = own._replace(hip=hip, foot=pose.foot, rear_foot=pose.rear_foot)
    return animation._replace(rest=stance, strike=pose)


def _move_keys(move: Move, animation: Animation) -> Keyframes:
    rest, wind_up, strike, recovery, _ = animation
    drawing = pose_file().animations[move.animation]
    drawn_back = move.startup * (DRAWN_BACK_SHARE if drawing.tell else WIND_UP_SHARE)
    # A somersault starts a whole turn back, so that it runs forward all the way.
    keys = [(0.0, rest._replace(roll=360 * round(wind_up.roll / 360)))]
    if move.is_super:  # it is frozen on its first tick, for the cut-in
        keys += [(min(1, drawn_back), wind_up)]
    keys += [(drawn_back, wind_up), (move.startup, strike)]
    if not move.recovery:
        return [*keys, (move.spent, recovery)]
    keys += [(move.spent, posed(drawing.swept_to, drawing.stance) if drawing.swept_to else strike)]
    share = STUMBLE_SHARE if drawing.opening else FOLLOW_THROUGH_SHARE
    return [*keys, (move.spent + move.recovery * share, recovery), (move.ticks, rest)]


def _acted(move: Move, age: float, plain: Pose) -> Pose:
    """A move's plain pose, with its tell or its opening laid over it."""
    for act, start, fading, end in (tell_of(move), opening_of(move)):
        if act and start <= age < end:
            share = min(1.0, (age - start) / INTO_ACT_TICKS, (end - age) / (end - fading))
            return plain.toward(moment_of(act, age - start).pose, share)
    return plain


def eased(keys: Keyframes, time: float) -> Pose:
    """The pose at a time, eased between the keys on either side."""
    if time < keys[0][0]:
        return keys[0][1]
    for (start, before), (end, after) in pairwise(keys):
        if time < end:
            share = (time - start) / (end - start)
            return before.toward(after, share * share * (3 - 2 * share))
    return keys[-1][1]
