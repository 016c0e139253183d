"""Small charts for overlays and result screens. Lines differ by name and dash, not colour alone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

import pygame

from game.shell.ui import theme
from game.shell.ui.art import box, meter
from game.shell.ui.text import Point, width_of, write, write_note
from game.shell.ui.theme import Colour

ROW_HEIGHT, POINTER_ROOM = 24, 14
MAX_POINTS = 160  # more than this cannot be told apart in a panel, and only costs time
DASH = 7


@dataclass(frozen=True)
class Series:
    """A line. One with a label appears in the legend; a stepped one holds each value."""

    points: Sequence[Point]
    colour: Colour
    label: str = ""
    dashed: bool = False
    stepped: bool = False
    dots: bool = False


@dataclass(frozen=True)
class Axes:
    """A drawn plot area, which maps data to pixels for anything more to be drawn on it."""

    area: pygame.Rect
    x: tuple[float, float]
    y: tuple[float, float]

    def at(self, x: float, y: float) -> Point:
        across = (x - self.x[0]) / ((self.x[1] - self.x[0]) or 1)
        up = (y - self.y[0]) / ((self.y[1] - self.y[0]) or 1)
        return (
            self.area.left + min(1.0, max(0.0, across)) * (self.area.width - 1),
            self.area.bottom - 1 - min(1.0, max(0.0, up)) * (self.area.height - 1),
        )


def line_chart(
    surface: pygame.Surface,
    area: pygame.Rect,
    title: str,
    series: Sequence[Series],
    x: tuple[float, float],
    y: tuple[float, float],
    *,
    band: tuple[float, float] | None = None,
    y_format: str = "{:g}",
) -> Axes:
    """A title and legend on one row, above a plot with its lowest and highest y marked."""
    right = area.right
    for line in reversed([line for line in series if line.label]):
        words = write(
            surface, line.label, (right, area.top), theme.SMALL, line.colour, anchor="topright"
        )
        sample = [(words.left - 26, words.centery), (words.left - 5, words.centery)]
        _stroke(surface, line, sample)
        right = words.left - 36
    write_note(surface, title, area.topleft, max_width=right - area.left)

    labels = [y_format.format(value) for value in y]
    gutter = max(width_of(label, theme.SMALL) for label in labels) + 8
    frame = pygame.Rect(area.left + gutter, area.top + 26, area.width - gutter, area.height - 26)
    box(surface, frame, theme.INK, radius=6)
    write_note(surface, labels[0], (frame.left - 6, frame.bottom), anchor="bottomright")
    write_note(surface, labels[1], (frame.left - 6, frame.top), anchor="topright")
    axes = Axes(frame.inflate(-12, -12), x, y)
    if band:
        top, bottom = axes.at(x[0], band[1])[1], axes.at(x[0], band[0])[1]
        surface.fill(theme.RAISED, (frame.left, top, frame.width, max(1, bottom - top)))
    if y[0] < 0 < y[1]:
        pygame.draw.line(surface, theme.LINE, axes.at(x[0], 0), axes.at(x[1], 0))
    for line in series:
        _plot(surface, axes, line)
    return axes


def bar_row(
    surface: pygame.Surface,
    area: pygame.Rect,
    label: str,
    share: float,
    value: str,
    colour: Colour = theme.LINE,
    *,
    marked: bool = False,
    label_width: int = 160,
    value_width: int = 70,
) -> pygame.Rect:
    """A :func:`figure_row` with a bar in its middle. Returns the bar."""
    left = area.left + POINTER_ROOM + label_width
    bar = pygame.Rect(left, area.centery - 6, area.right - value_width - left, 12)
    meter(surface, bar, share, theme.ACCENT if marked else colour)
    figure_row(surface, area, label, value, marked, label_width - 6)
    return bar


def figure_row(
    surface: pygame.Surface, area: pygame.Rect, label: str, value: str, marked: bool, room: int
) -> None:
    """A label no wider than ``room``, and a figure. A marked row is lit and has a pointer."""
    ink, middle = theme.ACCENT if marked else theme.TEXT, area.centery
    if marked:
        pointer = [(area.left, middle - 6), (area.left + 9, middle), (area.left, middle + 6)]
        pygame.draw.polygon(surface, ink, pointer)
    at = (area.left + POINTER_ROOM, middle)
    write(surface, label, at, theme.SMALL, ink, anchor="midleft", bold=marked, max_width=room)
    write(surface, value, area.midright, theme.SMALL, ink, anchor="midright")


def step_above(value: float, step: float) -> float:
    """The next multiple of ``step``. An axis that ends there grows in steps, and does not creep."""
    return step * (value // step + 1)


def running_means(values: Sequence[float], window: int) -> list[float]:
    """For each value, the mean of the last ``window`` up to it."""
    return [fmean(values[max(0, end - window) : end]) for end in range(1, len(values) + 1)]


def _plot(surface: pygame.Surface, axes: Axes, line: Series) -> None:
    if not line.points:
        return
    stride = math.ceil(len(line.points) / MAX_POINTS)
    points = [axes.at(*point) for point in (*line.points[:-1:stride], line.points[-1])]
    if line.dots or len(points) == 1:
        for point in points:
            pygame.draw.aacircle(surface, line.colour, point, 4)
    if line.stepped:
        points = [points[0], *(p for a, b in pairwise(points) for p in ((b[0], a[1]), b))]
    if len(points) > 1:
        _stroke(surface, line, points)


def _stroke(surface: pygame.Surface, line: Series, points: Sequence[Point]) -> None:
    if not line.dashed:
        pygame.draw.lines(surface, line.colour, False, points, 3)
        return
    travelled = 0.0
    for first, second in pairwise(points):
        start, end = pygame.Vector2(first), pygame.Vector2(second)
        while (left := start.distance_to(end)) > 0.01:
            step = min(left, DASH - travelled % DASH + 0.01)
            reached = start.move_towards(end, step)
            if travelled // DASH % 2 == 0:
                pygame.draw.line(surface, line.colour, start, reached, 2)
            start, travelled = reached, travelled + step
