"""One pace for the whole grid: held still, or moved by a weighted up-down staircase.

A hit raises strength by step * (1 - target) and a miss lowers it by step * target, so it rests
where the hit rate equals the target. It meets the target overall and knows nothing of direction
or distance: a weak side gets the misses, and a strong side the hits.
"""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ddalib.explanation import Explanation
from ddalib.strength import check_target, clip
from ddalib.targets import Attempt, Target, TargetObservation

# Both are judgements.
START = 0.25  # a new player begins gently
OPENING_BOOST = 3.0  # hits climb this many times faster, until the first miss shows the limit


@dataclass(frozen=True)
class Pace:
    """Deadlines from strength 0 to strength 1, each step the same ratio from the last."""

    slowest_s: float = 8.0
    quickest_s: float = 0.25

    def deadline_s(self, strength: float) -> float:
        return self.slowest_s * (self.quickest_s / self.slowest_s) ** strength


class FixedPace:
    """Difficulty adjustment turned off: any cell, always with the same deadline."""

    def __init__(self, seed: int = 0, strength: float = 0.5, pace: Pace | None = None) -> None:
        self.strength = strength
        self.pace = pace or Pace()
        self._random = random.Random(seed)

    def update(self, observation: TargetObservation) -> tuple[Target, Explanation]:
        """Return the next target, and the reason for it."""
        deadline_s = self.pace.deadline_s(self.strength)
        return Target(self._random.choice(observation.clear_cells), deadline_s), Explanation(
            f"Adaptation is off: every target stays for {deadline_s:.2f} s, wherever it is.",
            changed={"strength": self.strength, "deadline_s": deadline_s},
        )


class Staircase:
    """Any cell, with one deadline that shortens after a hit and lengthens after a miss."""

    def __init__(
        self, seed: int = 0, target: float = 0.75, step: float = 0.06, pace: Pace | None = None
    ) -> None:
        check_target(target)
        self.target = target
        self.step = step
        self.pace = pace or Pace()
        self.strength = START
        self._opening = True
        self._random = random.Random(seed)

    def update(self, observation: TargetObservation) -> tuple[Target, Explanation]:
        """Take a step if there is a last attempt. Return the next target and its reason."""
        last, news = observation.last, "Nothing new yet"
        if last is not None:
            self.strength = self.strength_after(last)
            self._opening = self._opening and last.hit
            news = "A hit, so one step quicker" if last.hit else "A miss, so one step slower"
        deadline_s = self.pace.deadline_s(self.strength)
        return Target(self._random.choice(observation.clear_cells), deadline_s), Explanation(
            f"{news}: {deadline_s:.2f} s for the next target, however far and in any direction.",
            observed={"hit": float(last.hit)} if last else {},
            target={"hit_rate": self.target},
            changed={"strength": self.strength, "deadline_s": deadline_s},
        )

    def strength_after(self, attempt: Attempt) -> float:
        """The strength that it would step to, on hearing of this attempt."""
        step = self.step * OPENING_BOOST if self._opening and attempt.hit else self.step
        return clip(self.strength + step * (int(attempt.hit) - self.target))

    def save(self) -> dict[str, Any]:
        """Return what has been learnt, as JSON values."""
        return {"strength": self.strength, "opening": self._opening}

    def load(self, state: Mapping[str, Any]) -> None:
        """Carry on from :meth:`save`."""
        self.strength, self._opening = state["strength"], state["opening"]
