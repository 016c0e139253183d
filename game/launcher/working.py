"""The page that is shown while a slow job is done."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pygame

from game.core.work import Cancelled, Work, watched
from game.launcher.arcade import Arcade
from game.shell.input.inputs import Event
from game.shell.ui import theme
from game.shell.ui.art import meter
from game.shell.ui.menu import MenuScreen
from game.shell.ui.widgets import Button, Item

METER_HEIGHT, METER_BELOW = 20, 72
CANCEL_AFTER_S = 0.4  # or the second press of a double one would cancel. A judgement


class Working(MenuScreen):
    """Does a slow job without freezing the window, then closes and hands on its result.

    A job that goes by ``steps`` shows how far it has got, and can be cancelled between them.
    """

    fades_in = can_be_left = False
    keeps_in_view = True

    def __init__(
        self, arcade: Arcade, title: str, job: Callable[[], Any], then: Callable[[Any], object]
    ) -> None:
        super().__init__(arcade, title)
        self.badge = "" if arcade.profile is arcade.guest else arcade.profile.label
        self.work, self._then = Work(), then
        self._worker = ThreadPoolExecutor(1)
        self.job = self._worker.submit(self._do, job)
        self._waited_s = 0.0

    def items(self) -> list[Item]:
        return [Button("Cancel", self.back)] if self._can_be_cancelled else []

    def back(self) -> None:
        self.work.cancelled = True

    def handle(self, event: Event) -> None:
        if self._can_be_cancelled:
            super().handle(event)

    def footer(self) -> list[tuple[str, str]]:
        return [(self.app.inputs.prompt("back"), "Cancel")] if self._can_be_cancelled else []

    def update(self, dt: float) -> None:
        self._waited_s += dt
        doing = "Stopping" if self.work.cancelled else self.work.doing or "One moment"
        self.subtitle = doing + "." * (1 + int(2 * self._waited_s) % 3)
        self.refresh()
        if self.job.done():
            self.app.pop()
            if isinstance(self.job.exception(), Cancelled):
                self.app.toast("Cancelled. Nothing was left half done.")
            else:
                self._then(self.job.result())

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        if self._can_be_cancelled:
            bar = self.menu.area.move_to(height=METER_HEIGHT).move(0, METER_BELOW)
            meter(canvas, bar, self.work.share, theme.PLAYER, theme.RAISED)

    def closed(self) -> None:
        self.work.cancelled = True  # the window may be closing
        self._worker.shutdown()

    @property
    def _can_be_cancelled(self) -> bool:
        return bool(self.work.doing) and self._waited_s >= CANCEL_AFTER_S

    def _do(self, job: Callable[[], Any]) -> Any:
        with watched(self.work):
            return job()
