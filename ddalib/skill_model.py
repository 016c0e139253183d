"""What is believed about a player's skill, in a game whose response to strength is not known.

At strength s, a player's *form* in a round is normal about (skill - s) / spread, with variance 1.
They win if it is above 0, and the margin is form times a scale. Spread and scale are unknown, so
each of a grid of guesses at them keeps its own normal belief about skill, and is weighted by how
well it has foretold the results. A margin updates a belief as in a Kalman filter, and a bare win or
loss by matching moments, as in TrueSkill (Herbrich, Minka and Graepel, 2007).
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

_NORMAL = NormalDist()
# Guesses at the spread and the scale, in standard deviations of the doubt about each.
SPREAD_STEPS, SCALE_STEPS = (-2.4, -1.6, -0.8, 0.0, 0.8, 1.6, 2.4), (-1.6, -0.8, 0.0, 0.8, 1.6)
MARGINS_TELL = 0.9  # the prior chance that a margin's size says anything of skill
ROUT = 0.95  # a margin this large may have been cut short
FORGETTING = 0.02  # each round, the weights return this far to where they began
HEADROOM = 0.15  # skill may pass 0 or 1 by this and two spreads; no result can show more
_TINY = 1e-12


@dataclass(frozen=True)
class Guess:
    """One account of the game. ``weight`` is its prior chance."""

    spread: float
    scale: float
    margins_tell: bool
    weight: float


@dataclass
class Belief:
    mean: float
    variance: float
    weight: float


def guesses(spread: float, scale: float, doubt: float) -> list[Guess]:
    """Around a spread and a scale, each of which may well be out by a factor of ``doubt``."""
    return [
        Guess(
            spread * doubt**across,
            scale * doubt ** (along / 1.5),
            tell,
            _NORMAL.pdf(across) * _NORMAL.pdf(along) * (MARGINS_TELL if tell else 1 - MARGINS_TELL),
        )
        for across in SPREAD_STEPS
        for along in SCALE_STEPS
        for tell in (True, False)
    ]


class SkillModel:
    def __init__(self, guessed: Sequence[Guess], skill: float, uncertainty: float) -> None:
        self.guesses = guessed
        self.beliefs = [Belief(skill, uncertainty**2, guess.weight) for guess in guessed]
        self._normalise()

    @property
    def skill(self) -> float:
        return sum(each.weight * each.mean for each in self.beliefs)

    @property
    def variance(self) -> float:
        skill = self.skill
        return sum(b.weight * (b.variance + (b.mean - skill) ** 2) for b in self.beliefs)

    def chance(self, strength: float) -> float:
        """That the player wins a round at this strength."""
        return sum(
            b.weight * _NORMAL.cdf((b.mean - strength) / math.sqrt(b.variance + guess.spread**2))
            for guess, b in zip(self.guesses, self.beliefs, strict=True)
        )

    def strength_for(self, chance: float, low: float, high: float) -> float:
        for _ in range(14):
            middle = (low + high) / 2
            low, high = (middle, high) if self.chance(middle) > chance else (low, middle)
        return (low + high) / 2

    def surprise(self, strength: float, sign: int, margin: float | None) -> float:
        """How far a result lies from what was expected, in standard deviations."""
        if margin is None:
            lost = min(1 - _TINY, max(_TINY, 1 - self.chance(strength)))
            return _NORMAL.inv_cdf(lost / 2 if sign < 0 else (1 + lost) / 2) if sign else 0.0
        return sum(
            b.weight
            * (margin / guess.scale * guess.spread + strength - b.mean)
            / math.sqrt(b.variance + guess.spread**2)
            for guess, b in zip(self.guesses, self.beliefs, strict=True)
        )

    def learn(
        self, strength: float, sign: int, margin: float | None, trust: float = 1, weigh: bool = True
    ) -> None:
        """From a win (``sign`` 1), a loss (-1) or a draw (0). ``trust`` below 1 discounts it.

        Without ``weigh``, it is taken to say something of the player and nothing of the game.
        """
        for guess, belief in zip(self.guesses, self.beliefs, strict=True):
            likelihood, shift, shrink = _evidence(guess, belief, strength, sign, margin)
            limit = HEADROOM + 2 * guess.spread
            belief.mean = max(-limit, min(1 + limit, belief.mean + trust * shift))
            belief.variance *= 1 - trust * shrink
            belief.weight *= max(_TINY, likelihood) ** (trust * weigh)
        self._normalise()

    def drift(self, deviation: float) -> None:
        total = sum(guess.weight for guess in self.guesses)
        skill, variance = self.skill, self.variance
        for guess, belief in zip(self.guesses, self.beliefs, strict=True):
            kept, fresh = (1 - FORGETTING) * belief.weight, FORGETTING * guess.weight / total
            share, gap = fresh / (kept + fresh), skill - belief.mean
            belief.mean += share * gap
            belief.variance += share * (variance - belief.variance + (1 - share) * gap**2)
            belief.variance += deviation**2
            belief.weight = kept + fresh

    def reopen(self, uncertainty: float) -> None:
        for belief in self.beliefs:
            belief.variance = max(belief.variance, uncertainty**2)

    def _normalise(self) -> None:
        total = sum(each.weight for each in self.beliefs)
        for each in self.beliefs:
            each.weight /= total


def _evidence(
    guess: Guess, belief: Belief, strength: float, sign: int, margin: float | None
) -> tuple[float, float, float]:
    """How likely the result was, how far it moves the mean, and the share of variance it ends."""
    deviation = math.sqrt(belief.variance + guess.spread**2)
    known, lead = belief.variance / deviation**2, (belief.mean - strength) / deviation
    size = abs(margin or 0.0) / guess.scale
    routed = abs(margin or 0.0) >= ROUT
    if not sign or (margin is not None and guess.margins_tell and not routed):
        error = sign * size * guess.spread / deviation - lead
        density = _NORMAL.pdf(error) * guess.spread / deviation / guess.scale
        return density, known * deviation * error, known
    beyond = sign * lead - size * guess.margins_tell * guess.spread / deviation
    chance = max(_TINY, _NORMAL.cdf(beyond))
    pull = max(-beyond, _NORMAL.pdf(beyond) / chance)
    if margin is not None and not guess.margins_tell:
        chance *= 2 * (_NORMAL.cdf(-size) if routed else _NORMAL.pdf(size) / guess.scale)
    return chance, sign * known * deviation * pull, known * min(1.0, pull * (pull + beyond))
