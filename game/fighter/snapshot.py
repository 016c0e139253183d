"""Commands and snapshots. ``move`` is always a row of the level's table; see ``Level.names``."""

from typing import Literal, NamedTuple

# The row of the move to start, or ``layout.NOTHING``. One that cannot start now is ignored.
# Minus a row stands still and announces that move, for all to see.
Command = int


class Shot(NamedTuple):
    move: int
    x: int
    y: int
    vx: int
    vy: int


class Fighter(NamedTuple):
    """The fields of ``layout.FIGHTER`` that can be seen."""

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

    ``caught`` is how a hit found it, as in ``layout``.
    """

    kind: Literal["start", "swing", "hit", "block", "land", "floor", "fizzle", "grab", "escape"]
    side: int
    move: int
    x: int
    y: int
    damage: int = 0
    caught: int = 0


class Snapshot(NamedTuple):
    """``wins`` counts the rounds that each side has won, this one too once it is over."""

    round: int
    ticks_left: int
    freeze: int
    fighters: tuple[Fighter, Fighter]
    wins: tuple[int, int] = (0, 0)
    events: tuple[Event, ...] = ()
