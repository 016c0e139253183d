"""Independent jobs on all cores. Each carries its seed, so results never depend on the cores."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import track

from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import Setup
from game.lab.workers import cpu_count, on_workers

Result = TypeVar("Result")
Row = dict[str, Any]


def run_all(
    function: Callable[..., Result], jobs: Sequence[tuple[Any, ...]], label: str
) -> list[Result]:
    """``function(*job)`` for each job, in order, with progress on standard error."""
    if min(len(jobs), cores := cpu_count()) <= 1:
        return with_progress((function(*job) for job in jobs), len(jobs), label)
    with closing(on_workers(function, jobs, cores)) as results:
        return with_progress(results, len(jobs), label)


def with_progress(results: Iterable[Result], count: int, label: str) -> list[Result]:
    console = Console(stderr=True)
    if not console.is_terminal and count > 1:
        console.print(f"{label}: {count} jobs", markup=False, highlight=False)
    return list(
        track(
            results,
            label,
            count,
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
    )


def for_run(setup: Setup, run: int) -> Setup:
    """The setup of one of several independent runs. Run 0 keeps the seed, as ``watch`` does."""
    return replace(setup, seed=derive(setup.seed, "run", run)) if run else setup


def play_run(setup: Setup, run: int, rounds: int) -> list[Row]:
    """The rows of one run: ``rounds`` rounds against one new engine."""
    return _recorded_run(setup, run, rounds, False)[0]


def simulate(setup: Setup, rounds: int, runs: int = 1) -> list[Row]:
    """The rows of every run."""
    return simulate_recorded(setup, rounds, runs, False)[0]


def simulate_recorded(
    setup: Setup, rounds: int, runs: int, record: bool
) -> tuple[list[Row], bytes]:
    """The rows of every run and, with ``record``, the first run's replay."""
    jobs = [(setup, run, rounds, record and not run) for run in range(runs)]
    played = run_all(_recorded_run, jobs, "Simulating")
    return [row for rows, _ in played for row in rows], played[0][1]


def _recorded_run(setup: Setup, run: int, rounds: int, record: bool) -> tuple[list[Row], bytes]:
    match = Match(for_run(setup, run), record=record)
    rows = [played.row(run) for played in match.play(rounds)]
    return rows, match.recorder.packed() if match.recorder else b""
