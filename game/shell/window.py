"""The window. Everything draws on a 1280 by 720 canvas, which is fitted to it."""

import os
import warnings

import pygame

from game.core.errors import UserError
from game.core.settings import WindowSettings
from game.shell.art import picture
from game.shell.theme import HEIGHT, INK, WIDTH

INVISIBLE_DRIVERS = ("offscreen", "dummy")


class Window:
    def __init__(self, settings: WindowSettings, needs_screen: bool = True) -> None:
        if not getattr(pygame, "IS_CE", False):
            raise UserError(
                "Evenmatch needs pygame-ce, and pygame is installed over it. Run: "
                "pip uninstall -y pygame pygame-ce, then: pip install pygame-ce"
            )
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
        asked_for = os.environ.get("SDL_VIDEODRIVER")
        try:
            pygame.display.init()
            invisible = not asked_for and pygame.display.get_driver() in INVISIBLE_DRIVERS
        except pygame.error:
            invisible = True
        if invisible and needs_screen:
            raise UserError(
                "There is no display to open a window on. These work without one: simulate, "
                "compare, reproduce, bench, report, and watch with --frames."
            )
        if invisible:
            pygame.display.quit()
            os.environ["SDL_VIDEODRIVER"] = "dummy"
            pygame.display.init()
        self.apply(settings)
        self.canvas = pygame.Surface((WIDTH, HEIGHT)).convert()

    def apply(self, settings: WindowSettings) -> None:
        """Open the window, or change it to match ``settings``."""
        desktop = pygame.display.get_desktop_sizes()[0]
        if pygame.display.get_driver() in INVISIBLE_DRIVERS:
            desktop = (settings.width, settings.height)
        size = (min(settings.width, desktop[0]), min(settings.height, desktop[1]))
        with warnings.catch_warnings(action="ignore"):  # of a slower renderer or another size
            if settings.fullscreen:
                # The graphics card does the scaling, which a large screen needs.
                pygame.display.set_mode((WIDTH, HEIGHT), pygame.FULLSCREEN | pygame.SCALED)
            else:
                if pygame.display.get_surface() and pygame.display.is_fullscreen():
                    _leave_full_screen(size)
                pygame.display.set_mode(size, pygame.RESIZABLE)
        pygame.display.set_caption("Evenmatch")
        pygame.display.set_icon(picture("shell/icon", (64, 64)))

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def viewport(self) -> pygame.Rect:
        """Where the canvas lies within the window."""
        return self.canvas.get_rect().fit(self.surface.get_rect())

    def to_canvas(self, position: tuple[float, float]) -> tuple[float, float]:
        """A window position on the canvas. The letterbox counts as the nearest edge."""
        view = self.viewport
        x = (position[0] - view.left) * (WIDTH - 1) / max(1, view.width - 1)
        y = (position[1] - view.top) * (HEIGHT - 1) / max(1, view.height - 1)
        return min(WIDTH - 1.0, max(0.0, x)), min(HEIGHT - 1.0, max(0.0, y))

    def present(self) -> None:
        surface, view = self.surface, self.viewport
        if view.size != surface.get_size():
            surface.fill(INK)
        if view.size == (WIDTH, HEIGHT):
            surface.blit(self.canvas, view)
        else:
            surface.blit(pygame.transform.smoothscale(self.canvas, view.size), view)
        pygame.display.flip()


def _leave_full_screen(size: tuple[int, int]) -> None:
    """Close the window: it would come back at the canvas's size, too large for some projectors."""
    pygame.display.set_mode(size)  # frees the full-screen picture, which closing alone leaks
    pygame.display.quit()
    pygame.display.init()
