"""Mouse, touch screen, stick and keys as one position in cells. Whichever moved last has it."""

import math
import time

import pygame

from ddalib.reach import BREAK_AFTER
from ddalib.targets import Point
from game.mole.assist import Assist
from game.mole.scene.layout import Layout
from game.mole.settings import DeviceSettings
from game.mole.snapshot import TICK_S, Hand, Snapshot
from game.shell.pads import Pads
from game.shell.presentation import Context, Controls, Scene

# A press counts for this long while held, which forgives one made just short of the mole. Any
# longer, and holding the button down would turn clicking into touching.
PRESS_LASTS_S = 0.15
# A round stick pushed into a corner reaches only this far along each axis.
CORNER_PUSH = math.sqrt(0.5)
KEY_REPEAT_AFTER_S = 0.2
KEY_GLIDE = 3.0  # a tap glides to the next hole this many times faster than a held key travels
KEYS = (("left", "right"), ("up", "down"))
STILL_THERE = "Are you still there? Take your time: those last three will not change your pace."


def read_stick(pads: Pads, device: DeviceSettings) -> Point:
    """The chosen axes, or else the left stick, from -1 to 1 and with no dead zone."""
    axes, (x, y) = pads.raw_axes(), pads.stick("left", 0.0)
    x = axes[device.x_axis - 1] if 0 < device.x_axis <= len(axes) else x
    y = axes[device.y_axis - 1] if 0 < device.y_axis <= len(axes) else y
    return -x if device.invert_x else x, -y if device.invert_y else y


def past_dead_zone(push: Point, dead_zone: float) -> Point:
    """A stick's push, rescaled to start from 0 at the dead zone's edge."""
    length = math.hypot(*push)
    scale = (length - dead_zone) / (1 - dead_zone) / length if length > dead_zone else 0.0
    return push[0] * scale, push[1] * scale


class MoleControls(Controls):
    """``source`` is ``mouse``, ``stick`` or ``keys``, or empty until one of them moves."""

    hides_pointer = True
    fine_input = True

    def __init__(self, context: Context, scene: Scene) -> None:
        self._context = context
        self._assist = Assist(context.level, context.settings.assist)
        self._goal = [0, 0]
        self._held_s = [0.0, 0.0]
        self._stick = (0.0, 0.0)
        self.resume()
        self._resumed = False

    def resume(self) -> None:
        self.source = "mouse" if self._context.input.devices.device == "mouse" else ""
        self._stick_samples: list[tuple[float, float, float]] = []
        self._clicked_at: Point | None = None
        self._press_s = math.inf
        self._ticked_at = time.perf_counter()
        self._resumed = True

    def pause_reason(self, snapshot: Snapshot) -> str | None:
        passed = "miss" in snapshot.events or "stretched" in snapshot.events
        away = passed and snapshot.still and not snapshot.still % BREAK_AFTER
        return STILL_THERE if away else None

    def poll(self, area: pygame.Rect) -> None:
        devices = self._context.input.devices
        if self._clicked_at is None and "mouse:left" in devices.latched:
            self._clicked_at = devices.pointer  # a quick hand has moved on by the next tick
        stick = read_stick(devices.pads, self._context.settings.device)
        if stick != self._stick:
            self._stick = stick
            self._stick_samples.append((time.perf_counter(), *self._stick_position(stick)))

    def command(self, snapshot: Snapshot, area: pygame.Rect) -> Hand:
        self.poll(area)
        context, now = self._context, time.perf_counter()
        devices, settings = context.input.devices, context.settings
        push = past_dead_zone(self._stick, settings.assist.dead_zone)
        self._choose_source(snapshot, push)

        position, samples = snapshot.raw, None
        if self.source == "mouse":
            layout = Layout.within(area, context.level)
            position = layout.to_cells(*(self._clicked_at or devices.pointer))
            samples = tuple((now - t, *layout.to_cells(x, y)) for t, x, y in devices.samples)
        elif self.source == "keys":
            position = self._step(position)
        elif self.source == "stick" and settings.device.stick == "position":
            position = self._stick_position(push)
            samples = tuple((now - t, x, y) for t, x, y in self._stick_samples)
        elif self.source == "stick":
            step = settings.device.speed * TICK_S
            pushed = self._assist.mapped(position[0] + push[0] * step, position[1] + push[1] * step)
            position = self._assist.unmapped(*pushed)

        self._press_s = 0.0 if context.input.pressed("whack") else self._press_s + TICK_S
        pressed = self._press_s < PRESS_LASTS_S and context.input.held("whack")
        hand = Hand(*position, pressed, samples, now - self._ticked_at, self._resumed)
        self._ticked_at, self._resumed, self._clicked_at, self._stick_samples = now, False, None, []
        return hand

    def _choose_source(self, snapshot: Snapshot, push: Point) -> None:
        keys = self._context.input
        if any(keys.held(action) for pair in KEYS for action in pair):
            if self.source != "keys":
                self._goal = [round(part) for part in snapshot.pointer]
            self.source = "keys"
        elif keys.devices.samples or self._clicked_at:
            self.source = "mouse"
        elif any(push) and (self._stick_samples or not self.source):
            self.source = "stick"

    def _stick_position(self, push: Point) -> Point:
        x, y = self._context.level.centre
        return x + push[0] * x / CORNER_PUSH, y + push[1] * y / CORNER_PUSH

    def _step(self, position: Point) -> Point:
        """A tap moves one hole, and a held key goes on at the set speed."""
        keys, level = self._context.input, self._context.level
        speed = self._context.settings.device.speed
        for axis, ((back, forth), size) in enumerate(
            zip(KEYS, (level.columns, level.rows), strict=True)
        ):
            step, held = (
                keys.pressed(forth) - keys.pressed(back),
                keys.held(forth) - keys.held(back),
            )
            self._held_s[axis] = self._held_s[axis] + TICK_S if held and not step else 0.0
            if self._held_s[axis] >= KEY_REPEAT_AFTER_S + 1 / speed:
                step, self._held_s[axis] = held, KEY_REPEAT_AFTER_S
            self._goal[axis] = min(size - 1, max(0, self._goal[axis] + step))
        goal = self._assist.unmapped(*self._goal)
        x, y = pygame.Vector2(position).move_towards(goal, KEY_GLIDE * speed * TICK_S)
        return x, y
