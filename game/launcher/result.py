"""After a match: how it went, and how difficulty moved."""

from collections.abc import Callable
from statistics import fmean

import pygame

from game.launcher.arcade import Arcade
from game.launcher.classroom.replays import open_replay, save_replay
from game.shell import theme
from game.shell.art import box
from game.shell.charts import Series, line_chart
from game.shell.inputs import Event
from game.shell.live import LiveMatch
from game.shell.menu import MenuScreen
from game.shell.text import paragraph, write
from game.shell.widgets import Button, Item

# Buttons that were being mashed as the match ended must not choose anything here.
GRACE_S = 0.6
FIGURES_HEIGHT = 96
WHY_HEIGHT = 52


class ResultScreen(MenuScreen):
    menu_width = 300

    def __init__(self, arcade: Arcade, live: LiveMatch, rematch: Callable[[], None]) -> None:
        title, subtitle = headline(live)
        super().__init__(arcade, title, subtitle=subtitle)
        self.arcade, self.live, self._rematch = arcade, live, rematch
        self.badge = arcade.profile.name
        self._age_s = 0.0
        self._rated = False
        arcade.audio.play("shell/result")

    def items(self) -> list[Item]:
        return [
            Button("Play again", self._rematch, primary=True),
            Button("Save replay", lambda: save_replay(self.arcade, self.live.match.recorder)),
            Button(
                "Save and watch",
                lambda: open_replay(
                    self.arcade, save_replay(self.arcade, self.live.match.recorder)
                ),
            ),
            *([] if self._rated else [Button("Rate this match", self._rate)]),
            Button("Back to menu", self.back),
        ]

    def handle(self, event: Event) -> None:
        if self._age_s >= GRACE_S:
            super().handle(event)

    def update(self, dt: float) -> None:
        self._age_s += dt

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        display, history = self.live.display, self.live.match.history
        own = display.presentation.result_lines
        figures = own(history) if own else self._usual_figures()
        pitch = (area.width + 12) / max(1, len(figures))
        for index, (name, value) in enumerate(figures):
            tile = pygame.Rect(area.left + index * pitch, area.top, pitch - 12, FIGURES_HEIGHT - 12)
            box(canvas, tile)
            write(
                canvas,
                value,
                (tile.centerx, tile.top + 12),
                theme.HEADING,
                anchor="midtop",
                bold=True,
                max_width=tile.width - 12,
            )
            write(
                canvas,
                name,
                (tile.centerx, tile.bottom - 12),
                theme.SMALL,
                theme.MUTED,
                anchor="midbottom",
                max_width=tile.width - 12,
            )
        sheet = pygame.Rect(
            area.left, area.top + FIGURES_HEIGHT, area.width, area.height - FIGURES_HEIGHT
        )
        box(canvas, sheet)
        inner = sheet.inflate(-40, -32)
        chart = pygame.Rect(inner.topleft, (inner.width, inner.height - WHY_HEIGHT))
        if not display.overlay.panel.draw_summary(canvas, chart, history):
            self._draw_usual_chart(canvas, chart)
        if history.latest:
            paragraph(
                canvas,
                history.latest.why,
                pygame.Rect(inner.left, chart.bottom + 10, inner.width, WHY_HEIGHT),
                theme.SMALL,
            )

    def _rate(self) -> None:
        from game.launcher.research.rating import rate_match

        rate_match(self.arcade, self.live.match, lambda: setattr(self, "_rated", True))

    def _usual_figures(self) -> list[tuple[str, str]]:
        words = {"player": "Won", "opponent": "Lost", "draw": "Drawn", None: "Played"}
        unit = self.live.game.round_word.capitalize()
        return [
            (f"{unit} {each.round + 1}", words[each.outcome.winner])
            for each in self.live.match.history.rounds[-5:]
        ]

    def _draw_usual_chart(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        rounds = self.live.match.history.rounds
        strengths = [
            (each.round + 1, each.strength) for each in rounds if each.strength is not None
        ]
        margins = [(each.round + 1, each.outcome.margin or 0.0) for each in rounds]
        last = rounds[-1].explanation
        if strengths and last and "strength" in last.changed:
            strengths.append((len(rounds) + 1, last.changed["strength"]))
        span, unit = (0.8, len(rounds) + 1.2), self.live.game.round_word
        half = pygame.Rect(area.topleft, (area.width, area.height // 2 - 6))
        if strengths:
            line = Series(strengths, theme.OPPONENT, dots=True)
            line_chart(
                canvas,
                half,
                f"Opponent's strength at the start of each {unit}, and the next",
                [line],
                span,
                (0, 1),
                y_format="{:4.0%}",
            )
        lower = half.move_to(bottom=area.bottom) if strengths else area
        reach = max(0.25, *(abs(margin) for _, margin in margins))
        line_chart(
            canvas,
            lower,
            f"Your lead at the end of each {unit}",
            [Series(margins, theme.PLAYER, dots=True)],
            span,
            (-reach, reach),
            y_format="{:+.0%}",
        )


def headline(live: LiveMatch) -> tuple[str, str]:
    """The result screen's title and the line beneath it."""
    game, outcomes = live.game, [each.outcome for each in live.match.history.rounds]
    against = f"{game.title}, {live.match.setup.engine} engine"
    if game.yardstick is None:
        return (
            "Well played",
            f"{fmean(each.success for each in outcomes):.0%} {game.success_word}. {against}.",
        )
    won, lost = (sum(each.winner == side for each in outcomes) for side in ("player", "opponent"))
    title = "You win" if won > lost else "You lose" if lost > won else "A draw"
    return (f"{title}, {won}–{lost}" if len(outcomes) > 1 else title), against
