"""Duels set up by hand."""

from game.fps.level import Arena, load_level
from game.fps.rules.rounds import Duel
from game.fps.settings import FpsSettings
from game.fps.snapshot import Command

WAIT = Command()
HALL = """
###############
#S...........S#
#.............#
#......#......#
#......#......#
#......#....BB#
#A.H...#......#
###############
"""
STANDARD = load_level(FpsSettings(), None)


def put(rules, index, x, y, heading=0.0):
    rules.place(index, x, y, heading)


def duel(player, opponent, text=HALL, rules="slides", **settings):
    """A duel with each side at (x, y) or (x, y, heading), under the slides' rules unless told."""
    level = STANDARD.model_copy(update={"arena": Arena(name="Test", map=text), "later": ()})
    rules = Duel(level, FpsSettings(rules=rules, **settings), seed=0)
    put(rules, 0, *player)
    put(rules, 1, *opponent)
    return rules


def run(rules, ticks, player=WAIT, opponent=WAIT):
    for _ in range(ticks):
        if rules.outcome is None:
            rules.step(player, opponent)
    return rules
