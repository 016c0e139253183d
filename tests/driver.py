"""Playing the arcade from a test: by posted events, by real X11 input, or by a virtual gamepad."""

import ctypes
import os
import subprocess
import time
from pathlib import Path

import pygame

from game.catalog import GAMES
from game.launcher.home import HomeScreen
from game.launcher.play import PlayScreen
from game.moba.scene.pick import PickScreen
from game.shell.input import sources
from game.shell.ui import theme

FRAME_S = 1 / 60
BUTTONS = {name: number for number, name in sources.MOUSE_BUTTONS.items()}
X_KEYS = {
    **{
        name: name.capitalize()
        for name in ("return", "escape", "tab", "up", "down", "left", "right")
    },
    **{f"f{n}": f"F{n}" for n in range(1, 13)},
    "lshift": "Shift_L",
    "lctrl": "Control_L",
    "backspace": "BackSpace",
}


class Driver:
    """Steps an arcade frame by frame, so game time never depends on the machine's speed.

    Keys are named as in bindings, without the prefix: "return", "a", "f1". Positions are on the
    1280 by 720 canvas.
    """

    waits_for_drives = True

    def __init__(self, app):
        self.app = app
        app.scripted = True
        app.push(HomeScreen(app))
        self.frames(2)

    @property
    def screen(self):
        return self.app.screen

    def frames(self, count=1):
        for _ in range(count):
            self.app.frame(FRAME_S)
            while self.waits_for_drives and self._is_waiting_for_a_drive():
                time.sleep(0.01)
                self.app.frame(0)

    def _is_waiting_for_a_drive(self):
        return self.app.screens and getattr(self.screen, "is_waiting", False)

    def until(self, condition, frames=600):
        for _ in range(frames):
            if condition():
                return
            self.frames()
        raise AssertionError(f"still waiting after {frames} frames, on {self.screen}")

    def warm(self, name):
        while not self.app.warmer.ready(GAMES[name]):
            time.sleep(0.02)

    def open_card(self, name):
        """From the home screen to a game's page, by keyboard."""
        self.warm(name)
        while self.screen.games[self.screen.column].name != name:
            self.tap("right")
        self.tap("return")

    def play(self, name, **settings):
        """From the home screen into a match, by keyboard. Returns its screen once play is on."""
        for key, value in settings.items():
            self.app.change_setting(f"{name}.{key}", value)
        self.open_card(name)
        self.tap("return")
        return self.in_play()

    def in_play(self):
        """Wait for a match's screen, and cut its intro short."""
        self.until(lambda: isinstance(self.screen, PlayScreen | PickScreen))
        if isinstance(self.screen, PickScreen):
            self.tap("return")
        screen = self.screen
        screen.live.display.age(screen.game.intro_s)
        self.until(lambda: screen.live.display.phase == "play")
        return screen

    def focus(self, label):
        """Move a menu's focus to the row whose label starts so, by keyboard."""
        menu = self.screen.menu
        labels = [item.label for item in menu.items]
        assert any(each.startswith(label) for each in labels), f"no {label!r} in {labels}"
        while not menu.focused.label.startswith(label):
            self.tap("down")

    def choose(self, label):
        """Select a row of a menu or a button of the home screen."""
        if isinstance(self.screen, HomeScreen):
            index = [section[0] for section in self.screen.sections].index(label)
            self.click(*self.screen.areas()[1][index].center)
        else:
            self.focus(label)
            self.tap("return")

    def tap(self, key):
        self.hold(key)
        self.release(key)
        self.frames()

    def hold(self, key):
        self._post(pygame.KEYDOWN, scancode=sources.SCANCODES[key], key=0, mod=0, unicode="")

    def release(self, key):
        self._post(pygame.KEYUP, scancode=sources.SCANCODES[key], key=0, mod=0, unicode="")

    def type(self, text):
        self.post_text(text)
        self.frames()

    def post_text(self, text):
        self._post(pygame.TEXTINPUT, text=text)

    def move(self, x, y):
        self._post(pygame.MOUSEMOTION, pos=self.to_window(x, y), rel=(1, 0), buttons=(0, 0, 0))

    def move_by(self, dx, dy):
        """Relative motion, as for mouse look."""
        position = self.to_window(*self.app.inputs.pointer)
        self._post(pygame.MOUSEMOTION, pos=position, rel=(dx, dy), buttons=(0, 0, 0))

    def button(self, name, down):
        self.app.inputs.poll()
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        self._post(kind, pos=self.to_window(*self.app.inputs.pointer), button=BUTTONS[name])

    def click(self, x, y, name="left"):
        self.move(x, y)
        self.button(name, True)
        self.button(name, False)
        self.frames()

    def resize(self, width, height):
        self.app.change_setting("window", {"width": width, "height": height})
        self.frames(2)

    def shot(self, path):
        self.app.save_screenshot(Path(path))

    def to_window(self, x, y):
        view = self.app.window.viewport
        return (
            view.left + round(x * (view.width - 1) / (theme.WIDTH - 1)),
            view.top + round(y * (view.height - 1) / (theme.HEIGHT - 1)),
        )

    def _post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))


