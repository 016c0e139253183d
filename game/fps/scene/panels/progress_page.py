"""The overlay's last page: three charts of the match, duel by duel."""

import pygame

from game.core.match.rounds import History
from game.fps.opponent.readings import ScriptReading
from game.fps.scene.panels.weights_page import SMALLEST_SCALE
from game.shell.ui import theme
from game.shell.ui.charts import Series, line_chart, running_means
from game.shell.ui.text import write_note

CHART_HEIGHT, CHART_STEP = 158, 178
FEWEST_DUELS = 5  # across a chart
WIN_WINDOW = 10


def draw_progress(history: History, target: float, surface: pygame.Surface) -> None:
    area, rounds = surface.get_rect(), history.rounds
    last = max(len(rounds), FEWEST_DUELS)
    span = (1, last)
    write_note(surface, "duel 1", area.bottomleft, anchor="bottomleft")
    write_note(surface, f"duel {last}", area.bottomright, anchor="bottomright")

    chart = pygame.Rect(0, 0, area.width, CHART_HEIGHT)
    wins = running_means([each.outcome.success for each in rounds], WIN_WINDOW)
    lines = [
        Series([(1, target), (last, target)], theme.MUTED, "target", dashed=True),
        Series(list(enumerate(wins, 1)), theme.PLAYER),
    ]
    title = f"Wins in {WIN_WINDOW}, a draw as ½"
    line_chart(surface, chart, title, lines, span, (0, 1), y_format="{:.0%}")

    chart.y += CHART_STEP
    fitness = [(each.round + 1, each.engine_fields.get("fitness", 0.0)) for each in rounds]
    lines = [Series(fitness, theme.VIOLET)]
    line_chart(surface, chart, "The robot's fitness, by duel", lines, span, (0, 1))

    chart.y += CHART_STEP
    strengths = [(each.round + 1, each.strength) for each in rounds if each.strength is not None]
    if strengths or not rounds:
        lines = [Series(strengths, theme.OPPONENT)]
        line_chart(surface, chart, "Starting strength, by duel", lines, span, (0, 1))
    else:
        _draw_heaviest(surface, chart, history, span)


def _draw_heaviest(
    surface: pygame.Surface, chart: pygame.Rect, history: History, span: tuple[int, int]
) -> None:
    """Chart the heaviest weight and the cap, for the published engines, which have no strength."""
    heaviest, caps = [], []
    for duel, result in enumerate(history.rounds, 1):
        reading = ScriptReading.known(result.explanation)
        if reading.weights:
            heaviest.append((duel, max(reading.weights.values())))
        if reading.cap:
            caps.append((duel, reading.cap))
    top = max((value for _, value in heaviest + caps), default=SMALLEST_SCALE)
    lines = [
        Series(heaviest, theme.VIOLET),
        Series(caps, theme.TEXT, "cap" if caps else "", dashed=True),
    ]
    line_chart(surface, chart, "Heaviest weight", lines, span, (0, top), y_format="{:.0f}")
