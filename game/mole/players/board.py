"""What a simulated player goes by."""

from typing import Protocol

from ddalib.targets import Cell, Point
from game.mole.level import Level
from game.mole.rules.assist import Assist
from game.mole.settings import MoleSettings
from game.mole.snapshot import Mole


class Board(Protocol):
    """One mole at a time. These are as in the calm game's rules, and Rush can be seen so too."""

    level: Level
    settings: MoleSettings
    assist: Assist
    raw: Point
    pointer: Point
    round: int
    mole: Mole | None
    age: int

    @property
    def lit(self) -> tuple[Cell, ...]: ...
