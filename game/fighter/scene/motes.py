"""What drifts across each scenery: leaves, sparks, snow and the like."""

import cmath
import math
from typing import NamedTuple

import pygame

from game.shell.ui.theme import Colour

MOTES = 16


class Motes(NamedTuple):
    """``wind`` is in pixels a second, rightward and down. Those that are no leaves are round."""

    colour: Colour
    wind: complex
    size: float
    leaves: bool = False


DUST = Motes((255, 232, 190), 60 - 6j, 2)
BY_SCENERY = {
    "shrine": Motes((236, 118, 84), 46 + 38j, 8, leaves=True),
    "rooftop": Motes((255, 214, 140), 46 - 38j, 2),
    "pip": Motes((255, 120, 170), 70 + 50j, 6, leaves=True),
    "moss": Motes((150, 200, 96), 24 + 30j, 9, leaves=True),
    "wisp": Motes((190, 255, 230), -10 - 12j, 3),
    "bastion": Motes((240, 244, 255), -30 + 64j, 3.5),
    "cinder": Motes((255, 150, 60), 20 - 110j, 3),
}


def draw_motes(surface: pygame.Surface, scenery: str, seconds: float) -> None:
    """Draw a scenery's motes. Each follows a path fixed by its number."""
    width, height = surface.get_size()
    colour, wind, size, leaves = BY_SCENERY.get(scenery, DUST)
    for number in range(MOTES):
        pace = 0.6 + number * 0.37 % 0.7
        sway = math.sin(seconds * 2 * pace + number)
        x = (number * 331 + seconds * wind.real * pace + 18 * sway) % width
        y = (number * 197 + seconds * wind.imag * pace) % height
        if leaves:
            tip = cmath.rect(size * pace, sway + number)
            leaf = (tip, tip * 0.5j, -tip, tip * -0.5j)
            pygame.draw.polygon(surface, colour, [(x + end.real, y + end.imag) for end in leaf])
        else:
            pygame.draw.aacircle(surface, colour, (x, y), size * pace)
