"""The lesson: each thing once, in a small hall, against a robot that waits its turn."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import cast

from game.core.match.runner import Match
from game.core.match.seats import OPPONENT, PLAYER
from game.core.match.setup import Setup
from game.fps.level import Arena
from game.fps.rules.rounds import Duel
from game.fps.snapshot import MAX_BULLETS, MAX_HP, MAX_ROCKETS, Command, Point, Snapshot
from game.fps.view import turn_between
from game.shell.match.presentation import Task, Tutorial

HALL = Arena(
    name="Practice hall",
    map="""
    # # = # # % % % # # = # #
    # . . . . . . . . . . . #
    = . . . . . A . . . . . =
    # . . . . . . . . . . . #
    % . S . . . . . . . S . %
    # . . . . . . . . . . . #
    = . . . . . H . . . B . =
    # . . . . . . . . . . . #
    # # = # # % % % # # = # #
    """,
)
HOME, AHEAD, BESIDE, BY_BARREL = (3.5, 4.5), (8.0, 4.5), (3.5, 1.6), (10.5, 5.4)
FACING = 0.15
SIDESTEP = 1.5
BURST_DAMAGE = 40
WOUNDED_HP = 90
LAST_HP = 100
LONGEST_S = 300
CARD_TOP = 146  # below the news of a pickup


class Dummy:
    def command(self, rules: Duel, /) -> Command:
        return Command()


def tutorial(setup: Setup) -> Tutorial:
    level = setup.level.model_copy(update={"arena": HALL, "later": ()})
    settings = setup.settings.model_copy(update={"duel_s": LONGEST_S, "rules": "arcade"})
    easy = replace(setup, engine="fixed", strength=0.0, engine_state={}, rival=None)
    return Tutorial(Match(replace(easy, level=level, settings=settings)), TASKS, CARD_TOP)


def _scene(
    robot: Point, hp: int = MAX_HP, stocked: bool = True, fights: bool = False
) -> Callable[[Match], None]:
    def arrange(match: Match) -> None:
        duel = cast(Duel, match.rules)
        match.seats[OPPONENT] = match.engine if fights else Dummy()
        duel.restock()
        duel.place(PLAYER, *HOME)
        duel.place(OPPONENT, *robot, math.atan2(HOME[1] - robot[1], HOME[0] - robot[0]))
        me, foe = duel.sides
        me.hp, foe.hp = hp, LAST_HP if fights else MAX_HP
        me.bullets, me.rockets = MAX_BULLETS * stocked, MAX_ROCKETS * stocked

    return arrange


def _faces_robot(match: Match, snapshot: Snapshot) -> bool:
    me, foe = snapshot.sides
    return abs(turn_between(me.heading, math.atan2(foe.y - me.y, foe.x - me.x))) < FACING


def _sidesteps(match: Match, snapshot: Snapshot) -> bool:
    me = snapshot.sides[PLAYER]
    across = me.vy * math.cos(me.heading) - me.vx * math.sin(me.heading)
    return abs(across) > SIDESTEP and math.dist(me.place, HOME) > SIDESTEP


def _happened(kind: str, side: int, weapon: str = "") -> Callable[[Match, Snapshot], bool]:
    return lambda match, snapshot: any(
        (each.kind, each.side, each.weapon) == (kind, side, weapon) for each in snapshot.events
    )


TASKS = (
    Task(
        "The robot is on your left. Face it with the mouse, or {turn_left} and {turn_right}.",
        _faces_robot,
        _scene(BESIDE),
        "The robot is on your left. Face it with the right stick.",
    ),
    Task(
        "You have nothing to fire. Walk to the yellow box with {forward}.",
        _happened("ammo", PLAYER),
        _scene(AHEAD, stocked=False),
        "You have nothing to fire. Walk to the yellow box with the left stick.",
    ),
    Task(
        "Aim at the robot and hold {gun} to fire the machine gun.",
        lambda match, snapshot: snapshot.sides[OPPONENT].hp <= MAX_HP - BURST_DAMAGE,
        _scene(AHEAD),
    ),
    Task(
        "Step sideways with {left} or {right}. That is how to make it miss.",
        _sidesteps,
        _scene(AHEAD),
        "Push the left stick sideways to step aside. That is how to make it miss.",
    ),
    Task(
        "Hit it with a rocket: {rocket}. Keep your distance, as the blast hurts you too.",
        _happened("hurt", OPPONENT, "rocket"),
        _scene(AHEAD),
    ),
    Task(
        "It is standing beside a barrel. Shoot the barrel.",
        lambda match, snapshot: not snapshot.barrels,
        _scene(BY_BARREL),
    ),
    Task(
        "You are hurt. Walk over the green health pack.",
        _happened("health", PLAYER),
        _scene(AHEAD, WOUNDED_HP),
    ),
    Task(
        "Now it fights back. Step aside when its gun glows, and knock it out to finish the lesson.",
        lambda match, snapshot: not snapshot.sides[OPPONENT].hp,
        _scene(AHEAD, fights=True),
    ),
)
