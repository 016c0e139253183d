"""Gamepads and joysticks, plugged in at any time, as one set of named buttons and two sticks."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from game.core.config.access import Axes
from game.shell.input.plain_axes import STICK_AXES, PlainAxes

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
# A joystick with no standard layout numbers its buttons in the order above, up to the d-pad.
PLAIN_BUTTONS = list(BUTTONS.values())[:10]
# Axis, direction and the button that it stands for when pushed far enough.
AXIS_BUTTONS = (
    (0, -1, "stickleft"),
    (0, 1, "stickright"),
    (1, -1, "stickup"),
    (1, 1, "stickdown"),
    (4, 1, "lt"),
    (5, 1, "rt"),
)
NAMES = (*BUTTONS.values(), *(name for _, _, name in AXIS_BUTTONS))
# The gap between the two stops a stick held near the threshold from chattering.
PRESS_AT, RELEASE_AT = 0.55, 0.4
AXIS_RANGE = 32767


@dataclass
class Pad:
    joystick: pygame.joystick.JoystickType
    standard: controller.Controller | None  # kept, since an unreferenced one falls silent
    plain: PlainAxes | None = None
    axes: list[float] = field(default_factory=lambda: [0.0] * 6)
    down: set[str] = field(default_factory=set)
    latched: set[str] = field(default_factory=set)  # pressed since the last tick
    spent: set[str] = field(default_factory=set)  # down, but deaf until released

    @property
    def held(self) -> set[str]:
        return self.down - self.spent


@dataclass
class Place:
    """What a pad's number stands for. It is kept for a pad of that ``model`` while unplugged."""

    model: str
    pad: Pad | None


class Pads:
    """Buttons work on every pad; the sticks are those of the pad last used on purpose.

    Each also has a number, as on a console. It gets the same one when it is plugged in again.
    """

    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self._pads: dict[int, Pad] = {}
        self._places: list[Place] = []
        self.active: Pad | None = None
        self.layouts: Mapping[str, Sequence[int]] = {}
        for index in range(pygame.joystick.get_count()):
            self._add(index)

    def close(self) -> None:
        self._pads.clear()
        self._places.clear()
        self.active = None
        controller.quit()
        pygame.joystick.quit()

    @property
    def held(self) -> set[str]:
        return {name for pad in self._pads.values() for name in pad.held}

    @property
    def name(self) -> str:
        return self.active.joystick.get_name() if self.active else ""

    @property
    def plugged(self) -> Mapping[int, Pad]:
        """The pads by SDL's instance number, which lasts as long as the pad stays plugged in."""
        return self._pads

    @property
    def numbers(self) -> list[int]:
        """The numbers of the pads that are plugged in."""
        return [number for number, place in enumerate(self._places) if place.pad]

    def numbered(self, number: int) -> Pad | None:
        return self._places[number].pad if 0 <= number < len(self._places) else None

    def awaits(self, number: int) -> bool:
        """Whether the pad that had this number has been unplugged."""
        return number < len(self._places) and self._places[number].pad is None

    def close_ranks(self) -> None:
        """Give the lowest numbers to the pads that are here, in the order that they have."""
        self._places = [place for place in self._places if place.pad]

    def swap(self) -> None:
        """Exchange the numbers of the first two that are plugged in."""
        if len(self.numbers) > 1:
            first, second = self.numbers[:2]
            self._places[first], self._places[second] = self._places[second], self._places[first]

    def stick(self, side: str, dead_zone: float, number: int | None = None) -> tuple[float, float]:
        """The ``left`` or ``right`` stick of the pad with that number, or of the one in use."""
        if (pad := self.active if number is None else self.numbered(number)) is None:
            return 0.0, 0.0
        x, y = pad.axes[:2] if side == "left" else pad.axes[2:4]
        length = max(1.0, math.hypot(x, y))  # a square gate reaches further in its corners
        return past_dead_zone((x / length, y / length), dead_zone)

    def read(self, chosen: Axes) -> tuple[float, float]:
        """The chosen axes, or else the left stick, from -1 to 1 and with no dead zone."""
        axes, (x, y) = self.raw_axes(), self.stick("left", 0.0)
        x = axes[chosen.across - 1] if 0 < chosen.across <= len(axes) else x
        y = axes[chosen.upright - 1] if 0 < chosen.upright <= len(axes) else y
        return -x if chosen.swaps_across else x, -y if chosen.swaps_upright else y

    def raw_axes(self) -> list[float]:
        """Every axis of the pad in use as the device numbers them, from -1 to 1."""
        stick = self.active.joystick if self.active else None
        return [stick.get_axis(axis) for axis in range(stick.get_numaxes())] if stick else []

    def remove(self, instance: int) -> bool:
        """Forget an unplugged pad, and say whether it was the one in use."""
        pad = self._pads.pop(instance, None)
        for place in self._places:
            if place.pad is pad:
                place.pad = None
        was_active = pad is not None and pad is self.active
        if was_active:
            self.active = next(iter(self._pads.values()), None)
        return was_active

    def handle(self, event: pygame.Event) -> set[str]:
        """Take in any event, and return the buttons that it pressed."""
        if event.type == pygame.JOYDEVICEADDED:
            self._add(event.device_index)
        pad = self._pads.get(getattr(event, "instance_id", -1))
        if pad is None:
            return set()
        before = set(pad.down)
        # A standard pad sends both families of events, so each pad is heard through one.
        if pad.standard:
            _hear_standard(pad, event)
        else:
            _hear_plain(pad, event)
        _read_axes(pad)
        pressed = pad.down - before
        if pressed:
            self.active = pad
            pad.latched |= pressed
        return pressed

    def age(self, dt: float) -> bool:
        """Let time pass, and return whether a pad has just turned out to need setting up."""
        doubted = False
        for pad in self._pads.values():
            if pad.plain:
                pad.plain.chosen = self.layouts.get(pad.joystick.get_guid(), ())
                doubted |= pad.plain.age(dt)
                _read_axes(pad)
        return doubted

    def _add(self, index: int) -> None:
        with suppress(pygame.error):  # it may be gone again already
            joystick = pygame.joystick.Joystick(index)
            if joystick.get_instance_id() in self._pads:
                return
            standard = controller.Controller(index) if controller.is_controller(index) else None
            first = [joystick.get_axis(axis) for axis in range(joystick.get_numaxes())]
            pad = Pad(joystick, standard, None if standard else PlainAxes(first))
            self._pads[joystick.get_instance_id()] = pad
            self.active = self.active or pad
            self._give_a_number(pad, joystick.get_guid())

    def _give_a_number(self, pad: Pad, model: str) -> None:
        """Give it the number of an unplugged pad, of its own model if possible, or a new one."""
        free = [place for place in self._places if place.pad is None]
        if free:
            place = next((each for each in free if each.model == model), free[0])
            place.model, place.pad = model, pad
        else:
            self._places.append(Place(model, pad))


