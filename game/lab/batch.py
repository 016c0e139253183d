"""Independent jobs on all cores. Each carries its seed, so results never depend on the cores."""

import os
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from joblib import Parallel, cpu_count, delayed
from rich.console import Console
from rich.progress import track

from game.core.match import Match
from game.core.seeds import derive
from game.core.setup import Setup

Result = TypeVar("Result")
Row = dict[str, Any]
WATCH_S = 0.2


def end_with_parent() -> None:
    """Make this worker stop when whoever started it has gone, however they went."""

    def watch(parent: int) -> None:
        while os.getppid() == parent:
            time.sleep(WATCH_S)
        os._exit(1)

    threading.Thread(target=watch, args=[os.getppid()], daemon=True).start()


def run_all(
    function: Callable[..., Result], jobs: Sequence[tuple[Any, ...]], label: str
) -> list[Result]:
    """``function(*job)`` for each job, in order, with progress on standard error."""
    workers = max(1, min(len(jobs), cpu_count()))
    parallel = Parallel(workers, return_as="generator", initializer=end_with_parent)
    results = parallel(delayed(function)(*job) for job in jobs)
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
