"""The report's summary in the window, and the way to the page itself."""

import webbrowser
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.core.paths import real
from game.launcher.arcade import Arcade
from game.launcher.files import legible
from game.launcher.therapy.page import ParticipantPage, Working, tell
from game.launcher.therapy.records import ask_to_save
from game.shell import theme
from game.shell.art import box
from game.shell.charts import Series, line_chart
from game.shell.text import paragraph, write
from game.shell.widgets import Button, Item
from game.store.sessions import all_sessions

if TYPE_CHECKING:
    from game.rehab.progress import Progress

ROW = 27
COLUMNS = {"Baseline": 0.43, "Latest": 0.61, "Change": 0.75, "95% interval": 1.0}
CHART_TOP = 190


def open_progress(arcade: Arcade, hand: str | None = None) -> None:
    profile = arcade.profile

    def job() -> "Progress":
        from game.rehab.progress import progress_of  # scipy takes a moment to load

        return progress_of(profile, hand)

    arcade.push(
        Working(arcade, "Progress", job, lambda found: arcade.push(ProgressScreen(arcade, found)))
    )


class ProgressScreen(ParticipantPage):
    menu_width = 300

    def __init__(self, arcade: Arcade, progress: "Progress") -> None:
        super().__init__(arcade, "Progress", progress.dose)
        self.progress = progress
        shown = progress.assessed or progress.sessions
        self._hand = shown[-1].record.hand if shown else self.participant.hand

    def shown(self) -> None:
        super().shown()
        self.badge = f"{self.profile.label}, {self._hand} hand"

    def items(self) -> list[Item]:
        if not self.progress.sessions:
            return [Button("Back", self.back, primary=True)]
        save = self._save
        others = {
            record.hand
            for record in all_sessions(self.profile)
            if record.hand != self._hand and record.simulated == self.progress.simulated
        }
        return [
            Button("Open the report", self._open_report, primary=True),
            Button("Save the report", partial(ask_to_save, self.arcade, "report", ".html", save)),
            *(Button(f"See the {hand} hand", partial(self._switch, hand)) for hand in others),
        ]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        progress = self.progress
        box(canvas, area)
        inner = area.inflate(-40, -28)
        write(canvas, progress.headline, inner.topleft, theme.HEADING, bold=True)
        y = paragraph(canvas, progress.finding, inner.move(0, 40), theme.SMALL) + 6
        foot = inner.bottom - 2 * ROW
        table_top = foot - ROW * (len(progress.rows) + 1) - 6
        words = pygame.Rect(inner.left, y, inner.width, table_top - y)
        y = paragraph(canvas, "\n".join(progress.cautions), words, theme.SMALL, theme.ACCENT)
        self._draw_table(canvas, inner.move_to(top=min(table_top, y + 12)))
        notes = pygame.Rect(inner.left, foot + 6, inner.width, 2 * ROW)
        paragraph(canvas, progress.small_print, notes, theme.SMALL, theme.MUTED)
        self._draw_trend(canvas)

    def _draw_table(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        lines = [("", *COLUMNS), *((row.measure.title, *row.cells()) for row in self.progress.rows)]
        for index, (title, *cells) in enumerate(lines):
            y = area.top + ROW * index
            if index % 2:
                canvas.fill(theme.RAISED, (area.left - 8, y - 2, area.width + 16, ROW))
            text = partial(
                write,
                size=theme.SMALL,
                colour=theme.TEXT if index else theme.MUTED,
                bold=index == 1,
            )
            text(canvas, title, (area.left, y))
            for cell, share in zip(cells, COLUMNS.values(), strict=True):
                text(canvas, cell, (area.left + share * area.width, y), anchor="topright")

    def _draw_trend(self, canvas: pygame.Surface) -> None:
        row = self.progress.rows[0]
        if row.change is None:
            return
        points = [(number, row.measure.shown(level.mean)) for number, level in row.levels.items()]
        top = self.side.top + CHART_TOP
        card = pygame.Rect(self.menu.area.left, top, self.menu_width, self.side.bottom - top)
        box(canvas, card)
        line_chart(
            canvas,
            card.inflate(-28, -28),
            "Time to target (s), by session",
            [Series(points, theme.PLAYER, dots=len(points) < 20)],
            (points[0][0], points[-1][0]),
            (0, max(seconds for _, seconds in points)),
            y_format="{:.1f}",
        )

    def _save(self, path: Path) -> Path:
        from game.rehab.report import save_report  # matplotlib takes a second to load

        return save_report(self.profile, self.progress, path)

    def _switch(self, hand: str) -> None:
        self.back()
        open_progress(self.arcade, hand)

    def _open_report(self) -> None:
        assert self.profile.folder
        path = self.profile.folder / "report.html"

        def job() -> bool:
            return webbrowser.open(real(self._save(path)).as_uri())

        self.arcade.push(
            Working(self.arcade, "Making the report", job, partial(self._opened, path))
        )

    def _opened(self, path: Path, in_browser: bool) -> None:
        if in_browser:
            self.arcade.toast("The report is open in your web browser. Print it from there.")
        else:
            words = f"No web browser would open it. The report is here:\n\n{legible(path)}"
            tell(self.arcade, "The report is ready", words)
