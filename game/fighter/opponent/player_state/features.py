"""Table 2's 63 features, compiled. Training and the search both get them from ``write_frame``."""

import numpy as np

from ddalib.compiling import inlined
from ddalib.mcts import Integers, Reals
from ddalib.player_state import SIMULATED_FRAMES, state_score
from ddalib.state_model import probability
from game.fighter.content import state_names
from game.fighter.level import CROUCHING_HEIGHT, STANDING_HEIGHT
from game.fighter.rules.array_fields import DOWN, HIGH_GUARD, LOW_GUARD, NOTHING, TUMBLE
from game.fighter.rules.compiling import compiled
from game.fighter.rules.tick import Struct, fight_of, move_at, rules_of

WIDTH = len(state_names.FEATURES)
# The evaluator's data is room for the simulated frames, followed by the specialised model.
MODEL_START = SIMULATED_FRAMES * WIDTH

STANDING, CROUCHING, IN_THE_AIR, FLOORED = range(4)
NO_ATTACK, HIGH, MID, LOW, THROW = range(5)
# A tumble lasts until the fighter lands, so its ticks are not known. This is about the usual.
TUMBLE_TICKS = 60

_COMMON = len(state_names.COMMON)
_CHARACTER = len(state_names.CHARACTER)
_ATTACK = len(state_names.ATTACK)
_FIGHTER = len(state_names.FIGHTER)


@inlined
def _posture(rules: Struct, me: Struct) -> int:
    if me.move in (TUMBLE, DOWN):
        return FLOORED
    if me.y > 0:
        return IN_THE_AIR
    return CROUCHING if move_at(rules, me.move).body == CROUCHING_HEIGHT else STANDING


@inlined
def _attack_type(move: Struct) -> int:
    if move.stopped_by & HIGH_GUARD:
        return MID if move.stopped_by & LOW_GUARD else HIGH
    return LOW if move.stopped_by else THROW


@inlined
def _write_character(rules: Struct, me: Struct, foe: Struct, out: Reals) -> None:
    """Write the features of ``state_names.CHARACTER``, in its order."""
    out[0], out[1], out[2] = me.x, me.y, me.facing
    out[3], out[4] = _posture(rules, me), move_at(rules, me.move).slot
    out[5], out[6] = me.vx, me.vy
    out[7], out[8] = me.hp, me.energy
    out[9] = me.vx * (foe.x - me.x) > 0
    out[10] = TUMBLE_TICKS if me.move == TUMBLE else me.left


@inlined
def _write_attack(move: Struct, x: int, y: int, carrier: Struct, foe: Struct, out: Reals) -> None:
    """Write ``state_names.ATTACK`` for one at (x, y), which a fighter or a shot carries."""
    out[0], out[1], out[2] = _attack_type(move), move.damage, move.chip
    out[3], out[4] = move.push, move.knock_up
    out[5], out[6] = abs(foe.x - x), abs(foe.y + STANDING_HEIGHT // 2 - y)
    out[7], out[8] = carrier.vx, carrier.vy


@inlined
def _write_fighter(rules: Struct, me: Struct, foe: Struct, out: Reals) -> None:
    _write_character(rules, me, foe, out)
    for index in range(_CHARACTER, _FIGHTER):
        out[index] = NO_ATTACK
    move, shot = move_at(rules, me.move), me.shot
    if move.damage and me.age < move.spent:
        x, y = me.x + (move.near + move.far) // 2 * me.facing, me.y + (move.low + move.high) // 2
        _write_attack(move, x, y, me, foe, out[_CHARACTER:])
    if shot.move != NOTHING:
        _write_attack(
            move_at(rules, shot.move), shot.x, shot.y, shot, foe, out[_CHARACTER + _ATTACK :]
        )
        out[_FIGHTER - 1] = 1


@inlined
def write_frame(state: Integers, table: Integers, out: Reals) -> None:
    fight, rules = fight_of(state), rules_of(table)
    player, opponent = fight.player, fight.opponent
    out[0], out[1] = abs(player.x - opponent.x), abs(player.y - opponent.y)
    out[2] = player.hp - opponent.hp
    _write_fighter(rules, player, opponent, out[_COMMON:])
    _write_fighter(rules, opponent, player, out[_COMMON + _FIGHTER :])


@compiled
def _write_frames(states: Integers, table: Integers, out: Reals) -> None:
    for row in range(len(states)):
        write_frame(states[row], table, out[row * WIDTH :])


@compiled
def predicted_state(samples: Integers, table: Integers, data: Reals) -> float:
    """The ``score`` of a state agent's evaluator."""
    _write_frames(samples, table, data)
    return state_score(probability(data[MODEL_START:], data[:MODEL_START]))


def frames_of(states: Integers, table: Integers) -> Reals:
    """One row of features for each state."""
    frames = np.empty(len(states) * WIDTH)
    _write_frames(np.ascontiguousarray(states), table, frames)
    return frames.reshape(-1, WIDTH)
