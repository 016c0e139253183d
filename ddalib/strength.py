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
        active: The share of the round so far in which the player has been taking part.

    Raises:
        ValueError: For a lead outside its range, or a winner that is none of the three.
    """

    lead: float = 0.0
    winner: Winner | None = None
    round: int = 0
    seconds: float = 0.0
    active: float = 1.0

    def __post_init__(self) -> None:
        if not -1 <= self.lead <= 1:
            raise ValueError(
                f"lead must lie from -1 to 1, not {self.lead!r}. Divide by the greatest possible."
            )
        if not (self.winner is None or self.winner in SUCCESS):
            raise ValueError(f"winner must be 'player', 'opponent' or 'draw', not {self.winner!r}.")
        if not 0 <= self.active <= 1:
            raise ValueError(f"active must lie from 0 to 1, not {self.active!r}.")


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


def clip(value: float, low: float = 0.0, high: float = 1.0) -> float:
    """The value, kept within limits that are by default those of a strength."""
    return max(low, min(high, value))
