"""The evolutionary algorithm of Garcia, Crocomo and Andrade, as published.

"Dynamic Difficulty Adjustment in a Whac-A-Mole like Game". Equation numbers are the paper's.
Five chromosomes each place one target. The fittest is kept and played again beside four mutants.
"""

import math
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ddalib.explanation import Explanation
from ddalib.strength import clip
from ddalib.targets import Attempt, Point, Target, TargetObservation, nearest_index
from ddalib.tunable import tunable

POPULATION = 5  # as in the paper


@dataclass(frozen=True)
class EvolutionParameters:
    """The coefficients of equation 13, and the range of times in equation 2."""

    k_t: float = tunable(
        2.0, 0, 16, "Fitness for a short time on screen.", title="Kt: reward for haste", step=1
    )
    k_d: float = tunable(
        4.0, 0, 16, "Fitness for a distant mole.", title="Kd: reward for distance", step=1
    )
    k_e: float = tunable(
        8.0,
        0,
        16,
        "Fitness lost for the distance still to go at a miss.",
        title="Ke: cost of a miss",
        step=1,
    )
    t_min_s: float = tunable(
        0.5, 0.1, 3, "Time on screen when the time gene is 0.", title="Time at t = 0 (s)"
    )
    t_max_s: float = tunable(
        6.0, 3, 20, "Time on screen when the time gene is 1.", title="Time at t = 1 (s)"
    )


class Chromosome(NamedTuple):
    """A time from 0 to 1 and two distances. The paper's d is ``cells * 2 / columns`` (or rows)."""

    t: float
    cells_x: int
    cells_y: int


class Score(NamedTuple):
    """The terms T, D and E of one target, and their sum F."""

    time: float
    distance: float
    error: float
    fitness: float
    hit: bool


class Generation(NamedTuple):
    """A population that has been played in full."""

    population: Sequence[Chromosome]
    scores: Sequence[Score]

    @property
    def elite(self) -> int:
        """The index of the fittest. The standing elite wins a tie."""
        fitness = [score.fitness for score in self.scores]
        return fitness.index(max(fitness))


def terms(
    t: float, start: Point, target: Point, end: Point, hit: bool, diagonal: float
) -> tuple[float, float, float]:
    """T, D and E: equations 10 to 12, in which ``target`` is the point g."""
    error = 0.0 if hit else math.dist(end, target) / diagonal
    return 1 - t, math.dist(start, target) / diagonal, error


def fitness(
    time: float, distance: float, error: float, k_t: float, k_d: float, k_e: float
) -> float:
    """F = Kt · T + Kd · D - Ke · E: equation 13."""
    return k_t * time + k_d * distance - k_e * error


def mutation(
    t: float, cells_x: int, cells_y: int, most_x: int, most_y: int, chance: random.Random
) -> tuple[float, int, int]:
    """Mutated genes: time moves by up to its whole range, and each distance by a cell or none."""
    return (
        clip(t + chance.uniform(-1, 1)),
        min(most_x, max(0, cells_x + chance.choice((-1, 0, 1)))),
        min(most_y, max(0, cells_y + chance.choice((-1, 0, 1)))),
    )


