"""Seeing through a newcomer who keeps a first round narrow, so as to be taken for a beginner."""

import numpy as np

from game.core.match.rounds import Outcome
from game.core.match.seats import PLAYER
from game.fighter.level import TICKS_PER_SECOND
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import health_lead, tracks

# These are judgements. Each pair runs from the most that a simulated beginner does to a certainty.
LAST_TICKS = 8 * TICKS_PER_SECOND
SURGES = (0.1, 0.25)  # shares of full health, gained in those last ticks
GUARDING_SHARES = (0.4, 0.6)  # of the round


def held_back(rules: FighterRules, outcome: Outcome) -> float:
    """From 0 to 1, how surely a win on the clock was sat out behind a guard, or snatched late."""
    if outcome.winner != "player" or rules.ticks_left > 0:
        return 0.0
    earlier = health_lead(rules.log[max(0, rules.now - LAST_TICKS)]) / rules.level.max_hp
    guards = [move.row for move in rules.moves if move.group == "guard"]
    guarding = np.isin(tracks(rules.log[: rules.now])[PLAYER]["move"], guards).mean()
    surged = np.interp(rules.lead - earlier, SURGES, (0, 1))
    return float(max(surged, np.interp(guarding, GUARDING_SHARES, (0, 1))))
