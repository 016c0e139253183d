"""The large words with which every game announces a round and its result."""

import math

import pygame

from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import rendered, width_of, write
from game.shell.ui.theme import Colour

OPEN_S = 0.14
HALF_HEIGHT, SLANT, PADDING = 54, 20, 70
LINE_HEIGHT = 38
USUAL_HEIGHT = 0.28  # as a share of the scene's


def banner(words: str, colour: Colour) -> pygame.Surface:
    """The words alone. Ask for them before play, and their first showing costs no frame."""
    return rendered(words, theme.BANNER, colour, True)


def banner_top(surface: pygame.Surface) -> int:
    """Where a banner's upper edge lies in this scene."""
    return round(surface.get_height() * USUAL_HEIGHT) - HALF_HEIGHT


def announce(
    surface: pygame.Surface, words: str, colour: Colour, age_s: float, line: str = ""
) -> None:
    """Words on a band that sweeps open as it ages, with a smaller line beneath."""
    x, y = surface.get_width() // 2, banner_top(surface) + HALF_HEIGHT
    image, opened = banner(words, colour), theme.ease_out(age_s / OPEN_S)
    half = (image.get_width() / 2 + PADDING) * opened
    top = [(x + side * half + SLANT, y - HALF_HEIGHT) for side in (-1, 1)]
    bottom = [(x + side * half - SLANT, y + HALF_HEIGHT) for side in (1, -1)]
    pygame.draw.polygon(surface, theme.INK, top + bottom)
    pygame.draw.aalines(surface, theme.INK, True, top + bottom)
    for edge in (top, bottom):
        pygame.draw.lines(surface, colour, False, edge, 4)
    shown = image.get_rect().inflate(-math.floor(image.get_width() * (1 - opened)), 0)
    surface.blit(image, shown.move_to(center=(x, y)), shown)
    if line:
        strip = pygame.Rect(
            0, 0, min(surface.get_width(), width_of(line) + PADDING) - SLANT, LINE_HEIGHT
        )
        strip.midtop = (x, y + HALF_HEIGHT + 10)
        box(surface, strip, theme.INK)
        write(surface, line, strip.center, anchor="center", max_width=strip.width - SLANT)
