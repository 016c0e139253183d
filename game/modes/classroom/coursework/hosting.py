"""A game whose opponent is driven by a student's functions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any

from ddalib.dynamic_scripting import LearningParameters
from ddalib.script_scaling import TopCulling
from game.core.match.contracts import EngineContext
from game.core.plugins.game_entry import AnyLogic, Game
from game.core.plugins.user_code import CALL_S
from game.modes.classroom.coursework.checking import Solution
from game.modes.classroom.coursework.tasks import Assignment, Function

Functions = Mapping[str, Function]
Context = EngineContext[Any, Any]


@dataclass(frozen=True)
class Hosted(Game):
    """A game that builds its engine in another way."""

    build: Callable[[Context], Any] | None = None

    def logic(self) -> AnyLogic:
        assert self.build
        return replace(super().logic(), engine=self.build)


def hosted(game: Game, assignment: Assignment, solution: Solution) -> tuple[Game, list[str]]:
    """The game, and the functions that are the student's. Ours stand in for the unwritten."""
    written = {
        version: [task for task in assignment.tasks if not solution.lacks(task)]
        for version in solution.versions()
    }
    latest_of_the_fullest = max(written, key=lambda version: len(written[version]))
    solution.use(latest_of_the_fullest)
    own = {task.name: solution.function(task) for task in written[latest_of_the_fullest]}
    functions = {task.name: task.answer for task in assignment.tasks} | own

    def build(context: Context) -> Any:
        engine = HOSTS[assignment.name](game, context, functions)
        for name in ("start_round", "command", "finish_round", "conclude"):
            if hasattr(engine, name):
                setattr(engine, name, partial(solution.guarded, CALL_S, getattr(engine, name)))
        return engine

    engines = []
    for engine in game.engines:
        used = tuple(key for key in engine.parameters if key not in assignment.unused)
        engines.append(replace(engine, parameters=used))
    entry = {each.name: getattr(game, each.name) for each in fields(game)}
    entry["engines"] = tuple(engines)
    return Hosted(**entry, build=build), list(own)


@dataclass
class _Culling(TopCulling):
    """Top culling by the student's functions."""

    own: Functions = field(default_factory=dict)

    def change(self, fitness: float, won: bool, parameters: LearningParameters) -> float:
        limits = (parameters.max_reward, parameters.max_penalty)
        return float(self.own["weight_change"](fitness, won, *limits))

    def adapt(self, won: bool, mean_weight: float, total_weight: float) -> None:
        self.cap = self.own["next_cap"](self.cap, won, self.step, mean_weight, total_weight)

    def culled(self, weights: Mapping[str, float]) -> list[str]:
        return list(self.own["culled"](dict(weights), self.cap))


def _hoffmann(game: Game, context: Context, own: Functions) -> Any:
    engine: Any = game.logic().engine(context)
    scripting = engine.scripting
    scripting.scaling = _Culling(scripting.scaling.cap, scripting.scaling.step, own)
    scripting.reweigh = own["update_weights"]
    return engine


def _silva(game: Game, context: Context, own: Functions) -> Any:
    engine: Any = game.logic().engine(context)
    engine.switcher.alpha, engine.switcher.next_level = own["alpha"], own["next_level"]
    return engine


def _garcia(game: Game, context: Context, own: Functions) -> Any:
    engine: Any = game.logic().engine(context)
    method = engine.method
    method.terms, method.fitness, method.mutation = own["terms"], own["fitness"], own["mutation"]
    return engine


def _demediuk(game: Game, context: Context, own: Functions) -> Any:
    from game.modes.classroom.coursework.fighters import OutcomeSearch

    return OutcomeSearch(context, own)


def _moon(game: Game, context: Context, own: Functions) -> Any:
    from game.modes.classroom.coursework.fighters import StateSearch

    return StateSearch(context, own)


HOSTS = {
    "demediuk": _demediuk,
    "moon": _moon,
    "hoffmann": _hoffmann,
    "silva": _silva,
    "garcia": _garcia,
}
