"""Reading a class list: Canvas's gradebook, Moodle's grading worksheet, or a plain list."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.core.errors import UserError
from game.modes.classroom.coursework.sites.hand_in import Site
from game.modes.classroom.coursework.sites.people import letters

SEPARATORS = ",;\t"
# Headings, as :func:`letters` gives them, with the likeliest first.
NAMES = ("student", "fullname", "name", "studentname")
FIRST_NAMES = ("firstname", "givenname", "forename", "first")
LAST_NAMES = ("lastname", "surname", "familyname", "last")
IDS = ("identifier", "id", "studentid", "idnumber", "studentnumber", "number", "studentno")
ALIASES = (*IDS[1:], "sisuserid", "sisloginid", "username", "login", "emailaddress", "email")
HEADINGS = {*NAMES, *FIRST_NAMES, *LAST_NAMES, *IDS, *ALIASES}
POINTS_POSSIBLE, TEST_STUDENT = "pointspossible", "studenttest"  # rows that Canvas adds
MOST_BARE_COLUMNS = 3  # in a list without headings: two for a name and one for a number
SAVE_AS = 'Save it as "CSV UTF-8", or download it again.'


@dataclass(frozen=True)
class Person:
    """One row of a roster.

    Attributes:
        aliases: Numbers and logins by which a file of theirs may be named.
        cells: The whole row, by the :func:`letters` of each heading.
    """

    name: str
    id: str
    aliases: frozenset[str] = frozenset()
    cells: Mapping[str, str] = field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class Roster:
    """A class list. ``points`` is Canvas's Points Possible row, by heading as it is written."""

    path: Path
    people: Sequence[Person]
    site: Site | None = None
    points: Mapping[str, str] = field(default_factory=dict)


def read_roster(path: Path) -> Roster:
    try:
        text = path.read_text("utf-8-sig")
        tables = [_rows(text, separator) for separator in SEPARATORS]
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except (UnicodeError, csv.Error):
        raise UserError(f"{path} is not a CSV file in UTF-8. {SAVE_AS}") from None
    if "\0" in text:
        raise UserError(f"{path} is not a CSV file in UTF-8. {SAVE_AS}")
    headed = [(rows, place) for rows in tables for place in range(len(rows)) if _known(rows[place])]
    if headed:
        rows, place = max(headed, key=lambda each: _known(each[0][each[1]]))
        roster = _with_headings(path, rows[place], rows[place + 1 :])
    else:
        roster = _bare(path, max(tables, key=lambda rows: sum(map(len, rows))))
    if not roster.people:
        raise UserError(f"{path} lists no students.")
    return roster


def _rows(text: str, separator: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    cleaned = ([_unquoted(" ".join(cell.split())) for cell in row] for row in rows)
    return [row for row in cleaned if any(map(letters, row))]


def _unquoted(cell: str) -> str:
    """A cell without what keeps it text in a spreadsheet."""
    found = re.fullmatch(r"""="(.*)"|'([-=+@0-9].*)""", cell)
    return found[1] or found[2] or "" if found else cell


def _known(row: Sequence[str]) -> int:
    return sum(letters(cell) in HEADINGS for cell in row)


def _is_points(row: Sequence[str]) -> bool:
    return POINTS_POSSIBLE in map(letters, row)


def _with_headings(path: Path, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Roster:
    keys = [letters(each) for each in headings]
    site: Site | None = None
    if {"identifier", "grade", "lastmodifiedgrade"} <= {*keys}:
        site = "Moodle"
    elif {"id", "section"} <= {*keys} and ("sisloginid" in keys or any(map(_is_points, rows))):
        site = "Canvas"
    people: dict[str | int, Person] = {}
    points = {}
    for place, row in enumerate(rows):
        if any(row[len(keys) :]):
            raise UserError(
                f"{path}: the row that begins '{row[0]}' has more cells than there are headings. "
                "Put quotes around a name that has a comma in it."
            )
        if _is_points(row):
            points = dict(zip(headings, row, strict=False))
        elif [letters(cell) for cell in row] != keys:
            person = _person(dict(zip(keys, row, strict=False)), site)
            if site and person.name and person.id and not person.id.isdecimal():
                raise UserError(f"{path}: '{person.id}' is not one of {site}'s IDs. {SAVE_AS}")
            if not (person.id or (person.name and not site)):
                continue
            if people.setdefault(person.id or place, person).name != person.name:
                raise UserError(f"{path} gives the ID {person.id} to two students.")
    students = [each for each in people.values() if letters(each.name) != TEST_STUDENT]
    return Roster(path, students, site, points)


def _person(cells: Mapping[str, str], site: Site | None) -> Person:
    def first(keys: Sequence[str]) -> str:
        return next((cells[key] for key in keys if cells.get(key)), "")

    parts = [first(FIRST_NAMES), first(LAST_NAMES)]
    name = " ".join(parts) if all(parts) else f"{first(NAMES)} {''.join(parts)}".strip()
    number = first({"Canvas": ("id",), "Moodle": ("identifier",), None: IDS}[site])
    if site == "Moodle" or cells.get("identifier", "").startswith("Participant"):
        number = re.sub(r"^\D+", "", number)
    aliases = {letters(cells.get(key, "").partition("@")[0]) for key in ALIASES}
    return Person(name, _whole(number), frozenset(aliases - {""}), cells)


def _whole(number: str) -> str:
    """An ID that a spreadsheet may have written as 1002.0 or 1,002."""
    if re.fullmatch(r"[0-9]{1,3}([,. '][0-9]{3})+", number):
        return re.sub(r"\D", "", number)
    return re.sub(r"(?<=[0-9])[.,]0{1,2}$", "", number)


def _bare(path: Path, rows: Sequence[Sequence[str]]) -> Roster:
    """A list without headings, in which whatever has a digit or an @ is an ID."""
    people = []
    for row in rows:
        ids = [cell for cell in row if re.search(r"[0-9@]", cell)]
        if len([cell for cell in row if cell]) > MOST_BARE_COLUMNS:
            raise UserError(
                f"{path} has no column headed Name or ID. Add those headings, or download the "
                "site's own list with its language set to English."
            )
        name = " ".join(cell for cell in row if cell and cell not in ids)
        aliases = frozenset(letters(each.partition("@")[0]) for each in ids)
        people.append(Person(name, _whole(ids[0]) if ids else "", aliases))
    return Roster(path, people)
