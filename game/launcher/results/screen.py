"""After a match: a page for the player, and one of charts for the curious."""

from collections.abc import Callable

import pygame

from game.core.plugins.mode_entry import all_modes
from game.launcher.arcade import Arcade
from game.launcher.progress import Progress
from game.launcher.results.charts import draw_charts
from game.launcher.results.match_result import MatchResult
from game.launcher.results.promotion import LANDS_S, draw_promotion
from game.launcher.results.summary import draw_summary
from game.shell.input.inputs import Event
from game.shell.match.live import LiveMatch
from game.shell.match.overlay import engine_label
from game.shell.ui.menu import MenuScreen
from game.shell.ui.widgets import Button, Item

# Buttons that were being mashed as the match ended must not choose anything here.
GRACE_S = 0.6


class ResultScreen(MenuScreen):
    """A match's result. Any promotion comes first, and stays until it is dismissed."""

    menu_width = 300

    def __init__(
        self, arcade: Arcade, live: LiveMatch, result: MatchResult, rematch: Callable[[], None]
    ) -> None:
        super().__init__(arcade, result.review.headline, subtitle=result.review.ending)
        self.arcade, self.live, self.result, self._rematch = arcade, live, result, rematch
        self.badge = arcade.profile.label
        self.promoting, self.on_charts = result.promoted, False
        self._age_s = 0.0
        self._offers = [mode.load(mode.result_items) for mode in all_modes() if mode.result_items]
        progress = Progress(arcade.profile, live.game)
        self._beaten, self._next = len(progress.beaten()), progress.next_rival()
        arcade.audio.music("")
        arcade.audio.play("shell/promotion" if result.promoted else result.jingle)

    def items(self) -> list[Item]:
        onward = bool(self.live.context.rival and self.result.won)
        again = Button("Play again", self._rematch, primary=not onward)
        leave = Button("Onward" if onward else "Back to menu", self.back, primary=onward)
        return [
            leave if onward else again,
            Button("Summary" if self.on_charts else "Charts", self._turn),
            *(item for offer in self._offers for item in offer(self)),
            again if onward else leave,
        ]

    def handle(self, event: Event) -> None:
        deaf_s = GRACE_S + LANDS_S if self.promoting else GRACE_S
        if self._age_s < deaf_s:
            return
        if self.promoting:
            if event.kind in ("confirm", "back", "click"):
                self.promoting, self._age_s = False, 0.0
                self.arcade.audio.play("shell/confirm")
        elif event.kind in ("left", "right"):
            self.arcade.audio.play("shell/move")
            self._turn()
        else:
            super().handle(event)

    def update(self, dt: float) -> None:
        self._age_s += dt

    def footer(self) -> list[tuple[str, str]]:
        return [*super().footer(), ("← →", f"Page {2 if self.on_charts else 1} of 2")]

    def draw(self, canvas: pygame.Surface) -> None:
        if self.promoting:
            confirm = self.arcade.inputs.prompt("confirm")
            draw_promotion(canvas, self.live.game, self.result.points or 0, self._age_s, confirm)
        else:
            super().draw(canvas)

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        if self.on_charts:
            draw_charts(canvas, area, self.live)
        else:
            ladder = (self._beaten, self._next)
            draw_summary(canvas, area, self.live.context, self.result, ladder, self._age_s)

    def _turn(self) -> None:
        self.on_charts = not self.on_charts
        behind = f"What the {engine_label(self.live.match.setup.engine)} engine made of it"
        if rival := self.live.context.rival:
            behind = f"Round by round against {rival.title}"
        self.subtitle = behind if self.on_charts else self.result.review.ending
        self.refresh()
