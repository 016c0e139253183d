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
from game.modes.classroom.coursework.sites.listing import MARKS
from game.modes.classroom.coursework.sites.upload import Upload

TABLE, RANKING = "marks.csv", "index.html"
LONGEST_NOTE = 110  # characters, chosen by eye


def _earlier_marks(folder: Path) -> list[str]:
    """The files of an earlier marking that no one has edited since."""
    owner, listed = read_checksums(folder)
    if owner != MARKS:
        return []
    present = [name for name in listed if (folder / name).is_file()]
    return [CHECKSUMS, *(name for name in present if digest(folder / name) == listed[name])]


MARKING = FolderKind("a marking", _earlier_marks, CHECKSUMS)


@dataclass(frozen=True)
class Marked:
    """A class's marks. Only a marking of engines has a ``setup`` and a ``baseline``."""

    title: str
    marks: Sequence[Mark]
    setup: Setup | None = None
    baseline: Mark | None = None
    quick: bool = False
    left_out: str = ""
    upload: Upload | None = None

    def row(self, mark: Mark) -> dict[str, Any]:
        """One student's row of ``marks.csv``. All rows have the same columns."""
        row = {key: getattr(mark, key) for key in ("submission", "status", "score", "rank")}
        student = mark.student
        row |= {"name": student.name, "id": student.id, "late": student.is_late}
        if self.baseline:
            row |= {"beats_adaptive": self._beats_baseline(mark), "miss": mark.miss}
            own = verdicts(mark.comparison.scores)
            for test in verdicts(self.baseline.comparison.scores):
                row[test.lower().replace(" ", "_")] = own.get(test)
        else:
            row |= {each.name: None for other in self.marks for each in other.checks}
            row |= {each.name: each.state for each in mark.checks}
        row |= {"file": mark.file, "seconds": mark.seconds, "message": mark.message}
        return row | {"notes": " ".join(student.notes), "page": mark.page}

    def going_back(self) -> list[Mark]:
        """The marks that the site can take."""
        marks = (each for each in self.marks if each.score is not None)
        return [each for each in marks if self.upload and self.upload.takes(each.student)]

    def about_upload(self) -> str:
        """How many marks are in the file for the site, and what to do with it."""
        if not self.upload:
            return ""
        sent, others = len(self.going_back()), len(self.marks) - len(self.going_back())
        rest = f" The site's grade stays as it is for the other {others}." if others else ""
        return f"{sent} of {len(self.marks)} rows have a mark in it.{rest} {self.upload.advice}"

    def note(self, mark: Mark) -> str:
        """One line for the ranking."""
        late = ["Late."] if mark.student.is_late else []
        return " ".join([*late, *mark.student.notes, self._outcome(mark)]).strip()

    def _outcome(self, mark: Mark) -> str:
        if mark.message:
            return shorten(mark.message, LONGEST_NOTE, placeholder="…")
        if not self.baseline:
            faulty = (each for each in mark.checks if each.state != "right")
            return ", ".join(f"{each.name} {each.state}" for each in faulty)
        sentences = ["Beats adaptive."] if self._beats_baseline(mark) else []
        failed = [test for test, word in verdicts(mark.comparison.scores).items() if word == "FAIL"]
        if failed:
            sentences.append(f"Fails: {', '.join(failed)}.")
        return " ".join(sentences)

    def _beats_baseline(self, mark: Mark) -> bool | None:
        if mark.score is None:
            return None
        return self.baseline is not None and mark.score > (self.baseline.score or 0)


def write(marked: Marked, folder: Path) -> None:
    loaders = [jinja2.PackageLoader(package) for package in (__package__, "game.lab")]
    pages = jinja2.Environment(loader=jinja2.ChoiceLoader(loaders), autoescape=True)
    pages.globals.update(marked=marked, version=__version__)
    with writing_folder(folder, MARKING) as scratch:
        (scratch / "feedback").mkdir()
        write_rows(scratch / TABLE, map(marked.row, marked.marks))
        (scratch / RANKING).write_text(pages.get_template("ranking.html").render(), "utf-8")
        if marked.upload:
            scores = [(each.student, each.exact_score) for each in marked.going_back()]
            write_rows(scratch / marked.upload.file, marked.upload.rows(scores))
        for mark in (each for each in marked.marks if each.page):
            page = pages.get_template("feedback.html").render(mark=mark, **_detail(marked, mark))
            (scratch / mark.page).write_text(page, "utf-8")
        write_checksums(scratch, MARKS)


def credit_lines(marked: Marked, mark: Mark) -> list[tuple[str, str, str, str, str]]:
    """Each test with its verdict, its credit, the baseline's credit and any advice."""
    assert marked.setup and marked.baseline
    scores, target = mark.comparison.scores, marked.setup.target
    words, baseline = verdicts(scores), grading.credits(marked.baseline.comparison.scores, target)
    lines = []
    for test, own in grading.credits(scores, target).items():
        advice = grading.ADVICE[test] if own < max(baseline[test], grading.PASS_CREDIT) else ""
        lines.append((test, words[test], f"{own:.0%}", f"{baseline[test]:.0%}", advice))
    return lines


def _detail(marked: Marked, mark: Mark) -> Mapping[str, Any]:
    """What an engine's feedback page shows beyond its score."""
    if not (marked.setup and marked.baseline and mark.comparison.scores):
        return {}
    game, rows = marked.setup.game, []
    scores = {(each.test, each.player): each for each in mark.comparison.scores}
    for test, meaning in meanings(game).items():
        cells = [scores.get((test, player)) for player in PANEL]
        if any(cells):
            rows.append((test, meaning, cells))
    detail = {"tests": credit_lines(marked, mark), "rows": rows, "players": PANEL}
    detail["rule"] = grading.rule(has_opponent=bool(game.yardstick))
    if not mark.comparison.strengths:
        return detail
    figure, panels = new_figure(1, len(PANEL), (9, 2.8), sharey=True)
    ours, theirs = (each.comparison.strengths.values() for each in (mark, marked.baseline))
    for panel, player, own, other in zip(panels, PANEL, ours, theirs, strict=True):
        draw_strengths(panel, game, {"yours": own, "adaptive": other})
        panel.set_title(f"Simulated player: {player}")
    panels[0].legend()
    return detail | {"picture": data_url(png(figure))}
