"""The default opponent: tree search whose sharpness is set by a strength from 0 to 1.

Strength changes four things, all of them decisions: how late it sees the player, how far its
playouts follow the player's habits, how often it takes its search's best move, and how boldly it
attacks the rest of the time, when it acts on instinct.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ddalib.mcts import Branch, Evaluator, most_visited
from game.core.contracts import EngineContext
from game.core.dial import extended
from game.core.rounds import Outcome
from game.core.seats import OPPONENT, PLAYER
from game.fighter import layout, playout, scores
from game.fighter.instinct import Instinct
from game.fighter.level import TICKS_PER_SECOND, Level, action_title
from game.fighter.planner import Planner
from game.fighter.rules import FighterRules
from game.fighter.settings import FighterSettings
from game.fighter.snapshot import Command
from game.fighter.state import body
from game.fighter.table import fields_of

EXTRA_DELAY_TICKS = 21  # at strength 0, which makes 600 ms with the usual delay
# Taking the best move even now and then is worth a great deal, so its share rises slowly at first.
FOCUS_CURVE = 2.5
# A glance is enough to show which moves are plainly bad. It takes this share of a full search.
GLANCE_SHARE = 0.2
# In HP: what a point of energy is worth, and what a unit of distance from the player costs.
ENERGY_WORTH, DISTANCE_COST = 0.15, 0.02
LONGEST_WHY = 160


class Adaptive(Planner):
    """``adaptive``, ``fixed``, and the body of any strength engine from a file."""

    guesses = 12

    def __init__(self, context: EngineContext[Level, FighterSettings]) -> None:
        self._dial = context.dial
        super().__init__(context, Evaluator(scores.standing, np.zeros(2)))
        self.evaluator.data[scores.PER_ENERGY] = ENERGY_WORTH
        self.evaluator.data[scores.PER_DISTANCE] = DISTANCE_COST
        self._instinct = Instinct(self.level, self.chance)
        self._rules = fields_of(self.table)
        self._learnt_until = 0

    @property
    def strength(self) -> float:
        return self._dial.strength

    @property
    def delay_ticks(self) -> int:
        return super().delay_ticks + round(EXTRA_DELAY_TICKS * (1 - self.strength))

    def start_round(self, rules: FighterRules) -> None:
        super().start_round(rules)
        self._learnt_until = 0
        self.explanation = self._dial.explanation

    def decide(self, rules: FighterRules) -> Command:
        seen = self.seen_tick(rules)
        playout.learn_habits(rules.log, self._learnt_until, seen, self.table)
        self._learnt_until = max(self._learnt_until, seen)
        self._rules["trust"] = max(1, round(layout.FULL_TRUST * self.strength))

        focused = self.chance.random() < self.strength**FOCUS_CURVE
        if focused:
            branches = self.think(rules)
            chosen = most_visited(branches, self.chance)
        else:
            glance = max(len(self.level.names), self.settings.search.iterations * GLANCE_SHARE)
            branches = self.think(rules, round(glance))
            me, foe = body(rules.state, OPPONENT), body(rules.log[seen], PLAYER)
            chosen = self._instinct.choose(branches, me, foe, self.strength)
        self._explain(rules, branches, chosen, focused)
        return chosen.action

    def finish_round(self, rules: FighterRules, outcome: Outcome) -> Mapping[str, Any]:
        self.explanation = self._dial.explanation
        return {}

    def save(self) -> dict[str, Any]:
        """The names of the moves remembered in each context."""
        names = self.level.names
        remembered = zip(self._rules["habits"].tolist(), self._rules["seen"].tolist(), strict=True)
        habits = [[names[row] for row in rows[:seen]] for rows, seen in remembered]
        return {"habits": habits}

    def load(self, state: Mapping[str, Any]) -> None:
        row_of = {name: row for row, name in enumerate(self.level.names)}
        for context, names in enumerate(state.get("habits", ())[: layout.CONTEXTS]):
            rows = [row_of[name] for name in names if name in row_of][: layout.HABIT_MEMORY]
            self._rules["habits"][context, : len(rows)] = rows
            self._rules["seen"][context] = len(rows)

    def _explain(
        self, rules: FighterRules, branches: Sequence[Branch], chosen: Branch, focused: bool
    ) -> None:
        steering = self._dial.explanation
        how = "My best move" if focused else "On instinct"
        why = f"{steering.why}\n{how}: {action_title(self.level, chosen.action)}."
        self.explanation = extended(
            steering,
            why if len(why) <= LONGEST_WHY else steering.why,
            observed={"lead": rules.lead, **steering.observed},
            changed={
                "strength": self.strength,
                "reaction_s": self.delay_ticks / TICKS_PER_SECOND,
                "best_move_share": self.strength**FOCUS_CURVE,
                "habit_trust": self.strength,
            },
            detail=self.detail(branches, chosen),
        )
