"""Simulated players of a game with levels. All but the first kind break the model's assumptions."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from statistics import NormalDist

from ddalib import Difficulty

SKILLS = (0.45, 0.85)  # the range of a newcomer's skill
LEARNING_ATTEMPTS = 40  # in which a learner makes about two thirds of their gain
SLIPS = 0.1  # the share of attempts that a careless player fails at any difficulty


def bell(ease: float) -> float:
    return NormalDist().cdf(ease)


def logistic(ease: float) -> float:
    return 1 / (1 + math.exp(-1.7 * ease))  # 1.7 makes it about as steep as the bell


def careless(ease: float) -> float:
    return (1 - SLIPS) * logistic(ease)


@dataclass(frozen=True)
class Kind:
    """A kind of player.

    Attributes:
        curve: The chance of success, from how far skill is above difficulty, in spreads.
        gain: The skill that practice adds in the end.
        taste: The standard deviation of how much harder one player finds a level than others do.
        bite: The standard deviation, in logarithms, of how much the knobs matter in a level.
    """

    curve: Callable[[float], float] = logistic
    spread: float = 0.12
    gain: float = 0.0
    taste: float = 0.0
    bite: float = 0.0


KINDS = {
    "As the model assumes": Kind(bell),
    "Steep": Kind(spread=0.05),
    "Shallow": Kind(spread=0.25),
    "Careless": Kind(careless),
    "Learners": Kind(gain=0.25),
    "Uneven": Kind(taste=0.08, bite=0.3),
}


@dataclass(frozen=True)
class Stage:
    """A level as it really is. ``bite`` is how much the knobs matter in it, and is usually 1."""

    name: int
    hardness: float
    bite: float = 1.0


def stage(name: int, hardness: float, kind: Kind, draw: random.Random) -> Stage:
    return Stage(name, hardness, draw.lognormvariate(0, kind.bite))


class Player:
    """One player of a kind, with a skill and tastes of their own."""

    def __init__(self, kind: Kind, seed: str) -> None:
        self._kind, self._seed = kind, seed
        self._draw = random.Random(seed)
        self._first_skill = self._draw.uniform(*SKILLS) - kind.gain / 2
        self._attempts = 0

    def chance(self, level: Stage, strength: float) -> float:
        """Their true chance of clearing a level with the knobs turned so far."""
        kind = self._kind
        skill = self._first_skill - kind.gain * math.expm1(-self._attempts / LEARNING_ATTEMPTS)
        distaste = random.Random(f"{self._seed} {level.name}").gauss(0, kind.taste)
        difficulty = level.hardness + distaste + level.bite * (strength - 0.5)
        return kind.curve((skill - difficulty) / kind.spread)

    def attempt(self, level: Stage, difficulty: Difficulty) -> bool:
        """Play a level once, and report it."""
        cleared = self._draw.random() < self.chance(level, difficulty.strength)
        self._attempts += 1
        difficulty.report(cleared)
        return cleared
