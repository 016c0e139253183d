"""Looking away from the hero, and coming back to it."""

from math import dist

import pygame

from game.moba.content.geometry import Point
from game.moba.scene.camera import Camera
from game.moba.scene.hud.layout import Layout
from game.moba.snapshot import HeroState

# The figures in this file are chosen by eye.
PAN_PER_S = 1100
# A pointer that only crosses the edge, on its way out of the window, moves nothing.
EDGE_DWELL_S = 0.18
# The view comes back to a living hero after this long unused.
LINGER_S = 4.0
# A hero that moves further than this between two frames has gone home or been dragged.
TELEPORT = 120
STILL = (0.0, 0.0)


class Lookout:
    """Where someone has chosen to look, in play or while watching.

    Attributes:
        at: The point on the map, or ``None`` while the camera follows the hero.
        edge: The way that the pointer is pushing the view, from the screen's edge.
        stick: The way that keys or a stick are pushing it.
        has_click: Whether the latest left click was for the camera, and so gives no order.
    """

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self.at: Point | None = None
        self.edge = self.stick = STILL
        self.has_click = False
        self._dragging = False
        self._edge_s = self._unused_s = 0.0
        self._hero: HeroState | None = None

    def point(self, layout: Layout, at: Point, clicked: bool, held: bool) -> None:
        """Follow the left button: on the minimap it looks there, and on a way back it returns."""
        if clicked:
            self._dragging = layout.minimap.collidepoint(at)
            on_button = self.at is not None and layout.way_back.collidepoint(at)
            self.has_click = self._dragging or on_button
            if on_button or layout.portrait.collidepoint(at):
                self.snap_back()
        if self._dragging:
            self._look_at(layout.from_minimap(*at))
            self._dragging = held

    def let_go(self) -> None:
        self.edge = self.stick = STILL
        self._dragging = False

    def linger(self) -> None:
        """The view is being used, so it must not go back yet."""
        self._unused_s = 0.0

    def glide_back(self) -> None:
        self.at, self._dragging = None, False

    def snap_back(self) -> None:
        if self.at is not None:
            self.glide_back()
            self._camera.cut()

    def pan(self, dt: float) -> None:
        """Move the view the way that it is being pushed, as far as the map goes."""
        self._edge_s = self._edge_s + dt if self.edge != STILL else 0.0
        way = self.edge if self._edge_s >= EDGE_DWELL_S else self.stick
        if way == STILL:
            return
        start = self._camera.reachable(self.at or self._camera.focus)
        x, y = pygame.Vector2(way).clamp_magnitude(1) * PAN_PER_S * dt + start
        if self._camera.reachable((x, y)) != start:
            self._look_at((x, y))

    def mind(self, hero: HeroState, dt: float) -> None:
        """Bring a player back when their hero needs them, or when they have stopped looking."""
        before, self._hero = self._hero or hero, hero
        if self.at is None:
            return
        self._unused_s += dt
        if hero.respawn_s or self._dragging or self.stick != STILL:
            self.linger()
            return
        here = (hero.x, hero.y)
        arrived = before.respawn_s or dist(here, (before.x, before.y)) > TELEPORT
        hurt_unseen = hero.health < before.health and not self._camera.view.collidepoint(here)
        if arrived or (hurt_unseen and self.edge == STILL) or self._unused_s >= LINGER_S:
            self.glide_back()

    def _look_at(self, point: Point) -> None:
        self.at = self._camera.reachable(point)
        self._camera.cut()
        self.linger()
