"""Marking a folder of submissions."""

import math
import re
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import fmean
from typing import Any, Literal

from game.core.errors import UserError
from game.core.match.setup import Setup
from game.lab.batch import with_progress
from game.lab.comparison import Comparison, quick_sample
from game.modes.classroom.coursework import grading
from game.modes.classroom.coursework.checking import Checked
from game.modes.classroom.coursework.isolation import Finished, Limits, Status, run_isolated
from game.modes.classroom.coursework.running import Attempt, check_functions, play_engine
from game.modes.classroom.coursework.sites.hand_in import HandIn

BASELINE = "adaptive"
# Both are judgements.
LEAST_S = 60  # of processor time for a submission
BASELINE_TIMES = 4  # an engine may take this many times as long as the baseline


@dataclass
class Mark:
    """One student's mark. ``score`` is out of 100, and work that has no mark has none."""

    submission: str
    status: Status | Literal["unmarked", "missing"]
    score: float | None = 0.0
    rank: int | None = None
    file: str = ""
    message: str = ""
    faults: str = ""
    printed: str = ""
    seconds: float = 0.0
    miss: float | None = None
    checks: list[Checked] = field(default_factory=list)
    comparison: Comparison = field(default_factory=Comparison)
    student: HandIn = field(default_factory=HandIn)
    page: str = ""

    @property
    def exact_score(self) -> float:
        """The score before rounding, so that two thirds of 30 points are 20."""
        if self.checks:
            return 100 * fmean(each.state == "right" for each in self.checks)
        return self.score or 0.0

    @property
    def title(self) -> str:
        """The student's name and number, as far as they are known."""
        name, number = self.student.name, self.student.id
        return f"{name} ({number})" if name and number else name or self.submission or number


def mark_engines(
    found: Sequence[Path],
    setup: Setup,
    quick: bool,
    seconds: float | None,
    memory_mb: float,
    is_open: bool,
) -> tuple[list[Mark], Mark]:
    """The ranking, and the baseline's own mark. All meet the same players on the same seeds."""

    def graded(mark: Mark, comparison: Comparison) -> None:
        mark.comparison, mark.file = comparison, tidy(comparison.scores[0].engine, found[0].parent)
        mark.score = grading.points(comparison.scores, setup.target)
        mark.miss = grading.miss(comparison.scores, setup.target)

    sample = quick_sample(setup.game) if quick else setup.game.sample
    unlimited = Limits(math.inf, math.inf)
    [first] = _run(
        play_engine, [(None, setup, sample, quick, False)], unlimited, f"Playing {BASELINE}"
    )
    if first.status != "ok":
        raise UserError(f"{BASELINE} could not be played. {first.value}")
    baseline = _mark(Path(BASELINE), first, graded)
    limits = Limits(seconds or max(LEAST_S, BASELINE_TIMES * first.processor_s), memory_mb)
    jobs = [(path, setup, sample, quick, is_open) for path in found]
    results = _run(play_engine, jobs, limits, "Marking")
    return ranked([_mark(*each, graded) for each in zip(found, results, strict=True)]), baseline


def mark_solutions(
    found: Sequence[Path], assignment: str, seconds: float | None, memory_mb: float
) -> list[Mark]:
    """Each function that is right earns an equal share, whatever became of the others."""

    def graded(mark: Mark, attempt: Attempt) -> None:
        file, faults, checks = attempt
        mark.file, mark.faults = (tidy(each, found[0].parent) for each in (file, faults))
        if faults:
            mark.status, mark.message = "error", mark.faults
        mark.checks = [replace(each, why=tidy(each.why, found[0].parent)) for each in checks]
        mark.score = round(mark.exact_score, 1)
        for each in mark.checks:
            if mark.status == "ok" and (each.state == "error" or each.state == "timeout"):
                mark.status, mark.message = each.state, each.why

    limits = Limits(seconds or LEAST_S, memory_mb)
    results = _run(check_functions, [(path, assignment) for path in found], limits, "Marking")
    return ranked([_mark(*each, graded) for each in zip(found, results, strict=True)])


def _run(
    function: Callable[..., Any], jobs: Sequence[tuple[Any, ...]], limits: Limits, label: str
) -> list[Finished]:
    with closing(run_isolated(function, jobs, limits)) as results:
        by_place = dict(with_progress(results, len(jobs), label))
    return [by_place[place] for place in range(len(jobs))]


def _mark(path: Path, finished: Finished, grade: Callable[[Mark, Any], None]) -> Mark:
    mark = Mark(tidy(path.name, path), finished.status, seconds=round(finished.processor_s, 1))
    mark.printed = tidy(finished.printed, path.parent)
    if finished.status == "ok":
        grade(mark, finished.value)
    else:
        mark.message = tidy(finished.value, path.parent)
    if mark.status == "unmarked":
        mark.score = None
    return mark


def tidy(text: str, folder: Path) -> str:
    """The text without the folder that the submissions lie in, and :func:`readable`."""
    if folder.is_absolute():
        for written in (str(folder), repr(str(folder))[1:-1], folder.as_posix()):
            text = re.sub(re.escape(written) + r"[\\/]*", "", text)
    return readable(text)


def readable(text: str) -> str:
    """The text without anything that cannot be saved or shown."""
    return "".join(each if each.isprintable() or each.isspace() else "?" for each in text)


def ranked(marks: list[Mark]) -> list[Mark]:
    """The marks, best first. Equals share a rank, and work that could not be scored has none."""

    def merit(mark: Mark) -> tuple[float, float]:
        return mark.score or 0, -(mark.miss or 0)

    marked = [mark for mark in marks if mark.score is not None]
    scored = [mark for mark in marked if mark.checks or mark.comparison.scores]
    for mark in scored:
        mark.rank = 1 + sum(merit(other) > merit(mark) for other in scored)
    return sorted(marks, key=lambda mark: (mark.rank or math.inf, mark.score is None))
