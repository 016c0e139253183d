"""Which part of the map is on screen, and the fog that lies over it."""

import math

import numpy as np
import pygame

from game.core.match.seats import PLAYER
from game.moba.content.geometry import Point
from game.moba.level import Level
from game.moba.snapshot import Snapshot

# The hero sits a little above the middle, since the HUD fills the bottom.
FOCUS_HEIGHT = 0.48
FOLLOW_PER_SECOND = 9.0
FOG_SCALE = 4
FOG_EDGE = 90
FOG = (122, 126, 168)
STORM_FOG, STORM_LIGHT = (100, 100, 152), (222, 220, 244)
MOURNING = (150, 150, 172)


class Camera:
    def __init__(self, level: Level) -> None:
        self._bounds = pygame.Rect(0, 0, level.map.width, level.map.height)
        self._focus: pygame.Vector2 | None = None
        self.view = pygame.Rect()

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


def lamps(level: Level, snapshot: Snapshot) -> list[tuple[float, float, float]]:
    """The place and reach of everything that sees for the player."""
    return [
        (unit.x, unit.y, level.hero.sight if unit.kind == "hero" else level.army.sight)
        for unit in snapshot.units
        if unit.team == PLAYER
    ]


def is_lit(lights: list[tuple[float, float, float]], x: float, y: float) -> bool:
    return any(math.hypot(x - lx, y - ly) <= reach for lx, ly, reach in lights)


class Fog:
    """Darkens what the player's side cannot see. It is drawn small and then enlarged."""

    def __init__(self, level: Level) -> None:
        self._lamps = {reach: _lamp(reach) for reach in (level.hero.sight, level.army.sight)}
        self._small = self._large = pygame.Surface((0, 0))

    def draw(
        self,
        surface: pygame.Surface,
        camera: Camera,
        lights: list[tuple[float, float, float]],
        dark: tuple[int, int, int],
        light: tuple[int, int, int] | None,
    ) -> None:
        if self._large.size != surface.size:
            self._large = pygame.Surface(surface.size).convert()
            size = (surface.width // FOG_SCALE, surface.height // FOG_SCALE)
            self._small = pygame.Surface(size).convert()
        self._small.fill(dark)
        stamps = []
        for x, y, reach in lights:
            lamp, (left, top) = self._lamps[reach], camera.to_screen(x, y)
            stamps.append((lamp, lamp.get_rect(center=(left / FOG_SCALE, top / FOG_SCALE))))
        self._small.fblits(stamps, pygame.BLEND_RGB_MAX)
        if light:
            self._small.fill(light, special_flags=pygame.BLEND_RGB_MIN)
        pygame.transform.smoothscale(self._small, surface.size, self._large)
        surface.blit(self._large, special_flags=pygame.BLEND_RGB_MULT)


def _lamp(reach: float) -> pygame.Surface:
    radius = round((reach + FOG_EDGE) / FOG_SCALE)
    steps = np.arange(-radius, radius + 1) * FOG_SCALE
    bright = ((reach + FOG_EDGE - np.hypot(steps[:, None], steps)) / (1.5 * FOG_EDGE)).clip(0, 1)
    return pygame.surfarray.make_surface(np.dstack([(bright * 255).astype(np.uint8)] * 3)).convert()
