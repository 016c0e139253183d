"""Reading and making states from Python."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ddalib.mcts import Integers
from game.fighter.level import Level
from game.fighter.rules import array_fields
from game.fighter.snapshot import Fighter, Shot

OPENING_DISTANCE = 360  # chosen by eye


class Body(NamedTuple):
    """One fighter's part of a state: ``array_fields.FIGHTER``, flattened."""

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
    connected: int
    may_cancel: int
    combo: int
    struck_by: int
    struck_at: int
    struck_in: int
    caught: int
    held: int
    intent: int
    power: int
    shot_move: int
    shot_x: int
    shot_y: int
    shot_vx: int
    shot_vy: int
    shot_life: int

    def visible(self) -> Fighter:
        """The part that goes in a snapshot."""
        shot = Shot(self.shot_move, self.shot_x, self.shot_y, self.shot_vx, self.shot_vy)
        seen = (self.hp, self.energy, self.x, self.y, self.vx, self.vy, self.facing)
        doing = (self.move, self.age, self.left, self.combo)
        flying = shot if shot.move != array_fields.NOTHING else None
        return Fighter(*seen, *doing, flying, self.held, self.intent, self.power)


_BODY_SIZE = len(Body._fields)
_STARTS = (array_fields.STATE_SIZE - 2 * _BODY_SIZE, array_fields.STATE_SIZE - _BODY_SIZE)


def body(state: Integers, side: int) -> Body:
    return Body._make(state[_STARTS[side] : _STARTS[side] + _BODY_SIZE].tolist())


def health_lead(state: Integers) -> int:
    """The player's health minus the opponent's."""
    return state.item(_STARTS[0]) - state.item(_STARTS[1])


def fields_of(state: Integers) -> Any:
    """A state's ``FIGHT`` fields, to read or change in place."""
    return state.view(array_fields.FIGHT)[0]


def start_ticks(track: Any) -> list[int]:
    """The ticks of one fighter's track, after the first, on which it began a move."""
    move, age = track["move"], track["age"]
    begun = (age[1:] == 1) & ((age[:-1] != 1) | (move[1:] != move[:-1]))
    ticks: list[int] = (np.flatnonzero(begun) + 1).tolist()
    return ticks


def starts(track: Any) -> NDArray[np.int32]:
    """The moves that it began on those ticks."""
    found: NDArray[np.int32] = track["move"][start_ticks(track)]
    return found


def tracks(log: Integers) -> tuple[Any, Any]:
    """Each side's ``FIGHTER`` fields at every tick of a log."""
    fights = log.view(array_fields.FIGHT)[:, 0]
    return fights["player"], fights["opponent"]


def opening(level: Level, distance: int = OPENING_DISTANCE) -> Integers:
    """The state in which a round begins."""
    state = np.zeros(array_fields.STATE_SIZE, np.int32)
    fight = fields_of(state)
    fight["ticks_left"] = level.round_ticks
    left = (level.width - distance) // 2
    for side, x, facing in (("player", left, 1), ("opponent", left + distance, -1)):
        fighter = fight[side]
        fighter["hp"], fighter["energy"] = level.max_hp, level.start_energy
        fighter["x"], fighter["facing"], fighter["struck_at"] = x, facing, -1
        fighter["power"] = array_fields.FULL_POWER
    return state
