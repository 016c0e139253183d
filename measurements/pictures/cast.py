"""The fighter's characters, standing in a row."""

import pygame

from game.fighter.content.poses import posed
from game.fighter.entry import GAME
from game.fighter.level import usual_level, with_cast
from game.fighter.rules.rounds import FighterRules
from game.fighter.scene.costumes import EMBER, TIDE, costume_called
from game.fighter.scene.figures import Figure, draw_shadow
from game.fighter.scene.stage import Camera
from game.launcher.arcade import Arcade
from game.shell.ui import theme
from game.shell.ui.text import write

SIZE, FLOOR_Y, NAME_Y, MARGIN = (1280, 256), 202, 232, 16
SCALE = 0.7


def line_up(app: Arcade) -> pygame.Surface:
    names = [TIDE.drawing, EMBER.drawing, *(rival.name for rival in GAME.rivals)]
    surface, pitch = pygame.Surface(SIZE), (SIZE[0] - 2 * MARGIN) / len(names)
    surface.fill(theme.LINE)
    surface.fill(theme.PANEL, (0, FLOOR_Y, *SIZE))
    for place, name in enumerate(names):
        level, costume = with_cast(usual_level(), (name, name)), costume_called(GAME, name)
        rules = FighterRules(level, GAME.settings(), 0)
        rules.start_round(0)
        x, standing = MARGIN + (place + 0.5) * pitch, rules.snapshot().fighters[0]
        camera = Camera(x, FLOOR_Y, SCALE)
        draw_shadow(surface, camera, 0)
        Figure(level, costume).draw(surface, camera, standing, posed(costume.stance), 0, 0, 0)
        write(surface, costume.name, (x, NAME_Y), anchor="center", bold=True)
    return surface
