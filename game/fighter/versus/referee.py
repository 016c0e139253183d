"""The engine of a match between two people. It never fights; it only explains the handicap."""

import math
from collections.abc import Mapping
from typing import Any

from ddalib import Explanation
from ddalib.handicap import Handicap
from game.core.match.contracts import Engine
from game.core.match.rounds import Outcome
from game.fighter.level import Pair
from game.fighter.rules import array_fields
from game.fighter.rules.rounds import FighterRules
from game.fighter.settings import FighterSettings
from game.fighter.snapshot import Command

NOTICED = 0.05  # a smaller change of damage is described as next to none. A judgement


def describe(pair: Pair, handicap: Handicap) -> str:
    """The handicap for the next round, and why, in a sentence."""
    if not pair.evened:
        return "The handicap is off: every blow does its usual damage."
    if not handicap.rounds:
        return "No handicap yet. It is learnt from your rounds together."
    least, most = sorted(handicap.scales)
    if least > 1 - NOTICED:
        return "Neither of you is clearly ahead so far, so there is next to no handicap."
    ahead, behind = pair.names if handicap.edge > 0 else reversed(pair.names)
    words = f"{ahead} has been ahead, so deals ×{least:.2f} damage. {behind} deals ×{most:.2f}."
    return f"{words} That is its limit." if handicap.capped else words


class Referee(Engine[FighterRules, Command, FighterSettings]):
    """An engine that saves nothing. The handicap travels in the level, so replays can be rerun."""

    def start_round(self, rules: FighterRules) -> None:
        pair, handicap = rules.level.pair, rules.handicap
        assert pair and handicap
        left, right = rules.scales
        self.explanation = Explanation(
            describe(pair, handicap),
            observed={"rounds": handicap.rounds},
            estimate={"damage_ratio": math.exp(handicap.edge)},
            target={"win_share": 0.5},
            changed={"left_scale": left, "right_scale": right},
        )

    def command(self, rules: FighterRules) -> Command:
        return array_fields.NOTHING

    def finish_round(self, rules: FighterRules, outcome: Outcome) -> Mapping[str, Any]:
        self.start_round(rules)
        return {}
