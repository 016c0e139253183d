"""A simulated player who has one switch."""

import random

from game.core.match.skill import Skill, reaction_s
from game.mole.rules.rounds import MoleRules
from game.mole.snapshot import TICK_S, Hand

PRESSING_S = 0.15  # a switch takes longer to work than a mouse's button
TIMING_SD = 0.3  # of the log of the time to press
LAPSE_CHANCE = 0.05


class SwitchUser:
    """Presses a moment after the mole's row or hole lights, whatever is lit by then."""

    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill, self._random = skill, random.Random(seed)
        self._due_s: float | None = None
        self._was_lit = False

    def command(self, rules: MoleRules) -> Hand:
        view = rules.view()
        lit = view.target in view.lit
        if view.target is None:
            self._due_s = None
        elif lit and not self._was_lit and self._random.random() >= LAPSE_CHANCE:
            usual_s = reaction_s(self._skill.at(view.round)) + PRESSING_S
            self._due_s = view.age + usual_s * self._random.lognormvariate(0, TIMING_SD)
        self._was_lit = lit
        pressed = self._due_s is not None and view.age + TICK_S >= self._due_s
        if pressed:
            self._due_s = None
        return Hand(*rules.raw, pressed)
