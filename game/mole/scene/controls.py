"""Mouse, touch screen, stick and keys as one position in cells. Whichever moved last has it."""

import math
import time
from typing import Protocol

import pygame

from ddalib.reach.model import BREAK_AFTER
from ddalib.targets import Point
from game.mole.rules.assist import Assist
from game.mole.scene.layout import Layout
from game.mole.snapshot import TICK_S, Hand, Snapshot
from game.shell.input.pads import past_dead_zone
from game.shell.match.presentation import Context, Controls, Scene

# A press counts for this long while held, which forgives one made just short of the mole. Any
# longer, and holding the button down would turn clicking into touching. A judgement.
PRESS_LASTS_S = 0.15
# A round stick pushed into a corner reaches only this far along each axis.
CORNER_PUSH = math.sqrt(0.5)
# These two were chosen by eye.
KEY_REPEAT_AFTER_S = 0.2
KEY_GLIDE = 3.0  # a tap glides to the next hole this many times faster than a held key travels
KEYS = (("left", "right"), ("up", "down"))
STILL_THERE = "Are you still there? Take your time: those last three will not change your pace."


class Pointing(Protocol):
    """As much of a snapshot as the mallet's controls need."""

    @property
    def raw(self) -> Point: ...

    @property
    def pointer(self) -> Point: ...


class MalletControls(Controls):
    """The controls that the calm game and Rush share.

    Attributes:
        source: ``mouse``, ``stick`` or ``keys``, or empty until one of them moves.
    """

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
        self._was_at: Point | None = None
        self._filtered_step = pygame.Vector2()
        self._press_s = math.inf
        self._ticked_at = time.perf_counter()
        self._resumed = True

    def poll(self, area: pygame.Rect) -> None:
        devices = self._context.input.devices
        if self._clicked_at is None and "mouse:left" in devices.latched:
            self._clicked_at = devices.pointer  # a quick hand has moved on by the next tick
        stick = devices.pads.read(self._context.settings.device.axes)
        if stick != self._stick:
            self._stick = stick
            self._stick_samples.append((time.perf_counter(), *self._stick_position(stick)))

    def command(self, snapshot: Pointing, area: pygame.Rect) -> Hand:
        self.poll(area)
        context, now = self._context, time.perf_counter()
        devices, settings = context.input.devices, context.settings
        push = past_dead_zone(self._stick, settings.assist.dead_zone)
        self._choose_source(snapshot, push)

        if self.source == "keys":
            self._step_the_goal()
        layout, samples = Layout.within(area, context.level), None
        position = self.device_position(snapshot.raw, area, 1)
        if self.source == "mouse":
            if self._clicked_at:
                position = layout.to_cells(*self._clicked_at)
            samples = tuple((now - at, *layout.to_cells(x, y)) for at, x, y in devices.samples)
        elif self.source == "stick" and settings.device.stick == "position":
            samples = tuple((now - at, x, y) for at, x, y in self._stick_samples)
        self._filtered_step = pygame.Vector2(snapshot.pointer) - (self._was_at or snapshot.pointer)
        self._was_at = snapshot.pointer

        self._press_s = 0.0 if context.input.pressed("whack") else self._press_s + TICK_S
        pressed = self._press_s < PRESS_LASTS_S and context.input.held("whack")
        hand = Hand(*position, pressed, samples, now - self._ticked_at, self._resumed)
        self._ticked_at, self._resumed = now, False
        self._clicked_at, self._stick_samples = None, []
        return hand

    def pointer(self, snapshot: Pointing, area: pygame.Rect, blend: float) -> Point:
        settings = self._context.settings
        if settings.selection == "switch":  # the rules put it on the hole that was chosen
            return snapshot.pointer
        if not settings.assist.tremor_filter_s:
            return self._assist.mapped(*self.device_position(snapshot.raw, area, blend))
        # The filter moves once a tick, and smoothly, so it is carried on at its latest speed.
        x, y = snapshot.pointer + self._filtered_step * blend
        return x, y

    def device_position(self, at_last_tick: Point, area: pygame.Rect, ticks: float) -> Point:
        """Where the device is, so many ticks after the last one, before any assistance."""
        context, settings = self._context, self._context.settings
        devices = context.input.devices
        if self.source == "keys":
            return self._glide(at_last_tick, ticks)
        if self.source == "mouse":
            return Layout.within(area, context.level).to_cells(*devices.pointer)
        if self.source != "stick":
            return at_last_tick
        push = past_dead_zone(self._stick, settings.assist.dead_zone)
        if settings.device.stick == "position":
            return self._stick_position(push)
        step, (x, y) = settings.device.speed * TICK_S * ticks, at_last_tick
        return self._assist.unmapped(*self._assist.mapped(x + push[0] * step, y + push[1] * step))

    def _choose_source(self, snapshot: Pointing, push: Point) -> None:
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

    def _step_the_goal(self) -> None:
        """A tap moves one hole, and a held key goes on at the set speed."""
        keys, level = self._context.input, self._context.level
        speed = self._context.settings.device.speed
        for axis, size in enumerate((level.columns, level.rows)):
            back, forth = KEYS[axis]
            step = keys.pressed(forth) - keys.pressed(back)
            held = keys.held(forth) - keys.held(back)
            self._held_s[axis] = self._held_s[axis] + TICK_S if held and not step else 0.0
            if self._held_s[axis] >= KEY_REPEAT_AFTER_S + 1 / speed:
                step, self._held_s[axis] = held, KEY_REPEAT_AFTER_S
            self._goal[axis] = min(size - 1, max(0, self._goal[axis] + step))

    def _glide(self, position: Point, ticks: float) -> Point:
        goal, speed = self._assist.unmapped(*self._goal), self._context.settings.device.speed
        x, y = pygame.Vector2(position).move_towards(goal, KEY_GLIDE * speed * TICK_S * ticks)
        return x, y


class MoleControls(MalletControls):
    """The calm game's controls, which pause it when the player seems to have left."""

    def pause_reason(self, snapshot: Snapshot) -> str | None:
        passed = "miss" in snapshot.events or "stretched" in snapshot.events
        just_back = snapshot.departure is not None and snapshot.departure.paused
        if passed and not just_back and snapshot.still and snapshot.still % BREAK_AFTER == 0:
            return STILL_THERE
        return None
