"""Saving a profile's files so that deleting the profile can find them again.

Its folder holds a list of them. A file in the data folder is listed with its digests, and is
removed with the profile unless something else has replaced it. A file elsewhere is listed with
none: it is never touched, but a partial copy that a crash left beside it is.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from game.core import saving
from game.core.errors import UserError
from game.core.paths import real
from game.core.saving import Kind
from game.core.saving_folders import CHECKSUMS, digest, read_checksums, remove_files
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
    entries = listed(profile.folder)
    if not path.is_relative_to(root):
        with suppress(UserError):  # a full or read-only disk is the very time to save elsewhere
            if str(path) not in entries:
                write_list(profile.folder, {**entries, str(path): ""})
    elif content:
        name = path.relative_to(root).as_posix()
        digests = [*entries.get(name, "").split()[-1:], digest(content)]
        write_list(profile.folder, {**entries, name: " ".join(digests)})


def listed(own: Path) -> dict[str, str]:
    with suppress(FileNotFoundError, NotADirectoryError, TypeError, ValueError):
        return {str(k): str(v) for k, v in dict(json.loads((own / LIST_NAME).read_bytes())).items()}
    return {}


def write_list(own: Path, entries: dict[str, str]) -> None:
    kind = Kind("a list of files", lambda path: True, own)
    saving.write_bytes(own / LIST_NAME, kind, json.dumps(entries).encode())


def remove_saved(root: Path, own: Path) -> list[Path]:
    """Remove the files on the list in ``own``. Returns those that stay, outside or changed."""
    left = []
    for name, digests in listed(own).items():
        path = root / name
        for place in (path, path / CHECKSUMS):  # it may be an export's folder
            saving.remove_partials(place)
        if not path.exists() or _is_in_an_export(root, path):
            continue
        inside = real(root) in real(path).parents
        if inside and path.is_file() and digest(path) in digests.split():
            remove_files(root, [name])
        else:
            left.append(path)
    return left


def _is_in_an_export(root: Path, path: Path) -> bool:
    """An export says for itself whose it is, and some of its files are alike for everyone."""
    return path.is_relative_to(root) and any(
        path.relative_to(folder).as_posix() in read_checksums(folder)[1]
        for folder in path.parents[:2]
    )
