"""Seeing through a newcomer who keeps a first round narrow, so as to be taken for a beginner."""

import numpy as np

from game.core.match.rounds import Outcome
from game.core.match.seats import PLAYER
from game.fighter.level import TICKS_PER_SECOND
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import health_lead, start_ticks, tracks

# These are judgements. Each pair runs from the most that a simulated beginner does to a certainty.
LAST_TICKS = 12 * TICKS_PER_SECOND
SURGES = (0.15, 0.3)  # shares of full health, gained in those last ticks
LULL_TICKS = 9 * TICKS_PER_SECOND  # so long without an attack is a lull
LULL_SHARES = (0.4, 0.6)  # of the round


def held_back(rules: FighterRules, outcome: Outcome) -> float:
    """The margin shown by a win on the clock that was snatched late or sat out, up to a rout."""
    if outcome.winner != "player" or rules.ticks_left > 0:
        return 0.0
    earlier = health_lead(rules.log[max(0, rules.now - LAST_TICKS)]) / rules.level.max_hp
    track = tracks(rules.log[: rules.now])[PLAYER]
    attacked_at = [tick for tick in start_ticks(track) if rules.moves[track["move"][tick]].damage]
    gaps = np.diff([0, *attacked_at, rules.now])
    sat_out = np.interp(gaps[gaps > LULL_TICKS].sum() / rules.now, LULL_SHARES, (0, 1))
    return float(max(sat_out, np.interp(rules.lead - earlier, SURGES, (0, 1))))
