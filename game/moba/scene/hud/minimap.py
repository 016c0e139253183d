"""The whole map in a corner, showing only what the player's side can see."""

import pygame

from game.core.match.seats import PLAYER
from game.moba.scene.hud.layout import Layout
from game.moba.scene.sprites import TEAM_COLOURS
from game.moba.snapshot import Snapshot
from game.shell.ui import theme

SHADE = (150, 150, 175)
SIZES = {"tower": 7, "ancient": 11}


class Minimap:
    def __init__(self, ground: pygame.Surface, size: tuple[int, int]) -> None:
        self._ground = pygame.transform.smoothscale(ground, size)
        self._ground.fill(SHADE, special_flags=pygame.BLEND_RGB_MULT)

    def draw(
        self,
        surface: pygame.Surface,
        layout: Layout,
        snapshot: Snapshot,
        view: pygame.Rect,
        is_away: bool,
        reveal: bool,
    ) -> None:
        pygame.draw.rect(surface, theme.NIGHT, layout.minimap_frame, border_radius=6)
        surface.blit(self._ground, layout.minimap)
        corner, far = layout.to_minimap(*view.topleft), layout.to_minimap(*view.bottomright)
        ink, thickness = (theme.ACCENT, 2) if is_away else (theme.TEXT, 1)
        pygame.draw.rect(surface, ink, (corner, pygame.Vector2(far) - corner), thickness)
        for unit in sorted(snapshot.units, key=lambda each: each.kind == "hero"):
            if not (unit.seen or (reveal and unit.kind == "hero")):
                continue
            (x, y), colour = layout.to_minimap(unit.x, unit.y), TEAM_COLOURS[unit.team]
            if unit.kind in SIZES:
                mark = pygame.Rect(0, 0, SIZES[unit.kind], SIZES[unit.kind]).move_to(center=(x, y))
                pygame.draw.rect(surface, theme.INK, mark.inflate(2, 2))
                pygame.draw.rect(surface, colour, mark)
            elif unit.kind == "warden":
                diamond = [(x, y - 7), (x + 6, y), (x, y + 7), (x - 6, y)]
                pygame.draw.polygon(surface, colour, diamond)
                pygame.draw.polygon(surface, theme.INK, diamond, 1)
            elif unit.kind != "hero":
                pygame.draw.circle(surface, colour, (x, y), 2)
            elif unit.team == PLAYER:
                pygame.draw.aacircle(surface, theme.TEXT, (x, y), 6)
                pygame.draw.aacircle(surface, colour, (x, y), 4)
            else:
                corners = [(x, y - 7), (x + 7, y + 5), (x - 7, y + 5)]
                pygame.draw.polygon(surface, colour, corners)
                pygame.draw.polygon(surface, theme.TEXT, corners, 2)
        pygame.draw.rect(surface, theme.LINE, layout.minimap_frame, 2, 6)
