"""A part of the overlay that changes only now and then, and so is drawn once and kept."""

from collections.abc import Callable

import pygame

from game.shell.ui import theme


class KeptPicture:
    """One such part. With ``late``, a change is drawn a frame late, to spread the cost."""

    def __init__(self, late: bool = False) -> None:
        self._picture = pygame.Surface((0, 0))
        self._page, self._state = -1, object()
        self._late, self._waiting = late, False

    def draw(
        self,
        surface: pygame.Surface,
        area: pygame.Rect,
        page: int,
        state: object,
        paint: Callable[[pygame.Surface], object],
    ) -> None:
        """Call ``paint`` again only if the size, ``page`` or ``state`` has changed."""
        turned = page != self._page or area.size != self._picture.get_size()
        stale = state != self._state
        self._waiting = self._late and stale and not (turned or self._waiting)
        if turned or (stale and not self._waiting):
            self._page, self._state = page, state
            if area.size != self._picture.get_size():
                self._picture = pygame.Surface(area.size).convert()
            self._picture.fill(theme.NIGHT)
            paint(self._picture)
        surface.blit(self._picture, area)
