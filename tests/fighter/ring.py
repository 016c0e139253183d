"""Fights for tests: one that is set up by hand, and simulated rounds."""

from dataclasses import replace
from statistics import fmean

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fighter.entry import GAME
from game.fighter.level import load_level
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import fields_of, opening
from game.fighter.settings import FighterSettings

SETTINGS = FighterSettings()
LEVEL = load_level(SETTINGS, None)
MOVES = {move.name: move for move in LEVEL.moves}
ATTACKS = [move.name for move in LEVEL.moves if move.damage]
SETUP = prepare(GAME)


def played(rounds, **choices):
    return [each.row() for each in Match(replace(SETUP, **choices)).play(rounds)]


def lead(rows):
    """The player's, in HP."""
    return fmean(row["margin"] * 500 for row in rows)


class Ring:
    def __init__(self, distance=100, energy=200, level=LEVEL):
        self.rules = FighterRules(level)
        self.rules.log[0] = opening(level, distance)
        self.place("player", energy=energy)
        self.place("opponent", energy=energy)
        self.events = []

    @property
    def me(self):
        return self.rules.snapshot().fighters[0]

    @property
    def foe(self):
        return self.rules.snapshot().fighters[1]

    def place(self, side, **fields):
        for name, value in fields.items():
            fields_of(self.rules.state)[side][name] = value

    def hold(self, mine="idle", theirs="idle", ticks=1):
        for _ in range(ticks):
            names = self.rules.level.names
            self.rules.step(names.index(mine), names.index(theirs))
            self.events += self.rules.snapshot().events
        return self

    def do(self, mine, theirs="idle", ticks=70):
        """Start one move, while the foe keeps asking for another."""
        return self.hold(mine, theirs).hold("idle", theirs, ticks - 1)
