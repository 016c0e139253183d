"""One engine's half of the screen when two play the same simulated player."""

from itertools import accumulate

import pygame

from game.shell import theme
from game.shell.charts import Series, line_chart
from game.shell.live import LiveMatch
from game.shell.overlay import engine_label
from game.shell.text import line_height, paragraph, write

HEADER_HEIGHT = 40
BELOW_HEIGHT = 236
WHY_LINES = 3


def draw_column(canvas: pygame.Surface, area: pygame.Rect, live: LiveMatch) -> None:
    canvas.fill(theme.NIGHT, area)
    inner, history = area.inflate(-20, -8), live.match.history
    successes = list(accumulate(played.outcome.success == 1 for played in history.rounds))
    tally = f"Player: {int(successes[-1]) if successes else 0} of {len(successes)}"
    left = write(canvas, tally, (inner.right, inner.top + 6), anchor="topright").left
    colour = theme.ACCENT if live.display.overlay_open else theme.TEXT
    write(
        canvas,
        engine_label(live.context.engine),
        inner.topleft,
        theme.HEADING,
        colour,
        bold=True,
        max_width=left - inner.left - 8,
    )

    scene = pygame.Rect(
        inner.left,
        inner.top + HEADER_HEIGHT,
        inner.width,
        inner.height - HEADER_HEIGHT - BELOW_HEIGHT,
    )
    live.display.draw_scene(canvas.subsurface(scene))
    why = pygame.Rect(
        inner.left, scene.bottom + 8, inner.width, WHY_LINES * line_height(theme.SMALL)
    )
    paragraph(canvas, history.latest.why if history.latest else "", why, theme.SMALL)

    span = (1, max(5, len(successes)))
    shares = [(count, total / count) for count, total in enumerate(successes, 1)]
    target = [(x, live.context.target) for x in span]
    lines = [
        Series(shares, theme.PLAYER, dots=len(shares) < 20),
        Series(target, theme.ACCENT, "target", dashed=True),
    ]
    chart = pygame.Rect(inner.left, why.bottom + 6, inner.width, inner.bottom - why.bottom - 10)
    line_chart(
        canvas,
        chart,
        f"Player's share of {live.game.success_word}",
        lines,
        span,
        (0, 1),
        y_format="{:.0%}",
    )
