"""What the default opponent weighs at each choice: its attacks, and how the fight stands."""

from typing import NamedTuple

from game.fighter.content.move_file import FIRST_MOVE, Box, Move
from game.fighter.level import HALF_WIDTH, Level
from game.fighter.opponent.strength import Abilities
from game.fighter.rules import array_fields
from game.fighter.rules.move_reach import described_moves
from game.fighter.rules.state import Body

GETTING_UP_TICKS = 8  # an attack may start this long before a floored foe is up. A judgement
LIMB = 60  # roughly how far an outstretched limb can be hit, beyond the body


class Attack(NamedTuple):
    row: int
    move: Move
    box: Box
    reach: int

    def ticks_to_land(self, gap: float) -> float:
        """Its startup, and then the time that it needs to cross the gap."""
        move = self.move
        speed = move.shot.speed if move.shot else move.speed
        short_by = gap - HALF_WIDTH - self.box.far
        return move.startup + (max(0, short_by) / speed if speed > 0 else 0)


class Standoff(NamedTuple):
    """The moment of a choice.

    Attributes:
        attacks: Those that it could start now.
        foe: The player as they would be, had they begun nothing that it has yet to see.
    """

    attacks: list[Attack]
    me: Body
    foe: Body
    abilities: Abilities

    @property
    def gap(self) -> int:
        return abs(self.foe.x - self.me.x)

    def is_futile(self, attack: Attack) -> bool:
        """Whether an attack cannot land, even if the player keeps coming or is reaching out."""
        foe = self.foe
        if floored_for(foe):
            return True
        closing = max(0, foe.vx * foe.facing) * attack.move.startup
        busy = foe.move not in (array_fields.IDLE, array_fields.DOWN)
        return attack.reach + closing + (LIMB if busy else 0) < self.gap


def floored_for(foe: Body) -> bool:
    """Whether the player will be down for too long to start an attack on."""
    stays_down = foe.move == array_fields.DOWN and foe.left > GETTING_UP_TICKS
    return stays_down or foe.move == array_fields.TUMBLE


def attacks_of(level: Level) -> dict[int, Attack]:
    """Both sides' attacks, by row."""
    described = described_moves(level)
    return {
        row: Attack(row, move, move.box, described[row].reach)
        for row, move in enumerate(level.every_move, FIRST_MOVE)
        if move.box
    }
