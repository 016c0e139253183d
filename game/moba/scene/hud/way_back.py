"""What leads back to the hero while the view is elsewhere: a button, and an arrow at the edge."""

import pygame

from game.moba.actions import camera_inputs
from game.moba.content.geometry import Point
from game.moba.scene.hud.layout import Layout
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.art import box, keycap
from game.shell.ui.text import write_caption

# The arrow keeps this far inside the sides, and clear of the HUD above and below.
SIDE, ABOVE, BELOW = 44, 44, 76
ARROW = ((22, 0), (-14, 17), (-6, 0), (-14, -17))


def draw_way_back(surface: pygame.Surface, layout: Layout, context: Context, hero: Point) -> None:
    """Draw the button and, if the hero's place on the screen is off it, the arrow."""
    button, inputs = layout.way_back, context.input
    box(surface, button, theme.ACCENT, theme.INK)
    left, keys = button.left, camera_inputs(inputs.bound, "centre")
    if context.human and keys:
        left = keycap(surface, inputs.devices.name_of(keys), (left + 6, button.centery - 1)).right
    at, room = ((left + button.right) / 2, button.centery), button.right - left - 8
    write_caption(surface, "Back to hero", at, theme.SMALL, theme.INK, max_width=room)
    if not layout.screen.collidepoint(hero):
        _draw_arrow(surface, layout, hero)


def _draw_arrow(surface: pygame.Surface, layout: Layout, hero: Point) -> None:
    top = layout.score.bottom + ABOVE
    track = pygame.Rect(SIDE, top, layout.screen.width - 2 * SIDE, layout.bar.top - BELOW - top)
    at = pygame.Vector2(list(track.clipline(track.center, hero))[-1])
    if at.x > layout.way_back.left - SIDE:
        at.y = max(at.y, layout.way_back.bottom + SIDE)
    _, angle = (hero - at).as_polar()
    corners = [pygame.Vector2(corner).rotate(angle) + at for corner in ARROW]
    pygame.draw.aacircle(surface, theme.INK, at, 30)
    pygame.draw.aacircle(surface, theme.PLAYER, at, 30, 3)
    pygame.draw.polygon(surface, theme.PLAYER, corners)
    pygame.draw.aalines(surface, theme.PLAYER, True, corners)
