"""Choosing a folder or a file without leaving the window, and naming what is saved there."""

import os
import re
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core.errors import UserError
from game.core.files.numbering import numbered
from game.core.files.paths import real
from game.launcher.arcade import Arcade
from game.launcher.drives import (
    Listing,
    ask_places,
    give_a_moment,
    is_a_folder,
    legible,
    list_first,
    list_folder,
)
from game.launcher.warming import in_background
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text_entry import TextEntry
from game.shell.ui.widgets import Button, Item
from game.store.database import now

USUAL_MEMORY = "folder"  # a key among the profile's preferences
LONGEST_PATH, PATH_SHOWN = 250, 90
WAITING = "Waiting for the drive to answer. You can choose another meanwhile."


class FileChooser(MenuScreen):
    """Chooses a file with one of ``suffixes`` or, with none, a folder to save in.

    ``whole_folder`` labels a button that chooses the folder in place of one of its files.
    It opens at the folder that was last saved in, of those that have the same ``memory``.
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
        memory: str = USUAL_MEMORY,
    ) -> None:
        super().__init__(arcade, title)
        self.arcade, self._then, self._suffixes = arcade, then, suffixes
        self._whole_folder = whole_folder if suffixes else "Save here"
        self.badge = arcade.profile.label if arcade.profile is not arcade.guest else ""
        self.listing = Listing(Path.home(), [], [])
        self._asked: Future[Listing | Path] | None = None
        self._typed, self._memory = "", memory
        self._ask(partial(list_first, arcade.profile.preferences().get(memory, "")))

    @property
    def folder(self) -> Path:
        return self.listing.folder

    @property
    def is_waiting(self) -> bool:
        return self._asked is not None

    def items(self) -> list[Item]:
        elsewhere: list[Item] = [
            Button(
                "Drives and places", self._list_places, "Documents, the desktop, or a USB stick."
            ),
            Button("Type a path", self._ask_path),
        ]
        if self.is_waiting:
            self.subtitle = WAITING
            return elsewhere
        folder, files, folders, problem = self.listing
        shown = legible(folder)
        self.subtitle = shown if len(shown) <= PATH_SHOWN else f"…{shown[-PATH_SHOWN:]}"
        if folder.parent != folder:
            elsewhere.append(Button("Up one folder", partial(self.go, folder.parent)))
        if problem:
            again = partial(self.go, folder)
            return [Button("This folder cannot be read. Try again", again, problem), *elsewhere]
        whole = Button(
            self._whole_folder, partial(self._choose_if_there, folder), shown, primary=True
        )
        return [
            *([whole] if self._whole_folder else []),
            *elsewhere,
            *(self._file_row(path) for path in files if path.suffix.lower() in self._suffixes),
            *(self._folder_row(path) for path in folders),
        ]

    def update(self, dt: float) -> None:
        self._take_the_answer()

    def go(self, folder: Path) -> None:
        self._typed = ""
        self._ask(partial(list_folder, folder))

    def _file_row(self, path: Path) -> Button:
        name = legible(path.name)
        return Button(name, partial(self._choose, path), name, primary=True)

    def _folder_row(self, path: Path) -> Button:
        return Button(legible(path.name), partial(self.go, path), value=lambda: "folder")

    def _ask(self, look: Callable[[], Listing | Path]) -> None:
        """Look on another thread, in place of any earlier look that has had no answer."""
        self._asked, self.menu.focus = in_background(look), 0
        give_a_moment([self._asked])
        self.refresh()
        self._take_the_answer()

    def _take_the_answer(self) -> None:
        if not (self._asked and self._asked.done()):
            return
        asked, self._asked = self._asked, None
        answer = asked.result()
        if isinstance(answer, Path):
            self._choose(answer)
        elif answer.problem and self._typed:
            self._ask_path(self._typed, answer.problem)
        else:
            self.listing = answer
        self.refresh()

    def _list_places(self) -> None:
        page = PlacesScreen(self.arcade, self.go)
        page.badge = self.badge
        self.arcade.push(page)

    def _ask_path(self, text: str = "", problem: str = "") -> None:
        entry = TextEntry(self.arcade, "Type a path", self._go_to_typed, text, LONGEST_PATH)
        entry.problem = problem
        self.arcade.push(entry)

    def _go_to_typed(self, text: str) -> None:
        path = self.folder / os.path.expanduser(text.strip('"'))  # noqa: PTH111 (it never raises)

        def look() -> Listing | Path:
            if self._suffixes and os.path.isfile(path):  # noqa: PTH113 (nor does this)
                return path
            return list_folder(real(path))

        self._typed = text
        self._ask(look)

    def _choose_if_there(self, folder: Path) -> None:
        """Choose the folder unless it has gone, as with a pulled stick. Saving would remake it."""
        self._typed = ""
        self._ask(lambda: folder if is_a_folder(folder) else list_folder(folder))

    def _choose(self, path: Path) -> None:
        if not self._suffixes:
            # When the records' disk is full, saving elsewhere matters most.
            with suppress(UserError):
                self.arcade.profile.prefer(self._memory, str(path))
        self.arcade.pop()
        self._then(path)


class PlacesScreen(MenuScreen):
    """The usual folders, and every drive that is plugged in. A dead one is marked as silent."""

    keeps_in_view = True

    def __init__(self, arcade: Arcade, then: Callable[[Path], object]) -> None:
        super().__init__(arcade, "Drives and places")
        self._then, self._places = then, ask_places()
        self.is_waiting = True
        give_a_moment(there for _, there in self._places.values())

    def items(self) -> list[Item]:
        self.is_waiting = not all(there.done() for _, there in self._places.values())
        return [
            Button(
                name if there.done() else f"{name} (not answering)",
                partial(self._go, path),
                legible(path),
            )
            for name, (path, there) in self._places.items()
            if not there.done() or there.result()
        ]

    def update(self, dt: float) -> None:
        if self.is_waiting:
            self.refresh()

    def _go(self, folder: Path) -> None:
        self.app.pop()
        self._then(folder)


def unused_path(folder: Path, code: str, what: str, suffix: str = "") -> Path:
    """A name such as ``P01-report-2027-01-31.html`` that nothing in the folder has yet."""
    stem = "-".join((re.sub(r"[^\w-]+", "_", code), what, now()[:10]))
    names = (each + suffix for each in numbered(stem))
    return next(folder / name for name in names if not os.path.lexists(folder / name))
