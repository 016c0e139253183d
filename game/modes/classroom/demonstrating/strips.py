"""The caption above a demonstration, and the formula beneath it."""

import pygame

from game.shell.ui import theme
from game.shell.ui.text import line_height, paragraph, size_to_fit, wrap, write

CAPTION_HEIGHT = 66
FORMULA_HEIGHT = 58
CAPTION_SIZES = (theme.HEADING, 25, theme.BODY)  # it takes the largest that fits


def draw_caption(canvas: pygame.Surface, stage: pygame.Rect, words: str) -> None:
    strip = canvas.fill(theme.PANEL, (0, 0, stage.width, CAPTION_HEIGHT))
    area = strip.inflate(-32, 0)

    def height_at(size: int) -> int:
        return len(wrap(words, area.width, size, bold=True)) * line_height(size)

    size = next((size for size in CAPTION_SIZES if height_at(size) <= area.height), theme.SMALL)
    area.height = min(area.height, height_at(size))
    paragraph(canvas, words, area.move_to(centery=strip.centery), size, theme.ACCENT, bold=True)


def draw_formula(canvas: pygame.Surface, stage: pygame.Rect, general: str, worked: str) -> None:
    """Draw an engine's formula, and under that the same in numbers."""
    strip = canvas.fill(theme.PANEL, (stage.bottomleft, (stage.width, FORMULA_HEIGHT)))
    area = strip.inflate(-20, -8)
    for words, ink, quarters in ((general, theme.TEXT, 1), (worked, theme.ACCENT, 3)):
        middle = (area.left, area.top + area.height * quarters // 4)
        words = words.replace("-", "−")
        size = size_to_fit(words, area.width, (theme.BODY, 20))
        write(canvas, words, middle, size, ink, anchor="midleft", max_width=area.width)
