"""Running one submission, inside its own process."""

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.core.errors import UserError
from game.core.match.setup import Setup
from game.core.plugins.game_entry import Sample
from game.lab import fairness_tests
from game.lab.batch import for_run
from game.lab.comparison import PANEL, Comparison
from game.modes.classroom.coursework import submissions
from game.modes.classroom.coursework.assignments import PAPERS
from game.modes.classroom.coursework.checking import Checked, Solution, check

MOST_FAULTS = 5  # a judgement: the failing lines of a file that are reported


class Attempt(NamedTuple):
    """One checked file of a submission."""

    file: str
    faults: str
    checks: list[Checked]


def play_engine(
    submission: Path | None, setup: Setup, sample: Sample, quick: bool, is_open: bool
) -> Comparison:
    if submission:
        setup = replace(setup, engine=submissions.engine_in(submission))
        os.chdir(Path(setup.engine.rpartition(":")[0]).parent)
    comparison = Comparison()
    for player in PANEL:
        own = replace(setup, player=player)
        runs = [
            fairness_tests.play_run(for_run(own, run), sample, quick) for run in range(sample.runs)
        ]
        comparison.add(own, runs)
    return comparison


def check_functions(submission: Path, name: str) -> Attempt:
    """Check a submission. Where a folder holds several versions, the best counts."""
    tasks = [task.name for task in PAPERS[name].tasks]
    attempts, errors = [], []
    for file in submissions.solutions_in(submission, tasks, f"{name}.py"):
        os.chdir(file.parent)
        try:
            solution = Solution(file)
            checks = check(PAPERS[name], solution)
            attempts.append(Attempt(str(file), "\n".join(solution.faults[:MOST_FAULTS]), checks))
        except UserError as error:
            errors.append(error)
    if not attempts:
        raise errors[0]
    return max(attempts, key=lambda attempt: sum(each.state == "right" for each in attempt.checks))
