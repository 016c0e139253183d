"""Menu rows. Each works by keyboard alone, mouse alone or gamepad alone."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import pygame
from pydantic import BaseModel

from game.core.config.documents import bounds, choices
from game.core.config.settings import label_of, lookup
from game.shell.ui import theme
from game.shell.ui.art import box, focus_box, meter
from game.shell.ui.text import width_of, write, write_fitted

PADDING = 18
VALUE_SHARE = 0.5
SLIDER_FIGURE_WIDTH = 76
SLIDER_STEPS = 20


@dataclass
class Item:
    """A row with a label and a line of help, which its menu shows while the row has the focus."""

    label: str

    def help(self) -> str:
        return ""

    def activate(self) -> None: ...

    def adjust(self, direction: int) -> None: ...

    def click(self, x: float, row: pygame.Rect) -> None:
        self.activate()

    def drag(self, x: float, row: pygame.Rect) -> None: ...

    def draw(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> None:
        focus_box(surface, row, focused)
        room = self.draw_value(surface, row, focused) - row.left - PADDING - 8
        write_fitted(surface, self.label, row.move_to(width=room).move(PADDING, 0))

    def draw_value(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> int:
        """Draw the right-hand part, and return the x at which it starts."""
        return row.right - PADDING


@dataclass
class Button(Item):
    action: Callable[[], object]
    about: str = ""
    value: Callable[[], str] | None = None
    primary: bool = False

    def help(self) -> str:
        return self.about

    def activate(self) -> None:
        self.action()

    def draw(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> None:
        if not self.primary:
            super().draw(surface, row, focused)
            return
        fill, ink = (theme.ACCENT, theme.INK) if focused else (theme.PANEL, theme.ACCENT)
        box(surface, row, fill)
        at = (row.left + PADDING, row.centery)
        write(
            surface,
            self.label,
            at,
            theme.BODY,
            ink,
            anchor="midleft",
            bold=True,
            max_width=row.width - 2 * PADDING,
        )

    def draw_value(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> int:
        at = (row.right - PADDING, row.centery)
        if self.value is None:
            return at[0]
        room = max(row.width // 2, row.width - width_of(self.label) - 3 * PADDING)
        return write(
            surface, self.value(), at, theme.BODY, theme.MUTED, anchor="midright", max_width=room
        ).left


@dataclass
class Choice(Item):
    """One of several (value, label) options. ``about`` may depend on the value."""

    options: Sequence[tuple[Any, str]]
    get: Callable[[], Any]
    set: Callable[[Any], object]
    about: str | Callable[[Any], str] = ""

    def help(self) -> str:
        return self.about(self.get()) if callable(self.about) else self.about

    def activate(self) -> None:
        self.adjust(1)

    def adjust(self, direction: int) -> None:
        values = [value for value, _ in self.options]
        index = values.index(self.get()) + direction if self.get() in values else 0
        self.set(values[index % len(values)])

    def click(self, x: float, row: pygame.Rect) -> None:
        area = value_area(row)
        self.adjust(-1 if area.left - PADDING <= x < area.left + area.width / 3 else 1)

    def draw_value(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> int:
        area, current = value_area(row), self.get()
        shown = next((label for value, label in self.options if value == current), str(current))
        room = area.width - 28
        size = theme.BODY if width_of(shown) <= room else theme.SMALL
        write(surface, shown, area.center, size, anchor="center", max_width=room)
        colour, y = theme.ACCENT if focused else theme.LINE, area.centery
        for tip, base in ((area.left, area.left + 9), (area.right, area.right - 9)):
            pygame.draw.polygon(surface, colour, [(tip, y), (base, y - 8), (base, y + 8)])
        return area.left


def toggle(
    label: str, get: Callable[[], bool], set: Callable[[bool], object], about: str = ""
) -> Choice:
    return Choice(label, [(False, "Off"), (True, "On")], get, set, about)


@dataclass
class Slider(Item):
    low: float
    high: float
    step: float
    get: Callable[[], float]
    set: Callable[[Any], object]
    about: str = ""
    figure: str = "{:g}"

    def help(self) -> str:
        return self.about

    def adjust(self, direction: int) -> None:
        self._move_to(self.get() + direction * self.step)

    def click(self, x: float, row: pygame.Rect) -> None:
        if x >= self._track(row).left - PADDING:
            self.drag(x, row)

    def drag(self, x: float, row: pygame.Rect) -> None:
        track = self._track(row)
        if x >= track.left - 2 * PADDING:
            self._move_to(self.low + (x - track.left) / track.width * (self.high - self.low))

    def draw_value(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> int:
        track = self._track(row)
        share = min(1.0, max(0.0, (self.get() - self.low) / (self.high - self.low)))
        meter(surface, track, share, theme.ACCENT if focused else theme.MUTED)
        pygame.draw.aacircle(
            surface, theme.TEXT, (track.left + share * track.width, track.centery), 9
        )
        write(
            surface,
            self.figure.format(self.get()),
            (row.right - PADDING, row.centery),
            anchor="midright",
        )
        return track.left - 8

    def _track(self, row: pygame.Rect) -> pygame.Rect:
        area = value_area(row)
        return pygame.Rect(area.left, area.centery - 4, area.width - SLIDER_FIGURE_WIDTH, 8)

    def _move_to(self, value: float) -> None:
        value = round(min(self.high, max(self.low, round(value / self.step) * self.step)), 6)
        if value != self.get():
            self.set(value)


def value_area(row: pygame.Rect) -> pygame.Rect:
    width = round(row.width * VALUE_SHARE)
    return pygame.Rect(row.right - PADDING - width, row.top, width, row.height)


def setting_item(
    settings: Callable[[], BaseModel], key: str, change: Callable[[str, Any], object]
) -> Item:
    """The row for a setting, made from its field's type, bounds, title and docstring.

    A field may give ``json_schema_extra={"step": ...}`` to choose its slider's step.
    """
    field = lookup(settings(), key)[1]
    label = label_of(key, field)
    about = " ".join((field.description or "").split())

    def get() -> Any:
        return lookup(settings(), key)[0]

    def put(value: Any) -> None:
        change(key, round(value) if field.annotation is int else value)

    if field.annotation is bool:
        return toggle(label, get, put, about)
    if options := choices(field.annotation):
        named = [(option, option.replace("_", " ").capitalize()) for option in options]
        return Choice(label, named, get, put, about)
    low, high = bounds(field)
    assert low is not None and high is not None, f"{key} needs bounds to have a slider"
    extra: Any = field.json_schema_extra or {}
    step = extra.get("step") or _round_step((high - low) / SLIDER_STEPS)
    return Slider(
        label, low, high, max(1, step) if field.annotation is int else step, get, put, about
    )


def _round_step(rough: float) -> float:
    """The largest of 1, 2 and 5 times a power of ten that is no more than ``rough``."""
    power = 10.0 ** math.floor(math.log10(rough))
    return max(factor * power for factor in (1, 2, 5) if factor * power <= rough * 1.001)
