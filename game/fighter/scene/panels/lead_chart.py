"""The chart of the lead through a round, and what such charts share."""

from collections.abc import Callable

import pygame

from game.core.match.rounds import History
from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.entry import CLOSE_MARGIN
from game.fighter.opponent.readings import Manner
from game.shell.ui import theme
from game.shell.ui.charts import Series, line_chart, step_above

LEAD_STEP = 0.2  # the lead chart's range grows in steps of this share of full health
SPAN_STEP_S = 30
VIEWS = {
    PLAYER: (1, "Your lead in HP", theme.PLAYER),
    OPPONENT: (-1, "Its lead in HP", theme.OPPONENT),
}


def trace(
    history: History, figure: Callable[[Manner], float | None], scale: float = 1
) -> list[tuple[float, float]]:
    values = ((seconds, figure(manner)) for seconds, manner in Manner.through(history))
    return [(seconds, value * scale) for seconds, value in values if value is not None]


def span_s(history: History) -> tuple[float, float]:
    """The seconds that a chart of this round covers."""
    latest = history.moments[-1].seconds if history.moments else 0
    return 0, step_above(latest, SPAN_STEP_S)


def draw_lead(
    surface: pygame.Surface, area: pygame.Rect, history: History, full: int, side: int = PLAYER
) -> None:
    """Chart the lead as ``side`` has it."""
    sign, title, colour = VIEWS[side]
    lead = trace(history, lambda each: each.lead, sign * full)
    target = trace(history, lambda each: each.aimed_lead, sign * full)
    now = Manner.known(history.latest)
    centre, half = sign * (now.aimed_lead or 0.0), now.band
    if now.win_share is not None:
        half, target = CLOSE_MARGIN, [(seconds, 0.0) for seconds in span_s(history)]
    widest = max([abs(centre) + half, *(abs(value) / full for _, value in lead)])
    limit = min(1.0, step_above(widest, LEAD_STEP)) * full
    series = [Series(lead, colour)]
    if target:
        series.insert(0, Series(target, theme.ACCENT, "target", dashed=True))
    band = ((centre - half) * full, (centre + half) * full) if half else None
    ranges = span_s(history), (-limit, limit)
    line_chart(surface, area, title, series, *ranges, band=band, y_format="{:+.0f}")
