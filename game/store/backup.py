"""Backups: a zip of one profile's rows as a SQLite file, beside the files in its folder.

The rows carry their schema's version, so a later Evenmatch migrates them as it restores them.
"""

import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.core.errors import UserError
from game.core.paths import writing
from game.store.database import Database, bring_up_to_date
from game.store.profiles import Profile, create_profile, find_profile
from game.store.saved_files import LIST_NAME
from game.store.tables import copy_profile

SUFFIX = ".evenmatch"
RECORDS, FILES = "records.sqlite", "files/"
MOST_BYTES = 10**9  # unpacked; the records are read into memory


class NameTaken(UserError):
    """The backup's name belongs to a profile that is already here."""


def back_up(profile: Profile, path: Path) -> None:
    if path.exists():
        raise UserError(f"{path} already exists, and a backup never replaces a file.")
    with closing(Database(None)) as copy:
        with profile.database.transaction() as source, copy.transaction() as into:
            source.execute("BEGIN")  # one view of the records, even if a session is adding to them
            copy_profile(source, profile.id, into)
        records = copy.connection.serialize()
    own = profile.folder
    files = {
        FILES + file.relative_to(own).as_posix(): file
        for file in (sorted(own.rglob("*")) if own else ())
        if own and file.is_file() and file.name != LIST_NAME and file.suffix != SUFFIX
    }
    if len(records) + sum(file.stat().st_size for file in files.values()) > MOST_BYTES:
        raise UserError(
            f"{profile.name} has more than the {MOST_BYTES / 1e9:g} GB that a backup can hold. "
            f"Close Evenmatch and copy the whole of {profile.database.folder} instead."
        )
    with (
        writing(path) as scratch,
        zipfile.ZipFile(scratch, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        archive.writestr(RECORDS, records)
        for name, file in files.items():
            archive.write(file, name)


def restore(database: Database, path: Path, name: str | None = None) -> Profile:
    """Add a backup as a new profile, under its own name or ``name``. Nothing is replaced."""
    with closing(sqlite3.connect(":memory:")) as backed_up, closing(Database(None)) as checked:
        with _reading(path), zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MOST_BYTES:
                raise UserError(f"{path} unpacks to more than {MOST_BYTES / 1e9:g} GB.")
            files = {entry: archive.read(entry) for entry in archive.namelist()}
            backed_up.deserialize(files.pop(RECORDS) or b"empty")
            bring_up_to_date(backed_up, path)
            ((old_id, old_name),) = backed_up.execute("SELECT id, name FROM profiles").fetchall()
            # A trial run, so that a fault in the backup is never blamed on the records here.
            named = create_profile(checked, str(old_name) if name is None else name)
            (key,) = checked.rows("SELECT name_key FROM profiles")[0]
            named.delete()
            row = {"name": named.name, "name_key": key, "last_used": 0}
            checked_id = copy_profile(backed_up, old_id, checked.connection, **row)
        if existing := find_profile(database, named.name):
            raise NameTaken(
                f"'{existing.name}' is already on this computer, and has not been changed. "
                "Restore the backup under another name."
            )
        with database.transaction() as connection:
            new_id = copy_profile(checked.connection, checked_id, connection)
            profile = Profile(database, new_id, named.name)
            if profile.folder:
                _unpack(files, profile.folder)
    return profile


def _unpack(files: dict[str, bytes], folder: Path) -> None:
    try:
        for entry, content in files.items():
            path = (folder / entry.removeprefix(FILES)).resolve()
            wanted = entry.startswith(FILES) and not entry.endswith("/") and path.name != LIST_NAME
            if wanted and folder.resolve() in path.parents:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except (
        zipfile.BadZipFile,
        zlib.error,
        sqlite3.Error,
        EOFError,
        KeyError,
        OSError,
        RuntimeError,  # encrypted, or packed in a way that zipfile lacks
        ValueError,
    ):
        raise UserError(
            f"{path} is damaged or is not an Evenmatch backup. Nothing was restored."
        ) from None
