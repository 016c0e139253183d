"""The controller's tuning. The defaults are judgements, tried only in simulated games."""

from dataclasses import dataclass

from ddalib.tunable import tunable

LEAST_SPREAD = 0.01  # a spread of 0 is allowed, and must not be divided by


@dataclass(frozen=True)
class ControllerParameters:
    """First guesses at how a game responds to strength, and how eagerly to follow the player."""

    start: float = tunable(0.25, 0, 1, "Strength for a player never seen before.")
    gain: float = tunable(
        0.3, 0, 10, "Strength added per unit of the player's lead.", title="Gain within a round"
    )
    first_gain: float = tunable(
        0.5, 0, 10, "Extra gain against a leading player whose skill is unknown."
    )
    slope: float = tunable(
        1.5, 0.1, 20, "Margin that a player gains per unit of skill above the opponent's strength."
    )
    noise: float = tunable(0.16, 0.01, 1, "Standard deviation of one round's reading of skill.")
    drift: float = tunable(
        0.028,
        0,
        0.2,
        "Standard deviation of the change in skill from one round to the next.",
        title="Expected skill drift",
    )
    prior: float = 0.35  # standard deviation of skill among players never seen before
    spread: float = tunable(
        0.12, 0, 1, "Strength that moves the win share by one standard normal deviation."
    )
    feedback: float = tunable(
        0.045,
        0,
        0.2,
        "How far each win or loss corrects the next round's strength.",
        title="Win feedback",
    )
    settled_after: int = 9  # rounds, beyond which `max_step` applies
    max_step: float = 0.09  # in starting strength; just inside the fairness tests' mark of 0.1
    swing: float = tunable(
        0.12, 0, 1, "The furthest that a lead moves strength, once the player's skill is known."
    )
    doubt: float = tunable(
        2.7, 1, 5, "The factor by which slope, noise and spread may be wrong. 1 trusts them."
    )
    allowance: float = tunable(
        0.0, 0, 1, "How quickly to allow for a player who leads in rounds without winning them."
    )

    @property
    def usable_spread(self) -> float:
        return max(LEAST_SPREAD, self.spread)