class RealDriver(Driver):
    """The same, through a real window on an X server, with input from xdotool."""

    def __init__(self, app):
        super().__init__(app)
        self._xdo("windowfocus", "--sync", self._window())
        self.move(2, 2)
        self.frames(2)

    def hold(self, key):
        self._xdo("keydown", X_KEYS.get(key, key))
        self._await(lambda: self.app.inputs.is_down(sources.canonical(f"key:{key}")))

    def release(self, key):
        self._xdo("keyup", X_KEYS.get(key, key))
        self._await(lambda: not self.app.inputs.is_down(sources.canonical(f"key:{key}")))

    def type(self, text):
        self._xdo("type", text)
        self.frames(2)

    def move(self, x, y):
        self._xdo("mousemove", "--window", self._window(), *self.to_window(x, y))
        self._await(lambda: pygame.Vector2(x, y).distance_to(self.app.inputs.pointer) < 3)

    def move_by(self, dx, dy):
        self._xdo("mousemove_relative", "--", dx, dy)

    def button(self, name, down):
        self._xdo("mousedown" if down else "mouseup", BUTTONS[name])
        self._await(lambda: self.app.inputs.is_down(f"mouse:{name}") == down)

    def resize(self, width, height):
        self._xdo("windowmove", self._window(), 0, 0, "windowsize", self._window(), width, height)
        self._await(lambda: self.app.window.size == (width, height))
        self.frames(2)

    def _window(self):
        return self._xdo("search", "--onlyvisible", "--pid", os.getpid()).split()[-1]

    def _xdo(self, *words):
        done = subprocess.run(
            ["xdotool", *map(str, words)], capture_output=True, text=True, check=True, timeout=30
        )
        return done.stdout

    def _await(self, arrived):
        for _ in range(2000):
            self.app.inputs.poll()
            if arrived():
                return
            time.sleep(0.005)
        raise AssertionError("the X server never delivered the input")


def pygames_sdl():
    """The copy of SDL that pygame's wheel carries, which is already loaded."""
    package = Path(pygame.__file__).parent
    places = ("SDL2.dll", ".dylibs/libSDL2-2*", "../pygame_ce.libs/libSDL2-2*")
    return ctypes.CDLL(str(next(path for place in places for path in package.glob(place))))


class VirtualPad:
    """A gamepad that SDL itself reports, so its events take the path that real ones do.

    With ``standard=False`` it is a joystick with no known layout. Run a frame after each change.
    """

    BUTTONS = (
        "a",
        "b",
        "x",
        "y",
        "back",
        "guide",
        "start",
        "ls",
        "rs",
        "lb",
        "rb",
        "up",
        "down",
        "left",
        "right",
    )
    AXES = ("leftx", "lefty", "rightx", "righty", "lt", "rt")

    def __init__(self, driver, standard=True, resting=None):
        self.driver = driver
        self.sdl = sdl = pygames_sdl()
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        index = sdl.SDL_JoystickAttachVirtual(1 if standard else 4, 6, 15, 0)
        self.handle = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        self.instance = sdl.SDL_JoystickInstanceID(self.handle)
        for axis, value in ({"lt": -1, "rt": -1} if resting is None else resting).items():
            self.axis(axis, value)
        driver.frames(2)

    def button(self, name, down):
        self.sdl.SDL_JoystickSetVirtualButton(self.handle, self.BUTTONS.index(name), int(down))

    def tap(self, name):
        for down in (True, False):
            self.button(name, down)
            self.driver.frames()

    def axis(self, name, value):
        """From -1 to 1. A trigger rests at -1, as on real hardware."""
        raw = ctypes.c_int16(max(-32768, min(32767, round(value * 32768))))
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, self.AXES.index(name), raw)

    def unplug(self):
        for index in range(self.sdl.SDL_NumJoysticks()):
            if self.sdl.SDL_JoystickGetDeviceInstanceID(index) == self.instance:
                self.sdl.SDL_JoystickDetachVirtual(index)
                return
