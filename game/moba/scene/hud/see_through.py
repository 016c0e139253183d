"""A panel that fades while there is something to see behind it."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame

# Chosen by eye. The hold keeps a panel from flickering as things cross its border.
FADE_S, HOLD_S = 0.15, 0.6
CLEAREST = 170  # of 255: how much of what lies behind then shows


class SeeThrough:
    def __init__(self) -> None:
        self._clear = self._hold_s = 0.0

    def age(self, dt: float, in_the_way: bool) -> None:
        """Let time pass. When none does, as in a paused replay, there is no fade to wait for."""
        if in_the_way:
            self._hold_s = HOLD_S
        else:
            self._hold_s = self._hold_s - dt if dt else 0.0
        step = dt / FADE_S if dt else 1.0
        self._clear = min(1.0, max(0.0, self._clear + (step if self._hold_s > 0 else -step)))

    @contextmanager
    def drawing(self, surface: pygame.Surface, area: pygame.Rect) -> Iterator[None]:
        """Whatever is drawn on ``area`` within this block is faded."""
        area = area.clip(surface.get_rect())
        behind = surface.subsurface(area).copy() if self._clear else None
        yield
        if behind:
            behind.set_alpha(round(CLEAREST * self._clear))
            surface.blit(behind, area)
