"""Looking at drives and folders without ever waiting long, since a network drive may be dead."""

import getpass
import os
import stat
import string
import sys
from collections.abc import Iterable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs

from game.core.errors import UserError
from game.core.files.disk import visible_files
from game.launcher.warming import in_background

QUICK_S = 0.2  # a healthy disk answers sooner, so its page never shows that it is waiting


class Listing(NamedTuple):
    """What a folder holds, in order of name; or why it cannot be read."""

    folder: Path
    files: list[Path]
    folders: list[Path]
    problem: str = ""


def give_a_moment(jobs: Iterable[Future[Any]]) -> None:
    wait(jobs, QUICK_S)


def list_folder(folder: Path) -> Listing:
    try:
        with os.scandir(folder) as found:
            entries = sorted(filter(_is_shown, found), key=lambda entry: entry.name.casefold())
    except OSError as error:
        allow = " Allow it in System Settings, under Privacy & Security."
        denied_by_a_mac = sys.platform == "darwin" and isinstance(error, PermissionError)
        problem = f"Cannot read {legible(folder)}: {error.strerror}."
        return Listing(folder, [], [], problem + allow if denied_by_a_mac else problem)
    listing = Listing(folder, [], [])
    for entry in entries:
        same_kind = listing.folders if is_a_folder(entry) else listing.files
        same_kind.append(folder / entry.name)
    return listing


def list_first(last_used: str) -> Listing:
    """The folder that was used last, if it is still there, or else the first of the usual ones."""
    wanted = [*([Path(last_used)] if last_used else []), *_usual_places().values()]
    return list_folder(next(filter(is_a_folder, wanted), Path.cwd()))


def ask_places() -> dict[str, tuple[Path, Future[bool]]]:
    """The usual folders and every drive, by name, each with whether it is there."""
    places = _usual_places() | _drives()
    return {name: (at, in_background(partial(is_a_folder, at))) for name, at in places.items()}


def is_a_folder(path: Path | os.DirEntry[str]) -> bool:
    with suppress(OSError):  # as for a locked drive
        return path.is_dir()
    return False


def legible(path: Path | str) -> str:
    """A path as text that a font can draw, even if its bytes are not UTF-8."""
    return str(path).encode(errors="replace").decode()


def _usual_places() -> dict[str, Path]:
    return {
        "Documents": platformdirs.user_documents_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Home": Path.home(),
    }


def _drives() -> dict[str, Path]:
    if sys.platform == "win32":
        return {f"Drive {letter}": Path(f"{letter}:/") for letter in string.ascii_uppercase}
    user, found = getpass.getuser(), []
    for place in ("/Volumes", f"/media/{user}", f"/run/media/{user}", "/mnt"):
        with suppress(UserError):  # it is not ours to look in
            found += visible_files(Path(place))
    return {legible(path.name): path for path in found}


def _is_shown(entry: os.DirEntry[str]) -> bool:
    if sys.platform == "win32":
        marks = entry.stat(follow_symlinks=False).st_file_attributes
        if marks & stat.FILE_ATTRIBUTE_HIDDEN:
            return False
    return not entry.name.startswith(".")
