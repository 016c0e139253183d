"""Step 2: what is believed about a player's skill, in a game whose response is not known.

At strength s, a player's *form* in a round is normal about (skill - s) / spread, with variance 1.
They win if it is above 0, and the margin is form times a scale. Spread and scale are unknown, so
each of several guesses at them keeps its own normal belief about skill, and is weighted by how
well it has foretold the results.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import NamedTuple

from ddalib.controller.conditions import ORDINARY, Conditions
from ddalib.controller.evidence import DREW, LOST, Evidence
from ddalib.controller.parameters import ControllerParameters
from ddalib.strength import clip

# The numbers here are judgements. `python -m measurements controller-rules` shows what is lost
# without each rule, and not that its number is the best.

# Guesses at the spread and the scale, in standard deviations of the doubt about each.
SPREAD_STEPS = (-2.4, -1.6, -0.8, 0.0, 0.8, 1.6, 2.4)
SCALE_STEPS = (-1.6, -0.8, 0.0, 0.8, 1.6)
SCALE_SURER = 1.5  # the doubt about the scale is this many times narrower, in logarithms
MARGINS_TELL = 0.9  # the prior chance that a margin's size says anything of skill

SURPRISE = 2.0  # standard deviations by which two rounds running must miss to reopen the estimate
REOPENED = 0.2  # the uncertainty that it then has
ROUT = 0.95  # a margin this large may have been cut short by the end of the scale

HALVINGS = 14  # of the range of strengths, which finds one to within 0.0001
OVERSHOOT = 0.01  # that range passes 0 and 1 by this, so that the ends can be reached exactly
_TINY = 1e-12
_NORMAL = NormalDist()


@dataclass(frozen=True)
class Guess:
    """One account of the game. ``weight`` is its prior chance."""

    spread: float
    scale: float
    margins_tell: bool
    weight: float


@dataclass
class Belief:
    """The skill that one guess believes in, and the present chance that the guess is right."""

    mean: float
    variance: float
    weight: float


def guesses(parameters: ControllerParameters) -> list[Guess]:
    """Seven guesses at the spread, each with ten ways of reading a margin.

    A bare win or loss bears only on the spread. In a game that gives nothing more, the ten keep
    one belief between them, and the model is in effect seven guesses.
    """
    found = []
    for spread_step in SPREAD_STEPS:
        spread = parameters.usable_spread * parameters.doubt**spread_step
        for scale_step in SCALE_STEPS:
            doubt = parameters.doubt ** (scale_step / SCALE_SURER)
            scale = parameters.slope * parameters.noise * doubt
            weight = _NORMAL.pdf(spread_step) * _NORMAL.pdf(scale_step)
            found.append(Guess(spread, scale, True, weight * MARGINS_TELL))
            found.append(Guess(spread, scale, False, weight * (1 - MARGINS_TELL)))
    return found


class SkillModel:
    """A belief about skill for each guess at the game.

    Attributes:
        surprise: By how many standard deviations the last round missed what was expected.
    """

    def __init__(self, guessed: Sequence[Guess], skill: float, uncertainty: float) -> None:
        self.guesses = guessed
        self.beliefs = [Belief(skill, uncertainty**2, guess.weight) for guess in guessed]
        self.surprise = 0.0
        self._normalise()

    @property
    def skill(self) -> float:
        return sum(belief.weight * belief.mean for belief in self.beliefs)

    @property
    def variance(self) -> float:
        skill = self.skill
        return sum(
            belief.weight * (belief.variance + (belief.mean - skill) ** 2)
            for belief in self.beliefs
        )

    def chance(self, strength: float, conditions: Conditions = ORDINARY) -> float:
        """The chance that the player wins a round at this strength."""
        return _chance(self._forecasts(conditions), strength)

    def strength_for(self, chance: float, conditions: Conditions = ORDINARY) -> float:
        """The strength at which the player has this chance."""
        forecasts = self._forecasts(conditions)
        low, high = -OVERSHOOT, 1 + OVERSHOOT
        for _ in range(HALVINGS):
            middle = (low + high) / 2
            if _chance(forecasts, middle) > chance:
                low = middle
            else:
                high = middle
        return (low + high) / 2

    def notice(self, evidence: Evidence) -> None:
        """Reopen the estimate after two surprises on one side, as when someone else takes over."""
        last, self.surprise = self.surprise, self._surprise_at(evidence)
        if min(last, self.surprise) > SURPRISE or max(last, self.surprise) < -SURPRISE:
            self.reopen()

    def reopen(self) -> None:
        """Keep the estimate, but be no surer of it than ``REOPENED``."""
        for belief in self.beliefs:
            belief.variance = max(belief.variance, REOPENED**2)

    def learn(self, evidence: Evidence) -> None:
        """Move each belief, and weigh each guess by how likely it thought the result."""
        for guess, belief in self._pairs():
            update = _update(guess, belief, evidence)
            belief.mean += evidence.trust * update.shift
            belief.variance *= 1 - evidence.trust * update.shrink
            belief.weight *= max(_TINY, update.likelihood) ** evidence.trust
        self._normalise()

    def revised(self, conditions: Conditions, evidence: Evidence) -> Conditions:
        """What a round shows of the conditions that it was played in. Ask before :meth:`learn`.

        A surprise is shared between the player and the conditions, in proportion to their
        variances. What raises the one's skill lowers the other's extra strength.
        """
        total = shift = shrink = 0.0
        for guess, belief in self._pairs():
            update = _update(guess, belief, evidence)
            weight = belief.weight * max(_TINY, update.likelihood)
            ratio = evidence.trust * conditions.variance / belief.variance
            total += weight
            shift += weight * ratio * update.shift
            shrink += weight * ratio * update.shrink
        return replace(
            conditions,
            extra=conditions.extra - shift / total,
            variance=conditions.variance * (1 - shrink / total),
        )

    def drift(self, deviation: float) -> None:
        """Let a round's time pass, in which skill may change."""
        for belief in self.beliefs:
            belief.variance += deviation**2

    def _surprise_at(self, evidence: Evidence) -> float:
        if evidence.sign == DREW:
            return 0.0
        if evidence.margin is None:  # take the middle one of the forms that give this result
            winning = self.chance(evidence.strength, Conditions(variance=evidence.variance))
            losing = clip(1 - winning, _TINY, 1 - _TINY)
            return _NORMAL.inv_cdf(losing / 2 if evidence.sign == LOST else (1 + losing) / 2)
        misses = []
        for guess, belief in self._pairs():
            skill_shown = evidence.margin / guess.scale * guess.spread + evidence.strength
            miss = skill_shown - belief.mean
            misses.append(
                belief.weight * miss / _deviation(belief, guess.spread, evidence.variance)
            )
        return sum(misses)

    def _forecasts(self, conditions: Conditions) -> list[tuple[float, float, float]]:
        """Each guess's weight, with the mean and deviation of the skill that a round will show."""
        extra, variance = conditions.extra, conditions.variance
        return [
            (belief.weight, belief.mean - extra, _deviation(belief, guess.spread, variance))
            for guess, belief in self._pairs()
        ]

    def _pairs(self) -> Iterator[tuple[Guess, Belief]]:
        return zip(self.guesses, self.beliefs, strict=True)

    def _normalise(self) -> None:
        total = sum(belief.weight for belief in self.beliefs)
        for belief in self.beliefs:
            belief.weight /= total


