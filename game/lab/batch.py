"""Independent jobs on all cores. Each carries its seed, so results never depend on the cores."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from joblib import Parallel, cpu_count, delayed
from rich.console import Console
from rich.progress import track

from game.core.match import Match
from game.core.seeds import derive
from game.core.setup import Setup

Result = TypeVar("Result")
Row = dict[str, Any]


def run_all(
    function: Callable[..., Result], jobs: Sequence[tuple[Any, ...]], label: str
) -> list[Result]:
    """``function(*job)`` for each job, in order, with progress on standard error."""
    workers = max(1, min(len(jobs), cpu_count()))
    results = Parallel(workers, return_as="generator")(delayed(function)(*job) for job in jobs)
    console = Console(stderr=True)
    if not console.is_terminal and len(jobs) > 1:
        console.print(f"{label}: {len(jobs)} jobs", markup=False, highlight=False)
    return list(
        track(
            results,
            label,
            len(jobs),
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
    )


def for_run(setup: Setup, run: int) -> Setup:
    """The setup of one of several independent runs. Run 0 keeps the seed, as ``watch`` does."""
    return replace(setup, seed=derive(setup.seed, "run", run)) if run else setup


def play_run(setup: Setup, run: int, rounds: int, record: Path | None = None) -> list[Row]:
    """The rows of one run: ``rounds`` rounds against one new engine."""
    match = Match(for_run(setup, run), record=record is not None)
    rows = [played.row(run) for played in match.play(rounds)]
    if match.recorder and record:
        match.recorder.save(record)
    return rows


def simulate(setup: Setup, rounds: int, runs: int = 1, record: Path | None = None) -> list[Row]:
    """The rows of every run. ``record`` saves the first run's replay."""
    jobs = [(setup, run, rounds, None if run else record) for run in range(runs)]
    return [row for rows in run_all(play_run, jobs, "Simulating") for row in rows]
