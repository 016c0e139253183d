"""Keyboard, mouse and pads as one stream of events for menus and one state for games."""

import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.shell import sources
from game.shell.pads import Pads
from game.shell.touch import Touches
from game.shell.window import Window

MEANINGS = {
    "up": ("key:up", "key:w", "pad:up", "pad:stickup"),
    "down": ("key:down", "key:s", "pad:down", "pad:stickdown"),
    "left": ("key:left", "key:a", "pad:left", "pad:stickleft"),
    "right": ("key:right", "key:d", "pad:right", "pad:stickright"),
    "confirm": ("key:return", "key:kp_enter", "key:space", "pad:a"),
    "back": ("key:escape", "pad:b"),
    "overlay": ("key:f1", "pad:back"),
    "page": ("key:f2",),
    "fullscreen": ("key:f11",),
    "screenshot": ("key:f12",),
    "click": ("mouse:left",),
}
MEANING_OF = {sources.canonical(s): meaning for meaning, each in MEANINGS.items() for s in each}
PAUSE_SOURCES = ("key:escape", "pad:start")
REPEATING = ("up", "down", "left", "right")
REPEAT_AFTER_S, REPEAT_EVERY_S = 0.4, 0.08
# No hand moves a mouse this far between two reports; it is a warp or a faulty driver.
MAX_MOUSE_JUMP = 600
# A virtual machine's mouse reports its place, from 0 to 65,535, where a real one reports travel.
PLACES_PER_COUNT = 32
TRACKPAD = -1  # SDL's number for touches that also move the mouse
MAX_SAMPLES = 4096


@dataclass(frozen=True)
class Event:
    """Something for a screen to act on.

    Attributes:
        kind: A key of ``MEANINGS``; ``press`` for any other key or button; ``move`` or ``release``
            of the mouse; ``text``; or ``interrupt``, when play must stop, with ``text`` as why.
        source: The key or button behind a press of any kind.
    """

    kind: str
    source: str = ""
    position: tuple[float, float] = (0.0, 0.0)
    text: str = ""


class Sample(NamedTuple):
    """A pointer position on the canvas, stamped by ``time.perf_counter`` when it was polled."""

    time_s: float
    x: float
    y: float


