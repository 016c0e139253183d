"""Opening a page in the user's own web browser."""

import ctypes
import os
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.core.files.paths import real

LIBRARY_PATH = "LD_LIBRARY_PATH"
USERS_LIBRARY_PATH = "LD_LIBRARY_PATH_ORIG"  # where PyInstaller keeps what the user had


def open_page(path: Path) -> bool:
    """Open a saved page, and return whether a browser took it."""
    # Windows cannot find a file whose URI spells an accent as %C3%A9, but takes a plain path.
    address = str(real(path)) if sys.platform == "win32" else real(path).as_uri()
    with _without_the_bundles_libraries():
        return webbrowser.open(address)


@contextmanager
def _without_the_bundles_libraries() -> Iterator[None]:
    """A bundle puts its own libraries first, and a browser that inherited that might not start."""
    bundle = getattr(sys, "_MEIPASS", None)
    if bundle is None:
        yield
        return
    ours = os.environ.get(LIBRARY_PATH)
    _look_for_libraries_in(os.environ.get(USERS_LIBRARY_PATH), None)
    try:
        yield
    finally:
        _look_for_libraries_in(ours, bundle)


def _look_for_libraries_in(on_linux: str | None, on_windows: str | None) -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetDllDirectoryW(on_windows)
    elif on_linux is None:
        os.environ.pop(LIBRARY_PATH, None)
    else:
        os.environ[LIBRARY_PATH] = on_linux
