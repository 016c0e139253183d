"""A match over time: the lead, the opponent level, and Silva et al.'s P and α."""

import math
from collections.abc import Sequence

import pygame

from game.moba.content.geometry import Point
from game.moba.scene.panels.course import Course
from game.shell.ui import theme
from game.shell.ui.charts import ROW_HEIGHT, Axes, Series, line_chart
from game.shell.ui.text import clock, width_of, write_note

# Chosen by eye.
LEAST_LEAD_SHOWN, LEAST_P_SHOWN = 0.25, 5
NAME_WIDTH = 84
MINUTE_S, MOST_TIME_STEPS = 60, 4


def chart_lead(surface: pygame.Surface, area: pygame.Rect, course: Course) -> None:
    leads = course.points(lambda each: each.lead)
    reach = max([LEAST_LEAD_SHOWN, *(abs(lead) for _, lead in leads)])
    line = Series(leads, theme.PLAYER)
    _named_chart(surface, area, "Who was ahead", [line], course, (-reach, reach), ("Me", "You"))


def chart_gains(surface: pygame.Surface, area: pygame.Rect, course: Course) -> None:
    """α, in a player's words."""
    alphas = course.points(lambda each: each.alpha)
    reach = max([1, *(abs(alpha) for _, alpha in alphas)])
    title = "Who gained more points, each time that I looked"
    axes = _named_chart(surface, area, title, [], course, (-reach, reach), ("Me", "You"))
    _draw_spikes(surface, axes, alphas, course.latest.beta if course.latest else 1)


def chart_steps(
    surface: pygame.Surface, area: pygame.Rect, course: Course, title: str, wanted: bool = False
) -> None:
    """The opponent level. With ``wanted``, the strength that the engine asked for lies under it."""
    top = len(course.steps) - 1
    lines = [Series(course.points(course.step_of), theme.ACCENT, stepped=True)]
    if wanted:
        strengths = course.points(lambda each: each.strength)
        asked = [(seconds, strength * top) for seconds, strength in strengths]
        lines.insert(0, Series(asked, theme.MUTED, "wanted", dashed=True))
    ends = course.steps[0].name, course.steps[top].name
    _named_chart(surface, area, title, lines, course, (0, top), ends)


def chart_performance(surface: pygame.Surface, area: pygame.Rect, course: Course) -> None:
    players, opponents = course.performances()
    values = [value for _, value in (*players, *opponents)]
    series = [
        Series(players, theme.PLAYER, "you", stepped=True),
        Series(opponents, theme.OPPONENT, "opponent", dashed=True, stepped=True),
    ]
    limits = (min([0, *values]), max([LEAST_P_SHOWN, *values]))
    ends = f"{limits[0]:g}", f"{limits[1]:g}"
    _named_chart(surface, area, "P", series, course, limits, ends)


def chart_alpha(surface: pygame.Surface, area: pygame.Rect, course: Course, beta: float) -> None:
    alphas = course.points(lambda each: each.alpha)
    limit = math.ceil(max([beta + 1, *(abs(alpha) for _, alpha in alphas)]))
    title, ends = f"α (your gain − mine), band ±β = {beta:g}", (f"−{limit}", f"+{limit}")
    axes = _named_chart(surface, area, title, [], course, (-limit, limit), ends, (-beta, beta))
    _draw_spikes(surface, axes, alphas, beta)


def mark_times(surface: pygame.Surface, area: pygame.Rect, course: Course) -> None:
    """Write whole minutes along the time axis, under a chart's ``area``."""
    axis = area.move_to(left=area.left + NAME_WIDTH, width=area.width - NAME_WIDTH)
    end_s = int(course.span[1])
    step_s = MINUTE_S * math.ceil(end_s / MINUTE_S / MOST_TIME_STEPS)
    write_note(surface, clock(0), axis.bottomleft)
    write_note(surface, clock(end_s), axis.bottomright, anchor="topright")
    for seconds in range(step_s, end_s - step_s + 1, step_s):
        at = (axis.left + axis.width * seconds / end_s, axis.bottom)
        write_note(surface, clock(seconds), at, anchor="midtop")


def _named_chart(
    surface: pygame.Surface,
    area: pygame.Rect,
    title: str,
    lines: Sequence[Series],
    course: Course,
    limits: tuple[float, float],
    ends: tuple[str, str],
    band: tuple[float, float] | None = None,
) -> Axes:
    """A chart with words for its lowest and highest values. All have one margin, so they align."""
    blank = " " * ((NAME_WIDTH - 8) // width_of(" ", theme.SMALL))
    axes = line_chart(surface, area, title, lines, course.span, limits, band=band, y_format=blank)
    x, room = axes.area.left - 12, NAME_WIDTH - 8
    write_note(surface, ends[0], (x, area.bottom), anchor="bottomright", max_width=room)
    write_note(surface, ends[1], (x, area.top + ROW_HEIGHT + 2), anchor="topright", max_width=room)
    return axes


def _draw_spikes(surface: pygame.Surface, axes: Axes, alphas: list[Point], beta: float) -> None:
    for seconds, alpha in alphas:
        colour = theme.ACCENT if abs(alpha) >= beta else theme.MUTED
        pygame.draw.line(surface, colour, axes.at(seconds, 0), axes.at(seconds, alpha), 3)
        pygame.draw.aacircle(surface, colour, axes.at(seconds, alpha), 4 if alpha else 2)
