"""Restoring a backup as a profile."""

import filecmp
import os
import sqlite3
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.core.errors import UserError
from game.core.files import disk
from game.core.files.disk import files_in
from game.core.files.numbering import numbered
from game.core.files.paths import PROFILES
from game.store import programmes
from game.store.backups import handouts
from game.store.backups.adding_sessions import add_sessions
from game.store.backups.unpacking import Unpacked, checking_rows, damaged, open_backup, unpacked
from game.store.database import Database
from game.store.folders import is_anothers
from game.store.identity import digest, name_key, new_uid
from game.store.lists import (
    HOME,
    LATEST_SESSION,
    THERAPY,
    is_a_home_computer,
    is_at_home,
)
from game.store.profiles import NameTaken, Profile, name_columns, profile_with
from game.store.saved_files import note_opened
from game.store.tables import copy_profile

ARRIVING = ".arriving"  # a restored folder's ending, until its rows are committed
_AS_THE_CLINICS = (
    "UPDATE profiles SET list = ?, preferences = json_remove(preferences, "
    "'$.therapy.sent_programme', '$.therapy.sent_pain', '$.therapy.clinic_sessions') "
    "WHERE list = ? AND id = ?"
)


def restore(
    database: Database,
    backup: Path | zipfile.ZipFile,
    name: str | None = None,
    as_clinic: bool = False,
) -> Profile:
    """Add a backup as a profile. Under another ``name``, it is someone new. Nothing is replaced.

    A handout is always the same person, and a later one renews the set-up of their home copy.
    A file from home stays a home copy, unless ``as_clinic`` or it is restored beside the clinic's.
    If their home copy is here, it gains any sessions that it lacks, or with ``as_clinic`` it
    becomes the clinic's record.
    """
    archive = open_backup(backup) if isinstance(backup, Path) else backup
    profile = _restore(database, archive, name, as_clinic)
    note_opened(profile, Path(str(archive.filename)))
    return profile


def _restore(
    database: Database, archive: zipfile.ZipFile, name: str | None, as_clinic: bool
) -> Profile:
    with unpacked(database, archive) as found:
        rows, uid = found.rows, found.uid
        same = profile_with(database, "uid", uid)
        if same and is_at_home(same) and _mends_home_copy(same, found, as_clinic):
            return same
        if found.is_handout:
            handouts.note_opening(rows)
            if same:
                return handouts.renew(same, rows, found.path)
        elif not as_clinic:
            _refuse_at_home(database, found, same)
        stays_home = found.is_handout or (found.is_from_home and not (same or as_clinic))
        with checking_rows(found.path):
            if not stays_home:
                rows.execute(_AS_THE_CLINICS, (THERAPY, HOME, found.id))
                if name is not None and name_key(name) != name_key(found.name):
                    uid = new_uid()
                    rows.execute("UPDATE sessions SET uid = digest(?, uid)", [uid])
                    rows.execute("DELETE FROM unfinished_ratings")
            rows.execute(f"UPDATE profiles SET last_treated = 0, backed_up_to = ({LATEST_SESSION})")
            codes = [code for (code,) in rows.execute("SELECT code FROM participants")]
        own = _free_name(database, found.name if name is None else name, uid)
        for file in found.files.rglob("*"):
            if file.is_file() and is_anothers(file, found.name):
                disk.remove(file)
        with _arriving(database, found.files, uid), database.transaction() as connection:
            try:
                row = copy_profile(rows, found.id, connection, uid=uid, last_used=0, **own)
            except sqlite3.IntegrityError:
                raise damaged(found.path) from None
            for token in (uid, *codes):
                connection.execute("DELETE FROM forgotten WHERE digest = ?", [digest(token)])
            restored = Profile(database, row, own["name"], uid)
            programmes.take_from_backup(restored, found.files.parent)
    return restored


def move_in(folder: Path, own: Path) -> None:
    """Make ``folder`` a profile's ``own``, beside whatever that already holds."""
    disk.make_folder(own.parent)
    if not own.exists():
        disk.move(folder, own)
    else:
        for name in files_in(folder):
            file, place = folder / name, own / name
            if not (place.is_file() and filecmp.cmp(file, place, shallow=False)):
                disk.make_folder(place.parent)
                places = map(place.with_stem, numbered(place.stem))
                disk.move(file, next(each for each in places if not os.path.lexists(each)))
        disk.remove(folder)
    disk.flush(own.parent)


def _mends_home_copy(profile: Profile, found: Unpacked, as_clinic: bool) -> bool:
    """Make a home copy the clinic's, or add what it lacks. Returns whether either was done."""
    if as_clinic:
        with profile.database.transaction():
            profile.database.rows(_AS_THE_CLINICS, THERAPY, HOME, profile.id)
            handouts.put_back_set_up(profile)
        return True
    try:
        return found.is_from_home and bool(add_sessions(profile, found.rows))
    except sqlite3.IntegrityError:
        raise damaged(found.path) from None


def _refuse_at_home(database: Database, found: Unpacked, same: Profile | None) -> None:
    """Refuse a backup at home, where it is most likely the wrong file and would make a clinic."""
    here_at_home = bool(same and is_at_home(same))
    if found.is_from_home and here_at_home:
        what = f"the file that {found.name} saved to bring back to the clinic"
    elif found.list == THERAPY and (here_at_home or is_a_home_computer(database)):
        what = "a clinic's backup, and this computer is for practice at home"
    else:
        return
    raise UserError(f"{found.path.name} is {what}. Nothing has changed. {handouts.WANTED}")


def _free_name(database: Database, name: str, uid: str) -> dict[str, str]:
    try:
        if same := profile_with(database, "uid", uid):
            advice = "To add its sessions to theirs, use Bring back, or merge."
            raise NameTaken(f"There is already a profile called '{same.name}'. {advice}")
        return name_columns(database, name)
    except NameTaken as taken:
        raise NameTaken(
            f"{taken} It has not been changed. Restore the backup under another name."
        ) from None


@contextmanager
def _arriving(database: Database, files: Path, uid: str) -> Iterator[None]:
    """Hold the files back, and give them to the profile only if the rows are committed."""
    if not (database.folder and files.is_dir()):
        yield
        return
    own = database.folder / PROFILES / uid
    waiting = disk.move(files, own.with_name(uid + ARRIVING))
    disk.flush(own.parent)
    try:
        yield
    except BaseException:
        if not profile_with(database, "uid", uid):
            disk.remove(waiting)
        raise
    with suppress(OSError):  # the next start moves it
        move_in(waiting, own)
