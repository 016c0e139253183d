"""Commands and snapshots. ``move`` is always a row of the level's table; see ``Level.names``."""

from typing import Literal, NamedTuple

# Replays and trained models note this. Version 1 has no grabs, counter-hits or super's flash, and
# lighter blows. Version 2's super is one shot. All have the same standard rows and features.
RULES_VERSION = 3

# The row of the move to start, or ``array_fields.NOTHING``. One that cannot start now is ignored.
# Minus a row stands still and announces that move, for all to see.
Command = int


class Shot(NamedTuple):
    """A projectile in flight, and the move that fired it."""

    move: int
    x: int
    y: int
    vx: int
    vy: int


class Fighter(NamedTuple):
    """The fields of ``array_fields.FIGHTER`` that can be seen."""

    hp: int
    energy: int
    x: int
    y: int
    vx: int
    vy: int
    facing: int
    move: int
    age: int
    left: int
    combo: int
    shot: Shot | None
    held: int = 0
    intent: int = 0
    power: int = 100


class Event(NamedTuple):
    """Something that ``side`` did, or that befell it, on the last tick.

    ``caught`` is how a hit found it, as in ``array_fields``. A ``pummel`` is one of the hits
    between a flurry's first and last.
    """

    kind: Literal[
        "start", "swing", "hit", "block", "land", "floor", "fizzle", "grab", "escape", "pummel"
    ]
    side: int
    move: int
    x: int
    y: int
    damage: int = 0
    caught: int = 0


class Snapshot(NamedTuple):
    """One tick. ``wins`` counts each side's rounds won, this one too once it is over."""

    round: int
    ticks_left: int
    freeze: int
    fighters: tuple[Fighter, Fighter]
    wins: tuple[int, int] = (0, 0)
    events: tuple[Event, ...] = ()
