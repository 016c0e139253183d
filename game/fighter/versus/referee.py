"""The engine of a match between two people. It never fights; it only explains the handicap."""

import math
from collections.abc import Mapping
from typing import Any

from ddalib import Explanation
from ddalib.handicap import Handicap
from game.core.match.contracts import Engine
from game.core.match.rounds import Outcome
from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.level import Pair
from game.fighter.rules import array_fields
from game.fighter.rules.rounds import FighterRules
from game.fighter.settings import FighterSettings
from game.fighter.snapshot import Command

NOTICED = 0.05  # a smaller change of damage is described as next to none. A judgement


def describe(pair: Pair, handicap: Handicap, before: tuple[float, float] | None = None) -> str:
    """The handicap for the next round, and why. ``before`` has the last round's scales."""
    if not pair.evened:
        return "The handicap is off: every blow does its usual damage."
    if not handicap.rounds:
        return "No handicap yet. It is learnt from your rounds together."
    if min(handicap.scales) > 1 - NOTICED:
        return "Neither of you is clearly ahead so far, so there is next to no handicap."
    ahead, behind = (PLAYER, OPPONENT) if handicap.edge > 0 else (OPPONENT, PLAYER)
    now = [f"×{scale:.2f}" for scale in handicap.scales]
    earlier = [f"×{scale:.2f}" for scale in before or handicap.scales]
    was = [f" (was {old})" if old != new else "" for old, new in zip(earlier, now, strict=True)]
    words = (
        f"{pair.names[ahead]} has been ahead, so deals {now[ahead]} damage{was[ahead]}. "
        f"{pair.names[behind]} deals {now[behind]}{was[behind]}."
    )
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
