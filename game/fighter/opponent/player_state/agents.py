"""The paper's five agents, and the idle opponent of its data collection."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

import numpy as np

from ddalib import Explanation
from ddalib.mcts import Branch, Integers, Reals, SearchParameters
from ddalib.player_state import (
    HIGH,
    REAL_FRAMES,
    SAMPLE_TICKS,
    SEARCH,
    WINDOW_FRAMES,
    final_choice,
)
from ddalib.state_model import probability, specialise
from game.core.match.rounds import Outcome
from game.fighter.content.model_card import SIMULATED
from game.fighter.content.state_names import FEELINGS
from game.fighter.level import action_title
from game.fighter.opponent import scores
from game.fighter.opponent.planner import FighterContext, Planner
from game.fighter.opponent.player_state import features
from game.fighter.opponent.player_state.model_file import load_models
from game.fighter.rules import array_fields
from game.fighter.rules.rounds import FighterRules
from game.fighter.snapshot import Command

_TICKS_AGO = SAMPLE_TICKS * np.arange(WINDOW_FRAMES)[::-1]
SCORE_DIGITS = 4


class Agent(Planner):
    """Searches with the paper's parameters, and reports all four predicted states."""

    def __init__(self, context: FighterContext, score: Any) -> None:
        self.models = load_models(context.settings.player_state.models)
        self._packed = {state: trained.model.packed() for state, trained in self.models.items()}
        self._window: Reals = np.zeros((WINDOW_FRAMES, features.WIDTH))
        # (ticks, probabilities) for each decision of this round.
        self._predictions: list[tuple[int, dict[str, float]]] = []
        room = features.MODEL_START + max(map(len, self._packed.values()))
        super().__init__(context, score, data_size=room)

    def search_parameters(self) -> SearchParameters:
        chosen = self.settings.player_state
        return replace(SEARCH, iterations=chosen.iterations, exploration=chosen.exploration)

    def start_round(self, rules: FighterRules) -> None:
        super().start_round(rules)
        self._predictions = []
        self.prepare(rules, rules.log[:1])

    def prepare(self, rules: FighterRules, present: Integers) -> None:
        """Sample the last five seconds. What it has not yet seen, it must guess or do without."""
        states = rules.log[np.clip(rules.now - _TICKS_AGO, 0, self.seen_tick(rules))]
        states[-1] = present[0]
        self._window = features.frames_of(states, self.table)

    def decide(self, rules: FighterRules) -> Command:
        branches = self.think(rules)
        chosen = final_choice(branches, self.chance)
        window = self._window.ravel()
        states = {state: probability(packed, window) for state, packed in self._packed.items()}
        self._predictions.append((rules.now, states))
        why, target = self.reason(branches, states)
        simulated = [state for state, each in self.models.items() if each.card.simulated]
        self.explanation = Explanation(
            f"{why}: {action_title(self.level, chosen.action)}.",
            observed={"lead": rules.lead},
            estimate={**states, "score": chosen.score},
            target=target,
            detail={**self.detail(branches, chosen, SCORE_DIGITS), "simulated": simulated},
        )
        return chosen.action

    def conclude(self, branches: Sequence[Branch]) -> tuple[int, str]:
        return final_choice(branches, random.Random(0)).action, "it was visited most"

    def reason(
        self, branches: Sequence[Branch], states: Mapping[str, float]
    ) -> tuple[str, dict[str, float]]:
        """A sentence that leads up to the chosen move, and the target."""
        raise NotImplementedError

    def finish_round(self, rules: FighterRules, outcome: Outcome) -> Mapping[str, Any]:
        """Each predicted state's mean over the round, holding each prediction until the next."""
        held = np.diff([*(tick for tick, _ in self._predictions), rules.now]).tolist()
        return {
            state: fmean([states[state] for _, states in self._predictions], held)
            for state in self.models
        }


class HealthAgent(Agent):
    """``hp``, the paper's baseline: True POSAS. The models only watch."""

    def __init__(self, context: FighterContext) -> None:
        super().__init__(context, scores.aimed_advantage)

    def prepare(self, rules: FighterRules, present: Integers) -> None:
        super().prepare(rules, present)
        self.evaluator.data[scores.BAND] = self.settings.outcome.band * self.level.max_hp

    def reason(
        self, branches: Sequence[Branch], states: Mapping[str, float]
    ) -> tuple[str, dict[str, float]]:
        band = self.settings.outcome.band
        gap = band * self.level.max_hp
        why = f"However you feel, I try to keep the gap in our health within {gap:.0f} HP"
        return why, {"lead": 0.0, "band": band}


class StateAgent(Agent):
    """``challenge``, ``competence``, ``valence`` or ``flow``: one model scores every playout."""

    def __init__(self, context: FighterContext) -> None:
        self.state = context.name
        super().__init__(context, features.predicted_state)

    def prepare(self, rules: FighterRules, present: Integers) -> None:
        super().prepare(rules, present)
        known = self._window[-REAL_FRAMES:].ravel()
        specialise(self._packed[self.state], known, self.evaluator.data[features.MODEL_START :])

    def reason(
        self, branches: Sequence[Branch], states: Mapping[str, float]
    ) -> tuple[str, dict[str, float]]:
        now = states[self.state]
        source = f", {SIMULATED}," if self.models[self.state].card.simulated else ""
        why = f"My model{source} gives a {now:.0%} chance that you feel {FEELINGS[self.state]}. "
        if len({round(branch.score, SCORE_DIGITS) for branch in branches}) == 1:
            why += "No move would change that, so I take any"
        else:
            why += f"The move most likely to {'keep it so' if now >= HIGH else 'raise it'}"
        return why, {self.state: 1.0}


class Idle(Planner):
    """The opponent that never moves, in rating mode. It also stands behind the dojo's dummy."""

    explanation = Explanation("I stand still, to learn how that is rated.")

    def command(self, rules: FighterRules) -> Command:
        return array_fields.NOTHING
