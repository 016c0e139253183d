"""Writing a folder of files that belong together, so that old and new ones are never mixed."""

import ctypes
import hashlib
import os
import shutil
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.core.errors import UserError
from game.core.files import disk, saving
from game.core.files.disk import files_in, flush
from game.core.files.paths import home, real
from game.core.files.saving import Kind, explaining

UNFINISHED = "UNFINISHED.txt"
WHY_UNFINISHED = (
    b"Evenmatch was stopped while it wrote this folder. Files are missing: run it again.\n"
)
CHECKSUMS, CHECKSUMS_HEADING = "checksums.txt", "# Evenmatch export "
_CURRENT_FOLDER, _SWAP = -100, 2  # AT_FDCWD; RENAME_EXCHANGE on Linux and RENAME_SWAP on macOS


@dataclass(frozen=True)
class FolderKind:
    """A sort of folder that Evenmatch writes.

    Attributes:
        earlier: The files in a folder that an earlier output left, as relative POSIX paths.
        index: The file by which the others are known.
        folder: As for :class:`Kind`.
    """

    noun: str
    earlier: Callable[[Path], Collection[str]]
    index: str
    folder: Path | None = None


def check_folder(folder: Path, kind: FolderKind, names: Iterable[str]) -> Collection[str]:
    """Refuse a folder where ``names`` would replace anything else. Returns the earlier output."""
    with explaining(folder):
        saving.check_place(folder / kind.index, Kind(kind.noun, None, kind.folder))
        earlier = kind.earlier(folder) if folder.is_dir() else ()
    for name in names:
        with explaining(folder / name):
            saving.check_place(folder / name, Kind(kind.noun, None, kind.folder))
        if name not in earlier and os.path.lexists(folder / name):
            raise UserError(
                f"{folder / name} is not part of {kind.noun} as Evenmatch wrote it, so nothing "
                "was replaced. Move that file, or choose another folder."
            )
    for name in earlier:
        with explaining(folder / name):
            saving.check_unlocked(folder / name)
    return earlier


@contextmanager
def writing_folder(folder: Path, kind: FolderKind) -> Iterator[Path]:
    """Yield an empty folder whose files take the place of the earlier output in ``folder``."""
    earlier, target = check_folder(folder, kind, ()), real(folder)
    with explaining(folder):
        disk.make_folder(target.parent)
        for place in (target, target / kind.index):
            saving.remove_partials(place)
        whole = not target.exists() or _can_be_swapped(target, earlier)
        with saving.partial(target if whole else target / kind.index) as staging:
            staging.mkdir()
            if target.exists():
                with suppress(OSError):  # not every disk has permissions
                    shutil.copymode(target, staging)
            yield staging
            for path in (*staging.rglob("*"), staging):
                flush(path)
            names = files_in(staging)
            earlier = check_folder(folder, kind, names)
            if not target.exists():
                disk.move(staging, target)
            elif not (whole and _swap(staging, target, earlier)):
                _move_one_by_one(staging, names, target, earlier, kind.index)
            flush(target.parent)


def remove_files(folder: Path, names: Iterable[str]) -> None:
    """Remove files, and any folders within ``folder`` that this leaves empty."""
    for name in names:
        disk.patiently(partial((folder / name).unlink, missing_ok=True))
        for inner in Path(name).parents[:-1]:
            with suppress(OSError):  # it holds something else
                (folder / inner).rmdir()


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_checksums(folder: Path, owner: str) -> None:
    """List a folder's files as ``sha256sum`` does, under a heading that says whose they are."""
    lines = [CHECKSUMS_HEADING + owner, *(f"{digest(folder / n)}  {n}" for n in files_in(folder))]
    (folder / CHECKSUMS).write_bytes("".join(f"{line}\n" for line in lines).encode())


def read_checksums(folder: Path) -> tuple[str, dict[str, str]]:
    """Whose export a folder holds, and each file's digest. Both are empty if it holds none."""
    path = folder / CHECKSUMS
    if not (path.is_file() and saving.head(path).startswith(CHECKSUMS_HEADING.encode())):
        return "", {}
    heading, *lines = path.read_text("utf-8", "replace").splitlines()
    listed = {name: value for value, _, name in (line.partition("  ") for line in lines)}
    inside = {n: v for n, v in listed.items() if real(folder) in real(folder / n).parents}
    return heading.removeprefix(CHECKSUMS_HEADING), inside


def _can_be_swapped(folder: Path, earlier: Collection[str]) -> bool:
    """Whether it is the output's own folder, and not one such as Documents that holds much else."""
    entries = list(folder.iterdir())
    own_folders = {Path(name).parts[0] for name in earlier}
    return (
        bool(earlier or not entries)
        and all(entry.name in own_folders or not entry.is_dir() for entry in entries)
        and not any(real(each).is_relative_to(folder) for each in (Path.cwd(), home(), Path.home()))
        and not os.path.ismount(folder)
        and saving.can_write(folder)
    )


def _swap(staging: Path, folder: Path, earlier: Collection[str]) -> bool:
    """Exchange the two in one step, with the user's own files in both, where the system can."""
    if sys.platform == "win32":
        return False
    try:
        for name in set(files_in(folder)) - {*earlier, UNFINISHED}:
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            os.link(folder / name, staging / name, follow_symlinks=False)
        flush(staging)
        libc, new, old = ctypes.CDLL(None), bytes(staging), bytes(folder)
        if sys.platform == "darwin":
            return not libc.renamex_np(new, old, _SWAP)
        return not libc.renameat2(_CURRENT_FOLDER, new, _CURRENT_FOLDER, old, _SWAP)
    except (OSError, AttributeError):
        return False


def _move_one_by_one(
    staging: Path, names: Sequence[str], folder: Path, earlier: Collection[str], index: str
) -> None:
    """Every old file goes before any new one comes, and a note says so until all have come."""
    (folder / UNFINISHED).write_bytes(WHY_UNFINISHED)
    remove_files(folder, sorted(earlier, key=lambda name: name == index))
    for name in sorted(names, key=lambda name: name != index):
        disk.make_folder((folder / name).parent)
        disk.move(staging / name, folder / name)
        flush((folder / name).parent)
    disk.remove(folder / UNFINISHED)
    flush(folder)
