"""One engine's half of the screen when two play the same simulated player."""

from collections.abc import Sequence
from itertools import accumulate

import pygame

from game.core.match.readings import Figures
from game.core.match.rounds import History
from game.shell.match.live import LiveMatch
from game.shell.match.overlay import engine_label
from game.shell.match.presentation import SMALLEST_SCENE
from game.shell.ui import theme
from game.shell.ui.charts import Series, line_chart
from game.shell.ui.text import Point, line_height, paragraph, write, write_heading

HEADER_HEIGHT = 40
BELOW_HEIGHT = 208
WHY_LINES = 3
# The charts' least widths, and the most points that are drawn as dots, were chosen by eye.
LEAST_SPAN_S, LEAST_SPAN_ROUNDS, MOST_DOTS = 30, 5, 19


def has_only_a_lead(live: LiveMatch) -> bool:
    """Whether rounds are too few for a share of wins, and the engine reports a lead instead."""
    match = live.match
    begun = len(match.history.rounds) + (1 if match.in_round else 0)
    return (begun <= 1 or live.game.rounds_per_match == 1) and bool(_leads(match.history))


def draw_column(
    canvas: pygame.Surface, area: pygame.Rect, live: LiveMatch, plot_lead: bool
) -> None:
    canvas.fill(theme.NIGHT, area)
    inner, history = area.inflate(-20, -8), live.match.history
    successes = list(accumulate(played.outcome.success == 1 for played in history.rounds))
    won = int(successes[-1]) if successes else 0
    tally = f"Player's {live.game.success_word}: {won} of {len(successes)}"
    left = write(canvas, tally, (inner.right, inner.top + 9), theme.SMALL, anchor="topright").left
    colour = theme.ACCENT if live.display.overlay_open else theme.TEXT
    name, room = engine_label(live.context.engine), left - inner.left - 8
    write_heading(canvas, name, inner.topleft, colour=colour, max_width=room)

    height = inner.height - HEADER_HEIGHT - BELOW_HEIGHT
    scene = inner.move_to(top=inner.top + HEADER_HEIGHT, height=height)
    # Once enlarged to the smallest size that it can draw, a scene must still fit the canvas.
    widest = scene.height * theme.WIDTH // SMALLEST_SCENE[1]
    tallest = scene.width * theme.HEIGHT // SMALLEST_SCENE[0]
    scene = scene.inflate(min(0, widest - scene.width), min(0, tallest - scene.height))
    live.display.draw_scene(canvas.subsurface(scene))
    why = inner.move_to(top=scene.bottom + 8, height=WHY_LINES * line_height(theme.SMALL))
    paragraph(canvas, history.latest.why if history.latest else "", why, theme.SMALL)

    chart = pygame.Rect(inner.left, why.bottom + 6, inner.width, inner.bottom - why.bottom - 10)
    if plot_lead:
        _draw_lead(canvas, chart, live)
    else:
        _draw_share(canvas, chart, live, successes)


def _leads(history: History) -> list[Point]:
    return [(at, each.lead) for at, each in Figures.through(history) if each.lead is not None]


def _draw_lead(canvas: pygame.Surface, chart: pygame.Rect, live: LiveMatch) -> None:
    history = live.match.history
    leads = _leads(history)
    if not live.match.in_round:
        outcome = history.rounds[-1].outcome
        if outcome.margin is not None:
            leads.append((outcome.seconds, outcome.margin))
    seconds, lead = leads[-1]
    title = f"Player's lead in this {live.game.round_word}: {lead:+z.0%}"
    span, lines = (0, max(LEAST_SPAN_S, seconds)), [Series(leads, theme.PLAYER)]
    line_chart(canvas, chart, title, lines, span, (-1, 1), y_format="{:+.0%}")


def _draw_share(
    canvas: pygame.Surface, chart: pygame.Rect, live: LiveMatch, successes: Sequence[int]
) -> None:
    span = (1, max(LEAST_SPAN_ROUNDS, len(successes)))
    shares = [(count, total / count) for count, total in enumerate(successes, 1)]
    target = [(x, live.context.target) for x in span]
    lines = [
        Series(shares, theme.PLAYER, dots=len(shares) <= MOST_DOTS),
        Series(target, theme.ACCENT, "target", dashed=True),
    ]
    title = f"Player's share of {live.game.success_word}"
    line_chart(canvas, chart, title, lines, span, (0, 1), y_format="{:.0%}")