class Evolution:
    """Algorithm 1, one target at a time. It has no target hit rate.

    Attributes:
        terms, fitness, mutation: The functions of those names. A student's may replace them.
    """

    def __init__(
        self,
        seed: int = 0,
        columns: int = 5,
        rows: int = 5,
        parameters: EvolutionParameters | None = None,
    ) -> None:
        self.columns, self.rows = columns, rows
        self.parameters = parameters or EvolutionParameters()
        self.terms: Callable[..., tuple[float, float, float]] = terms
        self.fitness: Callable[..., float] = fitness
        self.mutation: Callable[..., tuple[float, int, int]] = mutation
        self._random = draw = random.Random(seed)
        self.population = [
            Chromosome(draw.random(), draw.randint(0, columns // 2), draw.randint(0, rows // 2))
            for _ in range(POPULATION)
        ]
        self.scores: list[Score] = []
        self.generation = 0
        self.previous: Generation | None = None

    def update(self, observation: TargetObservation) -> tuple[Target, Explanation]:
        """Score the last attempt, if any. Return the next target and its reason."""
        if observation.last is not None:
            self.evaluate(observation.last)
        target = self.place(observation.pointer)
        return target, self._explain(target)

    def place(self, pointer: Point) -> Target:
        """The target of the chromosome whose turn it is: equations 2 to 4."""
        genes = self.population[len(self.scores)]
        shortest_s, longest_s = self.parameters.t_min_s, self.parameters.t_max_s
        x = self._offset(pointer[0], genes.cells_x, self.columns)
        y = self._offset(pointer[1], genes.cells_y, self.rows)
        return Target((x, y), shortest_s + genes.t * (longest_s - shortest_s))

    def evaluate(self, attempt: Attempt) -> None:
        """Score that chromosome by equations 10 to 13 and, after the last one, breed."""
        t = self.population[len(self.scores)].t
        diagonal = math.hypot(self.columns, self.rows)
        time, distance, error = self.terms(
            t, attempt.start, self._point_g(attempt), attempt.end, attempt.hit, diagonal
        )
        fitness = self.fitness(time, distance, error, *self._coefficients())
        self.scores.append(Score(time, distance, error, fitness, attempt.hit))
        if len(self.scores) == POPULATION:
            self.previous = Generation(self.population, self.scores)
            elite = self.population[self.previous.elite]
            self.population = [elite, *(self.mutate(elite) for _ in range(POPULATION - 1))]
            self.scores = []
            self.generation += 1

    def mutate(self, genes: Chromosome) -> Chromosome:
        return Chromosome(*self.mutation(*genes, self.columns // 2, self.rows // 2, self._random))

    def genes(self, chromosome: Chromosome) -> tuple[float, float, float]:
        """A chromosome as the paper writes it: t, dx and dy."""
        t, cells_x, cells_y = chromosome
        return t, cells_x * 2 / self.columns, cells_y * 2 / self.rows

    def measures(self, generation: Generation) -> dict[str, float]:
        """One generation's skill Θ (equation 14), difficulty Ψ (15), mean genes and fitness."""
        t, cells_x, cells_y = (
            sum(gene) / POPULATION for gene in zip(*generation.population, strict=True)
        )
        return {
            "skill": sum(score.hit for score in generation.scores) / POPULATION,
            "difficulty": (1 - t + cells_x / (self.columns // 2) + cells_y / (self.rows // 2)) / 3,
            "t": t,
            "dx": cells_x * 2 / self.columns,
            "dy": cells_y * 2 / self.rows,
            "fitness": sum(score.fitness for score in generation.scores) / POPULATION,
        }

    def save(self) -> dict[str, Any]:
        """The population and its scores so far, as JSON values."""
        return {
            "generation": self.generation,
            "population": [list(genes) for genes in self.population],
            "scores": [list(score) for score in self.scores],
        }

    def load(self, state: Mapping[str, Any]) -> None:
        """Carry on from :meth:`save`. Distances shrink to fit a smaller grid."""
        self.generation = state["generation"]
        self.population = [
            Chromosome(t, min(x, self.columns // 2), min(y, self.rows // 2))
            for t, x, y in state["population"]
        ]
        self.scores = [Score(*score) for score in state["scores"]]

    def _coefficients(self) -> list[float]:
        return [self.parameters.k_t, self.parameters.k_d, self.parameters.k_e]

    def _offset(self, position: float, cells: int, size: int) -> int:
        """One axis of a target: a random direction λ, flipped if it would leave the grid."""
        here = nearest_index(position, size)
        step = cells * self._random.choice((-1, 1))
        if not 0 <= here + step < size:
            step = -step
        return min(size - 1, max(0, here + step))

    def _point_g(self, attempt: Attempt) -> Point:
        """The point of equations 3 and 4: whole cells from the start, and so not a cell's centre.

        The target is shown in the middle of the cell that holds g, but D and E are measured to g.
        """
        (x, y), (column, row) = attempt.start, attempt.cell
        return (
            x + column - nearest_index(x, self.columns),
            y + row - nearest_index(y, self.rows),
        )

    def _table(self, population: Sequence[Chromosome], scores: Sequence[Score]) -> dict[str, Any]:
        return {
            "genes": [list(self.genes(chromosome)) for chromosome in population],
            "scores": [list(score) for score in scores],
        }

    def _explain(self, target: Target) -> Explanation:
        turn, before = len(self.scores), self.previous
        genes = self.population[turn]
        if self.generation == 0:
            who = f"Random chromosome {turn + 1}"
        elif turn == 0:
            who = "The fittest so far, played again,"
        else:
            who = f"Mutant {turn} of the elite"
        detail = {
            "current": self._table(self.population, self.scores),
            "coefficients": self._coefficients(),
        }
        if before:
            detail["previous"] = {**self._table(*before), "elite": before.elite}
        return Explanation(
            f"Generation {self.generation + 1}. {who} puts the target {genes.cells_x} across and "
            f"{genes.cells_y} up or down from you, for {target.deadline_s:.1f} s.",
            observed={"generation": self.generation, "turn": turn},
            estimate=self.measures(before) if before else {},
            changed={"deadline_s": target.deadline_s},
            detail=detail,
        )
