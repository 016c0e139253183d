"""Step 1: reading a finished round as evidence of the player's skill."""

from dataclasses import dataclass

from ddalib.strength import Observation, clip

# Shares of a round spent taking part. Both are judgements.
ABSENT, PRESENT = 0.5, 0.8
IDLE_WIN_MARGIN = 0.5  # a judgement: an absent winner could have won by at least this

WON, DREW, LOST = 1, 0, -1
_SIGNS = {"player": WON, "draw": DREW, "opponent": LOST}


@dataclass(frozen=True)
class Evidence:
    """What one round says about the player.

    Attributes:
        strength: The mean strength at which it was played.
        sign: ``WON``, ``DREW`` or ``LOST``.
        margin: ``None`` if only the winner is known.
        trust: How much it counts, from 0 to 1.
        variance: How unsure ``strength`` is, as in a level that is little known.
    """

    strength: float
    sign: int
    margin: float | None = None
    trust: float = 1.0
    variance: float = 0.0


def read(end: Observation, strength: float) -> Evidence:
    """The evidence in a round that was played at ``strength`` and ended so."""
    assert end.winner
    sign = _SIGNS[end.winner]
    margin = agreeing_margin(sign, end.lead)
    if sign != WON:
        return Evidence(strength, sign, margin, trust=presence(end.active))
    if end.active <= ABSENT:
        margin = max(margin or 0.0, IDLE_WIN_MARGIN)
    return Evidence(strength, sign, margin)


def agreeing_margin(sign: int, lead: float) -> float | None:
    """The final lead, if it was the winner's. A game with no margins leaves it at 0."""
    return lead if sign * lead > 0 else None


def presence(active: float) -> float:
    """How far the player was there: 0 up to ``ABSENT``, rising evenly to 1 at ``PRESENT``."""
    return clip((active - ABSENT) / (PRESENT - ABSENT))
