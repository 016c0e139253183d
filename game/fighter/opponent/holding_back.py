"""Seeing through a newcomer who keeps a first round narrow, so as to be taken for a beginner."""

import numpy as np

from game.core.match.rounds import Outcome
from game.fighter.level import TICKS_PER_SECOND
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import health_lead, tracks

# These are judgements. Each pair runs from the most that a simulated beginner does to a certainty.
LAST_TICKS = 8 * TICKS_PER_SECOND
SURGES = (0.1, 0.25)  # shares of full health, gained in those last ticks
GUARDING_SHARES = (0.5, 0.7)  # of the ticks in which no attack was announced
GUARDED_MARGIN = 0.5  # is all that guarding shows, since a nervous beginner guards too


def held_back(rules: FighterRules, outcome: Outcome) -> float:
    """The margin shown by a win on the clock that was snatched late, or sat out behind a guard."""
    if outcome.winner != "player" or rules.ticks_left > 0:
        return 0.0
    earlier = health_lead(rules.log[max(0, rules.now - LAST_TICKS)]) / rules.level.max_hp
    guards = [move.row for move in rules.moves if move.group == "guard"]
    mine, theirs = tracks(rules.log[: rules.now])
    guarding = np.isin(mine["move"][theirs["intent"] == 0], guards).mean()
    surged = np.interp(rules.lead - earlier, SURGES, (0, 1))
    return float(max(surged, np.interp(guarding, GUARDING_SHARES, (0, GUARDED_MARGIN))))
