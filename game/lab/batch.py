"""Independent jobs on all cores. Each carries its seed, so results never depend on the cores."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from rich.console import Console
from rich.progress import track

from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import Setup
from game.lab.workers import cpu_count, on_workers

Result = TypeVar("Result")
Row = dict[str, Any]


class Simulated(NamedTuple):
    """The rows of every run, and the first run's replay if one was asked for."""

    rows: list[Row]
    replay: bytes


def run_all(
    function: Callable[..., Result], jobs: Sequence[tuple[Any, ...]], label: str
) -> list[Result]:
    """``function(*job)`` for each job, in order, with progress on standard error."""
    cores = cpu_count()
    if cores == 1 or len(jobs) <= 1:
        return with_progress((function(*job) for job in jobs), len(jobs), label)
    with closing(on_workers(function, jobs, cores)) as results:
        return with_progress(results, len(jobs), label)


def with_progress(results: Iterable[Result], count: int, label: str) -> list[Result]:
    """Gather ``count`` results, with a bar on a terminal and one line anywhere else."""
    console = Console(stderr=True)
    if console.is_terminal:
        return list(track(results, label, count, console=console, transient=True))
    if count > 1:
        console.print(f"{label}: {count} jobs", markup=False, highlight=False)
    return list(results)


def for_run(setup: Setup, run: int) -> Setup:
    """The setup of one of several independent runs. Run 0 keeps the seed, as ``watch`` does."""
    return replace(setup, seed=derive(setup.seed, "run", run)) if run else setup


def simulate(setup: Setup, rounds: int, runs: int = 1, record: bool = False) -> Simulated:
    """Play independent runs, each of ``rounds`` rounds against a new engine."""
    jobs = [(setup, run, rounds, record and run == 0) for run in range(runs)]
    played = run_all(_play_run, jobs, "Simulating")
    return Simulated([row for run in played for row in run.rows], played[0].replay)


def _play_run(setup: Setup, run: int, rounds: int, record: bool) -> Simulated:
    match = Match(for_run(setup, run), record=record)
    rows = [result.row(run) for result in match.play(rounds)]
    return Simulated(rows, match.recorder.packed() if match.recorder else b"")
