"""The window. Everything draws on a 1280 by 720 canvas, which is fitted to it."""

import os
import warnings

import pygame

from game.core.config.settings import WindowSettings
from game.core.errors import UserError
from game.shell.ui.art import picture
from game.shell.ui.theme import HEIGHT, WIDTH
from game.shell.window.scaling import CardScaler, ProcessorScaler, has_graphics_card

INVISIBLE_DRIVERS = ("offscreen", "dummy")
HINTS = {
    "SDL_IME_SHOW_UI": "1",  # an input method draws its own list of choices
    "SDL_WINDOWS_DPI_SCALING": "1",  # sizes in points and pictures in pixels, as on a Mac
    "SDL_MOUSE_RELATIVE_SCALING": "0",  # mouse look must not depend on the window's size
}
# What a frame, a title bar and a taskbar or dock may take. The window opens centred, so the larger
# of the last two is allowed for twice.
CHROME = (16, 112)
USUAL_RATE = 60


def fitted(size: tuple[int, int], desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest size of that shape, up to itself, that lies wholly on the desktop."""
    scale = min(
        1.0,
        *((room - taken) / want for want, room, taken in zip(size, desktop, CHROME, strict=True)),
    )
    return round(size[0] * scale), round(size[1] * scale)


class Window:
    """The program's one window.

    Attributes:
        frame_s: The time from one frame to the next.
        synced: Whether showing a frame waits for the display, and so sets the pace.
    """

    def __init__(self, settings: WindowSettings, needs_screen: bool = True) -> None:
        self._visible = _start_video(needs_screen)
        self._on_card = self._visible and has_graphics_card()
        # Showing any window's own surface tells pygame the format that pictures convert to.
        first = pygame.Window(hidden=True, size=(1, 1))
        first.get_surface()
        self.canvas = pygame.Surface((WIDTH, HEIGHT)).convert()
        first.destroy()
        self._size = self._fit(settings)
        self._window = pygame.Window("Evenmatch", self._size, resizable=True, allow_high_dpi=True)
        self._window.set_icon(picture("shell/icon", (64, 64)))
        self._scaler = (CardScaler if self._on_card else ProcessorScaler)(self._window)
        self.fullscreen = False
        self.apply(settings)
        pygame.key.stop_text_input()

    def apply(self, settings: WindowSettings) -> None:
        """Change the window to match ``settings``."""
        if settings.fullscreen != self.fullscreen:
            self.fullscreen = settings.fullscreen
            if self.fullscreen:
                self._window.set_fullscreen(True)
            else:
                self._window.set_windowed()
        if not self.fullscreen and self._size != self._fit(settings):
            self._window.size = self._size = self._fit(settings)
            self._window.position = pygame.WINDOWPOS_CENTERED
        refresh = pygame.display.get_desktop_refresh_rates()[0] or USUAL_RATE
        rate = settings.frames_per_second or refresh
        self.synced = self._on_card and rate >= refresh
        if self.synced:
            rate += 1  # a display that reports 59 runs at nearly 60
        self.frame_s = 1 / rate

    def zoom_to(self, zoom: float) -> None:
        """Show the canvas so many times its size, or fill the screen if no window can."""
        size = (round(WIDTH * zoom), round(HEIGHT * zoom))
        self.fullscreen = (
            self._visible and fitted(size, pygame.display.get_desktop_sizes()[0]) != size
        )
        if self.fullscreen:
            self._window.set_fullscreen(True)
        else:
            self._window.set_windowed()
            self._window.restore()
            self._window.size = size

    @property
    def zoom(self) -> float:
        return min(self.size[0] / WIDTH, self.size[1] / HEIGHT)

    @property
    def size(self) -> tuple[int, int]:
        """Its size in the units of the mouse, which on a dense display are larger than pixels."""
        return self._window.size

    @property
    def viewport(self) -> pygame.Rect:
        """Where the canvas lies within the window."""
        return self.canvas.get_rect().fit((0, 0), self.size)

    def to_canvas(self, position: tuple[float, float]) -> tuple[float, float]:
        """A window position on the canvas. The letterbox counts as the nearest edge."""
        view = self.viewport
        x = (position[0] - view.left) * (WIDTH - 1) / max(1, view.width - 1)
        y = (position[1] - view.top) * (HEIGHT - 1) / max(1, view.height - 1)
        return min(WIDTH - 1.0, max(0.0, x)), min(HEIGHT - 1.0, max(0.0, y))

    def use_devices(
        self, captures_mouse: bool, hides_pointer: bool, text_field: pygame.Rect | None
    ) -> None:
        self._window.grab_mouse = captures_mouse
        pygame.mouse.set_visible(not (captures_mouse or hides_pointer))
        if self._visible:
            # pygame objects unless the window came from set_mode, and offers no other call.
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                pygame.mouse.set_relative_mode(captures_mouse)
        # While text input is on, an input method keeps the letter keys for itself.
        if text_field:
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect(self._from_canvas(text_field))  # its choices go below
        else:
            pygame.key.stop_text_input()

    def present(self) -> None:
        self._scaler.present(self.canvas)

    def picture(self) -> pygame.Surface:
        """What the window shows."""
        return ProcessorScaler.paint(pygame.Surface(self.size, 0, self.canvas), self.canvas)

    def close(self) -> None:
        if pygame.display.get_init():
            self._scaler.close()
            self._window.destroy()
            pygame.display.quit()

    def _from_canvas(self, area: pygame.Rect) -> pygame.Rect:
        corner = self.zoom * pygame.Vector2(area.topleft) + self.viewport.topleft
        return pygame.Rect(corner, self.zoom * pygame.Vector2(area.size))

    def _fit(self, settings: WindowSettings) -> tuple[int, int]:
        size = (settings.width, settings.height)
        return fitted(size, pygame.display.get_desktop_sizes()[0]) if self._visible else size


def _start_video(needs_screen: bool) -> bool:
    """Start SDL's video, and return whether there is a screen that anyone can see."""
    if not getattr(pygame, "IS_CE", False):
        raise UserError(
            "Evenmatch needs pygame-ce, and pygame is installed over it. Run: "
            "pip uninstall -y pygame pygame-ce, then: pip install pygame-ce"
        )
    for name, value in HINTS.items():
        os.environ.setdefault(name, value)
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
    return pygame.display.get_driver() not in INVISIBLE_DRIVERS
