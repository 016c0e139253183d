"""Choosing the keys and buttons of a set of actions."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame

from game.core.config.actions import Action, ActionSet
from game.shell.input import sources
from game.shell.input.bindings import check_change, rebinding
from game.shell.input.inputs import Event
from game.shell.ui import theme
from game.shell.ui.art import box, meter
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import paragraph
from game.shell.ui.widgets import Button, Item
from game.shell.window.app import App

LISTEN_S = 6.0
CARD = pygame.Rect(240, 230, theme.WIDTH - 480, 220)
SHIFTS = ("key:lshift", "key:rshift")
STICKY_KEYS = "On Windows, five taps of Shift bring up Sticky Keys, which pauses the game."


class AskInput(MenuScreen):
    """Waits a few seconds for any key or button, closes, and hands it to ``then``."""

    fades_in = False
    is_listening = True

    def __init__(self, app: App, what: str, then: Callable[[str], object]) -> None:
        super().__init__(app, "Controls")
        self._what, self._then, self._left_s = what, then, LISTEN_S

    def handle(self, event: Event) -> None:
        if event.pauses:
            self.back()
        elif event.source:
            self.back()
            self._then(event.source)
            if event.source in SHIFTS:
                self.app.toast(STICKY_KEYS)
        else:
            super().handle(event)

    def update(self, dt: float) -> None:
        self._left_s -= dt
        if self._left_s <= 0:
            self.back()

    def footer(self) -> list[tuple[str, str]]:
        return [(self.app.inputs.prompt("pause"), "Cancel")]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        box(canvas, CARD, theme.RAISED, theme.ACCENT)
        inner, asking = CARD.inflate(-64, -56), f"Press the key or button for {self._what}"
        paragraph(canvas, asking, inner, theme.HEADING, bold=True, centred=True)
        foot = inner.move(0, 96)
        paragraph(canvas, "To leave it as it is, wait.", foot, colour=theme.MUTED, centred=True)
        bar = inner.move_to(height=10).move_to(bottom=inner.bottom)
        meter(canvas, bar, self._left_s / LISTEN_S, theme.ACCENT)


class ControlsScreen(MenuScreen):
    """Pick an action, then press the key or button for it.

    With ``on_a_pad``, it shows and takes only a pad's inputs, or only the keyboard's and mouse's.
    """

    menu_width = 640

    def __init__(
        self, app: App, actions: ActionSet, whose: str = "", on_a_pad: bool | None = None
    ) -> None:
        super().__init__(app, "Controls", subtitle=whose or actions.title)
        self.actions, self._on_a_pad = actions, on_a_pad

    def items(self) -> list[Item]:
        about = (
            "Select, then press a key or button. It replaces this action's other keys or, on a "
            "gamepad, its other buttons. If another action has it, the two swap."
        )
        rows: list[Item] = [
            Button(action.label, partial(self._ask, action), about, partial(self._names, action))
            for action in self.actions.actions
        ]
        return [*rows, Button("Restore the defaults", self._restore)]

    def closed(self) -> None:
        self.app.save_options()

    def _fits(self, source: str) -> bool:
        return self._on_a_pad in (None, sources.is_on_a_pad(source))

    def _names(self, action: Action) -> str:
        inputs = filter(self._fits, self.app.inputs.bound(self.actions)[action.name])
        return ",  ".join(map(sources.full_label, inputs)) or "None"

    def _ask(self, action: Action) -> None:
        self.app.push(AskInput(self.app, f"“{action.label}”", partial(self._bind, action)))

    def _bind(self, action: Action, source: str) -> None:
        if self._fits(source):
            self._change(rebinding(self.actions, action.name, source, self.app.settings.controls))
        else:
            self.app.toast(f"This side plays with {'a gamepad' if self._on_a_pad else 'keys'}.")

    def _restore(self) -> None:
        self._change(dict.fromkeys(action.name for action in self.actions.actions))

    def _change(self, changes: Mapping[str, Sequence[str] | None]) -> None:
        check_change(self.actions, changes, self.app.settings.controls, self.app.action_sets)
        self.app.change_setting(f"controls.{self.actions.name}", changes)
