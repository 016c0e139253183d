"""A hand that overlooks the left, and matches of whack-a-mole to try it in."""

import math
import random
from statistics import fmean

from game.core.config.settings import changed
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.entry import GAME
from game.mole.settings import MoleSettings
from game.mole.snapshot import Hand

MOLES = 120


class Overlooking:
    """An ordinary hand that misses ``share`` of the moles left of ``edge``, until ``cue`` shows."""

    def __init__(self, hand, share=1.0, edge=2, cue=math.inf):
        self.hand, self.share, self.edge, self.cue = hand, share, edge, cue
        self.age = 0

    def command(self, rules):
        mole = rules.mole
        if mole and mole.cell[0] < self.edge and random.Random(rules.round).random() < self.share:
            if (mole.cue or 0) < self.cue:
                self.age = rules.age
                return Hand(*rules.raw)
            rules.age -= self.age  # it has only now seen it
            answer = self.hand.command(rules)
            rules.age += self.age
            return answer
        return self.hand.command(rules)


def match_with(player="average", seed=0, engine="adaptive", target=0.75, **settings):
    chosen = MoleSettings()
    for key, value in settings.items():
        chosen = changed(chosen, key, value)
    return Match(prepare(GAME, chosen, engine=engine, player=player, seed=seed, target=target))


def moles(match, count=MOLES, **overlooking):
    """Play some moles and return their fields. Keywords make the hand an ``Overlooking``."""
    if overlooking:
        match.seats[0] = Overlooking(match.seats[0], **overlooking)
    return [each.outcome.fields for each in match.play(count)]


def shares(rows):
    """The shares of targets that lay left and right of the middle column."""
    return fmean(r["target"][0] < 2 for r in rows), fmean(r["target"][0] > 2 for r in rows)