class Inputs:
    """Every device's state.

    Attributes:
        device: ``keyboard``, ``mouse`` or ``pad``, whichever was used last.
        latched: Inputs pressed since the last tick, so that a quick tap is never missed.
        samples: Pointer positions since the last tick.
    """

    def __init__(self, window: Window) -> None:
        self.pads = Pads()
        self.device = "keyboard"
        self.dead_zone = 0.0
        self.pointer = window.to_canvas(pygame.mouse.get_pos())
        self.latched: set[str] = set()
        self.samples: deque[Sample] = deque(maxlen=MAX_SAMPLES)
        self.quit_requested = False
        self._window = window
        self._down: set[str] = set()
        self._motion = pygame.Vector2()
        self._jumped_to: pygame.Vector2 | None = None
        self._touches = Touches()
        self._events: list[Event] = []
        self._repeat: tuple[str, float] | None = None

    def is_down(self, source: str) -> bool:
        if source.startswith("pad:"):
            return source.removeprefix("pad:") in self.pads.down
        return source in self._down

    def take_motion(self) -> tuple[float, float]:
        """How far the mouse has moved since this was last called, in its own counts."""
        motion, self._motion = self._motion, pygame.Vector2()
        return motion.x, motion.y

    def release_keys(self) -> None:
        self._down.clear()

    def stop_repeating(self) -> None:
        """A key that is still held from the last screen must not act on the next."""
        self._repeat = None

    def end_tick(self) -> None:
        self.latched.clear()
        for pad in self.pads.plugged.values():
            pad.latched.clear()
        self.samples.clear()

    def poll(self) -> None:
        """Read the devices. Events wait for :meth:`take_events`, so this can run between frames."""
        for event in pygame.event.get():
            self._hear(event)

    def take_events(self, dt: float) -> list[Event]:
        if self._repeat and self.is_down(self._repeat[0]):
            source, wait_s = self._repeat[0], self._repeat[1] - dt
            if wait_s <= 0:
                self._events.append(Event(MEANING_OF[source], source))
            self._repeat = (source, wait_s if wait_s > 0 else REPEAT_EVERY_S)
        events, self._events = self._events, []
        return events

    def interrupt(self, reason: str) -> None:
        self._events.append(Event("interrupt", text=reason))

    def prompt(self, meaning: str) -> str:
        """The name of the key or button for a menu meaning, or ``pause``, on the device in use."""
        return self.name_of(PAUSE_SOURCES if meaning == "pause" else MEANINGS[meaning])

    def name_of(self, options: Sequence[str]) -> str:
        """The label of the first of ``options`` on the device in use, or else of the first."""
        on_pad = self.device == "pad"
        fitting = [source for source in options if source.startswith("pad:") == on_pad] or options
        return sources.label(fitting[0]) if fitting else "—"

    def _hear(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit_requested = True
            case pygame.KEYDOWN | pygame.KEYUP if event.scancode in sources.KEY_NAMES:
                source = f"key:{sources.KEY_NAMES[event.scancode]}"
                self._set(source, event.type == pygame.KEYDOWN, "keyboard")
            case pygame.TEXTINPUT:
                self._events.append(Event("text", text=event.text))
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                if event.touch_id != TRACKPAD:
                    self._touch(event)
            case _ if getattr(event, "touch", False):
                pass  # SDL's own mouse for the first finger down, which may be a palm
            case pygame.MOUSEMOTION:
                self._move(event.pos, event.rel)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if (
                event.button in sources.MOUSE_BUTTONS
            ):
                self.pointer = self._window.to_canvas(event.pos)
                source = f"mouse:{sources.MOUSE_BUTTONS[event.button]}"
                self._set(source, event.type == pygame.MOUSEBUTTONDOWN, "mouse")
            case pygame.MOUSEWHEEL if event.y:
                self._press("mouse:wheelup" if event.y > 0 else "mouse:wheeldown", "mouse")
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.release_keys()
                self.interrupt("The window lost focus.")
            case pygame.KEYMAPCHANGED:
                sources.layout.cache_clear()
            case pygame.JOYDEVICEREMOVED:
                if self.pads.remove(event.instance_id):
                    self.device = "keyboard" if self.device == "pad" else self.device
                    self.interrupt("The gamepad was unplugged.")
            case _:
                for name in self.pads.handle(event):
                    self._press(f"pad:{name}", "pad")

    def _set(self, source: str, down: bool, device: str) -> None:
        if down:
            self._down.add(source)
            self._press(source, device)
        else:
            self._down.discard(source)
            if source == "mouse:left":
                self._events.append(Event("release", position=self.pointer))

    def _press(self, source: str, device: str) -> None:
        self.device = device
        self.latched.add(source)
        kind = MEANING_OF.get(source, "press")
        self._repeat = (source, REPEAT_AFTER_S) if kind in REPEATING else None
        self._events.append(Event(kind, source, self.pointer))

    def _move(self, position: tuple[int, int], travel: tuple[int, int]) -> None:
        self.pointer = self._window.to_canvas(position)
        self.samples.append(Sample(time.perf_counter(), *self.pointer))
        moved, before = pygame.Vector2(travel), self._jumped_to
        self._jumped_to = moved if moved.length() > MAX_MOUSE_JUMP else None
        if before and self._jumped_to:
            moved = (moved - before) / PLACES_PER_COUNT
        if 0 < moved.length() <= MAX_MOUSE_JUMP:
            self._motion += moved
            self.device = "mouse"
            self._events.append(Event("move", position=self.pointer))

    def _touch(self, event: pygame.Event) -> None:
        """A game hears a finger as it lands. A menu hears it as it lifts, unless it has dragged."""
        width, height = self._window.size
        at = self._window.to_canvas((event.x * width, event.y * height))
        if event.type == pygame.FINGERUP:
            if tapped := self._touches.lift(event.finger_id):
                self._events += [Event("click", "mouse:left", tapped), Event("release", "", tapped)]
            return
        if event.type == pygame.FINGERDOWN:
            self._touches.land(event.finger_id, at)
            self.latched.add("mouse:left")
        if (rows := self._touches.move(event.finger_id, at)) is not None:
            self.pointer, self.device = at, "mouse"
            self.samples.append(Sample(time.perf_counter(), *at))
            wheel = "mouse:wheeldown" if rows > 0 else "mouse:wheelup"
            self._events += [Event("press", wheel, at)] * abs(rows)
