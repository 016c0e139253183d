"""The report's summary in the window, and the way to the page itself."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.core.files.browser import open_page
from game.launcher.arcade import Arcade
from game.launcher.drives import legible
from game.launcher.working import Working
from game.modes.therapy.screens.files import ask_to_save
from game.modes.therapy.screens.page import ParticipantPage, tell
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.charts import Series, line_chart
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import paragraph, write
from game.shell.ui.widgets import Button, Item

# The report brings in scipy and matplotlib, which are slow to load, so it is imported when used.
if TYPE_CHECKING:
    from game.modes.therapy.report.progress import Progress
    from game.modes.therapy.report.table import Row

ROW, SHOWN_ROWS = 27, 5
COLUMNS = (0.39, 0.61, 0.73, 0.88, 1.0)
CHART_TOP = 282
MOST_DOTS = 19


def open_progress(arcade: Arcade) -> None:
    profile = arcade.profile

    def job() -> list["Progress"]:
        from game.modes.therapy.report.progress import every_progress

        found = every_progress(profile)
        for each in found[-1:]:
            each.earlier_warnings()  # that takes a moment, and is kept
        return found

    def show(found: list["Progress"]) -> None:
        if found:
            arcade.push(ProgressScreen(arcade, found))
        else:
            words = "There are no sessions yet. Begin with the First visit programme."
            tell(arcade, "Progress", words)

    arcade.push(Working(arcade, "Progress", job, show))


class ProgressScreen(ParticipantPage):
    menu_width = 300

    def __init__(self, arcade: Arcade, every: Sequence["Progress"]) -> None:
        super().__init__(arcade, "Progress")
        self.progress, self._every = every[-1], every
        self._notes = False

    def items(self) -> list[Item]:
        from game.modes.therapy.report import wording

        self.badge = f"{self.profile.label}, {self.progress.series.key}"
        self.subtitle = self.progress.dose
        if (done := self.progress.practice) and done.last:
            self.subtitle += f". At home, {done.finished} finished of {done.prescribed} prescribed"
            if done.simulated:
                self.subtitle += " (simulated)"
        self._cautions = "\n".join(self.progress.cautions)
        self._answers = wording.answers(self.progress)
        save = partial(ask_to_save, self.arcade, "report", ".html", self._save)
        rows: list[Item] = [
            Button("Open the report", self._open_report, primary=True),
            Button("Save the report", save),
        ]
        if self.progress.awaits_seeing:
            rows.append(Button("Mark warnings as seen", self._mark_seen))
        rows.append(Button("Print the note", self._switch_notes, value=self._notes_words))
        if len(self._every) > 1:
            rows.append(Button("Another hand or place", self._ask_series))
        return rows

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        progress = self.progress
        box(canvas, area)
        inner = area.inflate(-40, -28)
        y = paragraph(canvas, progress.headline, inner, theme.HEADING, bold=True) + 4
        y = paragraph(canvas, progress.finding, inner.move_to(top=y), theme.SMALL) + 4
        cautions = pygame.Rect(inner.left, y, inner.width, inner.bottom - y)
        y = paragraph(canvas, self._cautions, cautions, theme.SMALL, theme.ACCENT) + 8
        rows = progress.rows[: min(SHOWN_ROWS, max(0, (inner.bottom - y) // ROW - 1))]
        if rows and not progress.series.sessions[0].record.by_switch:  # cautions come first
            self._draw_table(canvas, inner.move_to(top=y), rows)
            y += ROW * (len(rows) + 1) + 4
            if y + ROW <= inner.bottom:
                small_print = pygame.Rect(inner.left, y, inner.width, inner.bottom + 8 - y)
                paragraph(canvas, progress.omissions, small_print, theme.SMALL, theme.MUTED)
        self._draw_trend(canvas)

    def _draw_table(self, canvas: pygame.Surface, area: pygame.Rect, rows: Sequence["Row"]) -> None:
        lines = [("", "Against the start", "Lately", *self.progress.end_names, "Change")]
        for row in rows:
            answers = self._answers.get(row.measure.key, ("", ""))
            lines.append((row.measure.title, *answers, *row.cells()))
        for index, (title, *cells) in enumerate(lines):
            y = area.top + ROW * index
            if index % 2:
                canvas.fill(theme.RAISED, (area.left - 8, y - 2, area.width + 16, ROW))
            text = partial(write, size=theme.SMALL, colour=theme.TEXT if index else theme.MUTED)
            text(canvas, title, (area.left, y))
            for cell, share in zip(cells, COLUMNS, strict=True):
                text(canvas, cell, (area.left + share * area.width, y), anchor="topright")

    def _draw_trend(self, canvas: pygame.Surface) -> None:
        time, _, range_, *_ = self.progress.rows
        row, title = (time, "Time to target (s)") if time.change else (range_, "Range")
        if row.change is None:
            return
        points = [(number, row.measure.shown(each.mean)) for number, each in row.means.items()]
        top = self.side.top + CHART_TOP
        card = pygame.Rect(self.menu.area.left, top, self.menu_width, self.side.bottom - top)
        box(canvas, card)
        line_chart(
            canvas,
            card.inflate(-28, -28),
            f"{title}, by session",
            [Series(points, theme.PLAYER, dots=len(points) <= MOST_DOTS)],
            (points[0][0], points[-1][0]),
            (0, max(value for _, value in points) or 1),
            y_format="{:.1f}" if row is time else "{:.0%}",
        )

    def _save(self, path: Path) -> Path:
        from game.modes.therapy.report.page import save_report

        return save_report(self.profile, self.progress, path, self._notes)

    def _mark_seen(self) -> None:
        self.progress.mark_seen()
        self.arcade.toast("Marked as seen. Whatever the report still says stays on the caseload.")
        self.refresh()
        self.menu.focus = 0

    def _notes_words(self) -> str:
        return "Yes" if self._notes else "No"

    def _switch_notes(self) -> None:
        self._notes = not self._notes

    def _ask_series(self) -> None:
        def choose(progress: "Progress") -> None:
            self.progress = progress
            self.arcade.pop()

        rows = [
            Button(str(each.series.key).capitalize(), partial(choose, each), f"{each.dose}.")
            for each in self._every[::-1]
        ]
        title = "Which hand, device and place?"
        page = MenuScreen(self.arcade, title, rows, "Each has a report of its own.")
        page.badge = self.profile.label
        self.arcade.push(page)

    def _open_report(self) -> None:
        assert self.profile.folder
        path = self.profile.folder / "report.html"

        def job() -> bool:
            return open_page(self._save(path))

        opened = partial(self._opened, path)
        self.arcade.push(Working(self.arcade, "Making the report", job, opened))

    def _opened(self, path: Path, in_browser: bool) -> None:
        if in_browser:
            self.arcade.toast("The report is open in your web browser. Print it from there.")
        else:
            words = f"No web browser would open it. The report is here:\n\n{legible(path)}"
            tell(self.arcade, "The report is ready", words)
