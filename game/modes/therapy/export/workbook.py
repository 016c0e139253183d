"""Records as a workbook. Its cells are typed, so it reads the same in every locale."""

import zipfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import Any

from game.core.errors import UserError
from game.core.files import saving
from game.core.work import steps
from game.modes.therapy.export import dictionary
from game.modes.therapy.export.rows import Sheet, sheets
from game.modes.therapy.measures.session_measures import measure_sessions
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.report.caseload import case_of
from game.store.database import Database
from game.store.profiles import Profile, all_profiles
from game.store.saved_files import note

# In the zip's comment, which a spreadsheet drops when it saves someone's changes.
CASELOAD_MARK = b"Evenmatch caseload"
MOST_ROWS = 1_048_576  # in a sheet, by Excel's specification
MOMENTS = ("started", "ended", "made")
LEAST_WIDTH = 11
WIDTHS = {"meaning": 100, "details": 100, "headline": 45, "verdict": 20, "flags": 20}
WIDTHS |= dict.fromkeys((*MOMENTS, "column", "standing"), 19)
NO_DATE = datetime(2000, 1, 1)  # so that the same records always give the same file
LOCAL_TIME = ("local time with its offset from UTC", "local time")


def _is_caseload(path: Path) -> bool:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return archive.comment == CASELOAD_MARK
    return False


CASELOAD = saving.Kind("an unchanged workbook of the caseload", _is_caseload)


def save_caseload(database: Database, path: Path) -> Path:
    """Write one workbook for everyone who has a session. Trials are left to their own exports."""
    people = [profile for profile in all_profiles(database) if all_sessions(profile)]
    if not people:
        raise UserError("No one has a session yet.")
    with saving.writing(path, CASELOAD) as scratch:
        for profile in people:
            note(profile, path)
        write_workbook(scratch, map(_sheets_of, steps(people, "Reading participants")))
        with zipfile.ZipFile(scratch, "a") as archive:
            archive.comment = CASELOAD_MARK
        for profile in people:
            note(profile, path, scratch)
    return path


def _sheets_of(profile: Profile) -> dict[str, Sheet]:
    case = case_of(profile, date.today())
    row = {**case._asdict(), "participant": profile.name, "details": case.details}
    row["flags"] = ", ".join(case.flags)
    own = sheets(measure_sessions(profile))
    del own["trials"]
    return {**own, "caseload": Sheet(dictionary.CASELOAD, [row])}


def write_workbook(scratch: Path, people: Iterable[Mapping[str, Sheet]]) -> None:
    """Write everyone's sheets, which are alike, with one person's rows after another's."""
    import xlsxwriter

    # Rows go straight to scratch files, which lie where a crash's leavings are cleared up.
    with saving.scratch_for(scratch.with_name(scratch.name.lstrip(".")), "-rows") as spill:
        spill.mkdir()
        book = xlsxwriter.Workbook(scratch, {"constant_memory": True, "tmpdir": str(spill)})
        book.set_properties({"title": "Evenmatch records", "created": NO_DATE})
        pages: dict[str, _Page] = {}
        for own in people:
            for name, sheet in own.items():
                if name not in pages:
                    pages[name] = _Page(book, name, list(sheet.columns))
                for row in sheet.rows:
                    pages[name].add(row)
        meanings = _Page(book, "dictionary", ["sheet", "column", "meaning"])
        for name, sheet in own.items():
            for column, meaning in sheet.columns.items():
                local = meaning.replace(*LOCAL_TIME)
                meanings.add({"sheet": name, "column": column, "meaning": local})
        try:
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None


class _Page:
    """A worksheet, which goes on in another when it is full."""

    def __init__(self, book: Any, name: str, columns: Sequence[str]) -> None:
        self._book, self._name, self._columns = book, name.capitalize(), columns
        self._heading = book.add_format({"bold": True})
        self._moment = book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})
        self._text = book.add_format({"num_format": "@"})
        self._count = 0
        self._begin()

    def add(self, row: Mapping[str, Any]) -> None:
        if self._row == MOST_ROWS:
            self._begin()
        for index, column in enumerate(self._columns):
            value = row[column]
            if value is None or value == "":
                continue
            if column in MOMENTS:
                local = datetime.fromisoformat(value).replace(tzinfo=None)
                self._sheet.write_datetime(self._row, index, local, self._moment)
            elif isinstance(value, str):
                self._sheet.write_string(self._row, index, value, self._text)
            else:
                self._sheet.write_number(self._row, index, float(value))
        self._row += 1

    def _begin(self) -> None:
        self._count += 1
        name = self._name if self._count == 1 else f"{self._name} {self._count}"
        self._sheet = self._book.add_worksheet(name)
        self._sheet.freeze_panes(1, 2)
        for index, column in enumerate(self._columns):
            width = WIDTHS.get(column, max(LEAST_WIDTH, len(column) + 2))
            self._sheet.set_column(index, index, width)
            self._sheet.write_string(0, index, column, self._heading)
        self._row = 1
