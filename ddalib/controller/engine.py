"""The controller itself, which takes the four steps in order and remembers the player."""

import math
from collections.abc import Mapping
from dataclasses import replace
from statistics import NormalDist
from typing import Any

from ddalib.controller import debt, evidence, migration, sentences, within_round
from ddalib.controller.conditions import ORDINARY, Conditions
from ddalib.controller.parameters import ControllerParameters
from ddalib.controller.skill_model import Belief, SkillModel, guesses
from ddalib.explanation import Explanation
from ddalib.strength import SUCCESS, Observation, check_share, check_target, clip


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
        self._set_start(self._wanted_strength() if self.rounds else self._first_strength())

    @property
    def strength(self) -> float:
        """The strength at which the next round starts, or the one under way did."""
        return self._start

    def chance(self, strength: float, conditions: Conditions = ORDINARY) -> float:
        """The chance that the player would win a round at this strength."""
        return self._model.chance(strength, conditions)

    def start_at(self, strength: float) -> None:
        """Start a newcomer at this strength. It does nothing once a round has been learnt from."""
        check_share("The strength to start at", strength)
        if self.rounds == 0:
            self.expect(strength + self._head_start(self.target), self.parameters.prior)
            self._set_start(float(strength))

    def play_next_at(self, strength: float) -> None:
        """Start the next round at this strength, and keep what is known of the player."""
        check_share("The strength to play at", strength)
        self._set_start(float(strength))

    def expect(self, skill: float, uncertainty: float) -> None:
        """Take a newcomer to have about this skill. Like :meth:`start_at`, it is only for them."""
        if self.rounds == 0:
            self._parameters = replace(self.parameters, start=skill, prior=uncertainty)
            self._model = SkillModel(self._model.guesses, skill, uncertainty)
            self._set_start(self._first_strength())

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

    def strength_in(self, conditions: Conditions) -> float:
        """The strength at which to play a round in these conditions. Asking changes nothing."""
        target = conditions.target or self.target
        if self.rounds == 0:
            skill = self._start + self._head_start(self.target)
            return clip(skill - self._head_start(target) - conditions.extra)
        owed = self._debt if self._in_reach(conditions) else 0.0
        chance = debt.wanted_chance(target, owed, self.parameters)
        return clip(self._model.strength_for(chance, conditions))

    def finish_in(self, conditions: Conditions, end: Observation) -> Conditions:
        """Learn from a round played at :meth:`strength_in`, in place of :meth:`update`.

        Return the conditions as they now seem.
        """
        if end.winner is None:
            raise ValueError("finish_in() takes the end of a round, which has a winner.")
        target, told = conditions.target or self.target, self.strength_in(conditions)
        played = told if end.strength is None else end.strength
        found = evidence.read(end, played + conditions.extra)
        found = replace(found, variance=conditions.variance)
        self.abandon()
        if found.trust == 0:
            return conditions

        revised = self._model.revised(conditions, found)
        if conditions.retry:
            found = replace(found, trust=found.trust * self._trust_in_a_retry(conditions))
        in_reach = self._in_reach(conditions)
        if conditions.retry and told == 0 and not in_reach:
            # Being stuck at the easiest is blamed on the conditions, and no wins are owed for it.
            self._debt = min(0.0, self._debt)
        else:
            self._learn(found)
        if in_reach and debt.was_obeyed(told, played):
            self._owe(found.trust * (target - SUCCESS[end.winner]), told)
        self._next_round()
        return revised

    def abandon(self) -> None:
        """Forget the round under way. A new ``round``, or an earlier ``seconds``, does so too."""
        self._strength_sum, self._strength_count = 0.0, 0
        self._departure_sum = 0.0  # of how far above the strength told the game said it played

    def reopen(self) -> None:
        """Keep the estimate of skill but doubt it, as when the game's opponent has been changed."""
        self._model.reopen()
        self._set_start(self._start)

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
        self._set_start(state["resting"])
        if state["target"] != self.target:
            self.target = self.target  # the setter aims afresh

    def _finish_round(self, end: Observation, success: float) -> str:
        before, told = self._start, self._mean_strength()

        # Step 1: read the round.
        departure = self._departure_sum / max(1, self._strength_count)
        found = evidence.read(end, told + departure if end.strength is None else end.strength)
        self.abandon()
        if found.trust == 0:
            return sentences.ignored(before)

        # Step 2: learn skill.
        self._learn(found)

        # Step 3: count the wins owed, and choose the next strength.
        if debt.was_obeyed(told, found.strength):
            self._owe(found.trust * (self.target - success), before)
        self._usual_move = within_round.usual_move(self._usual_move, told - before, self.parameters)
        self._next_round()
        return sentences.learnt(found.sign, clip(self.skill), before, self._start)

    def _learn(self, found: evidence.Evidence) -> None:
        self._model.notice(found)
        self._model.learn(found)
        self._model.drift(self.parameters.drift)

    def _in_reach(self, conditions: Conditions) -> bool:
        """Whether some strength would give the target in these conditions."""
        target = conditions.target or self.target
        return self.chance(1.0, conditions) <= target <= self.chance(0.0, conditions)

    def _trust_in_a_retry(self, conditions: Conditions) -> float:
        """How much a retry says of the player, which is little while its conditions are in doubt.

        Those are eased a long way after a loss, and the easy win that follows would otherwise make
        the next level too hard. The square is a judgement, tried in simulated games.
        """
        players_share = self._model.variance / (self._model.variance + conditions.variance)
        return players_share**2

    def _owe(self, wins: float, strength: float) -> None:
        if self.rounds >= debt.PLACING_ROUNDS and debt.can_be_repaid(wins, strength):
            self._debt = debt.added(self._debt, wins, self.parameters)

    def _next_round(self) -> None:
        self.rounds += 1
        self._set_start(self._within_a_step(self._wanted_strength()))

    def _follow_lead(self, seen: Observation) -> tuple[float, str]:
        if seen.round != self._last_seen.round or seen.seconds < self._last_seen.seconds:
            self.abandon()

        # Step 4: move with the lead.
        strength = within_round.strength_now(self._start, seen, self.rounds, self.parameters)
        self._strength_sum += strength
        self._strength_count += 1
        if seen.strength is not None:
            self._departure_sum += seen.strength - strength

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
        return self.parameters.start - self._head_start(self.target)

    def _head_start(self, target: float) -> float:
        """How far below a newcomer's skill strength must be, for this share of wins."""
        return self.parameters.spread * NormalDist().inv_cdf(target)

    def _wanted_strength(self) -> float:
        chance = debt.wanted_chance(self.target, self._debt, self.parameters)
        return self._model.strength_for(chance) - self._usual_move

    def _within_a_step(self, strength: float) -> float:
        if self.rounds <= self.parameters.settled_after:
            return strength
        step = self.parameters.max_step
        return clip(strength, self._start - step, self._start + step)

    def _set_start(self, strength: float) -> None:
        """Fix the next round's strength, and the figures that its explanations will quote."""
        self._start = clip(strength)
        self.skill = self._model.skill
        self.uncertainty = math.sqrt(self._model.variance)
        self._chance = self.chance(self._start + self._usual_move)
