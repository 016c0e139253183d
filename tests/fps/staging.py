"""Duels set up by hand, and matches started in few words."""

from statistics import fmean

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fps.entry import GAME
from game.fps.level import Arena, load_level
from game.fps.rules.rounds import Duel
from game.fps.settings import FpsSettings
from game.fps.snapshot import Act, Command

WAIT, GUN, ROCKET = Command(), Command(gun=True), Command(rocket=True)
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


def duel(player, opponent, text=HALL, rules="slides", **settings):
    """A duel with each side at (x, y) or (x, y, heading), under the slides' rules unless told."""
    level = STANDARD.model_copy(update={"arena": Arena(name="Test", map=text), "later": ()})
    rules = Duel(level, FpsSettings(rules=rules, **settings), seed=0)
    rules.place(0, *player)
    rules.place(1, *opponent)
    return rules


def run(rules, ticks, player=WAIT, opponent=WAIT):
    for _ in range(ticks):
        if rules.outcome is None:
            rules.step(player, Act(opponent))
    return rules


def start(engine="adaptive", player="average", **choices):
    return Match(prepare(GAME, engine=engine, player=player, **choices))


def wins(results):
    return fmean(result.outcome.success for result in results)
