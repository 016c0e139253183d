"""A window that says why Evenmatch could not start or go on."""

from contextlib import suppress

import pygame

from game.core.config.settings import Settings
from game.core.errors import UserError
from game.shell.ui.dialogs import Message
from game.shell.window.app import App
from game.shell.window.window import INVISIBLE_DRIVERS

SHOWN_S = 120  # it then closes by itself, in case no one is there


class _Failure(Message):
    _age_s = 0.0

    def update(self, dt: float) -> None:
        self._age_s += dt
        if self._age_s >= SHOWN_S:
            self.back()


def show_failure(message: str) -> None:
    """Show the message, if there is a screen. It uses the defaults, not the user's settings."""
    with suppress(UserError, pygame.error):
        app = App(Settings())
        if pygame.display.get_driver() not in INVISIBLE_DRIVERS:
            app.push(_Failure(app, "Evenmatch has to close", message))
        app.run()
