"""The overlay for the evolutionary method."""

from collections.abc import Sequence
from statistics import fmean

import pygame

from game.core.match.rounds import RoundResult
from game.mole.opponent.readings import Generation, Population
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.charts import Series, line_chart
from game.shell.ui.text import write

HEADINGS = ("t", "dx", "dy", "T", "D", "E", "F")
FIRST_COLUMN, ROW = 66, 30
SMOOTHING = 10  # generations, as in the paper's figures
MOST_ROUNDS = 800
MEASURES = (("skill", "skill Θ", theme.PLAYER), ("difficulty", "difficulty Ψ", theme.OPPONENT))
GENES = (("t", "t", theme.ACCENT), ("dx", "dx", theme.PLAYER), ("dy", "dy", theme.VIOLET))


def draw_population(
    surface: pygame.Surface,
    area: pygame.Rect,
    title: str,
    table: Population,
    elite: int | None,
) -> int:
    """Five chromosomes with the terms of those played so far. Returns the y below."""
    write(surface, title, area.topleft, theme.SMALL, theme.MUTED, max_width=area.width)
    pitch = (area.width - FIRST_COLUMN - 6) / len(HEADINGS)
    row = pygame.Rect(area.left, area.top + 24, area.width, ROW)

    def cells(words: Sequence[str], colour: theme.Colour) -> None:
        for index, word in enumerate(words, 1):
            at = (row.left + FIRST_COLUMN + index * pitch, row.centery)
            write(
                surface,
                word,
                at,
                theme.SMALL,
                colour,
                anchor="midright",
                bold=index == len(HEADINGS),
            )

    cells(HEADINGS, theme.MUTED)
    for index, (t, dx, dy) in enumerate(table.genes):
        row.y += ROW
        playing, played = index == len(table.scores), index < len(table.scores)
        colour = theme.ACCENT if index == elite else theme.TEXT
        box(
            surface,
            row.inflate(0, -2),
            theme.RAISED if playing else theme.PANEL,
            theme.TEXT if playing else None,
            6,
        )
        name = "Elite" if index == elite else str(index + 1)
        write(surface, name, (row.left + 10, row.centery), theme.SMALL, colour, anchor="midleft")
        terms = [f"{term:.2f}" for term in table.scores[index][:4]] if played else []
        cells([f"{t:.2f}", f"{dx:.1f}", f"{dy:.1f}", *terms], colour)
        if playing:
            write(
                surface,
                "playing now",
                (row.right - 10, row.centery),
                theme.SMALL,
                anchor="midright",
            )
    return row.bottom


def draw_by_generation(
    surface: pygame.Surface,
    area: pygame.Rect,
    title: str,
    rounds: Sequence[RoundResult],
    measures: Sequence[tuple[str, str, theme.Colour]],
) -> None:
    """A moving average of each measure. The first is dashed, and a third has dots."""
    said = (Generation.of(each.explanation) for each in rounds[-MOST_ROUNDS:])
    done = {each.number: each.measures for each in said if each and each.measures}
    lines = []
    for index, (key, label, colour) in enumerate(measures):
        values = [estimate[key] for estimate in done.values()]
        points = [(x, fmean(values[max(0, n - SMOOTHING) : n])) for n, x in enumerate(done, 1)]
        lines.append(Series(points, colour, label, dashed=index == 0, dots=index == 2))
    first = min(done, default=1)
    line_chart(surface, area, title, lines, (first, max([first + SMOOTHING, *done])), (0, 1))
