"""A level's attacks, as the default opponent weighs them."""

from typing import NamedTuple

from game.fighter.level import FIRST_MOVE, HALF_WIDTH, Level, Move
from game.fighter.rules.move_reach import described_moves


class Attack(NamedTuple):
    row: int
    move: Move
    reach: int

    def ticks_to_land(self, gap: float) -> float:
        """Its startup, and then the time that it needs to cross the gap."""
        move = self.move
        speed = move.shot.speed if move.shot else move.speed
        short_by = gap - HALF_WIDTH - (move.box.far if move.box else 0)
        return move.startup + (max(0, short_by) / speed if speed > 0 else 0)


def attacks_of(level: Level) -> dict[int, Attack]:
    described = described_moves(level)
    return {
        row: Attack(row, move, described[row].reach)
        for row, move in enumerate(level.moves, FIRST_MOVE)
        if move.damage
    }
