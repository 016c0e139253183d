"""A game's tutorial: one thing to do at a time, ticked off as it is done."""

from collections.abc import Callable

import pygame

from game.shell.match.match_screen import MatchScreen
from game.shell.match.presentation import Tutorial
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import keyed, line_height, paragraph, wrap, write
from game.shell.ui.widgets import Button
from game.shell.window.app import App

PRAISE_S, RETRY_S = 1.0, 2.5
RETRY = "Never mind. Have another go."
OPENING_S = 3.0  # a tutorial begins this far into play, past any opening banner
CARD = pygame.Rect(0, 0, 760, 92).move_to(centerx=theme.WIDTH // 2)
SPARE_TOP = 474  # where the card goes when a fight comes under it


class TutorialScreen(MatchScreen):
    """``then`` is told whether every task was reached, once this screen has gone."""

    def __init__(
        self, app: App, tutorial: Tutorial, label: str, then: Callable[[bool], None]
    ) -> None:
        tutorial.match.start_round()
        tutorial.tasks[0].arrange(tutorial.match)
        super().__init__(app, tutorial.match, label, None)
        self.allows_overlay = False
        self.tasks, self.index = tutorial.tasks, 0
        self._then = then
        self._places = [CARD.move_to(top=top) for top in (tutorial.card_top, SPARE_TOP)]
        self.card = self._places[0]
        self._done_s: float | None = None
        self._failed_s: float | None = None
        self._round = self.match.round
        self.live.after_tick = self._check
        self.live.display.enter("play")
        self.live.display.age(OPENING_S)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._make_way()
        if self._failed_s is not None:
            self._failed_s += dt
            if self._failed_s >= RETRY_S:
                self._arrange()
        elif self._done_s is not None:
            self._done_s += dt
            if self._done_s >= PRAISE_S:
                self.next_task()

    def next_task(self) -> None:
        if self.index + 1 == len(self.tasks):
            self._end(True)
            return
        self.index, self._done_s = self.index + 1, None
        self._arrange()

    def pause_rows(self) -> list[Button]:
        def skip() -> None:
            self.app.pop()
            self.next_task()

        return [
            Button("Skip this step", skip),
            Button("Skip the tutorial", lambda: self._end(False)),
        ]

    def words(self) -> str:
        if self._failed_s is not None:
            return RETRY
        task, own = self.tasks[self.index], self.live.context.input
        words = task.pad_words if task.pad_words and own.devices.device == "pad" else task.words
        return words.format_map({action: keyed(own.prompt(action)) for action in own.bound})

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        if self.live.display.phase != "play" and self.game.outro_s:
            return  # a banner is up
        done, card = self._done_s is not None, self.card
        box(canvas, card)
        pygame.draw.rect(canvas, theme.GOOD if done else theme.ACCENT, card, 3, theme.RADIUS)
        count = "Done!" if done else f"{self.index + 1} of {len(self.tasks)}"
        colour = theme.GOOD if done else theme.MUTED
        write(canvas, count, (card.left + 62, card.centery), colour=colour, anchor="center")
        words, inner = self.words(), card.move(124, 0).move_to(width=card.width - 144)
        size = theme.BODY if len(wrap(words, inner.width)) <= 2 else theme.SMALL
        height = len(wrap(words, inner.width, size)) * line_height(size)
        paragraph(canvas, words, inner.move_to(height=height).move_to(centery=card.centery), size)

    def _make_way(self) -> None:
        is_busy = self.live.display.scene.has_action_in
        if is_busy(self.card):
            self.card = next((place for place in self._places if not is_busy(place)), self.card)

    def _check(self) -> None:
        task, snapshot = self.tasks[self.index], self.live.display.snapshot
        if self._round != self.match.round:
            self._round = self.match.round
            self._arrange()
        elif self._done_s is None and task.done(self.match, snapshot):
            self._done_s, self._failed_s = 0.0, None
            self.app.audio.play("shell/confirm")
        elif self._done_s is None and self._failed_s is None and task.failed(self.match, snapshot):
            self._failed_s = 0.0

    def _arrange(self) -> None:
        self._failed_s, self.card = None, self._places[0]
        self.tasks[self.index].arrange(self.match)

    def _end(self, finished: bool) -> None:
        self.leave()
        self._then(finished)
