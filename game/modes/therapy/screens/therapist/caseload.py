"""Everyone at a glance."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path

import pygame

from game.core.work import steps
from game.launcher.arcade import Arcade
from game.launcher.drives import legible
from game.launcher.files import FileChooser, unused_path
from game.launcher.working import Working
from game.modes.therapy.phrases import SIMULATED_MARK
from game.modes.therapy.report.caseload import Case, caseload
from game.modes.therapy.screens.page import choose_participant
from game.modes.therapy.screens.therapist.progress import open_progress
from game.shell.ui import theme
from game.shell.ui.art import focus_box
from game.shell.ui.dialogs import Message
from game.shell.ui.menu import MARGIN, MenuScreen
from game.shell.ui.text import paragraph, write
from game.shell.ui.widgets import PADDING, Button, Item
from game.store.backups.packing import back_up
from game.store.folders import BACKUP_SUFFIX

COLUMNS = {"Participant": 180, "Last session": 140, "This week": 150, "Report": 440, "Flags": 210}
TABLE = pygame.Rect(MARGIN, 150, theme.WIDTH - 2 * MARGIN, 370)
DETAILS = TABLE.move_to(top=TABLE.bottom + 8, height=128).inflate(-2 * PADDING, 0)
ON_THE_REPORT = {"Worse", "Check", "Unseen", "Clock"}  # flags that are marked as seen there


def open_caseload(arcade: Arcade) -> None:
    def show(cases: Sequence[Case]) -> None:
        arcade.push(CaseloadScreen(arcade, cases))

    job = partial(caseload, arcade.records(), date.today())
    arcade.push(Working(arcade, "Caseload", job, show))


@dataclass
class CaseRow(Button):
    cells: Sequence[str] = ()

    def draw(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> None:
        focus_box(surface, row, focused)
        _draw_cells(surface, row, (self.label, *self.cells), theme.TEXT, theme.OPPONENT)


class CaseloadScreen(MenuScreen):
    def __init__(self, arcade: Arcade, cases: Sequence[Case]) -> None:
        flagged = sum(bool(case.flags) for case in cases)
        subtitle = f"{flagged or 'None'} of {len(cases)} flagged"
        super().__init__(arcade, "Caseload", subtitle=subtitle)
        self.arcade, self._cases, self._desk = arcade, cases, arcade.screen
        self.menu.area = TABLE

    def items(self) -> list[Item]:
        rows: list[Item] = []
        for case in self._cases:
            about, headline = case.details, case.headline.removeprefix(SIMULATED_MARK)
            if headline not in about:
                about = f"{headline}. {about}"
            cells = (case.last_session, case.this_week, case.headline, ", ".join(case.flags))
            rows.append(CaseRow(case.profile.label, partial(self._open, case), about, cells=cells))
        about = "A file for each participant. Choose another disk."
        return [*rows, Button("Back up everyone", self._ask_where, about, primary=True)]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        heading = TABLE.move_to(height=30).move(0, -32)
        _draw_cells(canvas, heading, list(COLUMNS), theme.MUTED, theme.MUTED)
        if item := self.menu.focused:
            paragraph(canvas, item.help(), DETAILS, theme.SMALL, theme.ACCENT)

    def _open(self, case: Case) -> None:
        choose_participant(self.arcade, case.profile)
        self.back()
        if ON_THE_REPORT & case.flags.keys() and self.arcade.screen is self._desk:
            open_progress(self.arcade)

    def _ask_where(self) -> None:
        self.arcade.push(FileChooser(self.arcade, "Where should the backups go?", self._back_up))

    def _back_up(self, folder: Path) -> None:
        def job() -> None:
            for profile in steps([case.profile for case in self._cases], "Backing up"):
                back_up(profile, unused_path(folder, profile.name, "backup", BACKUP_SUFFIX))

        def done(_: None) -> None:
            self.arcade.replace(Message(self.arcade, "Everyone is backed up", legible(folder)))

        self.arcade.push(Working(self.arcade, "Backing up", job, done))


def _draw_cells(
    surface: pygame.Surface,
    row: pygame.Rect,
    texts: Sequence[str],
    colour: theme.Colour,
    flags_colour: theme.Colour,
) -> None:
    x = row.left + PADDING
    for text, (column, width) in zip(texts, COLUMNS.items(), strict=True):
        ink, at = flags_colour if column == "Flags" else colour, (x, row.centery)
        write(surface, text, at, theme.SMALL, ink, anchor="midleft", max_width=width - 8)
        x += width
