"""The fog of war: what the player's side can see, and the dark over the rest."""

import math

import numpy as np
import pygame

from game.core.match.seats import PLAYER
from game.moba.content.geometry import Point
from game.moba.level import Level
from game.moba.scene.camera import Camera
from game.moba.settings import ticks
from game.moba.snapshot import Snapshot

FOG_SCALE = 4
FOG_EDGE = 90
FOG = (122, 126, 168)
STORM_FOG, STORM_LIGHT = (100, 100, 152), (222, 220, 244)
MOURNING = (150, 150, 172)


def _sight(level: Level, kind: str) -> float:
    return level.hero.sight if kind == "hero" else level.army.sight


def is_lit(level: Level, snapshot: Snapshot, x: float, y: float) -> bool:
    """Whether anything on the player's side can see a point."""
    return any(
        math.hypot(x - unit.x, y - unit.y) <= _sight(level, unit.kind)
        for unit in snapshot.units
        if unit.team == PLAYER
    )


class Fog:
    """Darkens what the player's side cannot see. It is drawn small and then enlarged."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._lamps = {reach: _lamp(reach) for reach in (level.hero.sight, level.army.sight)}
        self._small = self._large = pygame.Surface((0, 0))

    def draw(
        self, surface: pygame.Surface, camera: Camera, snapshot: Snapshot, places: dict[int, Point]
    ) -> None:
        if self._large.size != surface.size:
            self._large = pygame.Surface(surface.size).convert()
            size = (surface.width // FOG_SCALE, surface.height // FOG_SCALE)
            self._small = pygame.Surface(size).convert()
        storm = snapshot.tick >= ticks(self._level.map.storm.start_s)
        self._small.fill(STORM_FOG if storm else FOG)
        stamps = []
        for unit in snapshot.units:
            if unit.team == PLAYER:
                lamp = self._lamps[_sight(self._level, unit.kind)]
                x, y = camera.to_screen(*places[unit.id])
                stamps.append((lamp, lamp.get_rect(center=(x / FOG_SCALE, y / FOG_SCALE))))
        self._small.fblits(stamps, pygame.BLEND_RGB_MAX)
        if snapshot.heroes[PLAYER].respawn_s:
            self._small.fill(MOURNING, special_flags=pygame.BLEND_RGB_MIN)
        elif storm:
            self._small.fill(STORM_LIGHT, special_flags=pygame.BLEND_RGB_MIN)
        # Smoothing is slow, and a soft edge looks the same with half as much of it.
        halfway = pygame.transform.smoothscale_by(self._small, 2)
        pygame.transform.scale(halfway, surface.size, self._large)
        surface.blit(self._large, special_flags=pygame.BLEND_RGB_MULT)


def _lamp(reach: float) -> pygame.Surface:
    radius = round((reach + FOG_EDGE) / FOG_SCALE)
    steps = np.arange(-radius, radius + 1) * FOG_SCALE
    bright = ((reach + FOG_EDGE - np.hypot(steps[:, None], steps)) / (1.5 * FOG_EDGE)).clip(0, 1)
    return pygame.surfarray.make_surface(np.dstack([(bright * 255).astype(np.uint8)] * 3)).convert()
