"""Which part of the map is on screen."""

import math

import pygame

from game.moba.content.geometry import Point
from game.moba.level import Level

# The hero sits a little above the middle, since the HUD fills the bottom.
FOCUS_HEIGHT = 0.48
FOLLOW_PER_SECOND = 9.0


class Camera:
    def __init__(self, level: Level) -> None:
        self._bounds = pygame.Rect(0, 0, level.map.width, level.map.height)
        self._focus: pygame.Vector2 | None = None
        self.view = pygame.Rect()

    @property
    def focus(self) -> Point:
        """The point on the map that it is looking at."""
        return self.view.centerx, self.view.top + self.view.height * FOCUS_HEIGHT

    def reachable(self, point: Point) -> Point:
        """The nearest focus to a point at which the view lies wholly on the map."""
        (width, height), bounds = self.view.size, self._bounds
        top = height * FOCUS_HEIGHT
        return (
            max(width / 2, min(point[0], bounds.width - width / 2)),
            max(top, min(point[1], bounds.height - height + top)),
        )

    def cut(self) -> None:
        """Jump to the next focus instead of gliding."""
        self._focus = None

    def follow(self, point: Point, size: tuple[int, int], dt: float, shake: Point) -> None:
        if self._focus is None:
            self._focus = pygame.Vector2(point)
        self._focus += (point - self._focus) * (1 - math.exp(-FOLLOW_PER_SECOND * dt))
        left, top = self._focus.x - size[0] / 2, self._focus.y - size[1] * FOCUS_HEIGHT
        view = pygame.Rect((round(left), round(top)), size).clamp(self._bounds)
        self.view = view.move(shake).clamp(self._bounds)

    def to_screen(self, x: float, y: float) -> Point:
        return x - self.view.left, y - self.view.top

    def to_map(self, x: float, y: float) -> Point:
        return x + self.view.left, y + self.view.top
