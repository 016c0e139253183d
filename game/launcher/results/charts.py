"""The second page of results: the match's figures, and how difficulty moved."""

import pygame

from game.core.match.readings import Figures
from game.shell.match.live import LiveMatch
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.charts import ROW_HEIGHT, Axes, Series, line_chart
from game.shell.ui.text import paragraph, write, write_heading, write_note

FIGURES_HEIGHT = 96
WHY_HEIGHT = 52
LEAST_LEAD_SHOWN = 0.25


def draw_charts(canvas: pygame.Surface, area: pygame.Rect, live: LiveMatch) -> None:
    display, history = live.display, live.match.history
    own = display.presentation.result_lines
    figures = own(history) if own else _usual_figures(live)
    pitch = (area.width + 12) / max(1, len(figures))
    for index, (name, value) in enumerate(figures):
        tile = pygame.Rect(area.left + index * pitch, area.top, pitch - 12, FIGURES_HEIGHT - 12)
        box(canvas, tile)
        write_heading(
            canvas, value, (tile.centerx, tile.top + 12), anchor="midtop", max_width=tile.width - 12
        )
        write_note(
            canvas,
            name,
            (tile.centerx, tile.bottom - 12),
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
        _draw_usual_chart(canvas, chart, live)
    if history.latest and live.game.yardstick:  # otherwise it concerns one target alone
        paragraph(
            canvas,
            history.latest.why,
            pygame.Rect(inner.left, chart.bottom + 10, inner.width, WHY_HEIGHT),
            theme.SMALL,
        )


def _usual_figures(live: LiveMatch) -> list[tuple[str, str]]:
    words = {"player": "Won", "opponent": "Lost", "draw": "Drawn", None: "Played"}
    unit = live.game.round_word.capitalize()
    return [
        (f"{unit} {each.round + 1}", words[each.outcome.winner])
        for each in live.match.history.rounds[-5:]
    ]


def _draw_usual_chart(canvas: pygame.Surface, area: pygame.Rect, live: LiveMatch) -> None:
    rounds, unit = live.match.history.rounds, live.game.round_word
    margins = [(each.round, each.outcome.margin or 0.0) for each in rounds]
    strengths = [(each.round, each.strength) for each in rounds if each.strength is not None]
    if strengths and (coming := Figures.known(rounds[-1].explanation).strength) is not None:
        strengths.append((len(rounds), coming))
    span = (-0.4, max(len(margins), len(strengths)) - 0.6)
    body = pygame.Rect(area.topleft, (area.width, area.height - ROW_HEIGHT))
    upper = pygame.Rect(area.topleft, (area.width, body.height // 2 - 4))
    if strengths:
        line, title = Series(strengths, theme.OPPONENT, dots=True), "Opponent's starting strength"
        axes = line_chart(canvas, upper, title, [line], span, (0, 1), y_format="{:.2f}")
        _mark_values(canvas, axes, line, "{:.2f}")
    reach = max(LEAST_LEAD_SHOWN, *(abs(margin) for _, margin in margins))
    line = Series(margins, theme.PLAYER, dots=True)
    lower = upper.move_to(bottom=body.bottom) if strengths else body
    axes = line_chart(
        canvas, lower, "Your final lead", [line], span, (-reach, reach), y_format="{:+.0%}"
    )
    _mark_values(canvas, axes, line, "{:+.0%}")
    for index in range(max(len(margins), len(strengths))):
        name = f"{unit.capitalize()} {index + 1}" if index < len(rounds) else "Next"
        write_note(canvas, name, (axes.at(index, 0)[0], body.bottom + 2), anchor="midtop")


def _mark_values(canvas: pygame.Surface, axes: Axes, line: Series, figure: str) -> None:
    """Write each point's value on whichever side of it has room."""
    for point in line.points:
        x, y = axes.at(*point)
        y += -ROW_HEIGHT * 0.7 if y > axes.area.centery else ROW_HEIGHT * 0.7
        write(canvas, figure.format(point[1]), (x, y), theme.SMALL, anchor="center", outline=2)
