"""The overlay for the evolutionary method."""

from collections.abc import Sequence
from decimal import Decimal

import pygame

from ddalib.evolution import fitness
from game.core.match.rounds import RoundResult
from game.core.printed import printed
from game.mole.opponent.readings import Generation, Population
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.charts import Series, line_chart, running_means
from game.shell.ui.text import write, write_note

COLUMNS = {"t": 96, "dx": 132, "dy": 168, "T": 225, "D": 282, "E": 339, "F": 403}  # right edges
ROW = 30
PLACES = 3  # with two, rounding could put another chromosome above the elite
SMOOTHING = 10  # generations, as in the paper's figures
MOST_ROUNDS = 800  # enough for the paper's schedules, of 750 moles
MEASURES = (("skill", "skill Θ", theme.PLAYER), ("difficulty", "difficulty Ψ", theme.OPPONENT))
GENES = (("t", "t", theme.ACCENT), ("dx", "dx", theme.PLAYER), ("dy", "dy", theme.VIOLET))


def printed_score(score: Sequence[float], coefficients: Sequence[float]) -> list[Decimal]:
    """T, D, E and F as they are printed.

    F moves by what rounding did to the terms. It is not worked out afresh, since it may be a
    student's own.
    """
    time, distance, error, total = score[:4]
    terms = [printed(term, PLACES) for term in (time, distance, error)]
    moved = float(terms[0]) - time, float(terms[1]) - distance, float(terms[2]) - error
    return [*terms, printed(total + fitness(*moved, *coefficients), PLACES)]


def draw_population(
    surface: pygame.Surface,
    area: pygame.Rect,
    title: str,
    table: Population,
    elite: int | None,
    coefficients: Sequence[float],
) -> int:
    """Five chromosomes with the terms of those played so far. Returns the y below."""
    write_note(surface, title, area.topleft, max_width=area.width)
    row = pygame.Rect(area.left, area.top + 24, area.width, ROW)
    _draw_cells(surface, row, list(COLUMNS), theme.MUTED)
    for index, (t, dx, dy) in enumerate(table.genes):
        row.y += ROW
        cells = [f"{t:.2f}", f"{dx:.1f}", f"{dy:.1f}"]
        if index < len(table.scores):
            cells += map(str, printed_score(table.scores[index], coefficients))
        if index == len(table.scores):
            box(surface, row.inflate(0, -2), theme.RAISED, theme.TEXT, 6)
            at = (row.right - 10, row.centery)
            write(surface, "playing now", at, theme.SMALL, anchor="midright")
        else:
            box(surface, row.inflate(0, -2), theme.PANEL, radius=6)
        name, colour = ("Elite", theme.ACCENT) if index == elite else (str(index + 1), theme.TEXT)
        write(surface, name, (row.left + 8, row.centery), theme.SMALL, colour, anchor="midleft")
        _draw_cells(surface, row, cells, colour)
    return row.bottom


def _draw_cells(
    surface: pygame.Surface, row: pygame.Rect, cells: Sequence[str], colour: theme.Colour
) -> None:
    for (name, right), words in zip(COLUMNS.items(), cells, strict=False):
        at = (row.left + right, row.centery)
        write(surface, words, at, theme.SMALL, colour, anchor="midright", bold=name == "F")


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
        means = running_means([estimate[key] for estimate in done.values()], SMOOTHING)
        points = list(zip(done, means, strict=True))
        lines.append(Series(points, colour, label, dashed=index == 0, dots=index == 2))
    first = min(done, default=1)
    line_chart(surface, area, title, lines, (first, max([first + SMOOTHING, *done])), (0, 1))
