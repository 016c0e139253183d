"""The difficulty engine of a game with an opponent. The match turns it; the opponent reads it."""

from collections.abc import Mapping
from dataclasses import replace
from numbers import Real
from typing import Any

from ddalib import (
    Controller,
    ControllerParameters,
    Explanation,
    FixedStrength,
    Observation,
    StrengthEngine,
)
from ddalib.controller.debt import PLACING_ROUNDS
from game.core.config.tuning import tuning
from game.core.plugins.user_code import UserCode

# Sliders for any game whose settings hold a ControllerSettings under "adaptive".
CONTROLLER_PARAMETERS = ("adaptive.gain", "adaptive.feedback", "adaptive.drift")


class ControllerSettings(tuning(ControllerParameters)):  # type: ignore[misc]
    """The shared controller's tuning. A game gives its own values as its field's default."""


class Dial:
    """Holds the strength that ``adaptive``, ``fixed`` or an engine from a file has asked for.

    Only the controller has tuning, a target and a memory. With any other engine, the methods that
    concern those do nothing.
    """

    def __init__(
        self, engine: StrengthEngine | None = None, strength: float = 0.5, scale_version: int = 1
    ) -> None:
        self._scale_version = scale_version
        self._engine = engine or FixedStrength(strength)
        self._controller = engine if isinstance(engine, Controller) else None
        self.strength: float = strength
        self.explanation: Explanation = Explanation("Waiting for the first round.")

    def tell(self, observation: Observation) -> None:
        """Pass on how the round stands, and keep the engine's answer."""
        answer: Any = self._engine.update(observation)
        match answer:
            case (Real(), Explanation()) if 0 <= answer[0] <= 1:
                self.strength = float(answer[0])
                self.explanation = self._as_shown(answer[1])
            case _:
                assert isinstance(self._engine, UserCode)
                raise self._engine.wrong_answer(answer, "a strength from 0 to 1 and an Explanation")

    def configure(self, parameters: ControllerParameters) -> None:
        if self._controller:
            self._controller.parameters = parameters

    def aim_for(self, target: float) -> None:
        if self._controller:
            self._controller.target = target

    def start_at(self, strength: float) -> bool:
        """Begin the next round at a strength, and return whether it can. A file's engine cannot."""
        if self._controller:
            self._controller.play_next_at(strength)
        elif isinstance(self._engine, FixedStrength):
            self._engine = FixedStrength(strength)
        else:
            return False
        return True

    @property
    def rounds_learnt(self) -> int:
        """How many rounds the controller has learnt from. It ignores those lost while away."""
        return self._controller.rounds if self._controller else 0

    @property
    def is_placing(self) -> bool:
        """Whether the controller is still in a newcomer's first rounds."""
        return bool(self._controller) and self.rounds_learnt < PLACING_ROUNDS

    def chance(self, strength: float) -> float | None:
        """The player's chance against that strength, once the controller has seen them play."""
        if self._controller and self._controller.rounds:
            return self._controller.chance(strength)
        return None

    def save(self) -> dict[str, Any]:
        if not self._controller:
            return {}
        return {**self._controller.save(), "scale": self._scale_version}

    def load(self, state: Mapping[str, Any]) -> None:
        """Carry on from a save. A skill found on another scale of strength is only a guess."""
        if state and self._controller:
            self._controller.load(state)
            if state.get("scale", 1) != self._scale_version:
                self._controller.reopen()

    def _as_shown(self, said: Explanation) -> Explanation:
        """An engine's explanation as the overlay needs it. A file need not repeat its strength."""
        if isinstance(self._engine, UserCode):
            return extended(said, changed={"strength": self.strength})
        return said


def extended(said: Explanation, why: str | None = None, **parts: Mapping[str, Any]) -> Explanation:
    """An explanation with an opponent's own figures added, and perhaps another sentence."""
    more: dict[str, Any] = {name: {**getattr(said, name), **own} for name, own in parts.items()}
    return replace(said, why=said.why if why is None else why, **more)
