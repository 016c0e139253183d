"""The default difficulty controller. It needs no more than who won each round.

*Skill* is the strength at which the player would win half the time. Three parts set strength:

1. Between rounds, :mod:`ddalib.skill_model` learns skill, and how sharply the game responds.
2. The next round's strength is the one at which that model gives the wanted chance. A small,
   bounded debt of wins leans on that chance, so the share is met even where the model is wrong.
3. Within a round, strength follows the lead by ``gain``, and never further than ``swing``. There is
   no integral term, so falling behind on purpose earns no help that outlasts the deficit.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

from ddalib.explanation import Explanation
from ddalib.skill_model import Belief, Guess, SkillModel, guesses
from ddalib.strength import SUCCESS, Observation
from ddalib.tunable import tunable

LEVEL_LEAD = 0.03  # a smaller lead is described as level
NOTICED = 0.015  # and a smaller change of strength as none
MOST_LEAN = 1.2  # standard normal deviations by which the debt can move the wanted chance
# Two rounds running that each miss by this many deviations, on the same side, suggest that another
# person has taken the controls. They reopen the estimate to that uncertainty.
SURPRISE, REOPENED = 2.0, 0.2
UNHURRIED = 0.5  # someone who wins while mostly idle could have won by at least this
FREAK = 3.5  # once the game is known, a miss this large is put down to the player
ABSENT, PRESENT = 0.5, 0.8  # a poor round counts for nothing below the first, and in full above
_NORMAL = NormalDist()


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
    settled_after: int = 9  # rounds, after which starting strength moves by at most:
    max_step: float = 0.09
    swing: float = tunable(
        0.12, 0, 1, "The furthest that a lead moves strength, once the player's skill is known."
    )
    doubt: float = tunable(
        2.7, 1, 5, "The factor by which slope, noise and spread may be wrong. 1 trusts them."
    )
    allowance: float = tunable(
        0.0, 0, 1, "How quickly to allow for a player who leads in rounds without winning them."
    )


class Controller:
    """Holds a player's share of wins at ``target``.

    Call :meth:`update` with the winner at the end of each round, and with the final margin if the
    game has one. During a round, it can also be told the lead at a steady rate. It draws no random
    numbers; ``seed`` is there so that all engines are built alike.
    """

    def __init__(
        self, seed: int = 0, target: float = 0.5, parameters: ControllerParameters | None = None
    ) -> None:
        self._parameters = p = parameters or ControllerParameters()
        self._model = SkillModel(self._guesses(), p.start, p.prior)
        self.rounds = 0
        self._debt = self._surprise = self._usual_press = 0.0
        self._now = (0, 0.0)
        self.target = target
        self.abandon()

    @property
    def parameters(self) -> ControllerParameters:
        return self._parameters

    @parameters.setter
    def parameters(self, parameters: ControllerParameters) -> None:
        self._parameters = parameters
        self._model.guesses = self._guesses()

    @property
    def target(self) -> float:
        """Setting it takes effect at once, and keeps what is known of the player."""
        return self._target

    @target.setter
    def target(self, target: float) -> None:
        if not 0 < target < 1:
            raise ValueError(f"target must lie between 0 and 1, not {target}")
        self._target, self._debt = target, 0.0
        self._settle(self._wanted() if self.rounds else self._first_strength())

    @property
    def strength(self) -> float:
        """That at which the next round starts."""
        return self._resting

    def chance(self, strength: float) -> float:
        """That the player would win a round at this strength."""
        return self._model.chance(strength)

    def update(self, observation: Observation) -> tuple[float, Explanation]:
        """The strength to play at now or, once a round has a winner, to start the next one at."""
        now = (observation.round, observation.seconds)
        if observation.winner is None:
            if now[0] != self._now[0] or now[1] < self._now[1]:
                self.abandon()
            strength = self._against(observation)
            self._applied += strength
            self._observed += 1
            why = self._describe_lead(observation.lead, strength)
        else:
            why = self._finish(observation)
            strength = self._resting
        self._now = now
        return strength, Explanation(
            why,
            observed={"lead": observation.lead},
            estimate={"skill": _clip(self.skill), "uncertainty": self.uncertainty},
            target={"win_share": self.target},
            changed={"strength": strength},
        )

    def abandon(self) -> None:
        """Forget the round under way. A new ``round``, or an earlier ``seconds``, does so too."""
        self._applied, self._observed = 0.0, 0

    def save(self) -> dict[str, Any]:
        """What has been learnt about the player, as JSON values."""
        return {
            "skill": self.skill,
            "variance": self.uncertainty**2,
            "rounds": self.rounds,
            "target": self.target,
            "resting": self._resting,
            "surprise": self._surprise,
            "debt": self._debt,
            "press": self._usual_press,
            "beliefs": [[b.mean, b.variance, b.weight] for b in self._model.beliefs],
        }

    def load(self, state: Mapping[str, Any]) -> None:
        """Carry on from :meth:`save`. A new target keeps the skill and drops the debt."""
        self.rounds, self._surprise = int(state["rounds"]), state["surprise"]
        if "beliefs" not in state:  # 0.1.0 kept one estimate, which is taken as a first guess
            self._model = SkillModel(self._model.guesses, state["skill"], REOPENED)
            self.rounds, self._debt = min(1, self.rounds), 0.0
            self._settle(self._wanted())
            return
        self._model.beliefs = [Belief(*each) for each in state["beliefs"]]
        self._debt, self._usual_press = state["debt"], state["press"]
        self._settle(state["resting"])
        if state["target"] != self.target:
            self.target = self.target

    def _guesses(self) -> list[Guess]:
        p = self.parameters
        return guesses(max(0.01, p.spread), p.slope * p.noise, p.doubt)

    def _first_strength(self) -> float:
        return self.parameters.start - self.parameters.spread * _NORMAL.inv_cdf(self.target)

    def _lean(self) -> float:
        """Deviations of chance for each win owed."""
        return self.parameters.feedback / max(0.01, self.parameters.spread)

    def _wanted(self) -> float:
        chance = _NORMAL.cdf(_NORMAL.inv_cdf(self.target) + self._lean() * self._debt)
        return self._model.strength_for(chance, -0.01, 1.01) - self._usual_press

    def _settle(self, strength: float) -> None:
        self._resting = _clip(strength)
        self.skill, self.uncertainty = self._model.skill, math.sqrt(self._model.variance)
        self._chance = self.chance(self._resting + self._usual_press)

    def _against(self, observation: Observation) -> float:
        p, lead = self.parameters, observation.lead
        if lead <= 0:
            return _clip(self._resting - min(p.swing, -p.gain * lead) * _presence(observation))
        # A newcomer starts low, so there is only one way in which to be far wrong.
        extra = p.first_gain * (1.0, 0.5, 0.0)[min(2, self.rounds)]
        return _clip(self._resting + min(p.swing, p.gain * lead) + extra * lead)

    def _finish(self, observation: Observation) -> str:
        assert observation.winner
        p, before, success = self.parameters, self._resting, SUCCESS[observation.winner]
        applied = self._applied / self._observed if self._observed else before
        self.abandon()
        sign = round(2 * success - 1)
        trust = 1.0 if sign > 0 else _presence(observation)
        if not trust:
            return f"You hardly played that round, so it tells me nothing. I stay at {before:.2f}."
        margin = observation.lead if sign * observation.lead > 0 else None
        if sign > 0 and not _presence(observation):
            margin = max(margin or 0.0, UNHURRIED)
        self._notice(applied, sign, margin)
        freak = self.rounds > p.settled_after and abs(self._surprise) > FREAK
        self._model.learn(applied, sign, margin, trust, weigh=not freak)
        self._model.drift(p.drift)
        press = _clip(applied - before, -p.swing, p.swing)
        self._usual_press += p.allowance * (press - self._usual_press)
        owed = trust * (self.target - success)
        # No debt is run up while the player is being placed, or where nothing could repay it.
        if self.rounds > 1 and not (before == 0 and owed > 0) and not (before == 1 and owed < 0):
            most = MOST_LEAN / self._lean() if p.feedback else 0.0
            self._debt = _clip(self._debt + owed, -most, most)
        self.rounds += 1
        step = p.max_step if self.rounds > p.settled_after else 1.0
        self._settle(_clip(self._wanted(), before - step, before + step))
        result = ("drew", "won", "lost")[sign]
        moved = f"goes from {before:.2f} to" if abs(self._resting - before) >= 0.005 else "stays at"
        return (
            f"You {result} that round. Your skill looks like {_clip(self.skill):.2f}, so starting "
            f"strength {moved} {self._resting:.2f}."
        )

    def _notice(self, applied: float, sign: int, margin: float | None) -> None:
        surprise = self._model.surprise(applied, sign, margin)
        if min(abs(surprise), abs(self._surprise)) > SURPRISE and surprise * self._surprise > 0:
            self._model.reopen(REOPENED)
        self._surprise = surprise

    def _describe_lead(self, lead: float, strength: float) -> str:
        moved = strength - self._resting
        standing = f"You {'lead' if lead > 0 else 'trail'} by {abs(lead):.0%}"
        if abs(lead) > LEVEL_LEAD:
            if abs(moved) > NOTICED:
                does = "press harder" if moved > 0 else "ease off"
                return f"{standing}, so I {does}: strength {strength:.2f}."
            if strength == (lead > 0):
                return f"{standing}, and I cannot go any {'harder' if lead > 0 else 'easier'}."
            return f"{standing}. I stay near strength {strength:.2f}."
        if self.rounds == 0:
            return f"I don't know you yet, so I start at strength {strength:.2f}."
        return (
            f"We are level. At strength {self._resting:.2f}, "
            f"I put your chance of this round at {self._chance:.0%}."
        )


def _presence(observation: Observation) -> float:
    return _clip((observation.active - ABSENT) / (PRESENT - ABSENT))


def _clip(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))
