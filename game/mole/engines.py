"""The link between the rules and whichever target engine places the moles."""

import math
from collections.abc import Mapping
from numbers import Real
from typing import Any

from ddalib import Explanation
from ddalib.evolution import Evolution
from ddalib.reach import EXPLORING, ReachModel
from ddalib.staircase import FixedPace, Pace, Staircase
from ddalib.targets import Attempt, TargetObservation
from game.core.contracts import OUTSIDE_ENGINE, EngineContext
from game.core.rounds import Outcome
from game.mole.level import Level
from game.mole.rules import MoleRules
from game.mole.settings import MoleSettings
from game.mole.snapshot import NO_PLACEMENT, Placement

SCRIPTED = "Adaptation is off: this board's script shows the same targets every time."
FAR_OFF_THE_BOARD = 1e6


class Placer:
    """Asks its method for a cell and a deadline at the moment that each mole is due."""

    def __init__(self, context: EngineContext[Level, MoleSettings]) -> None:
        self.method = _method(context)
        self.explanation: Explanation | None = None
        self._board = [context.level.columns, context.level.rows]
        self._dial = context.dial
        self._last: Attempt | None = None
        self.configure(context.settings)

    @property
    def strength(self) -> float | None:
        return self.method.strength if isinstance(self.method, FixedPace | Staircase) else None

    def start_round(self, rules: MoleRules) -> None:
        if rules.scripted:
            self.explanation = Explanation(SCRIPTED)

    def command(self, rules: MoleRules) -> Placement:
        if not rules.due or rules.scripted:
            return NO_PLACEMENT
        if self._dial.new_target and isinstance(self.method, ReachModel):
            self.method.target = self._dial.new_target
        level, limits = rules.level, rules.settings.limits
        observation = TargetObservation(
            rules.pointer,
            level.columns,
            level.rows,
            rules.limits.cells,
            self._last,
            limits.shortest_s,
            limits.longest_s,
            rules.round,
        )
        self._last = None
        placement, self.explanation = self._checked(self.method.update(observation))
        warm_up = isinstance(self.method, ReachModel) and self.method.reaches < EXPLORING
        return placement._replace(warm_up=warm_up)

    def finish_round(self, rules: MoleRules, outcome: Outcome) -> Mapping[str, Any]:
        if not rules.scripted:
            self._last = rules.attempt
        return {}

    def configure(self, settings: MoleSettings) -> None:
        method, stairs = self.method, settings.staircase
        if isinstance(method, ReachModel):
            method.parameters = settings.adaptive.parameters()
        if isinstance(method, Evolution):
            method.parameters = settings.evolution.parameters()
        if isinstance(method, FixedPace | Staircase):
            method.pace = Pace(stairs.slowest_s, stairs.quickest_s)
        if isinstance(method, Staircase):
            method.step = stairs.step

    def save(self) -> dict[str, Any]:
        """The method's state, with the last mole, which it has yet to hear about."""
        if not isinstance(self.method, ReachModel | Evolution | Staircase):
            return {}
        last = [list(part) if isinstance(part, tuple) else part for part in self._last or ()]
        return {"method": self.method.save(), "board": list(self._board), "last": last}

    def load(self, state: Mapping[str, Any]) -> None:
        if state and isinstance(self.method, ReachModel | Evolution | Staircase):
            self.method.load(state["method"])
            if state["last"] and state["board"] == self._board:
                last = [tuple(part) if isinstance(part, list) else part for part in state["last"]]
                self._last = Attempt._make(last)

    def _checked(self, answer: Any) -> tuple[Placement, Explanation]:
        match answer:
            case (((x, y), deadline_s), Explanation() as why) | (
                (x, y),
                deadline_s,
                Explanation() as why,
            ) if all(map(_is_usable, (x, y, deadline_s))) and deadline_s > 0:
                return Placement((round(float(x)), round(float(y))), float(deadline_s)), why
        raise self.method.wrong_answer(
            answer, "((x, y), deadline in seconds above 0) and an Explanation"
        )


def _is_usable(number: object) -> bool:
    return isinstance(number, Real) and math.fabs(number) < FAR_OFF_THE_BOARD


def _method(context: EngineContext[Level, MoleSettings]) -> Any:
    seed, level = context.seed, context.level
    if context.name == OUTSIDE_ENGINE:
        return context.outside
    if context.name == "evolution":
        return Evolution(seed, level.columns, level.rows)
    if context.name == "staircase":
        return Staircase(seed, context.target)
    if context.name == "fixed":
        return FixedPace(seed, context.strength)
    return ReachModel(seed, context.target, level.columns, level.rows)
