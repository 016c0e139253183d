"""The file that takes marks back to the site.

Only students with a mark have a row, because Canvas takes an empty cell to clear a grade. Both
sites find a student by ID, so a name may have the apostrophe that keeps it text in a spreadsheet.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import mode
from typing import Any, ClassVar

from game.core.errors import UserError
from game.modes.classroom.coursework.sites.hand_in import HandIn, Site
from game.modes.classroom.coursework.sites.people import letters, words
from game.modes.classroom.coursework.sites.roster import Person, Roster

FULL_MARKS = 100.0
CANVAS_ASSIGNMENT = re.compile(r".* \([0-9]+\)")
CANVAS_COPIED = ("SIS User ID", "SIS Login ID", "Section")
EXCUSED = "ex"
MOODLE_MODIFIED = "Last modified (grade)"
Row = dict[str, Any]


@dataclass(frozen=True)
class Upload:
    """What a site needs besides the marks.

    Attributes:
        advice: How to upload it, and what was assumed.
        people: The site's own rows, by ID.
    """

    site: ClassVar[Site]
    out_of: float
    advice: str
    people: Mapping[str, Person] = field(default_factory=dict)

    @property
    def file(self) -> str:
        return f"{self.site.lower()}.csv"

    def takes(self, hand_in: HandIn) -> bool:
        return hand_in.site == self.site and not self._is_excused(hand_in)

    def noted(self, hand_in: HandIn) -> HandIn:
        """The hand-in, with a note if the site has excused the student."""
        if not self._is_excused(hand_in):
            return hand_in
        return replace(hand_in, notes=(f"Excused in {self.site}.", *hand_in.notes))

    def _is_excused(self, hand_in: HandIn) -> bool:
        return False

    def rows(self, scores: Sequence[tuple[HandIn, float]]) -> list[Row]:
        return [
            self._row(each, round(score * self.out_of / FULL_MARKS, 2)) for each, score in scores
        ]

    def _row(self, hand_in: HandIn, grade: float) -> Row:
        raise NotImplementedError

    def _cell(self, hand_in: HandIn, heading: str) -> str:
        person = self.people.get(hand_in.id)
        return person.cells.get(letters(heading), "") if person else ""


@dataclass(frozen=True)
class CanvasUpload(Upload):
    """A gradebook with one assignment's ``column``."""

    site = "Canvas"
    column: str = ""

    def _is_excused(self, hand_in: HandIn) -> bool:
        return self._cell(hand_in, self.column).lower() == EXCUSED

    def rows(self, scores: Sequence[tuple[HandIn, float]]) -> list[Row]:
        blank = dict.fromkeys(("ID", *CANVAS_COPIED))
        points = {"Student": "    Points Possible", **blank, self.column: self.out_of}
        return [points, *super().rows(scores)]

    def _row(self, hand_in: HandIn, grade: float) -> Row:
        copied = {heading: self._cell(hand_in, heading) for heading in CANVAS_COPIED}
        return {"Student": hand_in.name, "ID": hand_in.id, **copied, self.column: grade}


@dataclass(frozen=True)
class MoodleUpload(Upload):
    """A grading worksheet. It has no column for comments, so Moodle leaves those as they are."""

    site = "Moodle"

    def _row(self, hand_in: HandIn, grade: float) -> Row:
        return {
            "Identifier": self._cell(hand_in, "Identifier") or f"Participant {hand_in.id}",
            "Full name": hand_in.name,
            "Grade": grade,
            "Maximum Grade": self.out_of,
            MOODLE_MODIFIED: self._cell(hand_in, MOODLE_MODIFIED).strip("-"),
        }


class NoUpload(Exception):
    """The site could not take these marks. Its text says why."""


def plan(
    site: Site | None,
    roster: Roster | None,
    hand_ins: Sequence[HandIn],
    title: str,
    column: str | None,
) -> Upload | None:
    """How the marks will go back, if they came from a site or the roster is a site's.

    Args:
        title: The assignment's name, by which its column in Canvas is looked for.
        column: That column, as the lecturer named it.
    """
    site = site or (roster.site if roster else None)
    if column and site != "Canvas":
        raise UserError("--column is for Canvas's gradebook. Leave it out.")
    if site and all(each.site != site for each in hand_ins):
        raise NoUpload(f"no submission has a student's ID in {site}")
    own = roster if roster and roster.site == site else None
    if site == "Canvas":
        return _canvas(own, title, column)
    return _moodle(own) if site else None


def _canvas(roster: Roster | None, title: str, wanted: str | None) -> Upload:
    people = {each.id: each for each in roster.people} if roster else {}
    how = "In Canvas, choose Grades, then Import."
    column = _column(roster, title, wanted) if roster else None
    if not (roster and column):
        column = wanted or f"Evenmatch {title}"
        advice = (
            f"{how} Its column, '{column}', is out of 100. To fill one of the gradebook's at its "
            "own points, give the gradebook as --roster, and name the assignment with --column."
        )
        return CanvasUpload(FULL_MARKS, advice, people, column)
    out_of = _points(roster.points[column], f"Points Possible for '{column}'")
    return CanvasUpload(out_of, f"{how} It fills '{column}', out of {out_of:g}.", people, column)


def _column(roster: Roster, title: str, wanted: str | None) -> str | None:
    """The gradebook's column that is asked for, or else the only one that can be meant."""
    columns = [each for each in roster.points if CANVAS_ASSIGNMENT.fullmatch(each)]
    if wanted:
        whole = [each for each in columns if words(wanted) in (words(each), words(each)[:-1])]
        fitting = whole or [each for each in columns if {*words(wanted)} <= {*words(each)}]
        if len(fitting) != 1:
            raise UserError(
                f"--column '{wanted}' fits {len(fitting)} of the assignments in {roster.path}. "
                f"Name one of these: {'; '.join(fitting or columns) or 'it has none'}."
            )
        return fitting[0]
    fitting = [each for each in columns if title in words(each)]
    if len(fitting) == 1:
        return fitting[0]
    if len(columns) == 1 and not any(one.cells.get(letters(columns[0])) for one in roster.people):
        return columns[0]
    return None


def _moodle(roster: Roster | None) -> Upload:
    how = "In the assignment in Moodle, choose Upload grading worksheet."
    if not roster:
        advice = (
            f"{how} It takes the assignment to be out of 100, and not done in groups. Otherwise, "
            "mark again with the grading worksheet as --roster."
        )
        return MoodleUpload(FULL_MARKS, advice)
    most = mode(each.cells.get("maximumgrade", "") for each in roster.people)
    out_of = _points(most, "Maximum grade")
    people = {each.id: each for each in roster.people}
    return MoodleUpload(out_of, f"{how} Its grades are out of {out_of:g}.", people)


def _points(text: str, what: str) -> float:
    """A number as the sites write one, in which the last point or comma is the decimal one."""
    found = re.fullmatch(r"([0-9][0-9., ]*?)(?:[.,]([0-9]{1,2}|[0-9]{4,}))?", text)
    if found and not found[2] and re.search("[.,]", text):
        raise NoUpload(f"the roster's {what}, {text}, can be read in two ways. Write it plainly")
    points = float(f"{letters(found[1])}.{found[2] or 0}") if found else 0
    if not points:
        raise NoUpload(f"the roster gives no {what}. The assignment must be graded in points")
    return points
