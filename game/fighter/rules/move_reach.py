"""Each move's reach and travel, found by trying it under the rules."""

from functools import lru_cache

import numpy as np

from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.level import CONDITIONS, Level
from game.fighter.level import Move as FrameData
from game.fighter.rules import array_fields, tick
from game.fighter.rules.move_table import build_table
from game.fighter.rules.state import Body, body, fields_of, opening
from game.fighter.view import Move

# Reach and travel are measured in an arena too wide to matter. An air move starts on the way up.
PROVING_WIDTH = 20_000
PROVING_START = PROVING_WIDTH // 4
PROVING_TICKS = 400
PROVING_HEIGHT, PROVING_RISE = 90, 4


@lru_cache(maxsize=4)
def described_moves(level: Level) -> tuple[Move, ...]:
    """Every row of a level's table, with reach and travel as the rules themselves give them."""
    ground = _ProvingGround(level)
    moves = [
        Move(
            *(move.name, move.group, move.damage, move.height, move.startup),
            *(ground.reach(move), ground.travel(move), move.ticks, move.cost),
        )
        for move in level.moves
    ]
    every = (*(Move(name, "no_op") for name in CONDITIONS), *moves)
    return tuple(move._replace(row=row) for row, move in enumerate(every))


class _ProvingGround:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._table = build_table(level.model_copy(update={"width": PROVING_WIDTH}))
        self._log = np.zeros((PROVING_TICKS + 1, array_fields.STATE_SIZE), np.int32)

    def travel(self, move: FrameData) -> int:
        return self._try(move, PROVING_WIDTH // 2)[0].x - PROVING_START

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
            lands, misses = (middle, misses) if self._lands(move, middle) else (lands, middle)
        return lands

    def _lands(self, move: FrameData, distance: int) -> bool:
        return self._try(move, distance)[1].hp < self._level.max_hp

    def _try(self, move: FrameData, distance: int) -> tuple[Body, Body]:
        """Both fighters, once the move has been played out against one who stands still."""
        log, command = self._log, self._level.names.index(move.name)
        log[0] = opening(self._level)
        me, foe = (fields_of(log[0])[side] for side in ("player", "opponent"))
        me["x"], me["energy"], foe["x"] = PROVING_START, move.cost, PROVING_START + distance
        if move.stance == "air":
            me["y"], me["vy"] = PROVING_HEIGHT, PROVING_RISE
        for now in range(PROVING_TICKS):
            flags = tick.step(log, now, self._table, command, array_fields.NOTHING)
            mover, command = body(log[now + 1], PLAYER), array_fields.NOTHING
            done = flags & tick.PLAYER_READY and not (mover.left or mover.y or mover.shot_move)
            if done or flags & tick.OVER:
                break
        return mover, body(log[now + 1], OPPONENT)
