"""Saving a profile's files so that deleting the profile can find them again.

Its folder holds a list of them. A file is listed with its digests, by which it is known
not to have been replaced since. One in the data folder is removed with the profile. One elsewhere
is only named then, though a partial copy that a crash left beside it is removed. A file from
elsewhere that was restored or merged is listed too.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from game.core.errors import UserError
from game.core.files import saving
from game.core.files.paths import real
from game.core.files.saving import Kind
from game.core.files.saving_folders import CHECKSUMS, digest, read_checksums, remove_files
from game.store.identity import UID_LETTERS
from game.store.profiles import Profile

LIST_NAME = "saved-elsewhere.json"


def check_for(profile: Profile, path: Path | None, kind: Kind) -> None:
    saving.check((path, replace(kind, folder=profile.folder)))


@contextmanager
def writing_for(profile: Profile, path: Path, kind: Kind) -> Iterator[Path]:
    """As ``writing``, for a file about one person."""
    with saving.writing(path, replace(kind, folder=profile.folder)) as scratch:
        note(profile, path)
        yield scratch
        note(profile, path, scratch)


def note(profile: Profile, path: Path, content: Path | None = None) -> None:
    """List ``path`` before it is written, and again with the ``content`` that is to replace it."""
    if not (profile.database.is_in_place and profile.database.folder and profile.folder):
        return
    root, path = real(profile.database.folder), real(path)
    if path.is_relative_to(real(profile.folder)) or (path.exists() and path.is_char_device()):
        return
    entries, inside = listed(profile.folder), path.is_relative_to(root)
    name = path.relative_to(root).as_posix() if inside else str(path)
    digests = entries.get(name, "").split()[-1:]  # until the move, the old file is theirs too
    if content:
        digests.append(digest(content))
    if content or not (inside or name in entries):
        try:
            write_list(profile.folder, {**entries, name: " ".join(digests)})
        except UserError:
            if inside:  # otherwise, a full or read-only disk is the very time to save elsewhere
                raise


def note_opened(profile: Profile, path: Path) -> None:
    """List a file that their records were taken from, if it lies outside the data folder."""
    root = profile.database.folder
    if root and not real(path).is_relative_to(real(root)):
        with suppress(OSError):  # its disk may have been taken out since
            note(profile, path, path)


def listed(own: Path) -> dict[str, str]:
    """The list in a profile's folder: each file's name, with its digests."""
    with suppress(FileNotFoundError, NotADirectoryError, TypeError, ValueError):
        return {str(k): str(v) for k, v in dict(json.loads((own / LIST_NAME).read_bytes())).items()}
    return {}


def write_list(own: Path, entries: dict[str, str]) -> None:
    kind = Kind("a list of files", lambda path: True, own)
    saving.write_bytes(own / LIST_NAME, kind, json.dumps(entries).encode())


def remove_saved(root: Path, own: Path) -> list[Path]:
    """Remove the files on the list in ``own``. Returns those that may lie elsewhere."""
    left = []
    for name, digests in listed(own).items():
        path = root / name
        for place in (path, path / CHECKSUMS):  # it may be an export's folder
            saving.remove_partials(place)
        if real(root) not in real(path).parents:
            if _may_remain(path, own, digests):
                left.append(path)
        elif (
            path.is_file()
            and _is_still_theirs(path, own, digests)
            and not _is_in_an_export(root, path)
        ):
            remove_files(root, [name])
    return left


def _may_remain(path: Path, own: Path, digests: str) -> bool:
    """Whether it is still theirs, or is on a disk that cannot be looked at."""
    try:
        return _is_still_theirs(path, own, digests)
    except FileNotFoundError:
        return not path.parent.is_dir()
    except OSError:
        return True


def _is_still_theirs(path: Path, own: Path, digests: str) -> bool:
    if path.is_dir():
        return read_checksums(path)[0] == own.name[:UID_LETTERS]
    return digest(path) in digests.split()


def _is_in_an_export(root: Path, path: Path) -> bool:
    """Whether an export lists it. That says for itself whose it is; its files may be anyone's."""
    return path.is_relative_to(root) and any(
        path.relative_to(folder).as_posix() in read_checksums(folder)[1]
        for folder in path.parents[:2]
    )
