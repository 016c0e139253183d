"""Exporting, backing up, restoring and deleting a participant."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.launcher.arcade import Arcade
from game.launcher.files import FileChooser, legible, unused_path
from game.launcher.therapy.page import ParticipantPage, Working, tell
from game.rehab.outputs import save_backup, save_export
from game.shell.dialogs import Confirm, TextEntry
from game.shell.widgets import Button, Item
from game.store.backup import SUFFIX, NameTaken, restore
from game.store.profiles import MAX_NAME_LENGTH, Profile


class RecordsScreen(ParticipantPage):
    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade, "Records", legible(f"Kept in {arcade.records().folder}"))

    def items(self) -> list[Item]:
        arcade, profile = self.arcade, self.profile
        return [
            Button(
                "Export for a spreadsheet",
                partial(ask_to_save, arcade, "export", "", partial(save_export, profile)),
                "A folder of CSV files: every trial, session and path, with a data dictionary.",
            ),
            Button(
                "Back up",
                partial(ask_to_save, arcade, "backup", SUFFIX, partial(save_backup, profile)),
                "One file with all of this participant's records. Keep it on another disk.",
            ),
            Button(
                "Restore a backup",
                partial(ask_to_restore, arcade),
                "Adds a participant from a backup. It never replaces anyone.",
            ),
            Button(
                f"Delete {profile.name}", self._ask_to_delete, "Remove them from this computer."
            ),
        ]

    def _ask_to_delete(self) -> None:
        name = self.profile.name
        warning = (
            f"This removes {name} for good, with every session, path, rating and note. Reports, "
            "exports and backups that you saved outside Evenmatch's data folder are not touched."
        )
        self.arcade.push(Confirm(self.arcade, f"Delete {name}?", warning, "Delete", self._delete))

    def _delete(self) -> None:
        arcade, profile = self.arcade, self.profile
        arcade.switch_to(arcade.guest)
        self.back()
        done = f"{profile.name} has been deleted."
        arcade.push(Working(arcade, "Deleting", profile.delete, lambda _: arcade.toast(done)))


def ask_to_save(arcade: Arcade, what: str, suffix: str, save: Callable[[Path], Path]) -> None:
    """Ask for a folder, save there under a name that is not in use, and say where."""

    def saved(path: Path) -> None:
        tell(arcade, f"The {what} is saved", legible(path))

    def chosen(folder: Path) -> None:
        path = unused_path(folder, arcade.profile.name, what, suffix)
        arcade.push(Working(arcade, f"Saving the {what}", partial(save, path), saved))

    arcade.push(FileChooser(arcade, f"Where should the {what} go?", chosen))


def ask_to_restore(arcade: Arcade) -> None:
    arcade.push(FileChooser(arcade, "Choose a backup", partial(_restore, arcade), (SUFFIX,)))


def _restore(arcade: Arcade, path: Path, code: str | None = None) -> None:
    def job() -> Profile | NameTaken:
        try:
            return restore(arcade.records(), path, code)
        except NameTaken as taken:
            return taken

    def done(result: Profile | NameTaken) -> None:
        if isinstance(result, NameTaken):
            again = partial(_restore, arcade, path)
            entry = TextEntry(arcade, "Restore under another code", again, limit=MAX_NAME_LENGTH)
            entry.problem = str(result)
            arcade.push(entry)
            return
        if isinstance(arcade.screen, RecordsScreen):  # it is about whoever was active before
            arcade.pop()
        arcade.switch_to(result)
        tell(arcade, "Restored", f"{result.name} is now the active participant.")

    arcade.push(Working(arcade, "Restoring", job, done))
