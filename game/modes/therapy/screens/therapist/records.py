"""Exporting, backing up, restoring and deleting a participant."""

from functools import partial

import pygame

from game.core.files.disk import visible_files
from game.core.files.paths import SET_ASIDE, STORE_PYTHON, home
from game.launcher.arcade import Arcade
from game.launcher.drives import legible
from game.launcher.profiles import delete_behind_a_page
from game.modes.therapy.screens.files import ask_to_restore, ask_to_save
from game.modes.therapy.screens.page import ParticipantPage, draw_words
from game.shell.ui.dialogs import Confirm
from game.shell.ui.widgets import Button, Item
from game.store.backups.packing import back_up
from game.store.folders import BACKUP_SUFFIX


class RecordsScreen(ParticipantPage):
    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade, "Records", legible(f"Kept in {home()}"))
        self._cautions = []
        if STORE_PYTHON in str(home()):
            self._cautions.append("Windows deletes it when Python is removed. Keep backups.")
        if any(visible_files(home() / SET_ASIDE)):
            self._cautions.append(f"Its {SET_ASIDE} folder holds files that belong to no one here.")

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
            "exports, backups and home practice files outside Evenmatch's data folder are not "
            "touched."
        )
        self.arcade.push(Confirm(self.arcade, f"Delete {name}?", warning, "Delete", self._delete))

    def _delete(self) -> None:
        self.arcade.profile = self.arcade.guest  # or the menu would come back showing them
        self.back()
        delete_behind_a_page(self.arcade, self.profile)
