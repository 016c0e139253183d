"""An overlay page for an engine from a file, which lists every number that it reports."""

import pygame

from game.core.match.rounds import History
from game.shell.match.presentation import Frame, Panel
from game.shell.ui import theme
from game.shell.ui.text import line_height, paragraph, write

PARTS = ("estimate", "observed", "target", "changed")
FIGURE_WIDTH, INDENT = 110, 16


class WithNumbers(Panel):
    """A game's own pages, and then this one."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self.pages = (*(panel.pages or ("Game",)), "Numbers")

    def draw(self, surface: pygame.Surface, area: pygame.Rect, frame: Frame, page: int) -> None:
        if page < len(self.pages) - 1:
            self._panel.draw(surface, area, frame, page)
        elif not (rows := _rows(frame.history)):
            words = "Numbers that the Explanation holds appear here."
            paragraph(surface, words, area, theme.SMALL, theme.MUTED)
        else:
            step = line_height(theme.SMALL) + 2
            for top, row in zip(range(area.top, area.bottom - step, step), rows, strict=False):
                _draw_row(surface, area.move_to(top=top), *row)

    def draw_summary(self, surface: pygame.Surface, area: pygame.Rect, history: History) -> bool:
        return self._panel.draw_summary(surface, area, history)


def _rows(history: History) -> list[tuple[str, str | None]]:
    """Names and figures, under headings that have none."""
    rows: list[tuple[str, str | None]] = []
    for part in PARTS:
        if numbers := getattr(history.latest, part, None):
            rows.append((part, None))
            rows += [
                (str(k), f"{v:z.4g}" if isinstance(v, float) else str(v))
                for k, v in numbers.items()
            ]
    return rows


def _draw_row(surface: pygame.Surface, row: pygame.Rect, name: str, figure: str | None) -> None:
    if figure is None:
        write(surface, name, row.topleft, theme.SMALL, theme.ACCENT, bold=True)
        return
    room = row.width - FIGURE_WIDTH - INDENT
    write(surface, name, (row.left + INDENT, row.top), theme.SMALL, max_width=room)
    write(surface, figure, row.topright, theme.SMALL, anchor="topright", max_width=FIGURE_WIDTH)
