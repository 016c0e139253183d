"""Garcia's experiments: the evolutionary method in closed form, and any engine in the real game."""

import random
from collections.abc import Sequence
from itertools import product
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from scipy import stats

from ddalib.evolution import POPULATION, Evolution, EvolutionParameters
from ddalib.targets import Point, covers
from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import prepare
from game.lab.batch import Row, run_all
from game.lab.papers.rows import mean
from game.mole.entry import GAME
from game.mole.players.profiles import STAGE_MOLES, STAGES, profile_at, random_directions, reach

Coefficients = tuple[float, float, float]

# The paper's own experiment.
GRID = 5
GENERATIONS = 30
PROFILES = tuple(f"profile{number}" for number in range(1, 6))
SCHEDULES = ("schedule-rise", "schedule-fall")
STAGE, STAGE_COUNT = STAGE_MOLES // POPULATION, 3
GENES = ("t", "dx", "dy")
PUBLISHED: Coefficients = (2, 4, 8)
VALUES = (1, 2, 4, 8, 16)
COEFFICIENT_SETS: list[Coefficients] = list(product(VALUES, VALUES, VALUES))


class Genes(NamedTuple):
    """The mean of each gene over some generations: time, and distance across and down."""

    t: float
    dx: float
    dy: float

    @classmethod
    def over(cls, rows: Sequence[Row]) -> "Genes":
        return cls(*(mean(rows, gene) for gene in GENES))

    def __str__(self) -> str:
        return f"t {self.t:.2f}, dx {self.dx:.2f}, dy {self.dy:.2f}"


def closed_form(player: str, coefficients: Coefficients, generations: int, seed: int) -> list[Row]:
    """Run Algorithm 1 with no game around it. Returns a row of measures for each generation."""
    method = Evolution(seed, GRID, GRID, EvolutionParameters(*coefficients))
    pointer: Point = (GRID // 2, GRID // 2)
    chance, rows = random.Random(derive(seed, "hand")), []
    for generation in range(generations):
        profile = profile_at(player, generation * POPULATION)
        for _ in range(POPULATION):
            target, spare = method.place(pointer), random_directions(chance)
            attempt = reach(profile, pointer, target, (GRID, GRID), spare)
            method.evaluate(attempt)
            pointer = attempt.end
        assert method.previous
        rows.append(
            {"player": player, "generation": generation + 1, **method.measures(method.previous)}
        )
    return rows


def sweep(runs: int, seed: int) -> tuple[list[Row], Any]:
    """Θ and Ψ for every set of coefficients and every profile, ranked by the gap between them.

    It also returns every Θ - Ψ, as an array by run, set and profile.
    """
    jobs = [(each, runs, seed) for each in COEFFICIENT_SETS]
    rows = [row for rows in run_all(_sweep_one, jobs, "Sweeping coefficients") for row in rows]
    gaps = np.array([row.pop("gaps") for row in rows]).T.reshape(runs, -1, len(PROFILES))
    for row, rank in zip(rows, ranks(gaps).flat, strict=True):
        row["rank"] = int(rank)
    return rows, gaps


def ranks(gaps: Any) -> Any:
    """Each set's rank for each profile. Sets in proportion, as 1, 2, 4 and 2, 4, 8 are, tie."""
    return stats.rankdata(np.abs(gaps.mean(axis=0)), method="min", axis=0)


def in_game(engine: str, player: str, run: int, seed: int) -> tuple[list[Row], Row]:
    """One run in the real game: its generations, if it has any, and a summary of its moles."""
    match = Match(prepare(GAME, engine=engine, player=player, seed=derive(seed, player, run)))
    # One mole more, since a generation's measures come with the first mole of the next.
    results = match.play(GENERATIONS * POPULATION + 1)
    closing = [result.explanation for result in results[POPULATION::POPULATION]]
    generations = [
        {"player": player, "run": run, "generation": number, **said.estimate}
        for number, said in enumerate(closing, 1)
        if said and engine == "evolution"
    ]
    moles = [result.outcome.fields for result in results[:-1]]
    return generations, {
        "engine": engine,
        "player": player,
        "run": run,
        "hit_rate": fmean(mole["hit"] for mole in moles),
        "under_pointer": fmean(covers(mole["target"], mole["start"]) for mole in moles),
        "too_brief": fmean(
            not mole["hit"] and mole["deadline"] <= STAGES[player][0].t_r for mole in moles
        ),
    }


def _sweep_one(coefficients: Coefficients, runs: int, seed: int) -> list[Row]:
    rows = []
    for player in PROFILES:
        seeds = (derive(seed, player, run) for run in range(runs))
        by_run = [closed_form(player, coefficients, GENERATIONS, each) for each in seeds]
        played = [row for run in by_run for row in run]
        rows.append(
            {
                **dict(zip(("k_t", "k_d", "k_e"), coefficients, strict=True)),
                "player": player,
                "skill": mean(played, "skill"),
                "difficulty": mean(played, "difficulty"),
                "gaps": [mean(run, "skill") - mean(run, "difficulty") for run in by_run],
            }
        )
    return rows
