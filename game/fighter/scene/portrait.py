"""A fighter's head in a ring of its colour."""

from functools import lru_cache

import pygame

from game.core.match.seats import PLAYER
from game.fighter.scene.costumes import Costume
from game.fighter.scene.puppet import turned
from game.shell.ui import theme

RADIUS = 38  # at which the head is its own size
NECK_BELOW_CENTRE = 29
MARGIN, RING = 2, 3
GROUND_SHADE = 0.55


@lru_cache(maxsize=64)
def portrait(costume: Costume, side: int, hurt: bool, radius: int = RADIUS) -> pygame.Surface:
    """The portrait, which looks toward the other side. It is shared, so do not change it."""
    size, scale = 2 * (radius + MARGIN), radius / RADIUS
    image = pygame.Surface((size, size), pygame.SRCALPHA)
    centre, ground = image.get_rect().center, theme.mix(costume.colour, theme.INK, GROUND_SHADE)
    pygame.draw.aacircle(image, theme.INK, centre, radius)
    pygame.draw.aacircle(image, ground, centre, radius - 2 * MARGIN)
    facing = 1 if side == PLAYER else -1
    head = turned(costume, "head_hurt" if hurt else "head", False, scale, facing, 0)
    head.draw(image, (centre[0], centre[1] + NECK_BELOW_CENTRE * scale))
    disc = pygame.Surface((size, size), pygame.SRCALPHA)  # ears and hats end at the ring
    pygame.draw.aacircle(disc, "white", centre, radius)
    image.blit(disc, special_flags=pygame.BLEND_RGBA_MIN)
    pygame.draw.aacircle(image, costume.colour, centre, radius - MARGIN, RING)
    return image