def past_dead_zone(push: tuple[float, float], dead_zone: float) -> tuple[float, float]:
    """A stick's push, rescaled to start from 0 at the dead zone's edge."""
    length = math.hypot(*push)
    scale = (length - dead_zone) / (1 - dead_zone) / length if length > dead_zone else 0.0
    return push[0] * scale, push[1] * scale


def _set(pad: Pad, name: str, down: bool) -> None:
    if down:
        pad.down.add(name)
    else:
        pad.down.discard(name)
        pad.spent.discard(name)


def _read_axes(pad: Pad) -> None:
    if pad.plain:
        pad.axes[:STICK_AXES] = pad.plain.sticks()
    for axis, direction, name in AXIS_BUTTONS:
        threshold = RELEASE_AT if name in pad.down else PRESS_AT
        _set(pad, name, pad.axes[axis] * direction > threshold)


def _hear_standard(pad: Pad, event: pygame.Event) -> None:
    if event.type == pygame.CONTROLLERAXISMOTION and event.axis < len(pad.axes):
        pad.axes[event.axis] = max(-1.0, event.value / AXIS_RANGE)
    elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP) and (
        name := BUTTONS.get(event.button)
    ):
        _set(pad, name, event.type == pygame.CONTROLLERBUTTONDOWN)


def _hear_plain(pad: Pad, event: pygame.Event) -> None:
    if event.type == pygame.JOYAXISMOTION and pad.plain:
        pad.plain.report(event.axis, event.value)
    elif event.type == pygame.JOYHATMOTION:
        x, y = event.value
        for name, down in (("left", x < 0), ("right", x > 0), ("up", y > 0), ("down", y < 0)):
            _set(pad, name, down)
    elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
        name = PLAIN_BUTTONS[event.button] if event.button < len(PLAIN_BUTTONS) else "a"
        _set(pad, name, event.type == pygame.JOYBUTTONDOWN)
