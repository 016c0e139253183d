"""Small screens that tell or ask something."""

from collections.abc import Callable

import pygame

from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import line_height, paragraph, wrap
from game.shell.ui.widgets import Button
from game.shell.window.app import App


class Message(MenuScreen):
    """Some text, with a way back."""

    menu_width = 300
    keeps_in_view = True

    def __init__(self, app: App, title: str, text: str) -> None:
        super().__init__(app, title, [Button("OK", self.back, primary=True)])
        self.text = text

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        inner = area.inflate(-48, -48)
        height = len(wrap(self.text, inner.width)) * line_height(theme.BODY) + 48
        box(canvas, pygame.Rect(area.topleft, (area.width, min(area.height, height))))
        paragraph(canvas, self.text, inner)


class Confirm(Message):
    """A question whose safe answer has the focus."""

    def __init__(
        self, app: App, title: str, text: str, verb: str, action: Callable[[], object]
    ) -> None:
        super().__init__(app, title, text)
        self._action = action
        self._items = [Button("Cancel", self.back), Button(verb, self._agree)]

    def _agree(self) -> None:
        self.app.pop()
        self._action()
