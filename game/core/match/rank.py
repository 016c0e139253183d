"""Rank points: the engine's estimate of skill, steadied, as a number that a player can chase."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

MOST_POINTS = 1000
# Each rank, and the points at which it begins. The steps are a choice of design.
RANKS = (
    ("Rookie", 0),
    ("Copper", 100),
    ("Bronze", 220),
    ("Silver", 360),
    ("Gold", 500),
    ("Platinum", 640),
    ("Diamond", 780),
    ("Master", 900),
)
FIRST_MATCH_TIER = 2  # Bronze: a match is too little to judge anyone higher by
LEAST_MOVE = 1  # points, so that every win shows and every loss costs


class Standing(NamedTuple):
    """Where some points lie among the ranks.

    Attributes:
        tier: The rank's place in ``RANKS``.
        toward_next: From 0 to 1. In the top rank, it is the way to the most points.
    """

    tier: int
    name: str
    toward_next: float
    next_name: str | None


def standing(points: int) -> Standing:
    """The rank that these points give, and how near the next one is."""
    tier = sum(points >= start for _, start in RANKS[1:])
    name, start = RANKS[tier]
    above, end = RANKS[tier + 1] if tier + 1 < len(RANKS) else (None, MOST_POINTS)
    return Standing(tier, name, (points - start) / (end - start), above)


def on_scale(skill: float, scale: Sequence[tuple[float, float]]) -> float:
    """A skill estimate as a share of the most points, by a game's ``rank_scale``."""
    return float(np.interp(skill, *np.transpose(scale)))


def skill_shown(estimate: float, strength: float | None) -> float:
    """The skill that a round shows, from the engine's estimate and the strength that it began at.

    On an easy challenge the estimate runs high and the strength is low, and on a hard one it is
    the other way about. Halfway between them is the same on any: `python -m measurements rank`.
    """
    return estimate if strength is None else (estimate + strength) / 2


@dataclass
class Rank:
    """A player's rank points in one game. They move only when a match is settled.

    Attributes:
        steady: A moving average of the skill shown, as a share of the most points.
        rounds: How many rounds of settled matches have gone into it.
        points: They follow ``steady``, as far as each match's result lets them.
    """

    steady: float = 0.0
    rounds: int = 0
    points: int = 0

    @property
    def worth(self) -> int:
        """The points that the player's recent play is worth."""
        return round(MOST_POINTS * self.steady)

    def settle(self, shown: Sequence[float], lead: int | None, memory: int) -> None:
        """Take in one match.

        Args:
            shown: The skill shown in each round that counts, as a share of the most points.
            lead: Above 0 for a win, and below 0 for a loss. ``None`` if there was no opponent.
            memory: Roughly how many rounds the average covers.
        """
        tier = standing(self.points).tier
        lowest = RANKS[max(0, tier - 1)][1]
        highest = _top_of(tier + 1 if self.rounds else max(tier, FIRST_MATCH_TIER))
        for skill in shown:
            self.rounds += 1
            self.steady += (skill - self.steady) * 2 / (min(self.rounds, memory) + 1)
        if lead is None:
            wanted = self.worth if shown else self.points
        elif lead > 0:
            wanted = max(self.worth, self.points + LEAST_MOVE)
        elif lead < 0:
            wanted = min(self.worth, self.points - LEAST_MOVE)
        else:
            wanted = self.points
        self.points = max(lowest, min(highest, wanted))


def _top_of(tier: int) -> int:
    """The most points that a rank holds."""
    return RANKS[tier + 1][1] - 1 if tier + 1 < len(RANKS) else MOST_POINTS
