"""Choosing a joystick's axes by moving it, with a live preview."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from game.mole.settings import MOST_AXES, MoleSettings
from game.shell.input.inputs import Event
from game.shell.input.pads import past_dead_zone
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import paragraph, write, write_note
from game.shell.ui.widgets import Button, Item, setting_item
from game.shell.window.app import App

CLEAR_MOVE = 0.25  # of an axis. A judgement: small, since a weak hand may not push far
MOVES = {"x": "right", "y": "down (or towards you)"}
ROWS = ("device.stick", "device.speed", "assist.dead_zone", "device.invert_x", "device.invert_y")
PREVIEW, AXIS_ROW, HELP_HEIGHT = 220, 28, 130


class JoystickScreen(MenuScreen):
    """The page on which a joystick is set up.

    Args:
        settings: Returns the settings as they stand.
        change: Takes a dotted key within them, and its new value.
    """

    def __init__(
        self, app: App, settings: Callable[[], MoleSettings], change: Callable[[str, Any], object]
    ) -> None:
        super().__init__(app, "Set up a joystick")
        self._settings, self._change = settings, change
        self._finding = ""
        self._resting: list[float] = []

    def items(self) -> list[Item]:
        return [
            self._axis_button("Find the axis across", "x"),
            self._axis_button("Find the axis up and down", "y"),
            *(setting_item(self._settings, key, self._change) for key in ROWS),
            Button("Use the left stick", self._reset, "Go back to a gamepad's usual layout."),
        ]

    def handle(self, event: Event) -> None:
        if not self._finding:
            super().handle(event)
        elif event.kind in ("back", "click", "interrupt"):
            self._finding = ""

    def update(self, dt: float) -> None:
        pads = self.app.inputs.pads
        moves = [now - rest for now, rest in zip(pads.raw_axes(), self._resting, strict=False)]
        move = max(moves[:MOST_AXES], key=abs, default=0.0)
        if self._finding and abs(move) > CLEAR_MOVE:
            self._change(f"device.{self._finding}_axis", moves.index(move) + 1)
            self._change(f"device.invert_{self._finding}", move < 0)
            self.app.audio.play("shell/confirm")
            self._finding = ""
        self.subtitle = pads.name or "Plug in a joystick or gamepad, and press one of its buttons."

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        sheet = pygame.Rect(area.topleft, (area.width, area.height - HELP_HEIGHT - 12))
        box(canvas, sheet)
        self._draw_preview(canvas, pygame.Rect(sheet.left + 20, sheet.top + 52, PREVIEW, PREVIEW))
        axes = self.app.inputs.pads.raw_axes()[:MOST_AXES]
        left = sheet.left + PREVIEW + 44
        pitch = min(AXIS_ROW, (sheet.height - 30) // max(1, len(axes)))
        for index, value in enumerate(axes):
            y = sheet.top + 28 + index * pitch
            write(canvas, f"Axis {index + 1}", (left, y), theme.SMALL, anchor="midleft")
            track = pygame.Rect(left + 76, y - 4, sheet.right - left - 104, 8)
            box(canvas, track, theme.INK, radius=4)
            pygame.draw.aacircle(
                canvas, theme.PLAYER, (track.centerx + value * track.width / 2, y), 8
            )
        foot = pygame.Rect(area.left, area.bottom - HELP_HEIGHT, area.width, HELP_HEIGHT)
        if self._finding:
            box(canvas, foot, theme.RAISED, theme.ACCENT)
            words = f"Now move the device {MOVES[self._finding]}."
            paragraph(canvas, words, foot.inflate(-40, -48), theme.HEADING, theme.ACCENT, bold=True)
        else:
            self.draw_help(canvas, foot)

    def _draw_preview(self, canvas: pygame.Surface, square: pygame.Rect) -> None:
        settings, half = self._settings(), PREVIEW / 2 - 12
        write_note(canvas, "What the game feels", (square.left, square.top - 34))
        box(canvas, square, theme.INK)
        pygame.draw.line(canvas, theme.RAISED, square.midleft, square.midright)
        pygame.draw.line(canvas, theme.RAISED, square.midtop, square.midbottom)
        pygame.draw.aacircle(canvas, theme.LINE, square.center, half * settings.assist.dead_zone)
        raw = self.app.inputs.pads.read(settings.device.axes)
        push = past_dead_zone(raw, settings.assist.dead_zone)
        at = [
            middle + half * min(1, max(-1, part))
            for middle, part in zip(square.center, push, strict=True)
        ]
        pygame.draw.aacircle(canvas, theme.ACCENT, at, 10)

    def _axis_button(self, label: str, name: str) -> Button:
        about = "Let the device rest, select this, then move it as asked."
        return Button(label, partial(self._find, name), about, partial(self._axis, name))

    def _axis(self, name: str) -> str:
        number = getattr(self._settings().device, f"{name}_axis")
        return f"Axis {number}" if number else "Left stick"

    def _find(self, name: str) -> None:
        self._resting = self.app.inputs.pads.raw_axes()
        self._finding = name if self._resting else ""

    def _reset(self) -> None:
        for name in MOVES:
            self._change(f"device.{name}_axis", 0)
            self._change(f"device.invert_{name}", False)
