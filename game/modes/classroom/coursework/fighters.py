"""The fighter's two searches, run in plain Python so that a student's functions can steer them."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ddalib import Explanation
from ddalib.mcts import Branch, Evaluator, Integers, Reals
from ddalib.plain_search import PlainSearch
from ddalib.player_state import WINDOW_FRAMES
from ddalib.state_model import probability
from game.fighter.level import action_title
from game.fighter.opponent.planner import FighterContext, Planner
from game.fighter.opponent.player_state import features
from game.fighter.opponent.player_state.agents import StateAgent
from game.fighter.rules.rounds import FighterRules
from game.fighter.settings import FighterSettings
from game.fighter.snapshot import Command
from game.modes.classroom.coursework.tasks import Function


class OutcomeSearch(Planner):
    """POSAS, or ROSAS while the band is 0."""

    search: Any

    def __init__(self, context: FighterContext, own: Mapping[str, Function]) -> None:
        self._own = own
        super().__init__(context)

    def configure(self, settings: FighterSettings) -> None:
        super().configure(settings)
        game, shape, seed = self.search.game, self.search.parameters, self.chance.getrandbits(31)
        self.search = PlainSearch(game, self.evaluator, shape, seed, self._own["ucb"])

    def decide(self, rules: FighterRules) -> Command:
        aim, branches = self.settings.outcome, self.think(rules)
        name, places = self._allowed(branches)
        chosen = branches[self.chance.choice(places)]
        self.explanation = Explanation(
            f"I searched {len(branches)} moves, and {name} allows {len(places)} of them. "
            f"I take {action_title(self.level, chosen.action)}.",
            observed={"lead": rules.lead},
            estimate={"score": chosen.score},
            target={"lead": -aim.target_lead, "band": aim.band},
            detail=self.detail(branches, chosen),
        )
        return chosen.action

    def conclude(self, branches: Sequence[Branch]) -> tuple[int, str]:
        name, places = self._allowed(branches)
        return branches[places[0]].action, f"{name} allows it"

    def _allowed(self, branches: Sequence[Branch]) -> tuple[str, list[int]]:
        """The name of the student's function that chooses, and the places that it allows."""
        aim, full = self.settings.outcome, self.level.max_hp
        means, target = [branch.score for branch in branches], aim.target_lead * full
        if aim.band:
            return "posas", self._own["posas"](means, target, aim.band * full)
        return "rosas", self._own["rosas"](means, target)


class StateSearch(StateAgent):
    """One of the paper's state agents."""

    search: Any

    def __init__(self, context: FighterContext, own: Mapping[str, Function]) -> None:
        self._own = own
        super().__init__(context)

    def configure(self, settings: FighterSettings) -> None:
        super().configure(settings)
        game, shape, seed = self.search.game, self.search.parameters, self.chance.getrandbits(31)
        self.search = PlainSearch(game, Evaluator(self._score, np.zeros(0)), shape, seed)

    def _score(self, samples: Integers, table: Integers, data: Reals) -> float:
        simulated = list(features.frames_of(samples, table))
        frames = self._own["playout_window"](list(self._window), simulated)
        window = np.array(frames, np.float64).reshape(WINDOW_FRAMES * features.WIDTH)
        return float(self._own["state_score"](probability(self._packed[self.state], window)))
