"""The controller itself, which takes the four steps in order and remembers the player."""

import math
from collections.abc import Mapping
from statistics import NormalDist
from typing import Any

from ddalib.controller import debt, evidence, migration, sentences, within_round
from ddalib.controller.parameters import ControllerParameters
from ddalib.controller.skill_model import Belief, SkillModel, guesses
from ddalib.explanation import Explanation
from ddalib.strength import SUCCESS, Observation, check_target, clip


class Controller:
    """Holds a player's share of wins at ``target``.

    Call :meth:`update` with the winner at the end of each round, and with the final margin if the
    game has one. During a round, it can also be told the lead at a steady rate. It draws no random
    numbers; ``seed`` is there so that all engines are built alike.

    Attributes:
        skill: The estimate of the strength at which the player would win half the time.
        uncertainty: The standard deviation of that estimate.
        rounds: How many rounds it has learnt from.
    """

    def __init__(
        self, seed: int = 0, target: float = 0.5, parameters: ControllerParameters | None = None
    ) -> None:
        self._parameters = parameters = parameters or ControllerParameters()
        self._model = SkillModel(guesses(parameters), parameters.start, parameters.prior)
        self._debt = 0.0
        self._usual_move = 0.0
        self._last_seen = Observation()
        self.rounds = 0
        self.target = target
        self.abandon()

    @property
    def parameters(self) -> ControllerParameters:
        """The tuning. Setting it keeps what is known of the player."""
        return self._parameters

    @parameters.setter
    def parameters(self, parameters: ControllerParameters) -> None:
        self._parameters = parameters
        self._model.guesses = guesses(parameters)

    @property
    def target(self) -> float:
        """The wanted share of wins. Setting it takes effect at once, and drops only the debt."""
        return self._target

    @target.setter
    def target(self, target: float) -> None:
        check_target(target)
        self._target, self._debt = target, 0.0
        self._start_at(self._wanted_strength() if self.rounds else self._first_strength())

    @property
    def strength(self) -> float:
        """The strength at which the next round starts, or the one under way did."""
        return self._start

    def chance(self, strength: float) -> float:
        """The chance that the player would win a round at this strength."""
        return self._model.chance(strength)

    def update(self, observation: Observation) -> tuple[float, Explanation]:
        """Return a strength and the reason for it.

        It is the strength to play at now or, once a round has a winner, to start the next one at.
        """
        if observation.winner is None:
            strength, why = self._follow_lead(observation)
        else:
            why = self._finish_round(observation, SUCCESS[observation.winner])
            strength = self._start
        self._last_seen = observation
        return strength, Explanation(
            why,
            observed={"lead": observation.lead},
            estimate={"skill": clip(self.skill), "uncertainty": self.uncertainty},
            target={"win_share": self.target},
            changed={"strength": strength},
        )

    def abandon(self) -> None:
        """Forget the round under way. A new ``round``, or an earlier ``seconds``, does so too."""
        self._strength_sum, self._strength_count = 0.0, 0

    def reopen(self) -> None:
        """Keep the estimate of skill but doubt it, as when the game's opponent has been changed."""
        self._model.reopen()
        self._start_at(self._start)

    def save(self) -> dict[str, Any]:
        """Return what has been learnt about the player, as JSON values."""
        return {
            "skill": self.skill,
            "variance": self.uncertainty**2,
            "rounds": self.rounds,
            "target": self.target,
            "resting": self._start,
            "surprise": self._model.surprise,
            "debt": self._debt,
            "press": self._usual_move,
            "beliefs": [[each.mean, each.variance, each.weight] for each in self._model.beliefs],
        }

    def load(self, state: Mapping[str, Any]) -> None:
        """Carry on from any release's :meth:`save`. Under another target, the debt is dropped."""
        state = migration.upgraded(state, self.target, self.parameters)
        self.rounds = int(state["rounds"])
        self._model.beliefs = [Belief(*each) for each in state["beliefs"]]
        self._model.surprise = state["surprise"]
        self._debt = state["debt"]
        self._usual_move = state["press"]
        self._start_at(state["resting"])
        if state["target"] != self.target:
            self.target = self.target  # the setter aims afresh

    def _finish_round(self, end: Observation, success: float) -> str:
        parameters, before = self.parameters, self._start

        # Step 1: read the round.
        found = evidence.read(end, self._mean_strength())
        self.abandon()
        if found.trust == 0:
            return sentences.ignored(before)

        # Step 2: learn skill.
        self._model.notice(found)
        self._model.learn(found)
        self._model.drift(parameters.drift)

        # Step 3: count the wins owed, and choose the next strength.
        owed = found.trust * (self.target - success)
        if self.rounds >= debt.PLACING_ROUNDS and debt.can_be_repaid(owed, before):
            self._debt = debt.added(self._debt, owed, parameters)
        moved = found.strength - before
        self._usual_move = within_round.usual_move(self._usual_move, moved, parameters)
        self.rounds += 1
        self._start_at(self._within_a_step(self._wanted_strength()))
        return sentences.learnt(found.sign, clip(self.skill), before, self._start)

    def _follow_lead(self, seen: Observation) -> tuple[float, str]:
        if seen.round != self._last_seen.round or seen.seconds < self._last_seen.seconds:
            self.abandon()

        # Step 4: move with the lead.
        strength = within_round.strength_now(self._start, seen, self.rounds, self.parameters)
        self._strength_sum += strength
        self._strength_count += 1

        if abs(seen.lead) > sentences.TIED_LEAD:
            return strength, sentences.following(seen.lead, self._start, strength)
        if self.rounds == 0:
            return strength, sentences.newcomer(strength)
        return strength, sentences.tied(self._start, self._chance)

    def _mean_strength(self) -> float:
        if self._strength_count == 0:
            return self._start
        return self._strength_sum / self._strength_count

    def _first_strength(self) -> float:
        return self.parameters.start - self.parameters.spread * NormalDist().inv_cdf(self.target)

    def _wanted_strength(self) -> float:
        chance = debt.wanted_chance(self.target, self._debt, self.parameters)
        return self._model.strength_for(chance) - self._usual_move

    def _within_a_step(self, strength: float) -> float:
        if self.rounds <= self.parameters.settled_after:
            return strength
        step = self.parameters.max_step
        return clip(strength, self._start - step, self._start + step)

    def _start_at(self, strength: float) -> None:
        """Fix the next round's strength, and the figures that its explanations will quote."""
        self._start = clip(strength)
        self.skill = self._model.skill
        self.uncertainty = math.sqrt(self._model.variance)
        self._chance = self.chance(self._start + self._usual_move)
