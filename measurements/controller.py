"""``Controller``, untuned, in toy games that it knows nothing of."""

import math
import random
from collections.abc import Callable
from statistics import fmean

from ddalib import Controller, Observation
from game.lab.batch import run_all
from measurements.running import run_checks, show

RUNS, TARGETS = 100, (0.3, 0.5, 0.7, 0.9)
SPANS = ((10, 30), (30, 60))
# Skill, and the strength that moves the log odds of a win by one.
GAMES = ((0.5, 0.5), (0.7, 0.25), (0.4, 0.12), (0.8, 0.06), (0.3, 0.03), (0.6, 0.002))
MARGINS: dict[str, Callable[[float, random.Random], float]] = {
    "none": lambda form, draw: 0.0,
    "true": lambda form, draw: math.tanh(form / 6),
    "noisy": lambda form, draw: math.tanh(form / 8 + draw.gauss(0, 0.3)),
}


def wins(skills: list[float], width: float, margins: str, target: float, seed: int) -> list[bool]:
    """Whether each round was won, by a player with that round's skill."""
    draw, engine, won = random.Random(seed), Controller(target=target), []
    for skill in skills:
        luck = draw.random()
        form = (skill - engine.strength) / width + math.log(luck / (1 - luck))
        won.append(form > 0)
        engine.update(
            Observation(MARGINS[margins](form, draw), "player" if won[-1] else "opponent")
        )
    return won


def _misses(first: float, last: float, width: float, margins: str) -> list[str]:
    skills, cells = [first + (last - first) * index / 59 for index in range(60)], []
    for target in TARGETS:
        if not 0 < first - width * math.log(target / (1 - target)) < 1:
            cells.append("out of reach")
            continue
        runs = [wins(skills, width, margins, target, seed) for seed in range(RUNS)]
        shares = (fmean(won for run in runs for won in run[low:high]) for low, high in SPANS)
        cells.append(", ".join(f"{100 * (share - target):+.0f}" for share in shares))
    return [f"{first}" + f" rising to {last}" * (last != first), f"{width}", margins, *cells]


def targets() -> None:
    """Points off each target, over rounds 11 to 30 and 31 to 60."""
    jobs = [(skill, skill, width, margins) for skill, width in GAMES for margins in MARGINS]
    jobs += [(0.3, 0.8, 0.08, margins) for margins in MARGINS]
    header = ("Skill", "Width", "Margins", *(f"{target:.0%}" for target in TARGETS))
    show(header, run_all(_misses, jobs, "Playing"))


if __name__ == "__main__":
    run_checks(__doc__, targets)
