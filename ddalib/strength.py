"""Strength engines: those that set one number, from 0 to 1, for a game to turn into behaviour."""

from dataclasses import dataclass
from typing import Literal, Protocol

from ddalib.explanation import Explanation

Winner = Literal["player", "opponent", "draw"]

SUCCESS: dict[Winner, float] = {"player": 1.0, "draw": 0.5, "opponent": 0.0}


@dataclass(frozen=True, slots=True)
class Observation:
    """What a strength engine is told as a round starts, now and then during it, and at its end.

    Attributes:
        lead: The player's lead, from -1 to 1. At the end of a round, its final margin.
        winner: Set only at the end of a round.
        round: Counted from 0.
        seconds: Game time since the round began.
    """

    lead: float = 0.0
    winner: Winner | None = None
    round: int = 0
    seconds: float = 0.0


class StrengthEngine(Protocol):
    """Anything that answers an observation with a strength and its reasons."""

    def update(self, observation: Observation) -> tuple[float, Explanation]: ...


@dataclass(frozen=True)
class FixedStrength:
    """Difficulty adjustment turned off."""

    strength: float = 0.5

    def update(self, observation: Observation) -> tuple[float, Explanation]:
        return self.strength, Explanation(
            f"Adaptation is off: strength stays at {self.strength:.2f}.",
            observed={"lead": observation.lead},
            changed={"strength": self.strength},
        )
