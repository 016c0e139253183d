"""Backups: a zip of one profile's rows as a SQLite file, beside the files in its folder.

The rows carry their schema's version, so a later Evenmatch migrates them as it restores them.
Both directions go through the disk, so memory does not grow with the records.
"""

import filecmp
import os
import sqlite3
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.core.errors import UserError
from game.core.files import disk, saving
from game.core.files.damage import Damaged, guarding, parsing
from game.core.files.disk import files_in
from game.core.files.paths import PROFILES, real
from game.core.files.saving import Kind
from game.core.plugins.mode_entry import all_modes
from game.store import programmes, schema
from game.store.backups import handouts
from game.store.backups.adding_sessions import add_sessions
from game.store.database import Database
from game.store.folders import BACKUP_RECORDS, BACKUP_SUFFIX, is_anothers
from game.store.identity import UID, digest, name_key, new_uid
from game.store.lists import (
    HOME,
    LATEST_SESSION,
    THERAPY,
    is_a_home_computer,
    is_at_home,
    latest_session,
)
from game.store.prescriptions import prescriptions, prescriptions_in
from game.store.profiles import NameTaken, Profile, name_columns, profile_with
from game.store.saved_files import LIST_NAME, writing_for
from game.store.tables import copy_profile
from game.store.upgrading import owning_up

BACKUP = Kind("a backup", None)
FILES = "files/"
ARRIVING = ".arriving"  # a restored folder's ending, until its rows are committed
MOST_BYTES = 10**9  # unpacked
MOST_FILES = 100_000
PIECE_BYTES = 1 << 20
_AS_THE_CLINICS = (
    "UPDATE profiles SET list = ?, preferences = json_remove(preferences, "
    "'$.therapy.sent_programme', '$.therapy.sent_pain', '$.therapy.clinic_sessions') "
    "WHERE list = ? AND id = ?"
)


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


def back_up(profile: Profile, path: Path) -> Path:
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
        saving.partial(real(path), "-rows") as records,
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


def open_backup(path: Path) -> zipfile.ZipFile:
    with _reading(path), parsing():
        return zipfile.ZipFile(path)


@contextmanager
def unpacked(database: Database, archive: zipfile.ZipFile) -> Iterator[Unpacked]:
    path = Path(str(archive.filename))
    with archive, _workspace(database) as work:
        _unpack(archive, path, work)
        with closing(schema.connect(work / BACKUP_RECORDS)) as rows:
            with _checking_rows(path):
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
    with unpacked(database, open_backup(backup) if isinstance(backup, Path) else backup) as found:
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
        with _checking_rows(found.path):
            if not stays_home:
                rows.execute(_AS_THE_CLINICS, (THERAPY, HOME, found.id))
                if name is not None and name_key(name) != name_key(found.name):
                    rows.execute("UPDATE sessions SET uid = digest(?, uid)", [uid := new_uid()])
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
                others = (place.with_stem(f"{place.stem}-{copy}") for copy in count(2))
                while os.path.lexists(place):
                    place = next(others)
                disk.move(file, place)
        disk.remove(folder)
    disk.flush(own.parent)


def _mends_home_copy(profile: Profile, found: Unpacked, as_clinic: bool) -> bool:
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
    """At home, a backup is most likely the wrong file, and must not make the computer a clinic."""
    here_at_home = bool(same and is_at_home(same))
    if found.is_from_home and here_at_home:
        what = f"the file that {found.name} saved to bring back to the clinic"
    elif found.list == THERAPY and (here_at_home or is_a_home_computer(database)):
        what = "a clinic's backup, and this computer is for practice at home"
    else:
        return
    raise UserError(f"{found.path.name} is {what}. Nothing has changed. {handouts.WANTED}")


def _own_files(profile: Profile) -> dict[str, Path]:
    if not (own := profile.folder):
        return {}
    return {
        FILES + name: own / name
        for name in files_in(own)
        if (own / name).is_file() and _is_carried(Path(name))
    }


def _is_carried(name: Path) -> bool:
    partial = any(map(saving.is_partial, (name, *name.parents)))
    return not (partial or name.name == LIST_NAME or name.suffix == BACKUP_SUFFIX)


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
def _workspace(database: Database) -> Iterator[Path]:
    """In the data folder, so that what a crash leaves is found and removed."""
    if database.folder is None:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
        return
    with database.explaining(), saving.partial(database.folder / PROFILES / "restore") as work:
        disk.make_folder(work)
        yield work


@contextmanager
def _arriving(database: Database, files: Path, uid: str) -> Iterator[None]:
    """The files become the profile's only if the rows are committed."""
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
        is_file = inside and _is_carried(Path(entry.filename))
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
def _checking_rows(path: Path) -> Iterator[None]:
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


def damaged(path: Path) -> UserError:
    return UserError(f"{path} is damaged or is not an Evenmatch backup. Nothing has changed.")


def _reading(path: Path) -> AbstractContextManager[None]:
    return guarding(path, lambda _: str(damaged(path)))
