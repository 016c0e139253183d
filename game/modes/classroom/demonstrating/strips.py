"""The caption above a demonstration, and the formulas beneath it."""

from collections.abc import Sequence

import pygame

from game.shell.ui import theme
from game.shell.ui.text import line_height, paragraph, width_of, wrap, write

CAPTION_HEIGHT = 66
FORMULA_HEIGHT = 58


def draw_caption(canvas: pygame.Surface, stage: pygame.Rect, words: str) -> None:
    strip = canvas.fill(theme.PANEL, (0, 0, stage.width, CAPTION_HEIGHT))
    area = strip.inflate(-32, 0)

    def height_at(size: int) -> int:
        return len(wrap(words, area.width, size, bold=True)) * line_height(size)

    size = theme.BODY if height_at(theme.BODY) <= area.height else theme.SMALL
    area.height = min(area.height, height_at(size))
    paragraph(canvas, words, area.move_to(centery=strip.centery), size, theme.ACCENT, bold=True)


def draw_formulas(
    canvas: pygame.Surface, stage: pygame.Rect, formulas: Sequence[tuple[str, str]]
) -> None:
    """Draw a column for each engine: its formula, and under that the same in numbers."""
    strip = pygame.Rect(stage.bottomleft, (stage.width, FORMULA_HEIGHT))
    canvas.fill(theme.PANEL, strip)
    width = strip.width // len(formulas)
    for place, (general, worked) in enumerate(formulas):
        area = strip.move_to(left=place * width, width=width).inflate(-20, -8)
        fits = max(width_of(general), width_of(worked)) <= area.width
        size = theme.BODY if fits else theme.SMALL
        for words, ink, quarters in ((general, theme.TEXT, 1), (worked, theme.ACCENT, 3)):
            middle = (area.left, area.top + area.height * quarters // 4)
            words = words.replace("-", "−")
            write(canvas, words, middle, size, ink, anchor="midleft", max_width=area.width)
