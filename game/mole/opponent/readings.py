"""What the whack-a-mole's engines report, as its panel reads it."""

from typing import NamedTuple

from pydantic import BaseModel, Field

from ddalib.targets import Cell
from game.core.match.readings import Reading, at


class Direction(NamedTuple):
    """The time for a reach of two cells, the deviation of its log, and the range in cells."""

    seconds: float
    sd: float
    range: float


class ReachBeliefs(Reading):
    """What the reach model believed as it placed a mole.

    Attributes:
        cells: Each cell, with the chance of a hit and the belief that it is in range.
    """

    deadline_s: float = at("changed", "deadline_s")
    cells: list[tuple[Cell, float, float]] = at("detail", "cells")
    chosen: Cell = at("detail", "chosen")
    estimate: dict[str, float]

    def towards(self, name: str) -> Direction:
        return Direction(*(self.estimate[f"{name}_{part}"] for part in ("s", "sd", "range")))


class Allowance(Reading):
    """The time that any of our engines gave a mole and, from the reach model, what it expected."""

    deadline_s: float = at("changed", "deadline_s")
    expected_s: float | None = at("estimate", "expected_s", default=None)


class Population(BaseModel):
    """A generation's chromosomes, with the fitness terms of those that have been played."""

    genes: list[tuple[float, float, float]]
    scores: list[list[float]]
    elite: int | None = None


class Generation(Reading):
    """The number of a generation, with the measures of the one before it, by name."""

    number: int = at("observed", "generation")
    measures: dict[str, float] = Field(validation_alias="estimate")


class Breeding(Generation):
    """A generation, with its parents and the coefficients of the fitness."""

    current: Population = at("detail", "current")
    previous: Population | None = at("detail", "previous", default=None)
    coefficients: tuple[float, float, float] = at("detail", "coefficients")
