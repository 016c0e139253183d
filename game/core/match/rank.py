"""Rank points: the engine's estimate of skill, steadied, as a number that a player can chase."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

MOST_POINTS = 1000
# Each rank, and the points at which it begins.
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
    """``toward_next`` runs from 0 to 1. At the top, it is the way to the most points."""

    tier: int
    name: str
    toward_next: float
    next_name: str | None


def standing(points: int) -> Standing:
    tier = sum(points >= start for _, start in RANKS[1:])
    (name, start), (above, end) = RANKS[tier], (*RANKS, (None, MOST_POINTS))[tier + 1]
    return Standing(tier, name, (points - start) / (end - start), above)


def on_scale(skill: float, scale: Sequence[tuple[float, float]]) -> float:
    """A skill estimate as a share of the most points, by a game's ``rank_scale``."""
    return float(np.interp(skill, *np.transpose(scale)))


@dataclass
class Rank:
    """``steady`` follows the estimate, quickly at first. ``points`` never rise on a loss."""

    steady: float = 0.0
    rounds: int = 0
    points: int = 0

    def add(self, skill: float, lost: bool, memory: int) -> None:
        """``memory`` is roughly how many rounds it averages over."""
        self.rounds += 1
        self.steady += (skill - self.steady) * 2 / (min(self.rounds, memory) + 2)
        earned = round(MOST_POINTS * self.steady)
        self.points = min(self.points, earned) if lost else earned
