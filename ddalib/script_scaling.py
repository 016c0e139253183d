"""Three ways to make dynamic scripting play an even game instead of its best one.

Hoffmann's slides ("Introducing Sub-optimal Tactics") describe them in words only, so the formulas
and constants are this library's readings. Each moves one limit after every win or loss.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from ddalib.dynamic_scripting import LearningParameters, Scaling, weight_change
from ddalib.strength import clip


@dataclass
class HighFitnessPenalising(Scaling):
    """Rewards a middling performance most, and punishes a win that was too good.

    Up to the peak p, fitness counts as F / p. A win with F > p gives
    ΔW = −Pmax · (F − p) / (1 − p). The peak drops after an agent win and rises after a loss.
    """

    peak: float = 0.7
    step: float = 0.01
    lowest: float = 0.65
    highest: float = 0.75

    def change(self, fitness: float, won: bool, parameters: LearningParameters) -> float:
        if won and fitness > self.peak:
            return -parameters.max_penalty * (fitness - self.peak) / (1 - self.peak)
        return weight_change(min(1.0, fitness / self.peak), won, parameters)

    def adapt(self, won: bool, mean_weight: float, total_weight: float) -> None:
        moved = self.peak - self.step if won else self.peak + self.step
        self.peak = clip(moved, self.lowest, self.highest)

    def save(self) -> dict[str, float]:
        return {"peak": self.peak}

    def load(self, state: Mapping[str, float]) -> None:
        self.peak = state.get("peak", self.peak)


@dataclass
class MovingCap(Scaling):
    """A cap that falls by the share ``step`` after an agent win and rises by it after a loss.

    It stays between the mean weight and the sum of all weights.
    """

    cap: float = 400
    step: float = 0.1

    def adapt(self, won: bool, mean_weight: float, total_weight: float) -> None:
        moved = self.cap * (1 - self.step if won else 1 + self.step)
        self.cap = clip(moved, mean_weight, total_weight)

    def save(self) -> dict[str, float]:
        return {"cap": self.cap}

    def load(self, state: Mapping[str, float]) -> None:
        self.cap = state.get("cap", self.cap)


class WeightClipping(MovingCap):
    """Cuts any weight down to the cap, and shares out the excess, so that weak rules return."""

    clips = True


class TopCulling(MovingCap):
    """Lets a weight pass the cap, but keeps its rule out of scripts until it is back under."""
