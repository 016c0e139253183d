"""Commands and snapshots. ``move`` is always a row of the level's table; see ``Level.names``."""

from typing import Literal, NamedTuple

# The row of the move to start, or ``layout.NOTHING``. One that cannot start now is ignored.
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


class Event(NamedTuple):
    """Something that ``side`` did, or that befell it, on the last tick."""

    kind: Literal["start", "swing", "hit", "block", "land", "floor", "fizzle"]
    side: int
    move: int
    x: int
    y: int
    damage: int = 0


class Snapshot(NamedTuple):
    """``wins`` counts the rounds that each side has won, this one too once it is over."""

    round: int
    ticks_left: int
    freeze: int
    fighters: tuple[Fighter, Fighter]
    wins: tuple[int, int] = (0, 0)
    events: tuple[Event, ...] = ()
