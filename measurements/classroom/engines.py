"""Engines that a class might hand in for the assignment ``open``, from no work to good work."""

import random

from ddalib import Explanation, Observation
from ddalib.strength import clip

MIDDLE = 0.5
BAND_GAIN = 2.0  # so that a lead of a quarter meets full strength
ELO_FIRST_STEP, ELO_LAST_STEP, ELO_HALF_LIFE = 0.5, 0.08, 3
ELO_START, ELO_MARGIN_WEIGHT = 0.35, 0.5


class Stub:
    """The starter file as it is handed out."""

    def __init__(self, seed: int, target: float) -> None:
        self.target, self.chance, self.strength = target, random.Random(seed), MIDDLE

    def update(self, observation: Observation) -> tuple[float, Explanation]:
        if observation.winner is None:
            self.during(observation.lead)
        else:
            self.after(observation.winner == "player", observation.lead)
        self.strength = clip(self.strength, 0.0, 1.0)
        return self.strength, Explanation(type(self).__name__)

    def during(self, lead: float) -> None:
        """Answer the player's lead within a round."""

    def after(self, won: bool, margin: float) -> None:
        """Answer the end of a round."""


class Constant(Stub):
    """The starter file with a gentler number in it."""

    def during(self, lead: float) -> None:
        self.strength = MIDDLE / 2


class Random(Stub):
    """Draws a new strength for each round."""

    def after(self, won: bool, margin: float) -> None:
        self.strength = self.chance.random()


class RubberBand(Stub):
    """Follows the lead, and remembers nothing."""

    def during(self, lead: float) -> None:
        self.strength = MIDDLE + BAND_GAIN * lead


class ByTurns(Stub):
    """Plays at strength 0 when the player is owed a win, and otherwise at 1."""

    def __init__(self, seed: int, target: float) -> None:
        super().__init__(seed, target)
        self.owed, self.strength = target, 0.0

    def after(self, won: bool, margin: float) -> None:
        self.owed += self.target - won
        self.strength = 0.0 if self.owed > 0 else 1.0


class Bisection(Stub):
    """Halves its step after each round, so it can never undo an early fluke."""

    step = MIDDLE / 2

    def after(self, won: bool, margin: float) -> None:
        self.strength += self.step if won else -self.step
        self.step /= 2


class Elo(Stub):
    """Rates the player by the result and its margin, in steps that shrink to a floor."""

    def __init__(self, seed: int, target: float) -> None:
        super().__init__(seed, target)
        self.rounds, self.strength = 0, ELO_START

    def after(self, won: bool, margin: float) -> None:
        step = max(ELO_LAST_STEP, ELO_FIRST_STEP / (1 + self.rounds / ELO_HALF_LIFE))
        self.strength += step * (won - self.target + ELO_MARGIN_WEIGHT * margin)
        self.rounds += 1
