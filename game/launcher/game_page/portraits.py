"""A rival's picture: in shadow until it can be challenged, and ticked once it is beaten."""

from functools import lru_cache
from typing import Literal

import pygame

from game.core.plugins.game_entry import Game
from game.core.plugins.rivals import Rival
from game.shell.ui import theme
from game.shell.ui.art import picture

State = Literal["locked", "open", "beaten"]
SHADOW = (62, 66, 96)


def draw_portrait(
    canvas: pygame.Surface, area: pygame.Rect, game: Game, rival: Rival, state: State
) -> None:
    canvas.blit(_portrait(f"{game.name}/rivals/{rival.name}", area.width, state), area)


@lru_cache(maxsize=32)
def _portrait(name: str, size: int, state: State) -> pygame.Surface:
    image = pygame.Surface((size, size), pygame.SRCALPHA)
    image.fill(theme.RAISED)
    image.blit(picture(name, (size, size)))
    if state == "locked":
        image = pygame.transform.grayscale(image)
        image.fill(SHADOW, special_flags=pygame.BLEND_RGB_MULT)
    mask = pygame.Surface((size, size), pygame.SRCALPHA)
    pygame.draw.rect(mask, "white", mask.get_rect(), border_radius=theme.RADIUS)
    image.blit(mask, special_flags=pygame.BLEND_RGBA_MIN)
    if state != "open":
        mark = picture(f"shell/{state}", (max(26, size // 4),) * 2)
        image.blit(mark, mark.get_rect(bottomright=(size - 3, size - 3)))
    return image
