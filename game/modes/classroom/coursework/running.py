"""Running one submission, inside its own process."""

import os
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ddalib import Observation
from game.core.errors import UserError
from game.core.match.setup import Setup
from game.core.plugins.game_entry import Sample
from game.core.plugins.user_code import UserCode
from game.lab import fairness_tests
from game.lab.batch import for_run
from game.lab.comparison import PANEL, Comparison
from game.modes.classroom.coursework import submissions
from game.modes.classroom.coursework.assignments import PAPERS
from game.modes.classroom.coursework.borrowing import CONTROLLER, NOTHING
from game.modes.classroom.coursework.checking import NOT_WRITTEN, Checked, Solution, check
from game.modes.classroom.coursework.isolation import Unmarked
from game.modes.classroom.coursework.loading import Loader

MOST_FAULTS = 5  # a judgement: the failing lines of a file that are reported


class Attempt(NamedTuple):
    """One checked file of a submission."""

    file: str
    faults: str
    checks: list[Checked]


def play_engine(
    submission: Path | None, setup: Setup, sample: Sample, quick: bool, is_open: bool
) -> Comparison:
    """Play a student's engine, or the setup's own. In ``open``, our controller is refused."""
    if submission is None:
        return _play(setup, sample, quick)
    loader = Loader(CONTROLLER if is_open else NOTHING)
    try:
        engine = submissions.engine_in(submission, loader.load)
        setup = replace(setup, engine=engine, load_engine=loader.load)
        os.chdir(Path(engine.rpartition(":")[0]).parent)
        if is_open:
            _try_out(loader, setup, sample)
            loader.lookout.refuse_if_borrowed(submission)
        comparison = _play(setup, sample, quick)
    except UserError as error:
        loader.lookout.refuse_if_borrowed(submission)
        loader.note_cause(error)
        if loader.lacks:
            raise loader.unmarked() from None
        raise type(error)("\n".join([*loader.faults[:MOST_FAULTS], str(error)])) from None
    loader.lookout.refuse_if_borrowed(submission)
    for fault in loader.faults[:MOST_FAULTS]:
        print(f"Skipped, because it fails: {fault}", file=sys.stderr)
    return comparison


def check_functions(submission: Path, name: str) -> Attempt:
    """Check a submission. Where it has several files, each function's best counts."""
    tasks = [task.name for task in PAPERS[name].tasks]
    attempts, errors = [], []
    for file in submissions.solutions_in(submission, tasks, f"{name}.py"):
        try:
            attempts.append(check_file(file, name))
        except UserError as error:
            errors.append(error)
    best = _best_of(attempts) if attempts else None
    if best and _right(best) == len(tasks):
        return best
    for each in errors:
        if isinstance(each, Unmarked):  # it may be the best of them
            raise each
    if best is None:
        raise errors[0]
    return best


def check_file(file: Path, name: str) -> Attempt:
    """Check the file at an absolute path. If it fails and has no function, that is an error."""
    os.chdir(file.parent)
    solution = Solution(file)
    checks = check(PAPERS[name], solution)
    broken = [each for each in checks if each.state in ("error", "missing")]
    if solution.loader.lacks and any(each.why != NOT_WRITTEN for each in broken):
        raise solution.loader.unmarked()
    faults = "\n".join(solution.faults[:MOST_FAULTS])
    if faults and all(each.state == "missing" and each.why != NOT_WRITTEN for each in checks):
        raise UserError(faults)
    return Attempt(str(file), faults, checks)


def _best_of(attempts: list[Attempt]) -> Attempt:
    """The file with the most right, and any other function that is right in another file."""
    best = max(attempts, key=_right)
    right = {each.name: each for own in attempts for each in own.checks if each.state == "right"}
    return best._replace(checks=[right.get(each.name, each) for each in best.checks])


def _right(attempt: Attempt) -> int:
    return sum(each.state == "right" for each in attempt.checks)


def _play(setup: Setup, sample: Sample, quick: bool) -> Comparison:
    comparison = Comparison()
    for player in PANEL:
        own = replace(setup, player=player)
        runs = [
            fairness_tests.play_run(for_run(own, run), sample, quick) for run in range(sample.runs)
        ]
        comparison.add(own, runs)
    return comparison


def _try_out(loader: Loader, setup: Setup, sample: Sample) -> None:
    """Show the lookout an engine at work on made-up rounds. Watching real ones would be slow."""

    def play() -> None:
        engine = UserCode(setup.engine, "update", setup.seed, setup.target, load=loader.load)
        for number in range(sample.rounds):
            engine.update(Observation(round=number))
            engine.update(Observation(0.0, "player" if number % 2 else "opponent", number, 1.0))

    with suppress(UserError):  # the real rounds report a mistake, if they meet it
        loader.lookout.watching(play)
