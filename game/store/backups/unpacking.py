"""Opening a backup: unpacking it within limits, checking it, and bringing it up to date."""

import sqlite3
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.core.errors import UserError
from game.core.files import disk, saving
from game.core.files.damage import Damaged, guarding, parsing
from game.core.files.paths import PROFILES, real
from game.core.plugins.mode_entry import all_modes
from game.store import programmes, schema
from game.store.backups import handouts
from game.store.backups.packing import FILES, MOST_BYTES, is_carried
from game.store.database import Database
from game.store.folders import BACKUP_RECORDS
from game.store.identity import UID
from game.store.lists import (
    HOME,
)
from game.store.prescriptions import prescriptions_in
from game.store.upgrading import owning_up

MOST_FILES = 100_000
PIECE_BYTES = 1 << 20


class Unpacked(NamedTuple):
    """A backup's rows under today's schema. ``id``, ``name`` and ``uid`` are its profile's."""

    path: Path
    rows: sqlite3.Connection
    files: Path
    id: int
    name: str
    uid: str
    made: date
    is_handout: bool
    list: str

    @property
    def is_from_home(self) -> bool:
        return self.list == HOME and not self.is_handout


def open_backup(path: Path) -> zipfile.ZipFile:
    with _reading(path), parsing():
        return zipfile.ZipFile(path)


@contextmanager
def unpacked(database: Database, archive: zipfile.ZipFile) -> Iterator[Unpacked]:
    """Yield a backup's checked contents, from a scratch folder that is then removed."""
    path = Path(str(archive.filename))
    with archive, _workspace(database) as work:
        _unpack(archive, path, work)
        with closing(schema.connect(work / BACKUP_RECORDS)) as rows:
            with checking_rows(path):
                schema.check(rows, path)
                rows.execute("PRAGMA journal_mode = MEMORY")
                with owning_up(path):
                    schema.migrate(rows)
                schema.read_every_row(rows)  # or copying them would blame the store
                row, name, uid, kind = _only_profile(rows)
                with parsing():
                    made = date(*archive.getinfo(BACKUP_RECORDS).date_time[:3])
                is_handout = handouts.is_handout(archive)
                if is_handout and not prescriptions_in(rows):
                    raise Damaged("it prescribes nothing")
                rows.execute("DELETE FROM summaries")
                rows.execute("UPDATE prescriptions SET writing = ''")
            for mode in all_modes():
                if mode.checker and (problem := mode.load(mode.checker)(rows)):
                    raise UserError(f"{path} is damaged: {problem}. Nothing has changed.")
            yield Unpacked(path, rows, work / FILES, row, name, uid, made, is_handout, kind)


def damaged(path: Path) -> UserError:
    return UserError(f"{path} is damaged or is not an Evenmatch backup. Nothing has changed.")


@contextmanager
def _workspace(database: Database) -> Iterator[Path]:
    """A scratch folder within the data folder, where what a crash leaves is found and removed."""
    if database.folder is None:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
        return
    with database.explaining(), saving.scratch_for(database.folder / PROFILES / "restore") as work:
        disk.make_folder(work)
        yield work


def _unpack(archive: zipfile.ZipFile, path: Path, work: Path) -> None:
    entries = archive.infolist()
    if len(entries) > MOST_FILES or sum(entry.file_size for entry in entries) > MOST_BYTES:
        raise UserError(
            f"{path} unpacks to more than {MOST_BYTES / 1e9:g} GB or {MOST_FILES:,} files."
        )
    if BACKUP_RECORDS not in archive.namelist():
        raise damaged(path)
    for entry in entries:
        place = real(work / entry.filename)
        inside = any(real(work / each) in place.parents for each in (FILES, programmes.FOLDER))
        is_file = inside and is_carried(Path(entry.filename))
        if (is_file and not entry.is_dir()) or entry.filename == BACKUP_RECORDS:
            disk.make_folder(place.parent)
            with place.open("wb") as file:
                file.writelines(_pieces(archive, entry, path))
            if is_file:
                disk.flush(place)


def _pieces(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, path: Path) -> Iterator[bytes]:
    with _reading(path), parsing(), archive.open(entry) as member:
        while piece := member.read(PIECE_BYTES):
            yield piece


def _only_profile(rows: sqlite3.Connection) -> sqlite3.Row:
    profiles: list[sqlite3.Row] = rows.execute(
        "SELECT id, name, uid, list FROM profiles"
    ).fetchall()
    if len(profiles) != 1 or not all(isinstance(text, str) for text in profiles[0][1:]):
        raise Damaged("it does not hold one profile")
    if not UID.fullmatch(profiles[0]["uid"]) or rows.execute("PRAGMA foreign_key_check").fetchone():
        raise Damaged("its rows do not hang together")
    return profiles[0]


@contextmanager
def checking_rows(path: Path) -> Iterator[None]:
    """Blame the backup for rows that SQLite finds unsound, and for nothing else."""
    try:
        yield
    except Damaged:
        raise damaged(path) from None
    except sqlite3.DatabaseError as error:
        # The copy is our own, so only a bad header can make it read-only.
        is_unsound = isinstance(error, sqlite3.IntegrityError) or "readonly database" in str(error)
        if is_unsound or schema.is_damage(error):
            raise damaged(path) from None
        raise


def _reading(path: Path) -> AbstractContextManager[None]:
    return guarding(path, lambda _: str(damaged(path)))
