"""The default difficulty controller, shared by every game that has an opponent.

*Skill* is the strength at which the player would finish level. Three small parts set strength:

1. Between rounds a Kalman filter estimates skill. A round played at mean strength s that ends
   with margin m is a noisy reading of it: z = s + m / slope.
2. An *offset* from skill turns level rounds into the wanted share of wins. It starts at the
   target's normal quantile and is then corrected by wins and losses (Robbins-Monro), so the share
   is met in the long run even where the model in 1 is wrong.
3. Within a round, strength = skill + offset + gain * lead. There is no integral term, so falling
   behind on purpose earns no help that outlasts the deficit.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist

from ddalib.explanation import Explanation
from ddalib.strength import SUCCESS, Observation
from ddalib.tunable import tunable

# The resting strength may pass 0 or 1 by this much. Without it, the in-round gain would keep a
# player at either extreme of skill from ever reaching a lopsided target.
HEADROOM = 0.25
# A lead smaller than this is described as level.
LEVEL_LEAD = 0.03
# Win feedback starts this many times stronger, and falls to its long-run size as rounds add up.
EARLY_FEEDBACK = 2.0
# A round that leaves a surprise of this many standard deviations suggests another person has
# taken the controls; two such rounds running reopen the estimate.
SURPRISE = 2.0


@dataclass(frozen=True)
class ControllerParameters:
    """How one game responds to strength, and how eagerly to follow it."""

    start: float = tunable(0.25, 0, 1, "Strength for a player never seen before.")
    gain: float = tunable(
        0.8, 0, 10, "Strength added per unit of the player's lead.", title="Gain within a round"
    )
    first_gain: float = tunable(0.5, 0, 10, "Extra gain while the player's skill is unknown.")
    slope: float = tunable(
        1.5, 0.1, 20, "Margin that a player gains per unit of skill above the opponent's strength."
    )
    noise: float = tunable(0.12, 0.01, 1, "Standard deviation of one round's reading of skill.")
    drift: float = tunable(
        0.025,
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
        0.03,
        0,
        0.2,
        "How far each win or loss corrects the next round's strength.",
        title="Win feedback",
    )
    settled_after: int = 9  # rounds, after which starting strength moves by at most:
    max_step: float = 0.09


class Controller:
    """Holds a player's share of wins at ``target`` while keeping rounds close.

    Call :meth:`update` at a steady rate during a round, and once more with the winner at its end.
    It draws no random numbers; ``seed`` is there so that all engines are built alike.
    """

    def __init__(
        self, seed: int = 0, target: float = 0.5, parameters: ControllerParameters | None = None
    ) -> None:
        if not 0 < target < 1:
            raise ValueError(f"target must lie between 0 and 1, not {target}")
        self.target = target
        self.parameters = parameters or ControllerParameters()
        self.skill = self.parameters.start
        self.variance = self.parameters.prior**2
        self.correction = 0.0
        self.rounds = 0
        self._surprise = 0.0
        self._resting = self._wanted_resting()
        self._applied_sum = 0.0
        self._applied_count = 0

    @property
    def uncertainty(self) -> float:
        """Standard deviation of the skill estimate."""
        return math.sqrt(self.variance)

    def update(self, observation: Observation) -> tuple[float, Explanation]:
        """The strength to play at now or, once a round has a winner, to start the next one at."""
        if observation.winner is None:
            strength = _clip(self._resting + self._gain() * observation.lead)
            self._applied_sum += strength
            self._applied_count += 1
            why = self._describe_lead(observation.lead, strength)
        else:
            before = _clip(self._resting)
            self._learn(observation.lead, SUCCESS[observation.winner])
            strength = _clip(self._resting)
            result = {"player": "won", "opponent": "lost", "draw": "drew"}
            why = (
                f"You {result[observation.winner]} that one. Your skill looks like "
                f"{_clip(self.skill):.2f}, so starting strength goes from {before:.2f} "
                f"to {strength:.2f}."
            )
        return strength, Explanation(
            why,
            observed={"lead": observation.lead},
            estimate={"skill": _clip(self.skill), "uncertainty": self.uncertainty},
            target={"win_share": self.target},
            changed={"strength": strength},
        )

    def save(self) -> dict[str, float]:
        """What has been learnt about the player, as JSON values."""
        return {
            "skill": self.skill,
            "variance": self.variance,
            "correction": self.correction,
            "rounds": self.rounds,
            "target": self.target,
            "resting": self._resting,
            "surprise": self._surprise,
        }

    def load(self, state: Mapping[str, float]) -> None:
        """Carry on from :meth:`save`. A new target keeps the skill and drops the correction."""
        self.skill = state["skill"]
        self.variance = state["variance"]
        self.rounds = int(state["rounds"])
        self._surprise = state["surprise"]
        same_target = state["target"] == self.target
        self.correction = state["correction"] if same_target else 0.0
        self._resting = state["resting"] if same_target else self._wanted_resting()

    def _gain(self) -> float:
        p = self.parameters
        return p.gain + p.first_gain * min(1.0, self.variance / p.prior**2)

    def _target_offset(self) -> float:
        return -self.parameters.spread * NormalDist().inv_cdf(self.target)

    def _wanted_resting(self) -> float:
        wanted = self.skill + self._target_offset() + self.correction
        return _clip(wanted, -HEADROOM, 1 + HEADROOM)

    def _learn(self, margin: float, success: float) -> None:
        p = self.parameters
        count = self._applied_count
        applied = self._applied_sum / count if count else _clip(self._resting)
        self._applied_sum, self._applied_count = 0.0, 0

        error = applied + margin / p.slope - self.skill
        surprise = error / math.sqrt(self.variance + p.noise**2)
        if min(abs(surprise), abs(self._surprise)) > SURPRISE and surprise * self._surprise > 0:
            self.variance = max(self.variance, p.noise**2)
        self._surprise = surprise
        trust = self.variance / (self.variance + p.noise**2)
        self.skill = _clip(self.skill + trust * error, -HEADROOM, 1 + HEADROOM)
        self.variance = (1 - trust) * self.variance + p.drift**2

        # A result says little about the offset while the skill estimate is still finding its place.
        rate = p.feedback * (1 - trust) * (1 + EARLY_FEEDBACK * math.exp(-self.rounds / 10))
        self.correction += rate * (success - self.target)
        # Keep only the correction that can act, so a long losing streak builds up no debt.
        wanted = self._wanted_resting()
        self.correction = wanted - self.skill - self._target_offset()

        self.rounds += 1
        if self.rounds > p.settled_after:
            wanted = _clip(wanted, self._resting - p.max_step, self._resting + p.max_step)
        self._resting = wanted

    def _describe_lead(self, lead: float, strength: float) -> str:
        if lead > LEVEL_LEAD:
            return f"You lead by {lead:.0%}, so I press harder: strength {strength:.2f}."
        if lead < -LEVEL_LEAD:
            return f"You trail by {-lead:.0%}, so I ease off: strength {strength:.2f}."
        if self.rounds == 0:
            return f"I don't know you yet, so I start gently: strength {strength:.2f}."
        return (
            f"We are level. I play at strength {strength:.2f}, "
            f"where you should win {self.target:.0%} of the time."
        )


def _clip(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))
