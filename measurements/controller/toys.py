"""Toy games, of which the controller knows nothing."""

import math
import random
from collections.abc import Callable

from ddalib import Controller, ControllerParameters, Observation
from ddalib.strength import clip

# Skill, and the strength that moves the log odds of a win by one.
GAMES = ((0.5, 0.5), (0.7, 0.25), (0.4, 0.12), (0.8, 0.06), (0.3, 0.03), (0.6, 0.002))
TARGETS = (0.3, 0.5, 0.7, 0.9)
MARGINS: dict[str, Callable[[float, random.Random], float]] = {
    "none": lambda form, draw: 0.0,
    "true": lambda form, draw: math.tanh(form / 6),
    "noisy": lambda form, draw: math.tanh(form / 8 + draw.gauss(0, 0.3)),
}
TUG_STEPS, TUG_SLOPE, TUG_LUCK = 20, 1.5, 0.05


class Toy:
    """A new controller in a game whose rounds are won when the player's form is above 0.

    Attributes:
        starts: The strength at which each round so far started.
        wins: Whether each was won.
    """

    def __init__(
        self,
        seed: int,
        width: float,
        margins: str = "true",
        target: float = 0.5,
        parameters: ControllerParameters | None = None,
    ) -> None:
        self.engine = Controller(seed, target, parameters)
        self.draw = random.Random(seed)
        self.width, self.margins = width, margins
        self.starts: list[float] = []
        self.wins: list[bool] = []

    def form(self, skill: float, strength: float) -> float:
        luck = self.draw.random()
        return (skill - strength) / self.width + math.log(luck / (1 - luck))

    def finish(self, won: bool, margin: float, active: float = 1.0) -> None:
        self.starts.append(self.engine.strength)
        self.wins.append(won)
        self.engine.update(Observation(margin, "player" if won else "opponent", active=active))

    def play(self, skill: float, rounds: int = 1, active: float = 1.0) -> None:
        """Play rounds that are over at a stroke."""
        for _ in range(rounds):
            form = self.form(skill, self.engine.strength)
            self.finish(form > 0, MARGINS[self.margins](form, self.draw), active)

    def tug(self, skill: float, idle_steps: int = 0) -> list[float]:
        """Play a tug of war, in which the lead is told at each step. Return the strengths."""
        lead, active, strengths = 0.0, 1.0, []
        for step in range(TUG_STEPS):
            strengths.append(self.engine.update(Observation(lead, active=active))[0])
            effort = 0.0 if step < idle_steps else skill
            pull = TUG_SLOPE * (effort - strengths[-1]) / TUG_STEPS
            lead = clip(lead + pull + self.draw.gauss(0, TUG_LUCK), -1, 1)
            active = max(0.0, 1 - idle_steps / (step + 1))
        self.finish(lead > 0, lead, active)
        return strengths


def in_reach(skill: float, width: float, target: float) -> bool:
    """Whether some strength gives this player the target."""
    return 0 < skill - width * math.log(target / (1 - target)) < 1


def wins(skills: list[float], width: float, margins: str, target: float, seed: int) -> list[bool]:
    """Whether each round was won, by a player with that round's skill."""
    toy = Toy(seed, width, margins, target)
    for skill in skills:
        toy.play(skill)
    return toy.wins
