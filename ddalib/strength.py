"""Strength engines: those that set one number, from 0 to 1, for a game to turn into behaviour."""

from dataclasses import dataclass
from numbers import Real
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
        active: How far the player has taken part in the round so far, from 0 to 1. It is usually a
            share of the time. Where lying in wait is good play, a game needs another measure.
        strength: The strength that the game really played at, if it was not the one it was told.
            At the end of a round, it stands for the whole round.

    Raises:
        ValueError: For a number outside its range, or a winner that is none of the three.
    """

    lead: float = 0.0
    winner: Winner | None = None
    round: int = 0
    seconds: float = 0.0
    active: float = 1.0
    strength: float | None = None

    def __post_init__(self) -> None:
        if not -1 <= self.lead <= 1:
            raise ValueError(
                f"lead must lie from -1 to 1, not {self.lead!r}. Divide by the greatest possible."
            )
        if not (self.winner is None or self.winner in SUCCESS):
            raise ValueError(f"winner must be 'player', 'opponent' or 'draw', not {self.winner!r}.")
        if not 0 <= self.active <= 1:
            raise ValueError(f"active must lie from 0 to 1, not {self.active!r}.")
        if self.strength is not None:
            check_share("strength", self.strength)


class StrengthEngine(Protocol):
    """Anything that answers an observation with a strength and its reasons."""

    def update(self, observation: Observation) -> tuple[float, Explanation]:
        """Return the strength to play at from now on, and the reason for it."""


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


def check_target(target: float) -> None:
    """Raise ``ValueError`` unless it is a share of wins or hits that an engine could aim for."""
    if not 0 < target < 1:
        raise ValueError(f"target must lie between 0 and 1, not {target}")


def check_share(what: str, value: float) -> None:
    """Raise ``ValueError``, naming ``what``, unless the value is a number from 0 to 1."""
    if not (isinstance(value, Real) and 0 <= value <= 1):
        raise ValueError(f"{what} must be a number from 0 to 1, not {value!r}.")


def clip(value: float, low: float = 0.0, high: float = 1.0) -> float:
    """The value, kept from 0 to 1 or within other limits."""
    return max(low, min(high, value))
