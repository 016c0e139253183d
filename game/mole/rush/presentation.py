"""What the shell needs to show Rush."""

import pygame

from game.mole.rush.scene import RushScene
from game.mole.scene.controls import MalletControls
from game.mole.scene.panels.overlay import draw_figures
from game.shell.match.presentation import Frame, Panel, Presentation


class WavePanel(Panel):
    """The overlay's figures: the pace, and this wave's times."""

    def draw(self, surface: pygame.Surface, area: pygame.Rect, frame: Frame, page: int) -> None:
        if frame.history.latest:
            draw_figures(surface, area, frame.history.latest)


PRESENTATION = Presentation(RushScene, MalletControls, panel=lambda context: WavePanel())
