"""The one way to write a file: whole or not at all, on the disk, and only over its own kind."""

import errno
import glob
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from game.core.errors import UserError
from game.core.paths import LOCK_NAME, OPTIONS_NAME, PROFILES, SET_ASIDE, STORE_NAME, home, real

PARTIAL = ".partial"
NAME_KEPT = 40  # letters of a name in its partial's, which must not pass the limit on names
# The second form is what 0.1.0 left behind when it was killed.
_PARTIAL_NAME = re.compile(r"\..+\.partial|\.\d+\..+\.(evenmatch|html|csv|pool|replay|png|json)")
HEAD_BYTES = 4096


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
    nearest = next(each for each in target.parents or [target] if os.path.lexists(each))
    if not (target.is_dir() or (nearest.is_dir() and os.access(nearest, os.W_OK))):
        raise UserError(f"Cannot write {path}: {nearest} is not a writable folder.")


@contextmanager
def writing(path: Path, kind: Kind) -> Iterator[Path]:
    """Yield a scratch path that takes the place of ``path`` once it is whole and on the disk."""
    check((path, kind))
    with explaining(path):
        if _is_stream(path):
            yield path
            return
        target = real(path)
        make_folder(target.parent)
        remove_partials(target)
        with partial(target) as scratch:
            if target.exists():
                scratch.touch()
                with suppress(OSError):  # not every disk has permissions
                    shutil.copymode(target, scratch)
            yield scratch
            flush(scratch)
            _check_replaceable(path, kind)  # writing may have taken long
            scratch.replace(target)
            flush(target.parent)


def write_bytes(path: Path, kind: Kind, data: bytes) -> None:
    with writing(path, kind) as scratch:
        scratch.write_bytes(data)


@contextmanager
def partial(target: Path, part: str = "") -> Iterator[Path]:
    """A hidden path beside ``target``, from which whatever is left is removed."""
    scratch = target.with_name(f".{target.name[:NAME_KEPT]}.{os.getpid()}{part}{PARTIAL}")
    try:
        yield scratch
    finally:
        with suppress(OSError):
            remove(scratch)


def is_partial(path: Path) -> bool:
    return bool(_PARTIAL_NAME.fullmatch(path.name))


def remove_partials(target: Path) -> None:
    """Clear up after earlier attempts at ``target`` that were killed."""
    for left in target.parent.glob(f".{glob.escape(target.name[:NAME_KEPT])}.[0-9]*{PARTIAL}"):
        with suppress(OSError):
            remove(left)


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        flush(folder.parent)


def flush(path: Path) -> None:
    """Wait until a file, or the names in a folder, are on the disk."""
    if path.is_dir():
        with suppress(OSError):  # Windows and some shared drives cannot, and need not
            _sync(path, os.O_RDONLY)
    else:
        _sync(path, os.O_RDWR)


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Turn a failure to write ``path`` into a message."""
    try:
        yield
    except OSError as error:
        locked = error.errno in (errno.EACCES, errno.EBUSY) and os.path.lexists(path)
        advice = " If it is open in another program, such as Excel, close it." * locked
        raise UserError(f"Cannot write {path}: {error.strerror or error}.{advice}") from None


def check_unlocked(path: Path) -> None:
    """Raise the error that replacing a read-only file, or one open in Excel, would raise."""
    path.open("r+b").close()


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


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
