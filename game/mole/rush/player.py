"""The calm game's simulated players, in Rush."""

from ddalib.targets import Cell
from game.core.match.seats import Seat
from game.mole.level import Level
from game.mole.players.board import Board
from game.mole.rush.rules import RushRules
from game.mole.rush.snapshot import Popup
from game.mole.snapshot import Hand, Mole


class OneAtATime:
    """A seat that shows a simulated player only the most urgent popup, as a calm game's mole.

    It is that player's ``Board``. A dented hat counts as a new mole, and golden ones are let go.
    """

    def __init__(self, player: Seat[Board, Hand]) -> None:
        self._player = player
        self._chosen: Popup | None = None
        self.mole: Mole | None = None
        self.lit: tuple[Cell, ...] = ()
        self.round, self.age = -1, 0

    def command(self, rules: RushRules) -> Hand:
        self.level: Level = rules.level
        self.settings, self.assist, self.raw = rules.settings, rules.assist, rules.raw
        self.pointer, self.lit = rules.selector.pointer, rules.selector.lit
        self.age += 1
        if self._chosen and self._chosen not in rules.shown:
            self._chosen = self.mole = None  # for one tick, by which the player knows it has gone
        elif self._chosen is None and (urgent := rules.most_urgent):
            self._chosen, self.mole = urgent, Mole(urgent.cell, urgent.stay_s)
            self.round, self.age = self.round + 1, 0
        return self._player.command(self)
