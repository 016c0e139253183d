"""The link between a game's opponent and whichever strength engine steers it."""

from collections.abc import Mapping
from numbers import Real
from typing import Any

from pydantic import Field

from ddalib import Controller, ControllerParameters, Explanation, FixedStrength, Observation
from game.core.contracts import OUTSIDE_ENGINE, EngineContext
from game.core.documents import Document
from game.core.rounds import Outcome

_DEFAULTS = ControllerParameters()

# Sliders for any game whose settings hold a ControllerSettings under "adaptive".
CONTROLLER_PARAMETERS = ("adaptive.gain", "adaptive.feedback", "adaptive.drift")


class ControllerSettings(Document):
    """The shared controller's tuning. A game gives its own values as its field's default."""

    start: float = Field(_DEFAULTS.start, ge=0, le=1)
    """Strength for a player never seen before."""
    gain: float = Field(_DEFAULTS.gain, ge=0, le=10, title="Gain within a round")
    """Strength added per unit of the player's lead."""
    first_gain: float = Field(_DEFAULTS.first_gain, ge=0, le=10)
    """Extra gain while the player's skill is unknown."""
    slope: float = Field(_DEFAULTS.slope, ge=0.1, le=20)
    """Margin that a player gains per unit of skill above the opponent's strength."""
    noise: float = Field(_DEFAULTS.noise, ge=0.01, le=1)
    """Standard deviation of one round's reading of skill."""
    drift: float = Field(_DEFAULTS.drift, ge=0, le=0.2, title="Expected skill drift")
    """Standard deviation of the change in skill from one round to the next."""
    spread: float = Field(_DEFAULTS.spread, ge=0, le=1)
    """Strength that moves the win share by one standard normal deviation."""
    feedback: float = Field(_DEFAULTS.feedback, ge=0, le=0.2, title="Win feedback")
    """How far each win or loss corrects the next round's strength."""

    def parameters(self) -> ControllerParameters:
        return ControllerParameters(**self.model_dump())


class Dial:
    """Holds the strength for ``adaptive``, ``fixed`` or an engine from a file.

    An opponent calls :meth:`start_round`, then :meth:`observe` at a steady rate, then
    :meth:`finish_round`, and turns :attr:`strength` into behaviour.
    """

    def __init__(self, context: EngineContext, settings: ControllerSettings) -> None:
        self._engine: Any
        if context.name == OUTSIDE_ENGINE:
            self._engine = context.outside
        elif context.name == "fixed":
            self._engine = FixedStrength(context.strength)
        else:
            self._engine = Controller(context.seed, context.target, settings.parameters())
        self._round = 0
        self.strength = context.strength
        self.explanation = Explanation("Waiting for the first round.")

    def start_round(self, index: int) -> None:
        self._round = index
        self._update(Observation(round=index))

    def observe(self, lead: float, seconds: float) -> None:
        """Report the player's lead, from -1 to 1."""
        self._update(Observation(lead, None, self._round, seconds))

    def finish_round(self, outcome: Outcome) -> None:
        margin = outcome.margin or 0.0
        self._update(Observation(margin, outcome.winner, self._round, outcome.seconds))

    def configure(self, settings: ControllerSettings) -> None:
        if isinstance(self._engine, Controller):
            self._engine.parameters = settings.parameters()

    def save(self) -> dict[str, Any]:
        return self._engine.save() if isinstance(self._engine, Controller) else {}

    def load(self, state: Mapping[str, Any]) -> None:
        if state and isinstance(self._engine, Controller):
            self._engine.load(state)

    def _update(self, observation: Observation) -> None:
        answer = self._engine.update(observation)
        match answer:
            case (Real() as strength, Explanation() as explanation) if 0 <= float(strength) <= 1:
                self.strength, self.explanation = float(strength), explanation
            case _:
                raise self._engine.wrong_answer(answer, "a strength from 0 to 1 and an Explanation")
