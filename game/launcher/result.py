"""After a match: how it went, and how difficulty moved."""

from collections.abc import Callable
from statistics import fmean

import pygame

from game.core.modes import all_modes
from game.core.readings import Figures
from game.launcher.arcade import Arcade
from game.shell import theme
from game.shell.art import box
from game.shell.charts import ROW_HEIGHT, Axes, Series, line_chart
from game.shell.inputs import Event
from game.shell.live import LiveMatch
from game.shell.menu import MenuScreen
from game.shell.text import paragraph, write
from game.shell.widgets import Button, Item

# Buttons that were being mashed as the match ended must not choose anything here.
GRACE_S = 0.6
FIGURES_HEIGHT = 96
WHY_HEIGHT = 52
LEAST_LEAD_SHOWN = 0.25


class ResultScreen(MenuScreen):
    menu_width = 300

    def __init__(self, arcade: Arcade, live: LiveMatch, rematch: Callable[[], None]) -> None:
        title, subtitle = headline(live)
        super().__init__(arcade, title, subtitle=subtitle)
        self.arcade, self.live, self._rematch = arcade, live, rematch
        self.badge = arcade.profile.label
        self._age_s = 0.0
        self._offers = [mode.load(mode.result_items) for mode in all_modes() if mode.result_items]
        arcade.audio.play("shell/result")

    def items(self) -> list[Item]:
        return [
            Button("Play again", self._rematch, primary=True),
            *(item for offer in self._offers for item in offer(self)),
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
        if history.latest and self.live.game.yardstick:  # otherwise it concerns one target alone
            paragraph(
                canvas,
                history.latest.why,
                pygame.Rect(inner.left, chart.bottom + 10, inner.width, WHY_HEIGHT),
                theme.SMALL,
            )

    def _usual_figures(self) -> list[tuple[str, str]]:
        words = {"player": "Won", "opponent": "Lost", "draw": "Drawn", None: "Played"}
        unit = self.live.game.round_word.capitalize()
        return [
            (f"{unit} {each.round + 1}", words[each.outcome.winner])
            for each in self.live.match.history.rounds[-5:]
        ]

    def _draw_usual_chart(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        rounds, unit = self.live.match.history.rounds, self.live.game.round_word
        margins = [(each.round, each.outcome.margin or 0.0) for each in rounds]
        strengths = [(each.round, each.strength) for each in rounds if each.strength is not None]
        if strengths and (coming := Figures.known(rounds[-1].explanation).strength) is not None:
            strengths.append((len(rounds), coming))
        span = (-0.4, max(len(margins), len(strengths)) - 0.6)
        body = pygame.Rect(area.topleft, (area.width, area.height - ROW_HEIGHT))
        upper = pygame.Rect(area.topleft, (area.width, body.height // 2 - 4))
        if strengths:
            line, title = (
                Series(strengths, theme.OPPONENT, dots=True),
                "Opponent's starting strength",
            )
            _mark_values(
                canvas,
                line_chart(canvas, upper, title, [line], span, (0, 1), y_format="{:.2f}"),
                line,
                "{:.2f}",
            )
        reach = max(LEAST_LEAD_SHOWN, *(abs(margin) for _, margin in margins))
        line = Series(margins, theme.PLAYER, dots=True)
        lower = upper.move_to(bottom=body.bottom) if strengths else body
        axes = line_chart(
            canvas, lower, "Your final lead", [line], span, (-reach, reach), y_format="{:+.0%}"
        )
        _mark_values(canvas, axes, line, "{:+.0%}")
        for index in range(max(len(margins), len(strengths))):
            name = f"{unit.capitalize()} {index + 1}" if index < len(rounds) else "Next"
            write(
                canvas,
                name,
                (axes.at(index, 0)[0], body.bottom + 2),
                theme.SMALL,
                theme.MUTED,
                anchor="midtop",
            )


def _mark_values(canvas: pygame.Surface, axes: Axes, line: Series, figure: str) -> None:
    """Write each point's value on whichever side of it has room."""
    for point in line.points:
        x, y = axes.at(*point)
        y += -ROW_HEIGHT * 0.7 if y > axes.area.centery else ROW_HEIGHT * 0.7
        write(canvas, figure.format(point[1]), (x, y), theme.SMALL, anchor="center", outline=2)


def headline(live: LiveMatch) -> tuple[str, str]:
    """The result screen's title and the line beneath it."""
    game, outcomes = live.game, [each.outcome for each in live.match.history.rounds]
    against = f"{game.title}, {live.match.setup.engine} engine"
    if game.yardstick is None:
        return (
            f"{sum(each.success == 1 for each in outcomes)} of {len(outcomes)}",
            f"{fmean(each.success for each in outcomes):.0%} {game.success_word}. {against}.",
        )
    won, lost = (sum(each.winner == side for each in outcomes) for side in ("player", "opponent"))
    title = "You win" if won > lost else "You lose" if lost > won else "A draw"
    return (f"{title}, {won}–{lost}" if len(outcomes) > 1 else title), against
