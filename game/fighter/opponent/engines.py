"""The engines of Demediuk et al. (2017), and the table of all the opponent's engines."""

import random
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from ddalib import Explanation
from ddalib.challenge_sensitive import ChallengeSensitive
from ddalib.mcts import Branch, highest_score, most_visited
from ddalib.outcome_sensitive import Aim, AimParameters, posas, rosas
from game.core.match.contracts import USER_ENGINE
from game.fighter.content.state_names import BASELINE, IDLE, STATES
from game.fighter.entry import DUMMY
from game.fighter.level import TICKS_PER_SECOND, action_title
from game.fighter.opponent import scores
from game.fighter.opponent.adaptive import Adaptive
from game.fighter.opponent.planner import FighterContext, Planner
from game.fighter.opponent.player_state.agents import HealthAgent, Idle, StateAgent
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import health_lead
from game.fighter.snapshot import Command


class PlainSearch(Planner):
    """``mcts``: plays the most visited move."""

    def decide(self, rules: FighterRules) -> Command:
        branches = self.think(rules)
        chosen = most_visited(branches, self.chance)
        self.explanation = Explanation(
            f"I play to win. I imagine many fights, and take the most promising move: "
            f"{action_title(self.level, chosen.action)}.",
            observed={"lead": rules.lead},
            estimate={"score": chosen.score},
            detail=self.detail(branches, chosen),
        )
        return chosen.action


class Csas(Planner):
    """``csas``: plays the move at a percentile that follows the health difference."""

    def start_round(self, rules: FighterRules) -> None:
        super().start_round(rules)
        self._method = ChallengeSensitive()

    def command(self, rules: FighterRules) -> Command:
        if rules.now % self.settings.csas.period_ticks == 0:
            self._method.step = self.settings.csas.step
            self._method.review(-health_lead(rules.log[self.seen_tick(rules)]))
        return super().command(rules)

    def conclude(self, branches: Sequence[Branch]) -> tuple[int, str]:
        why = f"it is {self._method.percentile:.0%} of the way from the worst mean to the best"
        return self._method.choose(branches, random.Random(0)).action, why

    def decide(self, rules: FighterRules) -> Command:
        branches = self.think(rules)
        chosen, percentile = self._method.choose(branches, self.chance), self._method.percentile
        self.explanation = Explanation(
            f"I rank my moves from worst to best and take "
            f"the one {percentile:.0%} of the way up: {action_title(self.level, chosen.action)}.",
            observed={"lead": rules.lead},
            estimate={"score": chosen.score},
            target={"lead": 0.0},
            changed={"percentile": percentile},
            detail=self.detail(branches, chosen),
        )
        return chosen.action


class OutcomeSensitive(Planner):
    """``rosas`` and ``posas``, which pick a move for its outcome, and their True forms.

    The proactive pair accept any lead within a band. The True pair search for the aim itself.
    """

    def __init__(self, context: FighterContext, *, proactive: bool, true: bool) -> None:
        self._proactive, self._true = proactive, true
        self._last_tick = 0
        score = scores.aimed_advantage if true else scores.health_advantage
        super().__init__(context, score, data_size=2)
        self._aim = Aim(self._aim_parameters(), self.chance)

    def start_round(self, rules: FighterRules) -> None:
        super().start_round(rules)
        self._last_tick = 0

    def save(self) -> dict[str, Any]:
        return {"ahead": self._aim.skill}

    def load(self, state: Mapping[str, Any]) -> None:
        self._aim.skill = state.get("ahead", self._aim.skill)

    def decide(self, rules: FighterRules) -> Command:
        self._aim.parameters = self._aim_parameters()
        seen_advantage = -health_lead(rules.log[self.seen_tick(rules)])
        target, band = self._aim.update(seen_advantage, rules.now - self._last_tick)
        self._last_tick = rules.now
        self.evaluator.data[scores.TARGET], self.evaluator.data[scores.BAND] = target, band

        branches = self.think(rules)
        chosen, _ = self._pick(branches, self.chance)

        goal = f"a lead of {target:.0f} HP" if round(target) else "a tie"
        goal = f"within {band:.0f} HP of {goal}" if band else f"nearest to {goal}"
        how = "I look for" if self._true else "I work out how to win, but then pick"
        estimate = {"score": chosen.score}
        if self._aim.parameters.widening:
            estimate["skill"] = self._aim.skill
        self.explanation = Explanation(
            f"{how} a move that should leave us {goal}: {action_title(self.level, chosen.action)}.",
            observed={"lead": rules.lead},
            estimate=estimate,
            target={"lead": 0.0 - target / self.level.max_hp, "band": band / self.level.max_hp},
            detail=self.detail(branches, chosen),
        )
        return chosen.action

    def conclude(self, branches: Sequence[Branch]) -> tuple[int, str]:
        chosen, why = self._pick(branches, random.Random(0))
        return chosen.action, why

    def _pick(self, branches: Sequence[Branch], chance: random.Random) -> tuple[Branch, str]:
        target, band = self.evaluator.data[[scores.TARGET, scores.BAND]].tolist()
        if self._true:
            return highest_score(branches, chance), "it has the highest mean"
        if self._proactive:
            why = f"any mean within {band:.0f} of {target:.0f} will do, or else the nearest"
            return posas(branches, chance, band, target), why
        return rosas(branches, chance, target), f"its mean is nearest to {target:.0f}"

    def _aim_parameters(self) -> AimParameters:
        chosen, full = self.settings.outcome, self.level.max_hp
        if not self._proactive:
            return AimParameters(offset=chosen.target_lead * full)
        hold_ticks = round(chosen.hold_s * TICKS_PER_SECOND)
        return AimParameters(
            chosen.band * full, chosen.target_lead * full, hold_ticks, chosen.widening * full
        )


ENGINES: dict[str, Callable[[FighterContext], Planner]] = {
    "adaptive": Adaptive,
    "fixed": Adaptive,
    USER_ENGINE: Adaptive,
    "mcts": PlainSearch,
    "csas": Csas,
    "rosas": partial(OutcomeSensitive, proactive=False, true=False),
    "posas": partial(OutcomeSensitive, proactive=True, true=False),
    "true-rosas": partial(OutcomeSensitive, proactive=False, true=True),
    "true-posas": partial(OutcomeSensitive, proactive=True, true=True),
    BASELINE: HealthAgent,
    **dict.fromkeys(STATES, StateAgent),
    IDLE: Idle,
    DUMMY: Idle,
}
