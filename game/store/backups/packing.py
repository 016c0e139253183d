"""Making a backup: a zip of one profile's rows as a SQLite file, beside the files in its folder.

The rows carry their schema's version, so a later Evenmatch migrates them as it restores them.
Both directions go through the disk, so memory does not grow with the records.
"""

import sqlite3
import zipfile
from contextlib import closing, suppress
from pathlib import Path

from game.core.errors import UserError
from game.core.files import saving
from game.core.files.disk import files_in
from game.core.files.paths import real
from game.core.files.saving import Kind
from game.store import programmes, schema
from game.store.backups import handouts
from game.store.folders import BACKUP_RECORDS, BACKUP_SUFFIX
from game.store.lists import (
    latest_session,
)
from game.store.prescriptions import prescriptions
from game.store.profiles import Profile
from game.store.saved_files import LIST_NAME, writing_for
from game.store.tables import copy_profile

BACKUP = Kind("a backup", None)
FILES = "files/"
MOST_BYTES = 10**9  # unpacked


def back_up(profile: Profile, path: Path) -> Path:
    """Write a profile's backup to a new file, and note how far they are backed up."""
    database, latest = profile.database, latest_session(profile)
    pack(profile, path, BACKUP, profile, _own_files(profile) | programmes.files_of(profile))
    # One in the data folder would be lost along with it, so it leaves a backup overdue.
    if latest and database.folder and not real(path).is_relative_to(real(database.folder)):
        with suppress(UserError), database.locked():
            profile.update(backed_up_to=latest)
    return path


def pack(owner: Profile, path: Path, kind: Kind, source: Profile, files: dict[str, Path]) -> None:
    """Write ``source``'s rows as a file of ``owner``'s. It is a handout if the two differ."""
    with (
        writing_for(owner, path, kind) as scratch,
        saving.scratch_for(real(path), "-rows") as records,
    ):
        _copy_out(source, records)
        if sum(file.stat().st_size for file in (records, *files.values())) > MOST_BYTES:
            raise UserError(
                f"{owner.label} has more than the {MOST_BYTES / 1e9:g} GB that a backup can "
                f"hold. Close Evenmatch and copy the whole of {owner.database.folder} instead."
            )
        with zipfile.ZipFile(
            scratch, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
        ) as archive:
            archive.comment = owner.uid.encode()
            for name, file in {BACKUP_RECORDS: records, **files}.items():
                archive.write(file, name)
            if source is not owner:
                archive.writestr(
                    handouts.MARK, handouts.MARK_TEXT.format(prescriptions(source)[-1].issued)
                )


def backed_up_uid(path: Path) -> str:
    """Whose backup a file is, or nothing if it does not say."""
    with suppress(zipfile.BadZipFile, ValueError), zipfile.ZipFile(path) as archive:
        return archive.comment.decode()
    return ""


def is_carried(name: Path) -> bool:
    """Whether a file of this name in a profile's folder goes into their backup."""
    partial = any(map(saving.is_partial, (name, *name.parents)))
    return not (partial or name.name == LIST_NAME or name.suffix == BACKUP_SUFFIX)


def _own_files(profile: Profile) -> dict[str, Path]:
    if not (own := profile.folder):
        return {}
    return {
        FILES + name: own / name
        for name in files_in(own)
        if (own / name).is_file() and is_carried(Path(name))
    }


def _copy_out(profile: Profile, path: Path) -> None:
    with profile.database.transaction() as source:
        try:
            with closing(schema.connect(path)) as copy:
                copy.execute("PRAGMA journal_mode = MEMORY")
                copy.execute("PRAGMA synchronous = OFF")
                schema.migrate(copy)
                with copy:
                    copy.execute("BEGIN")
                    copy_profile(source, profile.id, copy)
        except sqlite3.OperationalError as error:
            if schema.is_a_mistake(error):
                raise
            raise UserError(f"Cannot write a backup in {path.parent}: {error}.") from None
