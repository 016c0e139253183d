"""Profiles' folders: telling whose files are whose, and setting aside those of no one here."""

import html
import os
import re
import sqlite3
import zipfile
import zlib
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from game.core.paths import SET_ASIDE
from game.core.saving import flush, head, make_folder
from game.store.identity import name_key

BACKUP_SUFFIX, BACKUP_RECORDS = ".evenmatch", "records.sqlite"
NAMES_BYTES = 1 << 20  # of a backup's records; the profile's own row lies well within them
_REPORT_TITLE = re.compile(rb"<title>(?:Simulated reaching|Reaching) report: (.*)</title>")


def set_aside(root: Path, path: Path) -> str:
    """Move something whose owner is unknown to where nothing adopts or deletes it, and say so."""
    make_folder(root / SET_ASIDE)
    places = (root / SET_ASIDE / f"{path.name}{f'-{copy}' * (copy > 1)}" for copy in count(1))
    place = path.rename(next(each for each in places if not os.path.lexists(each)))
    flush(place.parent)
    return f"{path.relative_to(root)} belongs to no profile here, so it was moved to {place}."


def reported_name(path: Path) -> str | None:
    """Whom a file is a progress report on, if it is one."""
    found = _REPORT_TITLE.search(head(path))
    return html.unescape(found[1].decode(errors="replace")) if found else None


def is_anothers(path: Path, name: str) -> bool:
    """Whether a report or backup names someone else, as one in a numbered folder may."""
    if path.suffix == BACKUP_SUFFIX:
        named = _backed_up_name(path)
    else:
        named = reported_name(path) if path.suffix == ".html" else None
    return named is not None and name_key(named) != name_key(name)


def _backed_up_name(path: Path) -> str | None:
    with (
        suppress(zipfile.BadZipFile, zlib.error, sqlite3.Error, EOFError, LookupError, MemoryError),
        zipfile.ZipFile(path) as archive,
        archive.open(BACKUP_RECORDS) as records,
        closing(sqlite3.connect(":memory:")) as start,
    ):
        start.deserialize(records.read(NAMES_BYTES))
        start.execute("PRAGMA writable_schema = ON")  # lets it read a file that is cut short
        return str(start.execute("SELECT name FROM profiles").fetchall()[0][0])
    return None
