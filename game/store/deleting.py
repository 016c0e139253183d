"""Deleting a person. Their rows go in one step; their files follow, after a crash if need be."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Protocol

from game.core.errors import UserError
from game.core.files import disk, saving
from game.core.files.paths import LOCK_NAME, PROFILES, SET_ASIDE, STORE_NAME, real
from game.core.files.saving_folders import CHECKSUMS, read_checksums, remove_files
from game.core.plugins.mode_entry import all_modes
from game.store.backups.packing import backed_up_uid
from game.store.database import Database
from game.store.folders import named_in, reported_uid
from game.store.identity import UID_LETTERS, digest, name_key
from game.store.lists import is_at_home
from game.store.prescriptions import prescriptions
from game.store.profiles import Profile, is_forgotten
from game.store.saved_files import remove_saved
from game.store.upgrading import remove_old_copy

MOST_NAMED = 5
AT_HOME = (
    "Their home computer keeps its own copy. So may any stick or message that carried files to "
    "or from it."
)
SEARCHED, MOST_SEARCHED_BYTES = (".csv", ".json", ".txt", ".html"), 20_000_000


class Eraser(Protocol):
    """A mode's part in deleting someone whom it knows by a code."""

    def codes_to_forget(self, profile: Profile) -> list[str]:
        """Return the codes by which the mode knows them."""

    def what_remains(self, profile: Profile) -> str:
        """A sentence on whatever deleting them cannot reach."""

    def take_out_of(self, database: Database, path: Path) -> None:
        """Write a file in the data folder again without the forgotten, if it is the mode's."""


@cache
def _erasers() -> list[Eraser]:
    return [mode.load(mode.eraser)() for mode in all_modes() if mode.eraser]


def delete_profile(profile: Profile) -> str:
    """Remove a profile and all that the data folder holds of them, and say what was done."""
    database, name = profile.database, profile.label
    remains = [each.what_remains(profile) for each in _erasers()]
    if prescriptions(profile) and not is_at_home(profile):
        remains.append(AT_HOME)
    codes = [code for each in _erasers() for code in each.codes_to_forget(profile)]
    sessions = database.rows("SELECT uid FROM sessions WHERE profile_id = ?", profile.id)
    try:
        with database.transaction() as connection:
            for token in (profile.uid, *codes):
                connection.execute(
                    "INSERT OR REPLACE INTO forgotten VALUES (?, 0)", [digest(token)]
                )
            connection.execute("DELETE FROM profiles WHERE id = ?", (profile.id,))
    except UserError as error:
        raise UserError(f"{error} {name} has not been deleted, and nothing has changed.") from None
    try:
        left = erase_the_forgotten(database)
    except UserError as error:
        return (
            f"Deleted {name}, but traces are still in the data folder. {error} Evenmatch will "
            "remove them when it next starts."
        )
    left += _mentioning(profile, [profile.uid, *codes, *(uid for (uid,) in sessions)])
    return " ".join(filter(None, (f"Deleted {name}.", _naming_what_is_left(left), *remains)))


def _naming_what_is_left(files: Sequence[Path]) -> str:
    if not files:
        return ""
    named = ", ".join(map(str, files[-MOST_NAMED:]))
    if others := files[:-MOST_NAMED]:
        folders = dict.fromkeys(str(path.parent) for path in others)
        named += f" and {len(others)} more in {', '.join(folders)}"
    return f"These files may still hold their data, and were not touched: {named}."


def is_erasing(database: Database) -> bool:
    return bool(database.rows("SELECT 1 FROM forgotten WHERE NOT erased"))


def erase_the_forgotten(database: Database) -> list[Path]:
    """Remove every file of those who were deleted. Returns those outside the data folder."""
    left: list[Path] = []
    if root := database.folder:
        with database.explaining():
            remove_old_copy(root)
            own = list(_folders_of_the_forgotten(database, root))
            for path in sorted(root.rglob("*")):
                if saving.is_partial(path):
                    disk.remove(path)
                elif _is_a_users_file(path) and not _remove_if_theirs(database, root, path):
                    for each in _erasers():
                        each.take_out_of(database, path)
            for folder in own:
                left += remove_saved(root, folder)
                disk.remove(folder)
                disk.flush(folder.parent)
    database.compact()
    database.rows("UPDATE forgotten SET erased = 1")
    return left


def _mentioning(profile: Profile, traces: Sequence[str]) -> Iterator[Path]:
    """Files in the data folder that someone has copied or edited, and so are not ours to remove."""
    pattern = re.compile("|".join(traces).encode())
    for path in sorted(profile.database.folder.rglob("*")) if profile.database.folder else ():
        with suppress(OSError):
            if _is_a_users_file(path):
                named = name_key(named_in(path) or "") == name_key(profile.name)
                readable = path.suffix in SEARCHED and path.stat().st_size <= MOST_SEARCHED_BYTES
                if named or (readable and pattern.search(path.read_bytes())):
                    yield path


def _folders_of_the_forgotten(database: Database, root: Path) -> Iterator[Path]:
    for place in (PROFILES, SET_ASIDE):
        for folder in (root / place).glob("*"):
            if is_forgotten(database, folder.name[:UID_LETTERS]):
                yield folder


def _is_a_users_file(path: Path) -> bool:
    """Whether it is a file, and not one of the store's own.

    Those must not even be opened, since closing a file drops this program's locks on it.
    """
    return path.is_file() and not real(path).name.startswith((STORE_NAME, LOCK_NAME))


def _remove_if_theirs(database: Database, root: Path, path: Path) -> bool:
    """Remove a report, export or backup that names someone deleted. Returns whether it did."""
    names = [path.name]
    if path.name == CHECKSUMS:
        owner, listed = read_checksums(path.parent)
        names = [*listed, CHECKSUMS]
    else:
        owner = backed_up_uid(path) or reported_uid(path)
    if theirs := bool(owner) and is_forgotten(database, owner):
        remove_files(root, [(path.parent / name).relative_to(root).as_posix() for name in names])
    return theirs
