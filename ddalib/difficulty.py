"""Difficulty for a game with no opponent: a few knobs, all turned by one :class:`Controller`."""

import math
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Any

from ddalib.controller import Controller
from ddalib.explanation import Explanation
from ddalib.strength import Observation

# A score's distance from its goal is judged against the usual distance, so its units do not matter.
USUAL_MARGIN = 0.3  # a judgement: the margin that the usual distance stands for
SCORES_REMEMBERED = 20  # a judgement


class Difficulty:
    """Turns knobs so that the player succeeds at ``success_rate``.

    Each knob is given as ``name=(easiest, hardest)``, and read as ``difficulty.name``. A ``range``,
    or a list of anything but two numbers, is a set of steps from the easiest to the hardest.

    Attributes:
        explanation: Why the knobs stand where they do.
    """

    explanation: Explanation
    _knobs: dict[str, Sequence[Any]]
    _controller: Controller
    _usual_gap: float
    _scores: int

    def __init__(self, success_rate: float = 0.75, **knobs: Sequence[Any]) -> None:
        if not (isinstance(success_rate, Real) and 0 < success_rate < 1):
            raise ValueError(f"success_rate must lie between 0 and 1, not {success_rate!r}.")
        for name, knob in knobs.items():
            if name.startswith("_") or name == "explanation" or hasattr(Difficulty, name):
                raise ValueError(f"A knob cannot be called {name!r}: Difficulty uses that name.")
            if isinstance(knob, str) or not isinstance(knob, Sequence) or len(knob) < 2:
                raise ValueError(f"Write the knob {name} as (easiest, hardest), not {knob!r}.")
            if _is_span(knob) and not all(map(math.isfinite, knob)):
                raise ValueError(f"The ends of the knob {name} must be finite, not {knob!r}.")
        self._knobs = knobs
        self._controller = Controller(target=success_rate)
        self._usual_gap, self._scores = 0.0, 0
        self.explanation = Explanation("I don't know you yet, so I start gently.")

    def __getattr__(self, name: str) -> Any:
        knobs = vars(self).get("_knobs", {})
        if name not in knobs:
            raise AttributeError(f"There is no knob {name!r}. The knobs are: {', '.join(knobs)}.")
        return _turned(knobs[name], self.strength)

    def __setattr__(self, name: str, value: Any) -> None:
        if name in vars(self).get("_knobs", {}):
            raise AttributeError(f"The knob {name!r} is turned by report(), and cannot be set.")
        super().__setattr__(name, value)

    def __repr__(self) -> str:
        return f"<Difficulty at {self.strength:.2f}: {self.knobs}>"

    @property
    def strength(self) -> float:
        """How far the knobs are turned, from 0 (easiest) to 1."""
        return self._controller.strength

    @property
    def success_rate(self) -> float:
        """The wanted share of successes. Setting it keeps what is known of the player."""
        return self._controller.target

    @success_rate.setter
    def success_rate(self, rate: float) -> None:
        self._controller.target = rate

    @property
    def knobs(self) -> dict[str, Any]:
        """Each knob's present value, by name."""
        return self.knobs_at(self.strength)

    def knobs_at(self, strength: float) -> dict[str, Any]:
        """Return the value that each knob would have at this strength."""
        return {name: _turned(knob, strength) for name, knob in self._knobs.items()}

    def report(
        self, success: bool | None = None, *, score: float | None = None, goal: float | None = None
    ) -> None:
        """Say how an attempt went: ``report(True)``, or ``report(score=37, goal=50)``.

        A score that reaches its goal is a success. If less is better, negate both.
        """
        margin = 0.0
        if success is None and score is not None and goal is not None:
            success, margin = score >= goal, self._margin(score - goal)
        elif success not in (True, False) or score is not None or goal is not None:
            raise ValueError("Call report(True), report(False) or report(score=..., goal=...).")
        before = self.strength
        _, said = self._controller.update(Observation(margin, "player" if success else "opponent"))
        self.explanation = Explanation(
            f"A {'success' if success else 'failure'}, so difficulty goes from {before:.2f} "
            f"to {self.strength:.2f}.",
            observed={"success": float(bool(success))},
            estimate=said.estimate,
            target={"success_rate": self.success_rate},
            changed=said.changed,
        )

    def save(self) -> dict[str, Any]:
        """What has been learnt about the player, as JSON values."""
        return {**self._controller.save(), "usual_gap": self._usual_gap, "scores": self._scores}

    def load(self, state: Mapping[str, Any]) -> None:
        """Carry on from :meth:`save`."""
        if not self.save().keys() <= state.keys():
            raise ValueError("load() takes what save() gave. For a new player, do not call it.")
        self._controller.load(state)
        self._usual_gap, self._scores = state["usual_gap"], state["scores"]
        self.explanation = Explanation("I carry on from last time.")

    def _margin(self, gap: float) -> float:
        if not math.isfinite(gap):
            raise ValueError("score and goal must be finite numbers.")
        self._scores = min(SCORES_REMEMBERED, self._scores + 1)
        self._usual_gap += (abs(float(gap)) - self._usual_gap) / self._scores
        return math.tanh(USUAL_MARGIN * gap / self._usual_gap) if gap else 0.0


def _is_span(knob: Sequence[Any]) -> bool:
    """Whether a knob is two numbers to go smoothly between, and not a set of steps."""
    if len(knob) != 2 or isinstance(knob, range):
        return False
    return all(isinstance(end, Real) and not isinstance(end, bool) for end in knob)


def _turned(knob: Sequence[Any], strength: float) -> Any:
    if _is_span(knob):
        return knob[0] + (knob[1] - knob[0]) * strength
    return knob[min(len(knob) - 1, int(strength * len(knob)))]
