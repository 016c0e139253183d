"""Profiles' folders: telling whose files are whose, and setting aside those of no one here."""

import html
import os
import re
import sqlite3
import zipfile
import zlib
from contextlib import closing, suppress
from pathlib import Path

from game.core.files.disk import flush, make_folder, move
from game.core.files.numbering import numbered
from game.core.files.paths import SET_ASIDE
from game.core.files.saving import head
from game.store.identity import name_key

BACKUP_SUFFIX, BACKUP_RECORDS = ".evenmatch", "records.sqlite"
NAMES_BYTES = 1 << 20  # of a backup's records; the profile's own row lies well within them
_REPORT_TITLE = re.compile(rb"<title>(?:Simulated reaching|Reaching) report: (.*)</title>")
_REPORT_OWNER = re.compile(rb'<meta name="evenmatch-profile" content="([0-9a-f]+)">')


def set_aside(root: Path, path: Path) -> str:
    """Move something whose owner is unknown to where nothing adopts or deletes it, and say so."""
    make_folder(root / SET_ASIDE)
    places = (root / SET_ASIDE / name for name in numbered(path.name))
    place = move(path, next(each for each in places if not os.path.lexists(each)))
    flush(place.parent)
    return f"{path.relative_to(root)} belongs to no profile here, so it was moved to {place}."


def reported_name(path: Path) -> str | None:
    """Whom a file is a progress report on, if it is one."""
    found = _REPORT_TITLE.search(head(path))
    return html.unescape(found[1].decode(errors="replace")) if found else None


def reported_uid(path: Path) -> str:
    found = _REPORT_OWNER.search(head(path))
    return found[1].decode() if found else ""


def named_in(path: Path) -> str | None:
    """The name that a report or a backup is under."""
    return _backed_up_name(path) if head(path).startswith(b"PK") else reported_name(path)


def is_anothers(path: Path, name: str) -> bool:
    """Whether a report or backup names someone else, as one in a numbered folder may."""
    named = named_in(path)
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
