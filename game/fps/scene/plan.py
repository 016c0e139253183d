"""The arena from above, for the player's radar and for the overlay."""

import math

import pygame

from game.fps.content.grid import WALLS
from game.fps.content.terrain import Terrain
from game.fps.level import Level
from game.fps.snapshot import POWER_WARNING_S, Duellist, Point, Power, Snapshot
from game.shell.ui import theme
from game.shell.ui.art import picture
from game.shell.ui.theme import Colour

BARREL_COLOUR: Colour = (232, 120, 52)


class Plan:
    """A map scaled to fit ``room``. Positions are given relative to where it was last drawn."""

    def __init__(self, terrain: Terrain, room: tuple[int, int]) -> None:
        self.terrain = terrain
        cell = self.cell = min(room[0] // terrain.width, room[1] // terrain.height)
        self.area = pygame.Rect(0, 0, terrain.width * cell, terrain.height * cell)
        self._image = pygame.Surface(self.area.size).convert()
        self._image.fill(theme.INK)
        for y, row in enumerate(terrain.rows):
            for x, symbol in enumerate(row):
                if symbol in WALLS:
                    self._image.fill(theme.LINE, (x * cell, y * cell, cell, cell))
        side = min(20, max(12, cell))
        self._icons = {
            kind: picture(f"fps/icon-{kind}", (side, side)) for kind in ("health", "ammo")
        }
        self._power_icon = picture("fps/icon-power", (side + 4, side + 4))

    @classmethod
    def of_level(cls, level: Level, room: tuple[int, int]) -> dict[str, "Plan"]:
        """A plan for each of a level's arenas, by the text of its map."""
        return {arena.map: cls(arena.terrain, room) for arena in level.arenas}

    def at(self, x: float, y: float) -> Point:
        return self.area.left + x * self.cell, self.area.top + y * self.cell

    def draw_walls(self, surface: pygame.Surface, **anchor: tuple[int, int]) -> None:
        self.area = self.area.move_to(**anchor)
        surface.blit(self._image, self.area)

    def draw_items(self, surface: pygame.Surface, snapshot: Snapshot) -> None:
        for barrel in snapshot.barrels:
            pygame.draw.aacircle(surface, BARREL_COLOUR, self.at(*barrel), max(2, self.cell * 0.25))
        for (kind, place), wait_s in zip(self.terrain.pickups, snapshot.waits, strict=False):
            if wait_s:
                pygame.draw.aacircle(surface, theme.LINE, self.at(*place), 4, 1)
            else:
                icon = self._icons[kind]
                surface.blit(icon, icon.get_rect(center=self.at(*place)))
        if snapshot.power:
            self._draw_power_up(surface, snapshot.power)

    def _draw_power_up(self, surface: pygame.Surface, power: Power) -> None:
        """Draw its icon, or else its spot, on which a ring closes during the warning."""
        at = self.at(*power.place)
        if not power.wait_s:
            surface.blit(self._power_icon, self._power_icon.get_rect(center=at))
            return
        pygame.draw.aacircle(surface, theme.VIOLET, at, 4, 1)
        if power.wait_s <= POWER_WARNING_S:
            pygame.draw.aacircle(surface, theme.VIOLET, at, 5 + 11 * (power.wait_s % 1), 2)

    def draw_arrow(self, surface: pygame.Surface, side: Duellist, colour: Colour) -> None:
        x, y = self.at(side.x, side.y)
        size = min(12.0, max(7.0, 0.6 * self.cell))
        points = [
            (x + reach * math.cos(side.heading + turn), y + reach * math.sin(side.heading + turn))
            for turn, reach in ((0, size), (2.45, size), (math.pi, 0.4 * size), (-2.45, size))
        ]
        pygame.draw.polygon(surface, colour, points)
        pygame.draw.aalines(surface, colour, True, points)