def _chance(forecasts: list[tuple[float, float, float]], strength: float) -> float:
    return sum(weight * _NORMAL.cdf((mean - strength) / sd) for weight, mean, sd in forecasts)


class _Update(NamedTuple):
    """How likely a result was, how far it moves a mean, and the share of variance that it ends."""

    likelihood: float
    shift: float
    shrink: float


def _update(guess: Guess, belief: Belief, evidence: Evidence) -> _Update:
    if evidence.sign == DREW:
        return _from_exact_form(guess, belief, evidence, form=0.0)
    if evidence.margin is None:
        return _from_least_form(guess.spread, belief, evidence, least=0.0)
    size = abs(evidence.margin) / guess.scale
    rout = abs(evidence.margin) >= ROUT
    if guess.margins_tell and rout:
        return _from_least_form(guess.spread, belief, evidence, least=size)
    if guess.margins_tell:
        return _from_exact_form(guess, belief, evidence, form=evidence.sign * size)
    # This guess learns only from who won, and takes the margin's size for luck.
    bare = _from_least_form(guess.spread, belief, evidence, least=0.0)
    luck = 2 * (_NORMAL.cdf(-size) if rout else _NORMAL.pdf(size) / guess.scale)
    return _Update(bare.likelihood * luck, bare.shift, bare.shrink)


def _from_exact_form(guess: Guess, belief: Belief, evidence: Evidence, form: float) -> _Update:
    """A Kalman filter's update, for a round in which the form is known."""
    deviation = _deviation(belief, guess.spread, evidence.variance)
    kalman_gain = belief.variance / deviation**2
    error = form * guess.spread / deviation - (belief.mean - evidence.strength) / deviation
    density = _NORMAL.pdf(error) * guess.spread / deviation / guess.scale
    return _Update(density, kalman_gain * deviation * error, kalman_gain)


def _from_least_form(spread: float, belief: Belief, evidence: Evidence, least: float) -> _Update:
    """TrueSkill's update, for a form known only to have passed ``least`` on the winner's side.

    ``pull`` and ``narrowing`` are v and w in Herbrich, Minka and Graepel (2007).
    """
    deviation = _deviation(belief, spread, evidence.variance)
    kalman_gain = belief.variance / deviation**2
    expected = (belief.mean - evidence.strength) / deviation
    beyond = evidence.sign * expected - least * spread / deviation
    chance = max(_TINY, _NORMAL.cdf(beyond))
    pull = max(-beyond, _NORMAL.pdf(beyond) / chance)  # the ratio underflows far out in the tail
    narrowing = min(1.0, pull * (pull + beyond))
    shift = evidence.sign * kalman_gain * deviation * pull
    return _Update(chance, shift, kalman_gain * narrowing)


def _deviation(belief: Belief, spread: float, strength_variance: float) -> float:
    """The standard deviation of the skill that one round shows: doubt and luck together."""
    return math.sqrt(belief.variance + spread**2 + strength_variance)
