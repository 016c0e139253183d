"""The tutorial: each thing once, in a small hall, against a robot that waits its turn."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import cast

from game.core.match.runner import Match
from game.core.match.seats import OPPONENT, PLAYER
from game.core.match.setup import Setup
from game.fps.level import Arena
from game.fps.rules.rounds import Duel
from game.fps.snapshot import (
    MAX_BULLETS,
    MAX_HP,
    MAX_ROCKETS,
    POWER_WARNING_S,
    TICKS_PER_SECOND,
    Act,
    Point,
    Snapshot,
)
from game.fps.view import turn_towards
from game.shell.match.presentation import Idle, Task, Tutorial

HALL = Arena(
    name="Tutorial hall",
    map="""
    # # = # # % % % # # = # #
    # . . . . . . . . . . . #
    = . . . . . A . . . . . =
    # . . . . . . P . . . . #
    % . S . . . . . . . S . %
    # . . . . . . . . . . . #
    = . . . . . H . . . B . =
    # . . . . . . . . . . . #
    # # = # # % % % # # = # #
    """,
)
HOME, AHEAD, BESIDE, BY_BARREL = (3.5, 4.5), (8.0, 4.5), (3.5, 1.6), (10.5, 5.4)
# These are judgements.
FACING, FACING_TICKS = 0.2, 30  # radians, and for how long: spinning past is not enough
SIDESTEP_SPEED, SIDESTEP_CELLS = 1.5, 1.5
BURST_DAMAGE = 40
WOUNDED_HP = 60  # low enough for the HUD to point to the pack
LAST_HP = 100
LONGEST_S = 300
CARD_TOP = 146  # below the news of a pickup


def tutorial(setup: Setup) -> Tutorial:
    level = setup.level.model_copy(update={"arena": HALL, "later": ()})
    settings = setup.settings.model_copy(update={"duel_s": LONGEST_S, "rules": "arcade"})
    easy = replace(setup, engine="fixed", strength=0.0, engine_state={}, rival=None)
    match = Match(replace(easy, level=level, settings=settings))
    return Tutorial(match, (_facing_task(), *LATER_TASKS), CARD_TOP)


def _opening(
    robot: Point,
    hp: int = MAX_HP,
    stocked: bool = True,
    fights: bool = False,
    power_s: int = LONGEST_S,
) -> Callable[[Match], None]:
    """A task's opening: the player at home, and the robot facing them from ``robot``.

    A player who is not ``stocked`` faces the box. The power-up comes in ``power_s``, which is as
    good as never unless it is given.
    """

    def arrange(match: Match) -> None:
        duel = cast(Duel, match.rules)
        match.seats[OPPONENT] = match.engine if fights else Idle(Act())
        duel.restock()
        box = dict(duel.terrain.pickups)["ammo"]
        duel.place(PLAYER, *HOME, _heading(HOME, AHEAD if stocked else box))
        duel.place(OPPONENT, *robot, _heading(robot, HOME))
        me, foe = duel.sides
        assert duel.power_up
        duel.power_up.due_at = duel.tick + 1 + power_s * TICKS_PER_SECOND
        me.hp, me.power_ticks = hp, 0
        foe.hp = LAST_HP if fights else MAX_HP
        me.bullets, me.rockets = (MAX_BULLETS, MAX_ROCKETS) if stocked else (0, 0)

    return arrange


def _heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def _facing_task() -> Task:
    """The first task. It counts ticks, so each tutorial has its own."""
    ticks = 0

    def has_faced_robot(match: Match, snapshot: Snapshot) -> bool:
        nonlocal ticks
        me, foe = snapshot.sides
        ticks = ticks + 1 if abs(turn_towards(me, *foe.place)) < FACING else 0
        return ticks >= FACING_TICKS

    words = "The robot starts on your left. Turn with {}, and keep it in your sights."
    return Task(
        words.format("the mouse, or {turn_left} and {turn_right}"),
        has_faced_robot,
        _opening(BESIDE),
        words.format("the right stick"),
    )


def _sidesteps(match: Match, snapshot: Snapshot) -> bool:
    me = snapshot.sides[PLAYER]
    across = me.vy * math.cos(me.heading) - me.vx * math.sin(me.heading)
    return abs(across) > SIDESTEP_SPEED and math.dist(me.place, HOME) > SIDESTEP_CELLS


def _hits_with_power(match: Match, snapshot: Snapshot) -> bool:
    return snapshot.power_s(PLAYER) > 0 and snapshot.sides[OPPONENT].hp <= MAX_HP - BURST_DAMAGE


def _has_wasted_the_power(match: Match, snapshot: Snapshot) -> bool:
    is_long_in_coming = snapshot.power is not None and snapshot.power.wait_s > POWER_WARNING_S + 1
    return is_long_in_coming and not snapshot.power_s(PLAYER)


def _happened(kind: str, side: int, weapon: str = "") -> Callable[[Match, Snapshot], bool]:
    return lambda match, snapshot: any(
        (each.kind, each.side, each.weapon) == (kind, side, weapon) for each in snapshot.events
    )


LATER_TASKS = (
    Task(
        "You have nothing to fire. Walk to the yellow box with {forward}.",
        _happened("ammo", PLAYER),
        _opening(AHEAD, stocked=False),
        "You have nothing to fire. Walk to the yellow box with the left stick.",
    ),
    Task(
        "Aim at the robot and hold {gun} to fire the machine gun.",
        lambda match, snapshot: snapshot.sides[OPPONENT].hp <= MAX_HP - BURST_DAMAGE,
        _opening(AHEAD),
    ),
    Task(
        "Step sideways with {left} or {right}. That is how to make it miss.",
        _sidesteps,
        _opening(AHEAD),
        "Push the left stick sideways to step aside. That is how to make it miss.",
    ),
    Task(
        "Hit it with a rocket: {rocket}. Keep your distance, as the blast hurts you too.",
        _happened("hurt", OPPONENT, "rocket"),
        _opening(AHEAD),
    ),
    Task(
        "It is standing beside a barrel. Shoot the barrel.",
        lambda match, snapshot: not snapshot.barrels,
        _opening(BY_BARREL),
    ),
    Task(
        "You are hurt. Walk over the green health pack.",
        _happened("health", PLAYER),
        _opening(AHEAD, WOUNDED_HP),
    ),
    Task(
        "Take the violet power-up when it comes, then hit the robot while your damage is doubled.",
        _hits_with_power,
        _opening(AHEAD, power_s=POWER_WARNING_S),
        failed=_has_wasted_the_power,
    ),
    Task(
        "Now it fights back. When its gun glows, hit it first or step aside. Knock it out.",
        lambda match, snapshot: not snapshot.sides[OPPONENT].hp,
        _opening(AHEAD, fights=True),
    ),
)
