"""What the arena's engines report, as its panel reads it."""

from ddalib.dynamic_scripting import Fitness
from game.core.match.readings import Figures, at
from game.fps.snapshot import Point


class ScriptReading(Figures):
    """The script, weights and plans that every arena engine reports, and what a duel taught."""

    script: list[str] = at("detail", "arena", "script", default=[])
    weights: dict[str, float] = at("detail", "arena", "weights", default={})
    cap: float | None = at("detail", "arena", "cap", default=None)
    peak: float | None = at("changed", "peak", default=None)
    culled: list[str] = at("detail", "arena", "culled", default=[])
    firing: str | None = at("detail", "arena", "firing", default=None)
    goal: Point | None = at("detail", "arena", "goal", default=None)
    trail: Point | None = at("detail", "arena", "trail", default=None)
    fitness: Fitness | None = at("detail", "arena", "fitness", default=None)
    changes: dict[str, float] = at("detail", "arena", "changes", default={})
