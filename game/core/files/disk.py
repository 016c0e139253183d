"""Listing, moving, removing and flushing files, so that each works alike on every system."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.core.errors import UserError

T = TypeVar("T")

# On Windows, a virus scanner or the search index opens each new file, and while it does no one
# else can move or remove it. Elsewhere a refusal is final.
PATIENCE_S = 3.0 if sys.platform == "win32" else 0.0
RETRY_EVERY_S = 0.05
NO_DRIVE = "its drive is not there. If that is a USB stick or a network drive, connect it again"


def patiently(action: Callable[[], T]) -> T:
    """Do something to a file, trying again for a moment if another program holds it."""
    for _ in range(round(PATIENCE_S / RETRY_EVERY_S)):
        with suppress(PermissionError):
            return action()
        time.sleep(RETRY_EVERY_S)
    return action()


def move(path: Path, to: Path) -> Path:
    """Give a file or folder another name in one step, in place of any file that has that name."""
    return patiently(partial(path.replace, to))


def remove(path: Path) -> None:
    """Remove a file, or a folder with all that is in it, if it is there."""
    if path.is_dir() and not path.is_symlink():
        patiently(partial(shutil.rmtree, path))
    else:
        patiently(partial(path.unlink, missing_ok=True))


def nearest_existing(path: Path) -> Path:
    """``path``, or else the first folder above it that is there."""
    for each in (path, *path.parents):
        if os.path.lexists(each):
            return each
    raise FileNotFoundError(errno.ENOENT, NO_DRIVE, str(path))


def make_folder(folder: Path) -> None:
    """Make a folder and any that are missing above it, each safely on the disk."""
    if not folder.is_dir():
        if nearest_existing(folder) != folder:
            make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        flush(folder.parent)


def visible_files(folder: Path, suffix: str = "") -> list[Path]:
    """What a folder holds with that ending, in order of name. A missing folder holds nothing.

    Hidden files are left out, such as the ``._name`` that a Mac puts beside each one that it
    copies. Unlike ``glob``, this does not take a folder that cannot be read for an empty one.
    """
    try:
        names = sorted(path.name for path in folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise UserError(f"Cannot read {folder}: {error.strerror}.") from None
    wanted = (name for name in names if not name.startswith(".") and name.lower().endswith(suffix))
    return [folder / name for name in wanted]


def files_in(folder: Path) -> list[str]:
    """Every file at any depth, as a relative POSIX path. A folder that cannot be read raises."""

    def unless_missing(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            raise error

    return sorted(
        Path(place, name).relative_to(folder).as_posix()
        for place, _, names in os.walk(folder, onerror=unless_missing)
        for name in names
    )


def flush(path: Path) -> None:
    """Wait until a file, or the names in a folder, are on the disk."""
    if path.is_dir():
        with suppress(OSError):  # Windows and some shared drives cannot, and need not
            _sync(path, os.O_RDONLY)
    else:
        patiently(partial(_sync, path, os.O_RDWR))


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # there, fsync stops at the drive's own cache
            import fcntl

            with suppress(OSError):  # a network drive has no more to offer
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
