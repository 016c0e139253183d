"""Two rows of controls beneath the play area, which they never cover."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from game.modes.classroom.entry import CONTROLS
from game.shell.input.inputs import Event
from game.shell.ui import theme
from game.shell.ui.art import focus_box
from game.shell.ui.text import width_of, write
from game.shell.ui.widgets import Item
from game.shell.window.app import App

HEIGHT = 112
EDGE, GAP, ROW_HEIGHT = 10, 6, 43
KEY_PADDING = 16
PICKER_WIDTH = 124


@dataclass(frozen=True)
class Key:
    """A toolbar button, with the name of any action in the classroom's controls for it."""

    label: str
    action: Callable[[], object]
    shortcut: str = ""
    widest: str = ""  # the longest label it can have, so that its neighbours stay put


class Toolbar:
    """One of ``sliders`` at a time, over a row of ``keys``. Both are asked for at each use."""

    def __init__(
        self, app: App, sliders: Callable[[], Sequence[Item]], keys: Callable[[], Sequence[Key]]
    ) -> None:
        self.area = pygame.Rect(0, theme.HEIGHT - HEIGHT, theme.WIDTH, HEIGHT)
        self._app, self._sliders, self._keys = app, sliders, keys
        self._slider = 0
        self._on_keys, self._key = True, 0
        self._dragging = False

    @property
    def slider(self) -> Item | None:
        sliders = self._sliders()
        return sliders[self._slider % len(sliders)] if sliders else None

    def key_areas(self) -> dict[str, pygame.Rect]:
        keys = self._keys()
        needs = [width_of(key.widest or key.label, theme.SMALL) + KEY_PADDING for key in keys]
        stretch = (self.area.width - 2 * EDGE - GAP * (len(keys) - 1)) / sum(needs)
        x, top, areas = float(self.area.left + EDGE), self.area.bottom - EDGE - ROW_HEIGHT, {}
        for key, need in zip(keys, needs, strict=True):
            areas[key.label] = pygame.Rect(x, top, need * stretch, ROW_HEIGHT)
            x += need * stretch + GAP
        return areas

    def handle(self, event: Event) -> None:
        keys, slider = self._keys(), self.slider
        step = 1 if event.kind == "right" else -1
        bound = self._app.inputs.bound(CONTROLS)
        if shortcut := [key for key in keys if event.source in bound.get(key.shortcut, ())]:
            self._press(shortcut[0])
        elif event.source in bound["next_slider"]:
            self._slider += 1
        elif event.kind in ("up", "down") and slider:
            self._on_keys = not self._on_keys
        elif event.kind in ("left", "right") and self._on_keys:
            self._key = (self._key + step) % len(keys)
        elif event.kind in ("left", "right") and slider:
            slider.adjust(step)
        elif event.kind == "confirm" and self._on_keys:
            self._press(keys[self._key % len(keys)])
        elif event.kind == "confirm":
            self._slider += 1
        elif event.kind == "release":
            self._dragging = False
        elif event.kind in ("move", "click"):
            self._point(event)

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.fill(theme.NIGHT, self.area)
        canvas.fill(theme.LINE, (self.area.topleft, (self.area.width, 2)))
        picker, row = self._slider_areas()
        if slider := self.slider:
            slider.draw(canvas, row, not self._on_keys)
        count = len(self._sliders())
        if count > 1:
            _draw_key(canvas, picker, f"Slider {self._slider % count + 1}/{count}", False)
        for index, (label, area) in enumerate(self.key_areas().items()):
            _draw_key(canvas, area, label, self._on_keys and index == self._key)

    def _slider_areas(self) -> tuple[pygame.Rect, pygame.Rect]:
        """Where the button that picks a slider goes, if there are several, and the slider."""
        row = self.area.inflate(-2 * EDGE, -2 * EDGE).move_to(height=ROW_HEIGHT)
        picker = pygame.Rect()
        if len(self._sliders()) > 1:
            picker = row.move_to(left=row.right - PICKER_WIDTH, width=PICKER_WIDTH)
            row.width -= PICKER_WIDTH + GAP
        return picker, row

    def _press(self, key: Key) -> None:
        self._app.audio.play("shell/move")
        key.action()

    def _point(self, event: Event) -> None:
        picker, row = self._slider_areas()
        slider, clicked = self.slider, event.kind == "click"
        if slider and self._dragging and not clicked:
            slider.drag(event.position[0], row)
        elif slider and row.collidepoint(event.position):
            self._on_keys, self._dragging = False, clicked
            if clicked:
                slider.click(event.position[0], row)
        elif clicked and picker.collidepoint(event.position):
            self._slider += 1
        else:
            for index, area in enumerate(self.key_areas().values()):
                if area.collidepoint(event.position):
                    self._on_keys, self._key = True, index
                    if clicked:
                        self._press(self._keys()[index])


def _draw_key(canvas: pygame.Surface, area: pygame.Rect, label: str, focused: bool) -> None:
    focus_box(canvas, area, focused, 9)
    write(canvas, label, area.center, theme.SMALL, anchor="center")
