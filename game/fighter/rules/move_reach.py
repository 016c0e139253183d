"""Each move's reach and travel, found by trying it under the rules."""

from functools import lru_cache

import numpy as np

from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.content.move_file import CONDITIONS
from game.fighter.content.move_file import Move as FrameData
from game.fighter.level import Level
from game.fighter.rules import array_fields, tick
from game.fighter.rules.move_table import build_table, table_fields
from game.fighter.rules.state import Body, body, fields_of, opening
from game.fighter.view import Move

# Reach and travel are measured in an arena too wide to matter. An air move starts on the way up.
RANGE_WIDTH = 20_000
START_X = RANGE_WIDTH // 4
AIR_START_Y, AIR_START_RISE = 90, 4
LONGEST_TRY_TICKS = 400


@lru_cache(maxsize=4)
def described_moves(level: Level) -> tuple[Move, ...]:
    """Every row of a level's table, with reach and travel as the rules themselves give them."""
    test_range = _TestRange(level)
    moves = [Move(name, "no_op", row=row) for row, name in enumerate(CONDITIONS)]
    for move in level.every_move:
        shared = move.model_dump(include={"name", "group", "damage", "height", "startup", "cost"})
        reach, travel = test_range.reach(move), test_range.travel(move)
        moves.append(Move(**shared, reach=reach, travel=travel, ticks=move.ticks, row=len(moves)))
    return tuple(moves)


class _TestRange:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._table = build_table(level.model_copy(update={"width": RANGE_WIDTH}))
        table_fields(self._table)["owns"] = True  # one fighter tries every move, whoever's it is
        self._log = np.zeros((LONGEST_TRY_TICKS + 1, array_fields.STATE_SIZE), np.int32)

    def travel(self, move: FrameData) -> int:
        me, _ = self._try(move, RANGE_WIDTH // 2)
        return me.x - START_X

    def reach(self, move: FrameData) -> int:
        if not move.box:
            return 0
        flight = move.shot.speed * move.shot.ticks if move.shot else 0
        most = move.box.far + tick.SPACING + max(0, move.speed) * move.ticks + flight
        # Walk inward to any distance that lands, then halve the gap to the nearest that does not.
        tries = [*range(most, tick.SPACING, -tick.SPACING // 2), tick.SPACING]
        lands = next((distance for distance in tries if self._lands(move, distance)), 0)
        misses = lands + tick.SPACING // 2
        while lands and misses - lands > 1:
            middle = (lands + misses) // 2
            if self._lands(move, middle):
                lands = middle
            else:
                misses = middle
        return lands

    def _lands(self, move: FrameData, distance: int) -> bool:
        _, foe = self._try(move, distance)
        return foe.hp < self._level.max_hp

    def _try(self, move: FrameData, distance: int) -> tuple[Body, Body]:
        """Both fighters, once the move has been played out against one who stands still."""
        log, command = self._log, self._level.names.index(move.name)
        log[0] = opening(self._level)
        me, foe = (fields_of(log[0])[side] for side in ("player", "opponent"))
        me["x"], me["energy"], foe["x"] = START_X, move.cost, START_X + distance
        if move.stance == "air":
            me["y"], me["vy"] = AIR_START_Y, AIR_START_RISE
        for now in range(LONGEST_TRY_TICKS):
            flags = tick.step(log, now, self._table, command, array_fields.NOTHING)
            mover, command = body(log[now + 1], PLAYER), array_fields.NOTHING
            done = flags & tick.PLAYER_READY and not (mover.left or mover.y or mover.shot_move)
            if done or flags & tick.OVER:
                break
        return mover, body(log[now + 1], OPPONENT)
