"""A level's moves as the table of integers that compiled code reads."""

from functools import lru_cache
from typing import Any

import numpy as np

from ddalib.mcts import Integers
from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.content.move_file import FIRST_MOVE, Box, Move
from game.fighter.level import AIRBORNE_HEIGHT, CROUCHING_HEIGHT, HALF_WIDTH, STANDING_HEIGHT, Level
from game.fighter.rules import array_fields
from game.fighter.rules.array_fields import AIR_GUARD, HIGH_GUARD, LOW_GUARD

ANY_GUARD = HIGH_GUARD | LOW_GUARD | AIR_GUARD
GUARDS = {"high": HIGH_GUARD, "low": LOW_GUARD, "air": AIR_GUARD}
STOPPED_BY = {"high": HIGH_GUARD | AIR_GUARD, "mid": ANY_GUARD, "low": LOW_GUARD, "throw": 0}
WARNINGS = {"low": array_fields.LOW_COMING, "throw": array_fields.THROW_COMING}
BODIES = {"stand": STANDING_HEIGHT, "crouch": CROUCHING_HEIGHT, "air": AIRBORNE_HEIGHT}

# The feel of the game, chosen by eye.
LANDING_TICKS = 4
DOWN_TICKS = 36
UNTIL_IT_LANDS = 10_000
CHIP_SHARE = 0.2  # of a special's damage gets through a guard
BLOCK_STUN_SHARE = 0.6
EXPOSED_SHARE = 0.6  # of a limb's length can be hit, so a miss can be punished
SHORTEST_HIT_STOP, LONGEST_HIT_STOP, DAMAGE_PER_STOP_TICK = 3, 12, 7
SUPER_FLASH_TICKS = 32
UNDECIDED_TICKS = 3  # for which a jump may still replace a normal attack

# A fighter stays guarded against everything while blocking, so no string of blows is unblockable.
CONDITION_FIELDS: dict[int, dict[str, int]] = {
    array_fields.LANDING: {"ticks": LANDING_TICKS},
    array_fields.HIT_LOW: {"body": CROUCHING_HEIGHT},
    array_fields.BLOCK: {"guards": ANY_GUARD},
    array_fields.BLOCK_LOW: {"guards": ANY_GUARD, "body": CROUCHING_HEIGHT},
    array_fields.TUMBLE: {"ticks": UNTIL_IT_LANDS, "invulnerable": UNTIL_IT_LANDS},
    array_fields.DOWN: {"ticks": DOWN_TICKS, "invulnerable": DOWN_TICKS},
}
PLAIN = {"body": STANDING_HEIGHT, "exposed": HALF_WIDTH, "invulnerable": -1}


def table_fields(table: Integers) -> Any:
    """A table's ``RULES`` fields, to read or change in place."""
    return table.view(array_fields.RULES)[0]


def build_table(level: Level) -> Integers:
    """A new table, with no habits in it."""
    return _table(level).copy()


def row_fields(level: Level, row: int) -> dict[str, int]:
    """The fields of one row that are not zero."""
    move = level.move_at(row)
    return PLAIN | (_move_fields(move) if move else CONDITION_FIELDS.get(row, {}))


@lru_cache(maxsize=4)
def _table(level: Level) -> Integers:
    table = np.zeros(array_fields.RULES.itemsize // 4, np.int32)
    rules = table_fields(table)
    rules["width"], rules["max_energy"] = level.width, level.max_energy
    rules["rows"], rules["stand"] = len(level.names), level.names.index("stand")
    for row in range(len(level.names)):
        for name, value in row_fields(level, row).items():
            rules["moves"][row][name] = value
        rules["moves"][row]["slot"] = row
    for side in (PLAYER, OPPONENT):
        for slot, (row, move) in enumerate(level.moves_of(side).items(), FIRST_MOVE):
            pool = int(move.stance == "air")
            rules["pools"][side, pool, rules["pool_sizes"][side, pool]] = row
            rules["pool_sizes"][side, pool] += 1
            rules["owns"][side, row] = True
            if move in level.cast[side].signatures:
                rules["moves"][row]["slot"] = slot
    return table


def _move_fields(move: Move) -> dict[str, int]:
    fields = {
        "ticks": move.ticks,
        "airborne": move.stance == "air",
        "body": BODIES[move.stance],
        "guards": GUARDS[move.height] if move.group == "guard" else 0,
        "invulnerable": move.invulnerable or -1,
        **move.model_dump(include={"yields", "cost", "rank", "cancels", "speed", "lift"}),
    }
    if move.speed or move.lift:
        fields["launch"] = max(1, move.startup)
        fields["halt"] = fields["launch"] + move.active
    if move.leaps:
        fields |= {"leaps": True, "undecided": fields["launch"]}
    elif move.group == "normal_attack" and move.stance != "air" and not (move.cost or move.lift):
        fields["undecided"] = min(UNDECIDED_TICKS, move.startup)
    if move.box:
        fields |= _attack_fields(move, move.box)
    return fields


def _attack_fields(move: Move, box: Box) -> dict[str, int]:
    blow = max(1, round(move.damage / move.hits))
    fields = {
        **box.model_dump(),
        **move.model_dump(
            include={"startup", "damage", "stun", "push", "knock_up", "hits", "armour"}
        ),
        "blow": blow,
        "spent": move.spent,
        "grabs": move.height == "throw",
        "breakable": move.is_breakable,
        "flash": SUPER_FLASH_TICKS if move.is_super else 0,
        "stopped_by": STOPPED_BY[move.height],
        "warning": WARNINGS.get(move.height, array_fields.HIGH_COMING),
        "chip": round(move.damage * CHIP_SHARE) if move.group == "special_attack" else 0,
        "block_stun": max(1, round(move.stun * BLOCK_STUN_SHARE)),
        "hit_stop": min(LONGEST_HIT_STOP, SHORTEST_HIT_STOP + blow // DAMAGE_PER_STOP_TICK),
    }
    if shot := move.shot:
        fields |= {"shot_speed": shot.speed, "shot_drop": shot.drop, "shot_life": shot.ticks}
    else:
        fields["exposed"] = max(HALF_WIDTH, round(box.far * EXPOSED_SHARE))
    return fields
