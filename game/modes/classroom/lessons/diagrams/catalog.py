"""The diagrams, by the names that a lesson gives them."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from game.modes.classroom.lessons.diagrams import generation, playout, script, search, switch
from game.modes.classroom.lessons.diagrams.sketch import Sketch
from game.modes.classroom.lessons.lesson import DiagramName
from game.shell.ui import theme

DIAGRAMS: dict[DiagramName, Callable[[Sketch], None]] = {
    "search": search.draw,
    "playout": playout.draw,
    "script": script.draw,
    "switch": switch.draw,
    "generation": generation.draw,
}
BORDER = 24


@lru_cache(maxsize=1)
def diagram(name: DiagramName) -> pygame.Surface:
    """The picture of that name. It is shared, so copy it before changing it."""
    sketch = Sketch()
    DIAGRAMS[name](sketch)
    return sketch.finished()


def framed(name: DiagramName) -> pygame.Surface:
    """The same with a border, to be saved for a slide or a page."""
    return with_border(diagram(name))


def with_border(inner: pygame.Surface) -> pygame.Surface:
    surface = pygame.Surface(inner.get_rect().inflate(2 * BORDER, 2 * BORDER).size)
    surface.fill(theme.NIGHT)
    surface.blit(inner, (BORDER, BORDER))
    return surface
