"""Choosing a folder or a file without leaving the window, and naming what is saved there."""

# Where pathlib raises, as for a locked drive, os.path just answers no.
# ruff: noqa: PTH111, PTH112, PTH113

import getpass
import os
import re
import string
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import platformdirs

from game.core.errors import UserError
from game.core.numbering import numbered
from game.launcher.arcade import Arcade
from game.shell.dialogs import TextEntry
from game.shell.menu import MenuScreen
from game.shell.widgets import Button, Item
from game.store.database import now

PREFERENCE = "folder"
LONGEST_PATH, PATH_SHOWN = 250, 90


class FileChooser(MenuScreen):
    """Chooses a file with one of ``suffixes`` or, with none, a folder to save in.

    ``whole_folder`` labels a button that chooses the folder in place of one of its files.
    """

    menu_width = 640
    keeps_in_view = True

    def __init__(
        self,
        arcade: Arcade,
        title: str,
        then: Callable[[Path], object],
        suffixes: Sequence[str] = (),
        whole_folder: str = "",
    ) -> None:
        super().__init__(arcade, title)
        self.arcade, self._then, self._suffixes = arcade, then, suffixes
        self._whole_folder = whole_folder if suffixes else "Save here"
        self.badge = arcade.profile.label if arcade.profile is not arcade.guest else ""
        last = arcade.profile.preferences().get(PREFERENCE, "")
        self.folder = (
            Path(last) if os.path.isdir(last) else next(iter(places().values()), Path.cwd())
        )

    def items(self) -> list[Item]:
        folder, shown = self.folder, legible(self.folder)
        self.subtitle = shown if len(shown) <= PATH_SHOWN else f"…{shown[-PATH_SHOWN:]}"
        items: list[Item] = [
            Button(
                "Drives and places", self._list_places, "Documents, the desktop, or a USB stick."
            ),
            Button("Type a path", self._ask_path),
        ]
        if folder.parent != folder:
            items.append(Button("Up one folder", partial(self._go, folder.parent)))
        if self._whole_folder:
            items.insert(
                0, Button(self._whole_folder, partial(self._choose, folder), shown, primary=True)
            )
        files, folders = [], []
        for path in _entries(folder):
            if os.path.isdir(path):
                folders.append(
                    Button(legible(path.name), partial(self._go, path), value=lambda: "folder")
                )
            elif path.suffix.lower() in self._suffixes:
                files.append(
                    Button(
                        legible(path.name),
                        partial(self._choose, path),
                        legible(path.name),
                        primary=True,
                    )
                )
        return [*items, *files, *folders]

    def _go(self, folder: Path) -> None:
        self.folder, self.menu.focus = folder, 0
        self.refresh()

    def _list_places(self) -> None:
        def go(folder: Path) -> None:
            self._go(folder)
            self.arcade.pop()

        rows = [Button(name, partial(go, path), legible(path)) for name, path in places().items()]
        page = MenuScreen(self.arcade, "Drives and places", rows)
        page.badge, page.keeps_in_view = self.badge, True
        self.arcade.push(page)

    def _ask_path(self) -> None:
        self.arcade.push(TextEntry(self.arcade, "Type a path", self._typed, limit=LONGEST_PATH))

    def _typed(self, text: str) -> None:
        path = self.folder / os.path.expanduser(text.strip('"'))
        if os.path.isdir(path):
            self._go(path.resolve())
        elif self._suffixes and os.path.isfile(path):
            self._choose(path)
        else:
            raise UserError(f"There is no {'file or ' * bool(self._suffixes)}folder at {path}.")

    def _choose(self, path: Path) -> None:
        if not self._suffixes:
            self.arcade.profile.prefer(PREFERENCE, str(path))
        self.arcade.pop()
        self._then(path)


def places() -> dict[str, Path]:
    """The usual folders, and every drive that is plugged in."""
    user = getpass.getuser()
    mounts = ("/Volumes", f"/media/{user}", f"/run/media/{user}", "/mnt")
    found = {
        "Documents": platformdirs.user_documents_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Home": Path.home(),
        **{legible(path.name): path for mount in mounts for path in _entries(Path(mount))},
        **{f"Drive {letter}": Path(f"{letter}:/") for letter in string.ascii_uppercase},
    }
    return {name: path for name, path in found.items() if os.path.isdir(path)}


def unused_path(folder: Path, code: str, what: str, suffix: str = "") -> Path:
    """A name such as ``P01-report-2027-01-31.html`` that nothing in the folder has yet."""
    stem = "-".join((re.sub(r"[^\w-]+", "_", code), what, now()[:10]))
    names = (each + suffix for each in numbered(stem))
    return next(folder / name for name in names if not os.path.lexists(folder / name))


def legible(path: Path | str) -> str:
    """A path as text that a font can draw, even if its bytes are not UTF-8."""
    return str(path).encode(errors="replace").decode()


def _entries(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError:  # it is missing, or not ours to look in
        return []
    return sorted(paths, key=lambda path: path.name.casefold())
