"""Fitting the canvas to the window: on the graphics card if there is one, or else here."""

import os
import time

import pygame
from pygame._sdl2 import video

from game.shell.ui.theme import HEIGHT, INK, WIDTH

NEAREST, LINEAR = 0, 1
# A card draws the canvas this many times over in well under that time. A driver that only imitates
# one takes several times as long, and is slower than scaling here.
PROBE_LAYERS, PROBE_S = 8, 0.006
SMOOTH_UP_TO = 2 * WIDTH  # beyond this, smoothing takes most of a frame


def has_graphics_card() -> bool:
    if os.environ.get("SDL_RENDER_DRIVER") == "software":
        return False
    window = pygame.Window(hidden=True, size=(WIDTH, HEIGHT))
    try:
        found = _draws_quickly(video.Renderer(window, accelerated=1))
    except RuntimeError:  # no driver at all
        found = False
    window.destroy()
    if not found and pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # or SDL would use the imitation
    return found


def _draws_quickly(renderer: video.Renderer) -> bool:
    texture = video.Texture(renderer, (WIDTH - 1, HEIGHT - 1), scale_quality=LINEAR)
    for _ in range(3):  # the first may include compiling a shader
        began = time.perf_counter()
        for _ in range(PROBE_LAYERS):
            texture.draw()
        renderer.to_surface(area=pygame.Rect(0, 0, 1, 1))  # waits for the drawing
        if time.perf_counter() - began < PROBE_S:
            return True
    return False


class CardScaler:
    def __init__(self, window: pygame.Window) -> None:
        self._renderer = video.Renderer(window, vsync=True)
        self._renderer.draw_color = (*INK, 255)
        self._textures = [
            video.Texture(self._renderer, (WIDTH, HEIGHT), streaming=True, scale_quality=quality)
            for quality in (NEAREST, LINEAR)
        ]

    def draw(self, canvas: pygame.Surface) -> video.Renderer:
        view = canvas.get_rect().fit(self._renderer.get_viewport())
        quality = LINEAR if view.width % WIDTH else NEAREST  # whole steps stay crisp
        texture = self._textures[quality]
        texture.update(canvas)
        self._renderer.clear()
        texture.draw(dstrect=view)
        return self._renderer

    def present(self, canvas: pygame.Surface) -> None:
        self.draw(canvas).present()

    def close(self) -> None:
        """Free the textures and the renderer, which must go before their window does."""
        del self._textures, self._renderer


class ProcessorScaler:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window

    @staticmethod
    def paint(surface: pygame.Surface, canvas: pygame.Surface) -> pygame.Surface:
        view = canvas.get_rect().fit(surface.get_rect())
        if view.size != surface.get_size():
            surface.fill(INK)
        if view.size != canvas.get_size():
            if view.width < SMOOTH_UP_TO:
                canvas = pygame.transform.smoothscale(canvas, view.size)
            else:
                canvas = pygame.transform.scale(canvas, view.size)
        surface.blit(canvas, view)
        return surface

    def present(self, canvas: pygame.Surface) -> None:
        self.paint(self._window.get_surface(), canvas)
        self._window.flip()

    def close(self) -> None:
        """It holds nothing of the window's."""
