"""Outcome-sensitive action selection: ROSAS, POSAS and their True forms (Demediuk et al., 2017).

A score is the agent's advantage. ROSAS and POSAS search to win and change only the final choice.
The True forms change the score of each playout, and then take the action that scores highest.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from ddalib.branches import Branch, arg_max

# A judgement: the skill estimate forgets with a time constant of about half a round.
SKILL_MEMORY_TICKS = 1800


def rosas(branches: Sequence[Branch], chance: random.Random, target: float = 0.0) -> Branch:
    """Equation 2: arg max of -|score|."""
    return arg_max(branches, lambda branch: -abs(branch.score - target), chance)


def posas(
    branches: Sequence[Branch], chance: random.Random, band: float, target: float = 0.0
) -> Branch:
    """Equation 3: arg max of -(|score| - I_h)+, so any action within the band will do."""
    return arg_max(branches, lambda branch: -max(0.0, abs(branch.score - target) - band), chance)


def aimed_score(advantage: float, band: float, target: float) -> float:
    """Equation 5: -(|h_s| - I_h)+. With no band it is equation 4, -|h_s|."""
    return -max(0.0, abs(advantage - target) - band)


def __getattr__(name: str) -> Any:
    """``true_score`` is :func:`aimed_score` compiled, so only asking for it loads numba."""
    if name != "true_score":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return _true_score()


@cache
def _true_score() -> Any:
    from ddalib.compiling import compiled

    return compiled(_nrt=False)(aimed_score)


@dataclass(frozen=True)
class AimParameters:
    """The paper's band, and the three extensions that it proposes. All are in units of score.

    Attributes:
        band: I_h, the half-width of the interval in which all outcomes are equally good.
        offset: The advantage to aim for in place of zero.
        hold_ticks: If set, draw one target from the band and aim at it for this long.
        widening: Width added to the band against the most skilful player.
    """

    band: float = 0.0
    offset: float = 0.0
    hold_ticks: int = 0
    widening: float = 0.0


class Aim:
    """The target and band of the moment: 0 and I_h, unless an extension is on.

    Attributes:
        skill: From 0 to 1: the share of recent time that the player has spent ahead of the aim.
    """

    def __init__(self, parameters: AimParameters, chance: random.Random) -> None:
        self.parameters = parameters
        self.skill = 0.5
        self._chance = chance
        self._place_in_band = 0.0
        self._held_ticks = 0

    def update(self, advantage: float, ticks: int) -> tuple[float, float]:
        """Note the agent's advantage, ``ticks`` after the last call, and return (target, band)."""
        parameters, offset = self.parameters, self.parameters.offset
        player_ahead = 0.5 if advantage == offset else float(advantage < offset)
        self.skill += (player_ahead - self.skill) * min(1.0, ticks / SKILL_MEMORY_TICKS)
        band = parameters.band + parameters.widening * self.skill
        if not parameters.hold_ticks:
            return offset, band
        self._held_ticks -= ticks
        if self._held_ticks <= 0:
            self._place_in_band = self._chance.uniform(-1, 1)
            self._held_ticks = parameters.hold_ticks
        return offset + self._place_in_band * band, 0.0
