"""The scanning light, cues towards an unnoticed mole, and the thing to leave alone."""

import math
from functools import cache

import pygame

from ddalib.targets import Cell
from game.mole.rules.cues import GLOW, GUIDE
from game.mole.scene.look import Look
from game.mole.snapshot import Mole
from game.shell.ui import theme
from game.shell.ui.art import picture
from game.shell.ui.theme import Colour

# Sizes and speeds, chosen by eye.
LIGHT_WIDTH, WASH_OPACITY = 7, 70
PULSE_HZ, GLOW_CELLS, GLOW_RINGS = 1.2, 1.15, 24
# In cells. The chevron points right.
CHEVRON = ((-0.17, -0.2), (-0.03, -0.2), (0.17, 0), (-0.03, 0.2), (-0.17, 0.2), (0.03, 0))
CHEVRON_GAP, GUIDE_SPEED, GUIDE_CLEARS, SHORTEST_GUIDE = 0.5, 1.4, 0.6, 2.5
DECOY_SHARE = 0.86


def draw_scan(
    surface: pygame.Surface, look: Look, lit: tuple[Cell, ...], chosen_row: int | None
) -> None:
    """The holes that a switch would choose, and a thin frame round the row that it has chosen."""
    layout = look.layout
    if chosen_row is not None:
        row = layout.square((0, chosen_row)).move_to(width=layout.board.width)
        _frame(surface, row, theme.TEXT, 3)
    if lit:
        area = layout.square(lit[0]).union(layout.square(lit[-1]))
        surface.blit(_wash(area.size), area)
        _frame(surface, area, look.palette.accent, LIGHT_WIDTH)


def draw_cues(
    surface: pygame.Surface, look: Look, mole: Mole, pointer: pygame.Vector2, age_s: float
) -> None:
    """A glow round the mole and, later, arrows that run to it from the pointer."""
    centre, cell, colour = look.layout.to_pixels(mole.cell), look.layout.cell, look.palette.accent
    if (mole.cue or 0) >= GLOW:
        glow = _glow(round(GLOW_CELLS * cell), colour)
        glow.set_alpha(round(200 + 55 * math.sin(math.tau * PULSE_HZ * age_s)))
        surface.blit(glow, glow.get_rect(center=centre))
    if (mole.cue or 0) >= GUIDE:
        cells, turn = ((centre - pointer) / cell).as_polar()
        along = min(0, cells - SHORTEST_GUIDE) + CHEVRON_GAP + GUIDE_SPEED * age_s % CHEVRON_GAP
        while along < cells - GUIDE_CLEARS:
            points = [
                pointer + pygame.Vector2(x + along, y).rotate(turn) * cell for x, y in CHEVRON
            ]
            pygame.draw.polygon(surface, colour, points)
            pygame.draw.polygon(surface, theme.INK, points, 3)
            along += CHEVRON_GAP


def draw_decoy(surface: pygame.Surface, look: Look, mole: Mole) -> None:
    if mole.decoy and not mole.decoy_taken:
        image = picture("mole/decoy", (round(DECOY_SHARE * look.layout.cell),) * 2)
        surface.blit(image, image.get_rect(center=look.layout.to_pixels(mole.decoy)))


def _frame(surface: pygame.Surface, area: pygame.Rect, colour: Colour, width: int) -> None:
    pygame.draw.rect(surface, theme.INK, area.inflate(10, 10), width + 6, theme.RADIUS + 3)
    pygame.draw.rect(surface, colour, area.inflate(4, 4), width, theme.RADIUS)


@cache
def _wash(size: tuple[int, int]) -> pygame.Surface:
    wash = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(wash, (*theme.TEXT, WASH_OPACITY), wash.get_rect(), 0, theme.RADIUS)
    return wash


@cache
def _glow(radius: int, colour: Colour) -> pygame.Surface:
    glow = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    for ring in range(GLOW_RINGS):
        share = ring / GLOW_RINGS
        ink = (*theme.mix(colour, theme.TEXT, share), round(255 * min(1, 1.6 * share) ** 1.5))
        pygame.draw.circle(glow, ink, (radius, radius), radius * (1 - 0.7 * share))
    return glow
