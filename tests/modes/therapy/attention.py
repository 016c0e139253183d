"""Hands that overlook the left, and how the engines treat them and a switch user.

``python -m tests.modes.therapy.attention`` prints the figures in the manual.
"""

import math
import random
from statistics import fmean

from game.core.config.settings import changed
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.entry import GAME
from game.mole.settings import MoleSettings
from game.mole.snapshot import Hand

RUNS, MOLES = 10, 120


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
    if overlooking:
        match.seats[0] = Overlooking(match.seats[0], **overlooking)
    return [each.outcome.fields for each in match.play(count)]


def shares(rows):
    return fmean(r["target"][0] < 2 for r in rows), fmean(r["target"][0] > 2 for r in rows)


if __name__ == "__main__":
    for title, settings, hand in (
        ("never left", {}, {"share": 1}),
        ("six in ten left", {}, {"share": 0.6}),
        ("never the far left", {}, {"edge": 1}),
        ("left with a guide, side set", {"attention": {"side": "left"}}, {"cue": 2}),
    ):
        rows = [r for seed in range(RUNS) for r in moles(match_with(seed=seed, **settings), **hand)]
        hits = fmean(r["hit"] for r in rows)
        print(f"{title}: left {shares(rows)[0]:.0%}, right {shares(rows)[1]:.0%}, hits {hits:.0%}")
    for player, scan_s in (("novice", 1.2), ("average", 1.2), ("expert", 0.6), ("novice", 3)):
        for target in (0.6, 0.75, 0.9):
            own = {"selection": "switch", "scan_s": scan_s, "target": target}
            rates = [
                fmean(r["hit"] for r in moles(match_with(player, n, **own), 60))
                for n in range(RUNS)
            ]
            spread = f"{fmean(rates):.0%} ({min(rates):.0%} to {max(rates):.0%})"
            print(f"switch, {player}, scan of {scan_s} s, aiming for {target:.0%}: {spread}")
