"""One engine's half of the screen when two play the same simulated player.

The game takes all the room that it can. Under it is one large figure, and that figure's course.
"""

from itertools import accumulate
from typing import NamedTuple

import pygame

from game.core.match.readings import Figures
from game.core.match.rounds import History
from game.shell.match.live import LiveMatch
from game.shell.match.overlay import engine_label
from game.shell.match.presentation import SMALLEST_SCENE
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.charts import MAX_POINTS, Axes, step_above
from game.shell.ui.text import Point, size_to_fit, width_of, write

# All were chosen by eye.
HEADER_HEIGHT, FIGURE_HEIGHT, GAP = 44, 84, 6
NAME_SIZES = (32, theme.HEADING, theme.BODY)
FIGURE_WIDTH, ROOMY_HEADER = 164, 560
LEAST_SPAN_S, LEAST_SPAN_ROUNDS = 30, 5
LINE_WIDTH = 4
LEAD_STEP = 0.25  # the range of a chart of the lead grows in such steps


class Course(NamedTuple):
    """A figure through time, with the mark that it is judged against."""

    title: str
    figure: str
    points: list[Point]
    span: tuple[float, float]
    limits: tuple[float, float]
    mark: float
    mark_name: str


def has_only_a_lead(live: LiveMatch) -> bool:
    """Whether rounds are too few for a share of wins, and the engine reports a lead instead."""
    match = live.match
    begun = len(match.history.rounds) + (1 if match.in_round else 0)
    return (begun <= 1 or live.game.rounds_per_match == 1) and bool(_leads(match.history))


def draw_column(
    canvas: pygame.Surface, area: pygame.Rect, live: LiveMatch, plot_lead: bool
) -> None:
    canvas.fill(theme.NIGHT, area)
    inner = area.inflate(-GAP, 0)
    header = inner.move_to(top=inner.top + 2, height=HEADER_HEIGHT - 4)
    box(canvas, header, theme.RAISED, radius=8)
    _draw_header(canvas, header.inflate(-4 * GAP, 0), live)
    # Once enlarged to the smallest size that it can draw, a scene must still fit the canvas.
    tallest = inner.width * theme.HEIGHT // SMALLEST_SCENE[0]
    height = min(tallest, inner.height - HEADER_HEIGHT - FIGURE_HEIGHT)
    scene = inner.move_to(top=inner.top + HEADER_HEIGHT, height=height)
    live.display.draw_scene(canvas.subsurface(scene))
    below = inner.move_to(top=scene.bottom, height=inner.bottom - scene.bottom)
    course = _lead(live) if plot_lead else _share(live)
    _draw_course(canvas, below.inflate(-2 * GAP, -2 * GAP), course)


def _draw_header(canvas: pygame.Surface, area: pygame.Rect, live: LiveMatch) -> None:
    rounds = live.match.history.rounds
    won = sum(played.outcome.success == 1 for played in rounds)
    tally = f"Player's {live.game.success_word}: {won} of {len(rounds)}"
    name = engine_label(live.context.engine)
    size = theme.HEADING if area.width >= ROOMY_HEADER else theme.BODY
    room = write(canvas, tally, area.midright, size, anchor="midright").left - area.left - 2 * GAP
    ink = theme.ACCENT if live.display.overlay_open else theme.TEXT
    size = size_to_fit(name, room, NAME_SIZES, bold=True)
    write(canvas, name, area.midleft, size, ink, anchor="midleft", bold=True, max_width=room)


def _leads(history: History) -> list[Point]:
    return [(at, each.lead) for at, each in Figures.through(history) if each.lead is not None]


def _lead(live: LiveMatch) -> Course:
    history = live.match.history
    leads = _leads(history)
    if not live.match.in_round:
        outcome = history.rounds[-1].outcome
        if outcome.margin is not None:
            leads.append((outcome.seconds, outcome.margin))
    seconds, lead = leads[-1]
    figure, span = f"{lead:+z.0%}".replace("-", "−"), (0, max(LEAST_SPAN_S, seconds))
    limit = min(1.0, step_above(max(abs(each) for _, each in leads), LEAD_STEP))
    return Course("Player's lead", figure, leads, span, (-limit, limit), 0, "tied")


def _share(live: LiveMatch) -> Course:
    successes = accumulate(int(each.outcome.success == 1) for each in live.match.history.rounds)
    shares: list[Point] = [(count, total / count) for count, total in enumerate(successes, 1)]
    figure, span = (
        f"{shares[-1][1]:.0%}" if shares else "–",
        (1, max(LEAST_SPAN_ROUNDS, len(shares))),
    )
    title = f"Share of {live.game.success_word}"
    return Course(title, figure, shares, span, (0, 1), live.context.target, "target")


def _draw_course(canvas: pygame.Surface, area: pygame.Rect, course: Course) -> None:
    write(canvas, course.title, (area.left, area.centery - 36), theme.BODY, max_width=FIGURE_WIDTH)
    at = (area.left, area.centery - 14)
    write(canvas, course.figure, at, theme.TITLE, theme.PLAYER, bold=True)
    name_width = width_of(course.mark_name) + GAP
    frame = area.move_to(
        left=area.left + FIGURE_WIDTH, width=area.width - FIGURE_WIDTH - name_width
    )
    box(canvas, frame, theme.INK, radius=6)
    axes = Axes(frame.inflate(-12, -10), course.span, course.limits)
    start, end = (axes.at(x, course.mark) for x in course.span)
    pygame.draw.line(canvas, theme.ACCENT, start, end, 2)
    write(canvas, course.mark_name, (area.right, end[1]), colour=theme.ACCENT, anchor="midright")
    thinned = course.points[: -1 : len(course.points) // MAX_POINTS + 1] + course.points[-1:]
    points = [axes.at(*point) for point in thinned]
    if len(points) > 1:
        pygame.draw.lines(canvas, theme.PLAYER, False, points, LINE_WIDTH)
    if points:
        pygame.draw.aacircle(canvas, theme.PLAYER, points[-1], LINE_WIDTH + 2)
