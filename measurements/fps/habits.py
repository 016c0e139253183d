"""How the arena's robot fights, read from the rules alone."""

import math
from statistics import fmean
from typing import cast

from game.core.match.runner import Match
from game.core.match.seats import OPPONENT
from game.fps.rules.rounds import Duel

FORMATS = {"Range": ".1f", "Still": ".0%", "Rockets": ".1f", "Packs": ".1f"}
LOOK_EVERY_TICKS = 10
STILL_SPEED = 1  # cells a second; chosen by eye


def habits(match: Match, duels: int) -> dict[str, float]:
    """Play some duels. Returns its range and stillness while it sees the player, and kit a duel."""
    duel = cast(Duel, match.rules)
    ranges, stills, rockets, packs = [], [], 0, 0
    while len(match.history.rounds) < duels:
        match.step()
        if match.round_ticks % LOOK_EVERY_TICKS == 0 and (view := duel.view(OPPONENT)).foe:
            ranges.append(math.dist(view.place, view.foe.place))
            stills.append(math.hypot(view.me.vx, view.me.vy) < STILL_SPEED)
        if not match.in_round:
            tally = duel.sides[OPPONENT].tally
            rockets += tally.rockets
            packs += tally.packs
    return {
        "Range": fmean(ranges),
        "Still": fmean(stills),
        "Rockets": rockets / duels,
        "Packs": packs / duels,
    }
