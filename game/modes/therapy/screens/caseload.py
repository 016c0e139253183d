"""Everyone at a glance."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.launcher.arcade import Arcade
from game.launcher.files import FileChooser, legible, unused_path
from game.modes.therapy.screens.page import Working, choose_participant
from game.shell import theme
from game.shell.art import focus_box
from game.shell.dialogs import Message
from game.shell.menu import MARGIN, MenuScreen
from game.shell.text import paragraph, write
from game.shell.widgets import PADDING, Button, Item
from game.store.backup import back_up
from game.store.folders import BACKUP_SUFFIX

if TYPE_CHECKING:
    from game.modes.therapy.caseload import Case

COLUMNS = {"Participant": 230, "Last session": 150, "This week": 170, "Verdict": 300, "Flags": 270}
TABLE = pygame.Rect(MARGIN, 150, theme.WIDTH - 2 * MARGIN, 430)


def open_caseload(arcade: Arcade) -> None:
    def job() -> list["Case"]:
        from game.modes.therapy.caseload import caseload  # scipy takes a moment to load

        return caseload(arcade.records(), date.today())

    arcade.push(
        Working(arcade, "Caseload", job, lambda cases: arcade.push(CaseloadScreen(arcade, cases)))
    )


@dataclass
class CaseRow(Button):
    cells: Sequence[str] = ()

    def draw(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> None:
        focus_box(surface, row, focused)
        colours = (*[theme.TEXT] * (len(COLUMNS) - 1), theme.OPPONENT)
        _draw_cells(surface, row, (self.label, *self.cells), colours, theme.BODY)


class CaseloadScreen(MenuScreen):
    def __init__(self, arcade: Arcade, cases: Sequence["Case"]) -> None:
        flagged = sum(bool(case.flags) for case in cases)
        super().__init__(
            arcade, "Caseload", subtitle=f"{flagged or 'None'} of {len(cases)} flagged"
        )
        self.arcade, self._cases = arcade, cases
        self.menu.area = TABLE

    def items(self) -> list[Item]:
        rows: list[Item] = [
            CaseRow(
                case.profile.label,
                partial(self._open, case),
                " ".join(case.flags.values()),
                cells=(case.last_session, case.this_week, case.verdict, ", ".join(case.flags)),
            )
            for case in self._cases
        ]
        about = "A file for each participant. Choose another disk."
        return [*rows, Button("Back up everyone", self._ask_where, about, primary=True)]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        heading = TABLE.move_to(height=30).move(0, -32)
        _draw_cells(canvas, heading, list(COLUMNS), [theme.MUTED] * len(COLUMNS), theme.SMALL)
        if item := self.menu.focused:
            below = TABLE.move_to(top=TABLE.bottom + 8, height=64).inflate(-2 * PADDING, 0)
            paragraph(canvas, item.help(), below, theme.BODY, theme.ACCENT)

    def _open(self, case: "Case") -> None:
        choose_participant(self.arcade, case.profile)
        self.back()

    def _ask_where(self) -> None:
        self.arcade.push(FileChooser(self.arcade, "Where should the backups go?", self._back_up))

    def _back_up(self, folder: Path) -> None:
        def job() -> None:
            for profile in (case.profile for case in self._cases):
                back_up(profile, unused_path(folder, profile.name, "backup", BACKUP_SUFFIX))

        def done(_: None) -> None:
            self.arcade.replace(Message(self.arcade, "Everyone is backed up", legible(folder)))

        self.arcade.push(Working(self.arcade, "Backing up", job, done))


def _draw_cells(
    surface: pygame.Surface,
    row: pygame.Rect,
    texts: Sequence[str],
    colours: Sequence[theme.Colour],
    size: int,
) -> None:
    x = row.left + PADDING
    for text, colour, width in zip(texts, colours, COLUMNS.values(), strict=True):
        write(surface, text, (x, row.centery), size, colour, anchor="midleft", max_width=width - 8)
        x += width
