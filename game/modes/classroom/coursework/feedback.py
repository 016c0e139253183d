"""What marking leaves: a row for each student, a page for each, and the ranking."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from textwrap import shorten
from typing import Any

import jinja2

from game import __version__
from game.core.files.csv_file import write_rows
from game.core.files.saving_folders import (
    CHECKSUMS,
    FolderKind,
    digest,
    read_checksums,
    write_checksums,
    writing_folder,
)
from game.core.match.setup import Setup
from game.lab.comparison import PANEL, verdicts
from game.lab.comparison_plot import draw_strengths
from game.lab.fairness_tests import meanings
from game.lab.figures import data_url, new_figure, png
from game.modes.classroom.coursework import grading
from game.modes.classroom.coursework.marking import Mark
from game.modes.classroom.coursework.submissions import MARKS

TABLE, RANKING = "marks.csv", "index.html"
LONGEST_NOTE = 110
LONGEST_NAME = 200  # bytes, which leaves room for an ending


def _earlier_marks(folder: Path) -> list[str]:
    """Those files of an earlier marking that no one has edited since."""
    owner, listed = read_checksums(folder)
    kept = [n for n, was in listed.items() if (folder / n).is_file() and digest(folder / n) == was]
    return [CHECKSUMS, *kept] if owner == MARKS else []


MARKING = FolderKind("a marking", _earlier_marks, CHECKSUMS)


@dataclass(frozen=True)
class Marked:
    """``setup`` and ``baseline`` are those of a marking of engines."""

    title: str
    marks: Sequence[Mark]
    setup: Setup | None = None
    baseline: Mark | None = None
    quick: bool = False
    left_out: str = ""

    def row(self, mark: Mark) -> dict[str, Any]:
        shown = ("submission", "status", "score", "rank")
        row = {key: getattr(mark, key) for key in shown}
        if self.baseline:
            own, tests = verdicts(mark.comparison.scores), verdicts(self.baseline.comparison.scores)
            row |= {"beats_adaptive": mark.score > self.baseline.score, "miss": mark.miss}
            row |= {test.lower().replace(" ", "_"): own.get(test) for test in tests}
        else:
            names = dict.fromkeys(each.name for other in self.marks for each in other.checks)
            row |= names | {each.name: each.state for each in mark.checks}
        return row | {"file": mark.file, "seconds": mark.seconds, "message": mark.message}

    def note(self, mark: Mark) -> str:
        """One line for the ranking."""
        if mark.message:
            return shorten(mark.message, LONGEST_NOTE, placeholder="…")
        if self.baseline:
            failed = [t for t, word in verdicts(mark.comparison.scores).items() if word == "FAIL"]
            beats = "Beats adaptive. " * (mark.score > self.baseline.score)
            return (beats + f"Fails: {', '.join(failed)}." * bool(failed)).strip()
        return ", ".join(f"{c.name} {c.state}" for c in mark.checks if c.state != "right")


def page_name(submission: str) -> str:
    name = submission.encode(errors="replace")[:LONGEST_NAME].decode(errors="ignore")
    return f"feedback/{name}.html"


def write(marked: Marked, folder: Path) -> None:
    loaders = [jinja2.PackageLoader(package) for package in (__package__, "game.lab")]
    pages = jinja2.Environment(loader=jinja2.ChoiceLoader(loaders), autoescape=True)
    pages.globals.update(marked=marked, version=__version__, page_name=page_name)
    with writing_folder(folder, MARKING) as scratch:
        (scratch / "feedback").mkdir()
        write_rows(scratch / TABLE, map(marked.row, marked.marks))
        (scratch / RANKING).write_text(pages.get_template("ranking.html").render(), "utf-8")
        for mark in marked.marks:
            page = pages.get_template("feedback.html").render(mark=mark, **_detail(marked, mark))
            (scratch / page_name(mark.submission)).write_text(page, "utf-8")
        write_checksums(scratch, MARKS)


def credit_lines(marked: Marked, mark: Mark) -> list[tuple[str, str, str, str, str]]:
    """Each test with its verdict, its credit, the baseline's credit and any advice."""
    assert marked.setup and marked.baseline
    scores, target = mark.comparison.scores, marked.setup.target
    words, theirs = verdicts(scores), grading.credits(marked.baseline.comparison.scores, target)
    return [
        (
            test,
            words[test],
            f"{own:.0%}",
            f"{theirs[test]:.0%}",
            grading.ADVICE[test] * (own < max(theirs[test], grading.PASS_CREDIT)),
        )
        for test, own in grading.credits(scores, target).items()
    ]


def _detail(marked: Marked, mark: Mark) -> Mapping[str, Any]:
    if not (marked.setup and marked.baseline and mark.comparison.scores):
        return {}
    game, scores = marked.setup.game, {(s.test, s.player): s for s in mark.comparison.scores}
    rows = [
        (test, meaning, cells)
        for test, meaning in meanings(game).items()
        if any(cells := [scores.get((test, player)) for player in PANEL])
    ]
    detail = {"tests": credit_lines(marked, mark), "rows": rows, "players": PANEL}
    if not mark.comparison.strengths:
        return detail
    figure, panels = new_figure(1, len(PANEL), (9, 2.8), sharey=True)
    ours, theirs = (each.comparison.strengths.values() for each in (mark, marked.baseline))
    for panel, player, own, other in zip(panels, PANEL, ours, theirs, strict=True):
        draw_strengths(panel, game, {"yours": own, "adaptive": other})
        panel.set_title(f"Simulated player: {player}")
    panels[0].legend()
    return detail | {"picture": data_url(png(figure))}
