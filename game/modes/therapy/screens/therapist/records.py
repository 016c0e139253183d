"""Exporting, backing up, restoring and deleting a participant."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

import pygame

from game.core.errors import UserError
from game.core.files.disk import visible_files
from game.core.files.paths import SET_ASIDE, STORE_PYTHON, home
from game.launcher.arcade import Arcade
from game.launcher.drives import legible
from game.launcher.files import FileChooser, unused_path
from game.launcher.profiles import tell_of_deleting
from game.modes.therapy.home.adherence import clock_words
from game.modes.therapy.screens.page import (
    ParticipantPage,
    Working,
    choose_participant,
    draw_words,
    tell,
)
from game.shell.ui.dialogs import Confirm
from game.shell.ui.text_entry import TextEntry
from game.shell.ui.widgets import Button, Item
from game.store.backups.handouts import WANTED, is_handout
from game.store.backups.packing import back_up, backed_up_uid
from game.store.backups.restoring import restore
from game.store.backups.unpacking import open_backup
from game.store.deleting import delete_profile
from game.store.folders import BACKUP_SUFFIX
from game.store.lists import is_at_home, participants
from game.store.profiles import MAX_NAME_LENGTH, NameTaken, Profile, profile_with

OWN_FILE = f"That was your own file. For a new programme, open another. {WANTED}"
IF_AT_HOME = (
    "\n\nThat was the clinic's own record. If this computer is for practice at home, delete it "
    f"under Records. {WANTED}"
)


class RecordsScreen(ParticipantPage):
    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade, "Records", legible(f"Kept in {home()}"))
        cautions = {
            "Windows deletes it when Python is removed. Keep backups.": STORE_PYTHON in str(home()),
            f"Its {SET_ASIDE} folder holds files that belong to no one here.": any(
                visible_files(home() / SET_ASIDE)
            ),
        }
        self._cautions = [words for words, applies in cautions.items() if applies]

    def items(self) -> list[Item]:
        from game.modes.therapy.export.files import save_export
        from game.modes.therapy.export.workbook import save_caseload

        arcade, profile = self.arcade, self.profile
        caseload = partial(save_caseload, profile.database)
        return [
            Button(
                "Export for a spreadsheet",
                partial(ask_to_save, arcade, "export", "", partial(save_export, profile)),
                "A folder with a workbook and CSV files: every assessment, session and trial.",
            ),
            Button(
                "Export the whole caseload",
                partial(ask_to_save, arcade, "workbook", ".xlsx", caseload, "caseload"),
                "One workbook with everyone's headline, assessments and sessions, but not trials.",
            ),
            Button(
                "Back up",
                partial(ask_to_save, arcade, "backup", BACKUP_SUFFIX, partial(back_up, profile)),
                "One file with all of this participant's records. Keep it on another disk.",
            ),
            Button(
                "Restore a backup",
                partial(ask_to_restore, arcade),
                "Adds a participant from a backup. It never replaces anyone.",
            ),
            Button(
                f"Delete {profile.label}", self._ask_to_delete, "Remove them from this computer."
            ),
        ]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        super().draw_side(canvas, area)
        if self._cautions:
            card = area.move_to(height=area.height // 2).move_to(bottom=area.bottom)
            draw_words(canvas, card, "About this folder", " ".join(self._cautions))

    def _ask_to_delete(self) -> None:
        name = self.profile.label
        warning = (
            f"This removes {name} for good, with every session, path, rating and note. Reports, "
            "exports and backups that you saved outside Evenmatch's data folder are not touched."
        )
        self.arcade.push(Confirm(self.arcade, f"Delete {name}?", warning, "Delete", self._delete))

    def _delete(self) -> None:
        arcade, profile = self.arcade, self.profile
        arcade.profile = arcade.guest  # so that no page reads theirs while it goes
        self.back()

        def job() -> str:
            try:
                return delete_profile(profile)
            except UserError:
                arcade.profile = profile
                raise

        arcade.push(Working(arcade, "Deleting", job, partial(tell_of_deleting, arcade)))


def ask_to_save(
    arcade: Arcade, what: str, suffix: str, save: Callable[[Path], Path], whose: str = ""
) -> None:
    """Ask for a folder, save there under a name that is not in use, and say where."""

    def saved(path: Path) -> None:
        tell(arcade, f"The {what} is saved", legible(path))

    def chosen(folder: Path) -> None:
        path = unused_path(folder, whose or arcade.profile.name, what, suffix)
        arcade.push(Working(arcade, f"Saving the {what}", partial(save, path), saved))

    arcade.push(FileChooser(arcade, f"Where should the {what} go?", chosen))


def ask_to_restore(arcade: Arcade) -> None:
    arcade.push(
        FileChooser(
            arcade,
            "Choose the file"
            if is_at_home(arcade.profile)
            else "Choose a backup, or a file for home",
            partial(_open, arcade),
            (BACKUP_SUFFIX,),
        )
    )


def _open(arcade: Arcade, path: Path) -> None:
    """Ask first if it is a file for home, and its participant's full record is here."""
    with open_backup(path) as archive:
        same = profile_with(arcade.records(), "uid", backed_up_uid(path))
        if not (same and is_handout(archive)) or is_at_home(same):
            _restore(arcade, path)
            return
    words = (
        f"This file is for practice at home, and this computer holds {same.label}'s full record. "
        "Open it only on their own computer: the record becomes a home copy, with no Set-up."
    )
    go_on = partial(_restore, arcade, path)
    arcade.push(Confirm(arcade, "Is this their own computer?", words, "Yes, open it", go_on))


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
        if result not in participants(result.database):
            tell(arcade, "Restored", f"{result.label} is a player, so they are under Profiles.")
            return
        choose_participant(arcade, result)
        if not is_at_home(result):
            tell(arcade, "Restored", f"{result.label} is now the active participant.{IF_AT_HOME}")
            return
        arcade.screen.shown()
        with open_backup(path) as archive:
            if not is_handout(archive):
                tell(arcade, "Your practice is restored", OWN_FILE)
            elif clock := clock_words(result, [], date.today()):
                tell(arcade, "The programme is ready", f"{clock} Check this computer's date.")
            else:
                arcade.toast(f"The programme for {result.label} is ready.")

    arcade.push(Working(arcade, "Restoring", job, done))
