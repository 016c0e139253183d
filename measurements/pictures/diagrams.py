"""The lessons' diagrams, and a border for those that only the manual has."""

import pygame

from game.launcher.arcade import Arcade
from game.modes.classroom.lessons.diagrams.catalog import BORDER, framed
from game.modes.classroom.lessons.diagrams.sketch import Sketch
from game.modes.classroom.lessons.lesson import DiagramName
from game.shell.ui import theme


def of_a_lesson(name: DiagramName, app: Arcade) -> pygame.Surface:
    return framed(name)


def with_border(sketch: Sketch) -> pygame.Surface:
    inner = sketch.finished()
    surface = pygame.Surface(inner.get_rect().inflate(2 * BORDER, 2 * BORDER).size)
    surface.fill(theme.NIGHT)
    surface.blit(inner, (BORDER, BORDER))
    return surface
