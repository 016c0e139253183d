"""Opening the records, and finishing whatever a crash or an earlier version left half done."""

from contextlib import suppress
from pathlib import Path

from game.core.errors import UserError
from game.core.files import disk, saving
from game.core.files.paths import PROFILES, SET_ASIDE, home
from game.store import programmes
from game.store.backups import handouts
from game.store.backups.restoring import ARRIVING, move_in
from game.store.database import Database
from game.store.deleting import erase_the_forgotten, is_erasing
from game.store.folders import is_anothers, set_aside
from game.store.profiles import Profile, all_profiles
from game.store.saved_files import listed, write_list


def open_records(writer: bool = True) -> Database:
    """The records in the data folder. A reader clears up too, unless a writer is running."""
    database = Database(home(), writer)
    root = database.folder
    if root and database.is_in_place and _is_untidy(database, root):
        try:
            with database.locked(), database.explaining():
                _tidy(database, root)
        except UserError as error:
            if writer:
                database.notices.append(f"Evenmatch could not finish clearing up. {error}")
    return database


def _is_untidy(database: Database, root: Path) -> bool:
    owners = {profile.uid for profile in all_profiles(database)}
    return (
        is_erasing(database)
        or handouts.is_being_written(database)
        or bool(programmes.tied_to_a_place(database))
        or bool(database.rows("SELECT 1 FROM numbered_folders"))
        or any(path.name not in owners for path in _folders(root / PROFILES))
        or any(path.name in owners for path in _folders(root / SET_ASIDE))
    )


def _tidy(database: Database, root: Path) -> None:
    """Finish handouts, restores and deletions, and move each folder to its owner."""
    handouts.settle_handouts(database)
    for profile in programmes.tied_to_a_place(database):
        programmes.untie(profile, root)
    profiles = all_profiles(database)
    numbered = {row[0] for row in database.rows("SELECT number FROM numbered_folders")}
    for profile in profiles:
        if profile.id in numbered and (folder := root / PROFILES / str(profile.id)).is_dir():
            _part_from_anothers(profile, root, folder)
            move_in(folder, root / PROFILES / profile.uid)
    database.rows("DELETE FROM numbered_folders")
    owners = {profile.uid for profile in profiles}
    for folder in (*_folders(root / PROFILES), *_folders(root / SET_ASIDE)):
        owner = folder.name.removesuffix(ARRIVING)
        if owner in owners and folder != root / PROFILES / owner:
            move_in(folder, root / PROFILES / owner)
        elif folder.name.endswith(ARRIVING) or saving.is_partial(folder):
            disk.remove(folder)  # of a restore that was killed; the backup still has it all
    if is_erasing(database):
        erase_the_forgotten(database)
    for folder in _folders(root / PROFILES):
        if folder.name not in owners:
            database.notices.append(set_aside(root, folder))


def _part_from_anothers(profile: Profile, root: Path, folder: Path) -> None:
    """Set aside other people's files in one of 0.1.0's folders, whose numbers were reused."""
    entries = listed(folder)
    for path in sorted(folder.rglob("*")):
        if path.is_file() and is_anothers(path, profile.name):
            profile.database.notices.append(set_aside(root, path))
    own = {}
    for name, digests in entries.items():
        with suppress(OSError):
            if not is_anothers(root / name, profile.name):
                own[name] = digests
    if own != entries:
        write_list(folder, own)


def _folders(place: Path) -> list[Path]:
    return sorted(path for path in place.glob("*") if path.is_dir())
