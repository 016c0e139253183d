"""Keyboard, mouse and pads as one stream of events for menus and one state for games."""

import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.core.config.actions import MENUS, SHORTCUTS, ActionSet
from game.shell.input import sources
from game.shell.input.bindings import Bound, Rebound, bindings
from game.shell.input.pads import Pads
from game.shell.input.touch import Touches
from game.shell.window.window import Window

# In a text field, letters are letters, whatever they are bound to.
WHILE_TYPING = {"key:return": "confirm", "key:kp_enter": "confirm", "key:escape": "back"}
STEERING = ("up", "down", "left", "right")
BACKSPACE = "key:backspace"
REPEAT_AFTER_S, REPEAT_EVERY_S = 0.4, 0.08  # for a held key, much as a desktop repeats one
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
        kind: An action of ``MENUS`` or ``SHORTCUTS``; ``press`` for any other key or button;
            ``click``, ``move`` or ``release`` of the mouse; ``text``; ``composing``, with the text
            that an input method has not yet finished; ``paste``; or ``interrupt``, when play must
            stop, with ``text`` as why.
        source: The key or button behind a press of any kind.
        pauses: Whether that is bound to Pause, which may be bound to Back as well.
    """

    kind: str
    source: str = ""
    position: tuple[float, float] = (0.0, 0.0)
    text: str = ""
    pauses: bool = False


class Sample(NamedTuple):
    """A pointer position on the canvas, stamped by ``time.perf_counter`` when it was polled."""

    time_s: float
    x: float
    y: float


class Inputs:
    """Every device's state.

    Attributes:
        device: ``keyboard``, ``mouse`` or ``pad``, whichever was used last.
        clicks: How many left clicks there have been, for those who look once a frame.
        pointer_is_inside: False once it has left the window. ``pointer`` is then where it left.
        latched: Inputs pressed since the last tick, so that a quick tap is never missed.
        samples: Pointer positions since the last tick.
        typing: Whether a text field has the keyboard.
    """

    def __init__(self, window: Window) -> None:
        sources.layout.cache_clear()  # an earlier window may have had another keyboard
        self.pads = Pads()
        self.device = "keyboard"
        self.dead_zone = 0.0
        self.pointer = window.to_canvas(pygame.mouse.get_pos())
        self.clicks, self.pointer_is_inside = 0, True
        self.latched: set[str] = set()
        self.samples: deque[Sample] = deque(maxlen=MAX_SAMPLES)
        self.quit_requested = self.typing = False
        self.use_controls({})
        self._last_press = ""
        self._window = window
        self._down: set[str] = set()
        self._spent: set[str] = set()
        self._motion = pygame.Vector2()
        self._jumped_to: pygame.Vector2 | None = None
        self._touches = Touches()
        self._events: list[Event] = []
        self._repeat: tuple[Event, float] | None = None

    def use_controls(self, controls: Rebound) -> None:
        """Take the ``controls`` setting."""
        self._controls = controls
        self._bound = bindings(MENUS, controls) | bindings(SHORTCUTS, controls)
        meant = ((name, inputs) for name, inputs in self._bound.items() if name != "pause")
        self._meanings = {source: name for name, inputs in meant for source in inputs}
        self._meanings[sources.CLICK] = "click"

    def bound(self, actions: ActionSet) -> Bound:
        return bindings(actions, self._controls)

    def tapped(self, meaning: str) -> set[str]:
        """The inputs for an action of the menus that were pressed since the last tick."""
        return self.latched.intersection(self._bound[meaning])

    def is_down(self, source: str) -> bool:
        if sources.is_on_a_pad(source):
            return source.removeprefix("pad:") in self.pads.held
        return source in self._down and source not in self._spent

    def is_typing_with(self, source: str) -> bool:
        """Whether a key is down, spent or not, and so may be repeating its letter."""
        return source in self._down

    def take_motion(self) -> tuple[float, float]:
        """How far the mouse has moved since this was last called, in its own counts."""
        motion, self._motion = self._motion, pygame.Vector2()
        return motion.x, motion.y

    def release_keys(self) -> None:
        self._down.clear()

    def spend_last_press(self) -> None:
        """A press that has closed a menu does nothing more."""
        self.spend(self._last_press)
        self._last_press = ""

    def spend(self, source: str) -> None:
        """Take an input for released, until it is pressed again."""
        self._spent.add(source)
        for pad in self.pads.plugged.values():
            pad.spent |= {name for name in pad.down if source == f"pad:{name}"}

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
        if self._repeat and self.is_down(self._repeat[0].source):
            event, wait_s = self._repeat[0], self._repeat[1] - dt
            if wait_s <= 0:
                self._events.append(event)
            self._repeat = (event, wait_s if wait_s > 0 else REPEAT_EVERY_S)
        events, self._events = self._events, []
        return events

    def interrupt(self, reason: str) -> None:
        self._events.append(Event("interrupt", text=reason))

    def prompt(self, meaning: str) -> str:
        """The name of the key or button for a menu's action or a shortcut, on the device in use."""
        fixed = [source for source, own in WHILE_TYPING.items() if self.typing and own == meaning]
        return self.name_of([*fixed, *self._bound[meaning]])

    def name_of(self, options: Sequence[str]) -> str:
        """The label of the first of ``options`` on the device in use, or else of the first."""
        on_pad = self.device == "pad"
        fitting = [source for source in options if sources.is_on_a_pad(source) == on_pad] or options
        return sources.label(fitting[0]) if fitting else "—"

    def _hear(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit_requested = True
            case pygame.KEYDOWN if self.typing and _is_paste(event):
                self._events.append(Event("paste"))
            case pygame.KEYDOWN | pygame.KEYUP if event.scancode in sources.KEY_NAMES:
                source = f"key:{sources.KEY_NAMES[event.scancode]}"
                self._set(source, event.type == pygame.KEYDOWN, "keyboard")
            case pygame.TEXTINPUT:
                self._events.append(Event("text", text=event.text))
            case pygame.TEXTEDITING:
                self._events.append(Event("composing", text=event.text))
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
            case pygame.WINDOWENTER | pygame.WINDOWLEAVE:
                self.pointer_is_inside = event.type == pygame.WINDOWENTER
            case pygame.KEYMAPCHANGED:
                sources.layout.cache_clear()
            case pygame.JOYDEVICEREMOVED:
                if self.pads.remove(event.instance_id):
                    if self.device == "pad":
                        self.device = "keyboard"
                    self.interrupt("The gamepad was unplugged.")
            case _:
                for name in self.pads.handle(event):
                    self._press(f"pad:{name}", "pad")

    def _set(self, source: str, down: bool, device: str) -> None:
        if down:
            self._down.add(source)
            self._spent.discard(source)
            self._press(source, device)
        else:
            self._down.discard(source)
            if source == "mouse:left":
                self._events.append(Event("release", position=self.pointer))

    def _press(self, source: str, device: str) -> None:
        self.device = device
        self.latched.add(source)
        if source == sources.CLICK:
            self.clicks += 1
        event = Event(self._meaning(source), source, self.pointer, pauses=self._pauses(source))
        repeats = event.kind in STEERING or (self.typing and source == BACKSPACE)
        self._repeat = (event, REPEAT_AFTER_S) if repeats else None
        if event.kind not in STEERING:
            self._last_press = source
        self._events.append(event)

    def _meaning(self, source: str) -> str:
        if self._is_typed(source):
            return WHILE_TYPING.get(source, "press")
        return self._meanings.get(source, "press")

    def _pauses(self, source: str) -> bool:
        return source in self._bound["pause"] and not self._is_typed(source)

    def _is_typed(self, source: str) -> bool:
        return self.typing and source.startswith("key:") and source not in sources.FUNCTION_KEYS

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
            self.clicks += 1
        if (rows := self._touches.move(event.finger_id, at)) is not None:
            self.pointer, self.device = at, "mouse"
            self.samples.append(Sample(time.perf_counter(), *at))
            wheel = "mouse:wheeldown" if rows > 0 else "mouse:wheelup"
            self._events += [Event("press", wheel, at)] * abs(rows)


def _is_paste(key: pygame.Event) -> bool:
    """Ctrl+V, a Mac's Cmd+V, or Shift+Insert. Windows reports AltGr as Ctrl with Alt."""
    if key.scancode == pygame.KSCAN_INSERT:
        return bool(key.mod & pygame.KMOD_SHIFT)
    is_latin = pygame.K_a <= key.key <= pygame.K_z
    is_v = key.key == pygame.K_v if is_latin else key.scancode == pygame.KSCAN_V
    commands = key.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not key.mod & pygame.KMOD_ALT
    return bool(is_v and commands)
