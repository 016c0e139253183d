"""Writing a folder of files that belong together, so that old and new ones are never mixed."""

import hashlib
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.core.errors import UserError
from game.core.files import disk, saving
from game.core.files.disk import files_in, flush
from game.core.files.paths import real
from game.core.files.saving import Kind, explaining

UNFINISHED = "UNFINISHED.txt"
WHY_UNFINISHED = (
    b"Evenmatch was stopped while it wrote this folder. Files are missing: run it again.\n"
)
CHECKSUMS, CHECKSUMS_HEADING = "checksums.txt", "# Evenmatch export "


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
    each_file = Kind(kind.noun, None, kind.folder)
    with explaining(folder):
        saving.check_place(folder / kind.index, each_file)
        earlier = kind.earlier(folder) if folder.is_dir() else ()
    for name in names:
        with explaining(folder / name):
            saving.check_place(folder / name, each_file)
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
    """Yield an empty folder whose files take the place of the earlier output in ``folder``.

    A new folder appears in one step. In one that exists, the files are exchanged one by one.
    """
    check_folder(folder, kind, ())
    target = real(folder)
    with explaining(folder):
        disk.make_folder(target.parent)
        for place in (target, target / kind.index):
            saving.remove_partials(place)
        with saving.scratch_for(target / kind.index if target.exists() else target) as staging:
            staging.mkdir()
            yield staging
            for path in (*staging.rglob("*"), staging):
                flush(path)
            names = files_in(staging)
            earlier = check_folder(folder, kind, names)
            if target.exists():
                _move_one_by_one(staging, names, target, earlier, kind.index)
            else:
                disk.move(staging, target)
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
