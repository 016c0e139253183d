"""Every screen by dwell alone, or by one switch alone. A helper's mouse and keys still work."""

from typing import Any, Protocol, runtime_checkable

import pygame

from game.core.config.access import CLICKING, Access, access_of
from game.shell.audio.mixer import Audio
from game.shell.input.choosers import Dweller, Scanner, Stop, Stops, draw_frame
from game.shell.input.inputs import STEERING, Event, Inputs
from game.shell.input.pads import past_dead_zone
from game.shell.input.reachable import CANVAS, attended_half, reach_area, spread
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import write

HELPING_S = 3.0  # after someone moves the mouse or uses a key, their presses are their own
HOLD_TO_PAUSE_S = 2.0
STICK_PIXELS_PER_S = 520
BACK = pygame.Rect(56, 660, 240, 52)
PAUSES = (pygame.Rect(8, 8, 150, 60), pygame.Rect(theme.WIDTH - 158, 8, 150, 60))


class Page(Protocol):
    can_be_left: bool

    def stops(self) -> Stops: ...

    def handle(self, event: Event) -> None: ...


@runtime_checkable
class Playing(Protocol):
    """A screen on which the pointer and the switch belong to a game."""

    match: Any

    def pause(self, reason: str = "") -> None: ...


class HandsFree:
    """Works the screen on top for someone who dwells or scans.

    Attributes:
        chose_last: Whether the latest choice was made by dwell or switch.
        acting: Whether such a choice is being carried out now.
        switches: The inputs that are someone's switch.
        pressed: The one of them that was pressed last.
        pointer: Where a dwell is, after gain, or as a stick has moved it.
    """

    def __init__(self, inputs: Inputs, audio: Audio) -> None:
        self._inputs, self._audio = inputs, audio
        self.access = CLICKING
        self.switches: tuple[str, ...] = ()
        self.pressed = ""
        self.chose_last = self.acting = self._heard_switch = False
        self.pointer = self._mouse = pygame.Vector2(inputs.pointer)
        self._helping_s = self._deaf_s = self._held_s = 0.0
        self._stops: Stops = []
        self._back = BACK
        self._is_new_page = False
        self._dweller, self._scanner = Dweller(self.pointer), Scanner()

    @property
    def lit(self) -> list[Stop]:
        """What a press of the switch would choose."""
        return self._scanner.lit(self._stops) if self._is_scanning else []

    @property
    def _is_scanning(self) -> bool:
        return self.access.way == "switch" and self._helping_s <= 0 and self._deaf_s <= 0

    def begin(self, page: Page, access: Access) -> None:
        """A screen has come to the top, or its way of choosing has changed."""
        if isinstance(page, Playing) and not self.chose_last:  # another game needs its buttons
            access = access if access_of(page.match.settings) != CLICKING else CLICKING
        self.access, self._stops, self._held_s = access, [], 0.0
        half = attended_half(access)
        self._back, self._is_new_page = BACK.move_to(left=half.left) if half else BACK, True
        if self._inputs.device != "pad":
            self._follow_mouse()
        self._dweller, self._scanner = self._new_dweller(), Scanner()
        self._wait_after_a_press()

    def takes(self, page: Page, event: Event) -> bool:
        """Whether an event is a hands-free one, which the screen must then not hear."""
        if isinstance(page, Playing):
            return False
        way = self.access.way
        if way == "dwell" and event.source.startswith("pad:stick"):
            return True
        if way == "switch" and self._helping_s <= 0 and self._takes_for_a_switch(page, event):
            return True
        if event.source:
            self.chose_last, self._dweller = False, self._new_dweller()
        if event.kind in (*STEERING, "move", "text", "composing"):
            self._helping_s = HELPING_S
        return way == "dwell" and event.kind == "move" and self.pointer != self._mouse

    def update(self, page: Page, dt: float) -> None:
        access = self.access
        self._helping_s, self._deaf_s = self._helping_s - dt, self._deaf_s - dt
        self._heard_switch = False
        if access.way == "click":
            return
        self._stops = self._stops_of(page)
        if access.way == "dwell":
            self._move_pointer(0.0 if isinstance(page, Playing) else dt)
            if access.reach != CLICKING.reach and not isinstance(page, Playing):
                self._keep_within_reach()
            self._choose(self._dweller.step(self._stops, self.pointer, dt, access.seconds))
        elif isinstance(page, Playing):
            self._watch_for_a_hold(page, dt)
        elif self._is_scanning and self._scanner.step(self._stops, dt, access.seconds):
            self._audio.play("shell/move")

    def draw(self, page: Page, canvas: pygame.Surface) -> None:
        way, playing = self.access.way, isinstance(page, Playing)
        if way == "click":
            return
        if playing and way == "switch":
            draw_button(canvas, PAUSES[0], "Hold to pause", theme.SMALL)
        for stop in (stop for row in self._stops for stop in row):
            if stop.area == self._back or stop.area in PAUSES:
                draw_button(canvas, stop.area, "Pause" if playing else "Back", theme.HEADING)
        if lit := self.lit:
            draw_frame(canvas, lit[0].area.unionall([stop.area for stop in lit]))
        elif way == "dwell":
            self._dweller.draw(canvas)
            if self.pointer != self._mouse and not playing:
                pygame.draw.aacircle(canvas, theme.INK, self.pointer, 12)
                pygame.draw.aacircle(canvas, theme.PLAYER, self.pointer, 9)

    def _takes_for_a_switch(self, page: Page, event: Event) -> bool:
        if event.kind == "text":  # a switch that is a key types its letter too
            return self._heard_switch or any(map(self._inputs.is_typing_with, self.switches))
        if event.source not in self.switches:
            return False
        self.pressed, self._heard_switch = event.source, True
        self._inputs.spend(event.source)
        if self._is_scanning:
            self._wait_after_a_press()
            self._choose(self._scanner.press(self._stops_of(page)))
        return True

    def _wait_after_a_press(self) -> None:
        self._deaf_s = self.access.switch.wait_s if self.access.switch else 0.0

    def _new_dweller(self) -> Dweller:
        return Dweller(self.pointer, self.access.steadying_s)

    def _stops_of(self, page: Page) -> Stops:
        if isinstance(page, Playing):
            corners = [Stop(area, page.pause) for area in PAUSES]
            return [corners] if self.access.way == "dwell" else []
        stops = [row for row in page.stops() if row]
        if page.can_be_left:
            stops.append([Stop(self._back, lambda: page.handle(Event("back")))])
        return stops

    def _choose(self, stop: Stop | None) -> None:
        if stop:
            self.chose_last = self.acting = True
            try:
                stop.act()
            finally:
                self.acting = False

    def _move_pointer(self, dt: float) -> None:
        if self._inputs.pointer != self._mouse:
            self._follow_mouse()
        stick = self._inputs.pads.read(self.access.axes)
        push = pygame.Vector2(past_dead_zone(stick, self.access.dead_zone))
        if push:
            self.pointer = _on_canvas(self.pointer + push * STICK_PIXELS_PER_S * dt)

    def _follow_mouse(self) -> None:
        self.pointer = self._mouse = pygame.Vector2(self._inputs.pointer)
        if self.access.gain != CLICKING.gain:
            out = (self._mouse - CANVAS.center).elementwise() * pygame.Vector2(self.access.gain)
            self.pointer = _on_canvas(CANVAS.center + out)

    def _keep_within_reach(self) -> None:
        self._follow_mouse()
        areas = [stop.area for row in self._stops for stop in row]
        self.pointer = _on_canvas(spread(self.pointer, reach_area(self.access), areas))
        if self._is_new_page:  # being moved for the page is not moving to choose
            self._dweller, self._is_new_page = self._new_dweller(), False

    def _watch_for_a_hold(self, page: Playing, dt: float) -> None:
        held = any(map(self._inputs.is_down, self.switches))
        self._held_s = self._held_s + dt if held else 0.0
        if self._held_s >= HOLD_TO_PAUSE_S:
            self.chose_last = True
            page.pause()


def _on_canvas(point: pygame.Vector2) -> pygame.Vector2:
    """The point, kept within the corner buttons so that a push past one stays on it."""
    low, high = PAUSES[0].topleft, (PAUSES[1].right - 1, BACK.bottom - 1)
    return pygame.Vector2(*map(pygame.math.clamp, point, low, high))


def draw_button(canvas: pygame.Surface, area: pygame.Rect, words: str, size: int) -> None:
    box(canvas, area, theme.PANEL, theme.LINE)
    write(canvas, words, area.center, size, anchor="center", bold=True)
