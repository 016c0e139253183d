"""The calm game's simulated players, in Rush."""

from typing import Any

from ddalib.targets import Cell
from game.core.match.contracts import PlayerContext
from game.mole.level import Level
from game.mole.players.styles import build_player
from game.mole.rush.rules import RushRules
from game.mole.rush.snapshot import Popup
from game.mole.settings import MoleSettings
from game.mole.snapshot import Hand, Mole


class OneAtATime:
    """A seat that shows a simulated player only the most urgent popup, as a calm game's mole.

    It is that player's ``Board``. A dented hat counts as a new mole, and golden ones are let go.
    """

    def __init__(self, context: PlayerContext[Any, MoleSettings]) -> None:
        self._player = build_player(context)
        self._chosen: Popup | None = None
        self.level: Level = context.level
        self.settings = context.settings
        self.mole: Mole | None = None
        self.lit: tuple[Cell, ...] = ()
        self.round, self.age = -1, 0

    def command(self, rules: RushRules) -> Hand:
        self.assist, self.raw = rules.assist, rules.raw
        self.pointer, self.lit = rules.selector.pointer, rules.selector.lit
        self.age += 1
        if self._chosen and self._chosen not in rules.up:
            self._chosen = self.mole = None  # for one tick, by which the player knows it has gone
        elif self._chosen is None and (urgent := rules.most_urgent):
            self._chosen, self.mole = urgent, Mole(urgent.cell, urgent.stay_s)
            self.round, self.age = self.round + 1, 0
        return self._player.command(self)
