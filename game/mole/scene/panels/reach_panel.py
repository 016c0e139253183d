"""The overlay for the reach model, and the charts that suit any engine."""

import math
from collections.abc import Sequence
from statistics import fmean

import pygame

from ddalib.intervals import Z_95
from ddalib.reach.range import IN_RANGE
from ddalib.reach.time import DIRECTIONS
from game.core.match.rounds import RoundResult
from game.mole.level import Level
from game.mole.opponent.readings import ReachBeliefs
from game.mole.rules.directions import by_direction
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.charts import ROW_HEIGHT, Series, bar_row, line_chart, running_means
from game.shell.ui.text import write, write_note

# Chosen by eye.
WINDOW = 20  # moles in a running hit rate
MOST_PLOTTED = 120
MAP_HEIGHT, WIDEST_CELL, LOWEST_CELL = 175, 64, 22
PALE_FROM = 0.55  # the chance from which a cell is pale enough to need dark figures


def draw_chances(
    surface: pygame.Surface, area: pygame.Rect, level: Level, said: ReachBeliefs
) -> int:
    """The chance of a hit in each cell. Returns the y below it."""
    title = f"Chance of a hit in {said.deadline_s:.2f} s, %  (× out of range)"
    write_note(surface, title, area.topleft, max_width=area.width)
    width = min(WIDEST_CELL, area.width // level.columns)
    height = max(LOWEST_CELL, MAP_HEIGHT // level.rows)
    left, top = area.centerx - width * level.columns // 2, area.top + 27
    for (x, y), chance, belief in said.cells:
        tile = pygame.Rect(left + x * width, top + y * height, width - 2, height - 2)
        reachable = belief >= IN_RANGE
        fill = theme.mix(theme.PANEL, theme.PLAYER, chance) if reachable else theme.INK
        box(surface, tile, fill, radius=5)
        chosen = (x, y) == said.chosen
        if chosen:
            pygame.draw.rect(surface, theme.ACCENT, tile.inflate(4, 4), 4, 7)
        ink = theme.INK if reachable and chance > PALE_FROM else theme.TEXT
        words = f"{chance * 100:.0f}" if reachable else "×"
        write(surface, words, tile.center, theme.SMALL, ink, anchor="center", bold=chosen)
    return top + height * level.rows


def draw_pace(surface: pygame.Surface, area: pygame.Rect, said: ReachBeliefs) -> int:
    """Each direction's time with its 95% interval, and its range. Returns the y below."""
    write_note(surface, "Time for 2 cells, with 95% interval", area.topleft)
    write_note(surface, "Range", area.topright, anchor="topright")
    longest = 1.5 * max(said.towards(name).seconds for name in DIRECTIONS)
    row = pygame.Rect(area.left, area.top + ROW_HEIGHT, area.width - 64, ROW_HEIGHT)
    for name in DIRECTIONS:
        seconds, sd, cells = said.towards(name)
        unsure = Z_95 * sd
        label, value = name.capitalize(), f"{seconds:.2f} s"
        bar = bar_row(surface, row, label, seconds / longest, value, theme.LINE, label_width=58)
        ends = [
            bar.left + bar.width * min(1, seconds * math.exp(z) / longest)
            for z in (-unsure, unsure)
        ]
        pygame.draw.line(surface, theme.TEXT, (ends[0], bar.centery), (ends[1], bar.centery), 2)
        for x in ends:
            pygame.draw.line(surface, theme.TEXT, (x, bar.top), (x, bar.bottom), 2)
        reach = f"{cells:g}"
        write(surface, reach, (area.right - 24, row.centery), theme.SMALL, anchor="center")
        row.y += ROW_HEIGHT
    return row.top


def draw_hit_rate(
    surface: pygame.Surface, area: pygame.Rect, rounds: Sequence[RoundResult], target: float | None
) -> None:
    """A running hit rate, against the target if the engine has one."""
    hits = [each.outcome.success for each in rounds[-MOST_PLOTTED - WINDOW :]]
    first = max(1, len(hits) - MOST_PLOTTED)
    points = list(enumerate(running_means(hits, WINDOW), 1))[first - 1 :]
    span = (first, max(WINDOW, len(hits)))
    lines = [Series(points, theme.PLAYER)]
    if target:
        aim = [(x, target) for x in span]
        lines.append(Series(aim, theme.ACCENT, f"target {target:.0%}", dashed=True))
    title = f"Hits in the last {WINDOW}" if len(hits) >= WINDOW else "Hits so far"
    if points:
        title += f": {points[-1][1]:.0%}"
    line_chart(surface, area, title, lines, span, (0, 1), y_format="{:.0%}")


def draw_deadlines(
    surface: pygame.Surface, area: pygame.Rect, rounds: Sequence[RoundResult]
) -> None:
    """The time allowed for each mole, with a dot for the time that each hit took."""
    shown = [each.outcome.fields for each in rounds[-MOST_PLOTTED:]]
    allowed = [(index, each["deadline"]) for index, each in enumerate(shown)]
    taken = [(index, each["reach_s"]) for index, each in enumerate(shown) if each["hit"]]
    top = math.ceil(max((seconds for _, seconds in allowed), default=1))
    lines = [Series(allowed, theme.OPPONENT, "allowed")]
    title, span = "Time per mole (dots: hits)", (0, max(WINDOW, len(shown) - 1))
    axes = line_chart(surface, area, title, lines, span, (0, top), y_format="{:g} s")
    for point in taken:
        pygame.draw.circle(surface, theme.PLAYER, axes.at(*point), 3)


def draw_directions(
    surface: pygame.Surface, area: pygame.Rect, rounds: Sequence[RoundResult]
) -> int:
    """The hit rate of the moves made in each direction. Returns the y below."""
    write_note(surface, "Hits by direction", area.topleft)
    shown = [each.outcome.fields for each in rounds[-MOST_PLOTTED:]]
    row = pygame.Rect(area.left, area.top + ROW_HEIGHT, area.width, ROW_HEIGHT)
    for name, moles in by_direction(shown).items():
        hits = [mole["hit"] for mole in moles]
        share = fmean(hits) if hits else 0.0
        value = f"{share:.0%} of {len(hits)}" if hits else "none yet"
        label = name.capitalize()
        bar_row(surface, row, label, share, value, theme.PLAYER, label_width=58, value_width=110)
        row.y += ROW_HEIGHT
    return row.top
