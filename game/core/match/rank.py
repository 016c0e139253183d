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


@dataclass
class Rank:
    """A player's rank points in one game.

    Attributes:
        steady: A moving average of the estimate of skill, which moves quickly at first.
        points: They follow ``steady``, but never rise on a loss.
    """

    steady: float = 0.0
    rounds: int = 0
    points: int = 0

    def add(self, skill: float, lost: bool, memory: int) -> None:
        """Take in one round. ``memory`` is roughly how many rounds the average covers."""
        self.rounds += 1
        self.steady += (skill - self.steady) * 2 / (min(self.rounds, memory) + 2)
        earned = round(MOST_POINTS * self.steady)
        self.points = min(self.points, earned) if lost else earned
