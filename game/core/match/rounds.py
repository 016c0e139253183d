"""What a round leaves behind: its outcome, its result, and the history that overlays plot."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ddalib import Explanation
from ddalib.strength import SUCCESS, Winner
from game.core.match.copying import Shared


def winner_by(lead: float) -> Winner:
    """Who has won, if the player ends that far ahead."""
    if lead == 0:
        return "draw"
    return "player" if lead > 0 else "opponent"


@dataclass(frozen=True)
class Outcome:
    """How a round ended, as the rules alone can tell.

    Attributes:
        seconds: Game time that the round took.
        success: 1 for a win or a hit, 0.5 for a draw, 0 otherwise.
        winner: ``None`` in a game with no opponent.
        margin: The player's final lead from -1 to 1; ``None`` in a game with no opponent.
        fields: The game's own columns of ``simulate``, as JSON values.
        notes: JSON values for the game's review, which are not columns.
    """

    seconds: float
    success: float
    winner: Winner | None = None
    margin: float | None = None
    fields: Mapping[str, Any] = field(default_factory=dict)
    notes: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def contest(cls, winner: Winner, margin: float, seconds: float, **fields: Any) -> "Outcome":
        """The outcome of a round against an opponent."""
        return cls(seconds, SUCCESS[winner], winner, margin, fields)


@dataclass(frozen=True)
class RoundResult(Shared):
    """A finished round: its outcome, and the engine's strength, columns and explanation.

    Attributes:
        match: Which match of the run it belongs to, or ``None`` in a game with no opponent.
    """

    round: int
    outcome: Outcome
    strength: float | None = None
    engine_fields: Mapping[str, Any] = field(default_factory=dict)
    explanation: Explanation | None = None
    strength_low: float | None = None
    strength_high: float | None = None
    rank_points: int | None = None
    match: int | None = None

    def row(self, run: int = 0) -> dict[str, Any]:
        """This round as ``simulate`` prints it."""
        outcome = self.outcome
        contest = {"winner": outcome.winner, "margin": outcome.margin} if outcome.winner else {}
        span = {"strength_low": self.strength_low, "strength_high": self.strength_high}
        return {
            "run": run,
            "round": self.round,
            **({} if self.match is None else {"match": self.match}),
            **contest,
            "seconds": outcome.seconds,
            "strength": self.strength,
            **outcome.fields,
            **self.engine_fields,
            **(span if outcome.winner else {}),
            "rank_points": self.rank_points,
        }


@dataclass(frozen=True, slots=True)
class Moment(Shared):
    """An explanation and the time within its round at which it was given."""

    seconds: float
    explanation: Explanation


@dataclass
class History:
    """Every finished round, and each explanation of the latest round so far."""

    rounds: list[RoundResult] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    # What ``Reading.through`` has made of which list of moments, and of how many.
    read: dict[type, tuple[Any, int, list[Any]]] = field(default_factory=dict, compare=False)

    def wins(self, winner: Winner) -> int:
        return sum(each.outcome.winner == winner for each in self.rounds)

    @property
    def latest(self) -> Explanation | None:
        if self.moments:
            return self.moments[-1].explanation
        return self.rounds[-1].explanation if self.rounds else None
