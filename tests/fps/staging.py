"""Duels set up by hand."""

from game.fps.level import Arena, load_level
from game.fps.rules import Duel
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
    side = rules.sides[index]
    side.body.position = side.x, side.y = x, y
    side.heading = heading
    side.body.space.reindex_shapes_for_body(side.body)


def duel(player, opponent, text=HALL, **settings):
    """A duel with each side at (x, y) or (x, y, heading)."""
    level = STANDARD.model_copy(update={"arena": Arena(name="Test", map=text)})
    rules = Duel(level, FpsSettings(**settings), seed=0)
    put(rules, 0, *player)
    put(rules, 1, *opponent)
    return rules


def run(rules, ticks, player=WAIT, opponent=WAIT):
    for _ in range(ticks):
        if rules.outcome is None:
            rules.step(player, opponent)
    return rules
