"""The one way to write a file: whole or not at all, on the disk, and only over its own kind."""

import errno
import glob
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from game.core.errors import UserError
from game.core.files import disk
from game.core.files.paths import (
    LOCK_NAME,
    OPTIONS_NAME,
    PROFILES,
    SET_ASIDE,
    STORE_NAME,
    home,
    real,
)

PARTIAL = ".partial"
PROBE = "evenmatch-probe"  # made and removed, to learn whether a folder can be written
NAME_KEPT = 40  # letters of a name in its partial's, which must not pass the limit on names
HEAD_BYTES = 4096
LOCKED = " It may be read-only. If it is open in another program, such as Excel, close it."


@dataclass(frozen=True)
class Kind:
    """A sort of file that Evenmatch writes.

    Attributes:
        noun: With its article, as in "a replay".
        wrote: Whether an existing file is an earlier one of this kind. ``None`` replaces nothing.
        folder: The profile's folder in which it may be saved. It is kept out of all others.
    """

    noun: str
    wrote: Callable[[Path], bool] | None
    folder: Path | None = None


OPTIONS = Kind("the options", lambda path: True)


def head(path: Path) -> bytes:
    """The start of a file, by which most kinds are known."""
    with path.open("rb") as file:
        return file.read(HEAD_BYTES)


def check(*outputs: tuple[Path | None, Kind]) -> None:
    """Refuse now, before any long work, whatever :func:`writing` would refuse after it."""
    wanted = [(path, kind) for path, kind in outputs if path]
    for index, (path, kind) in enumerate(wanted):
        with explaining(path):
            if _is_stream(path):
                continue
            if any(real(other) == real(path) for other, _ in wanted[:index]):
                raise UserError(f"{path} is named for two outputs. Give each its own file.")
            check_place(path, kind)
            _check_replaceable(path, kind)


def check_place(path: Path, kind: Kind) -> None:
    """Refuse a place that belongs to the records or to someone else, or cannot be written."""
    target, records = real(path), home()
    if any(part.lower().startswith((STORE_NAME, LOCK_NAME)) for part in target.parts) or (
        kind is not OPTIONS and target.is_relative_to(records / OPTIONS_NAME)
    ):
        raise UserError(f"{path} is where Evenmatch keeps its records. Choose another name.")
    private = any(target.is_relative_to(records / each) for each in (PROFILES, SET_ASIDE))
    if private and not (kind.folder and target.is_relative_to(real(kind.folder))):
        raise UserError(f"{path} is among another profile's files. Choose another folder.")
    if not target.is_dir():
        try_writing(target)


def try_writing(path: Path) -> None:
    """Raise the error that making ``path`` would raise, and leave nothing behind.

    Only trying can tell: to ``os.access``, every folder on Windows is writable.
    """
    nearest = disk.nearest_existing(path.parent)
    if not nearest.is_dir():
        raise NotADirectoryError(errno.ENOTDIR, f"{nearest} is not a folder", str(path))
    with scratch_for(nearest / PROBE) as probe:
        # Some places, such as the top of drive C, take a new folder but no new file.
        if nearest == path.parent:
            probe.touch()
        else:
            probe.mkdir()


def can_write(path: Path) -> bool:
    with suppress(OSError):
        try_writing(path)
        return True
    return False


@contextmanager
def writing(path: Path, kind: Kind) -> Iterator[Path]:
    """Yield a scratch path that takes the place of ``path`` once it is whole and on the disk."""
    check((path, kind))
    with explaining(path):
        if _is_stream(path):
            yield path
            return
        target = real(path)
        disk.make_folder(target.parent)
        with appearing_whole(target) as scratch:
            if target.exists():
                scratch.touch()
                with suppress(OSError):  # not every disk has permissions
                    shutil.copymode(target, scratch)
            yield scratch
            _check_replaceable(path, kind)  # writing may have taken long


@contextmanager
def appearing_whole(path: Path) -> Iterator[Path]:
    """Yield a scratch path that then replaces ``path``, with none of :func:`writing`'s checks."""
    remove_partials(path)
    with scratch_for(path) as scratch:
        yield scratch
        disk.flush(scratch)
        disk.move(scratch, path)
    disk.flush(path.parent)


def write_bytes(path: Path, kind: Kind, data: bytes) -> None:
    with writing(path, kind) as scratch:
        scratch.write_bytes(data)


@contextmanager
def scratch_for(target: Path, part: str = "") -> Iterator[Path]:
    """A hidden path beside ``target``, from which whatever is left is removed."""
    scratch = target.with_name(f".{target.name[:NAME_KEPT]}.{os.getpid()}{part}{PARTIAL}")
    try:
        yield scratch
    finally:
        with suppress(OSError):
            disk.remove(scratch)


def is_partial(path: Path) -> bool:
    """Whether it is a scratch file or folder, such as a killed program leaves."""
    return path.name.startswith(".") and path.name.endswith(PARTIAL)


def remove_partials(target: Path) -> None:
    """Clear up after earlier attempts at ``target`` that were killed."""
    for left in target.parent.glob(f".{glob.escape(target.name[:NAME_KEPT])}.[0-9]*{PARTIAL}"):
        with suppress(OSError):
            disk.remove(left)


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Turn a failure to write ``path`` into a message."""
    try:
        yield
    except OSError as error:
        locked = error.errno in (errno.EACCES, errno.EBUSY) and os.path.isfile(path)  # noqa: PTH113
        advice = LOCKED if locked else ""
        raise UserError(f"Cannot write {path}: {error.strerror or error}.{advice}") from None


def check_unlocked(path: Path) -> None:
    """Raise the error that replacing a read-only file, or one open in Excel, would raise."""
    disk.patiently(lambda: path.open("r+b")).close()


def _check_replaceable(path: Path, kind: Kind) -> None:
    if path.is_dir():
        raise UserError(f"Cannot write {path}: it is a folder.")
    if not path.exists():
        return
    if kind.wrote is None:
        raise UserError(f"{path} already exists, and {kind.noun} never replaces a file.")
    if path.stat().st_size and not kind.wrote(path):
        raise UserError(
            f"{path} already exists and is not {kind.noun} written by Evenmatch, so it was not "
            "replaced. Choose another name."
        )
    check_unlocked(path)


def _is_stream(path: Path) -> bool:
    return path.is_char_device() or path.is_fifo()
