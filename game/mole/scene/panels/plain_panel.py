"""Each engine's first page: what it steers by, in a player's words."""

import pygame

from ddalib.reach.time import DIRECTIONS
from game.mole.opponent.readings import Allowance, Breeding, ReachBeliefs
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.charts import bar_row
from game.shell.ui.text import line_height, paragraph, wrap, write, write_note

# Chosen by eye.
ROW, TRY_ROW, GAP, INSET = 30, 34, 14, 10
LABEL_WIDTH = 120
TRY_COLUMNS = (("Across", 160), ("Up/down", 250), ("Time", 322), ("Mark", 398))  # right edges
FITNESS, HIT = 3, 4  # places in a chromosome's scores


def draw_pace(
    surface: pygame.Surface, area: pygame.Rect, beliefs: ReachBeliefs, allowed: Allowance
) -> int:
    """The reach model's times for each direction and for this mole. Returns the y below."""
    ways = {name.capitalize(): beliefs.towards(name).seconds for name in DIRECTIONS}
    y = _draw_times(surface, area, "How long you take to cross two holes", ways, theme.PLAYER)
    mole = {"You need": allowed.expected_s or 0.0, "You get": allowed.deadline_s}
    return _draw_times(surface, area.move_to(top=y + GAP), "For this mole", mole, theme.OPPONENT)


def draw_one_time(
    surface: pygame.Surface, area: pygame.Rect, allowed: Allowance, target: float | None
) -> int:
    """The one time of a staircase or, with no ``target``, of a fixed pace. Returns the y below."""
    figure = write(surface, f"{allowed.deadline_s:.2f} s", area.topleft, theme.TITLE, bold=True)
    write(surface, "for any hole", (figure.right + GAP, figure.centery), anchor="midleft")
    words = "Nothing that you do changes it."
    if target:
        words = f"A hit shortens it and a miss lengthens it, until you hit {target:.0%}."
    return _draw_words(surface, area.move_to(top=figure.bottom), words)


def draw_tries(surface: pygame.Surface, area: pygame.Rect, said: Breeding, context: Context) -> int:
    """Evolution's five moles in holes and seconds, and how each has gone. Returns the y below."""
    for heading, right in TRY_COLUMNS:
        write_note(surface, heading, (area.left + right, area.top), anchor="topright")
    level, times, scores = context.level, context.settings.evolution, said.current.scores
    row = area.move_to(height=TRY_ROW).move(0, line_height(theme.SMALL) + 2)
    for index, (t, dx, dy) in enumerate(said.current.genes):
        seconds = times.t_min_s + t * (times.t_max_s - times.t_min_s)
        cells = [f"{dx * level.columns / 2:.0f}", f"{dy * level.rows / 2:.0f}", f"{seconds:.1f} s"]
        is_now, state = index == len(scores), "To come"
        if is_now:
            state = "Now"
        elif index < len(scores) and len(scores[index]) > HIT:
            state = "Hit" if scores[index][HIT] else "Missed"
            cells.append(f"{scores[index][FITNESS]:z.1f}".replace("-", "−"))
        fill, edge = (theme.RAISED, theme.TEXT) if is_now else (theme.PANEL, None)
        box(surface, row.inflate(0, -2), fill, edge, 6)
        write(surface, state, (row.left + INSET, row.centery), theme.SMALL, anchor="midleft")
        for words, (_, right) in zip(cells, TRY_COLUMNS, strict=False):
            write(surface, words, (row.left + right, row.centery), theme.SMALL, anchor="midright")
        row.y += TRY_ROW
    words = (
        "A mole's mark rises if it is far or brief, and falls by how far you miss it. "
        "The best of the five is kept, and the next four are made from it."
    )
    return _draw_words(surface, area.move_to(top=row.top + INSET), words)


def _draw_times(
    surface: pygame.Surface,
    area: pygame.Rect,
    title: str,
    times: dict[str, float],
    colour: theme.Colour,
) -> int:
    top = write(surface, title, area.topleft, theme.SMALL, bold=True).bottom
    row, longest = pygame.Rect(area.left, top + 2, area.width, ROW), max(times.values()) or 1
    for label, seconds in times.items():
        value = f"{seconds:.2f} s"
        bar_row(surface, row, label, seconds / longest, value, colour, label_width=LABEL_WIDTH)
        row.y += ROW
    return row.top


def _draw_words(surface: pygame.Surface, area: pygame.Rect, words: str) -> int:
    height = len(wrap(words, area.width, theme.SMALL)) * line_height(theme.SMALL)
    paragraph(surface, words, area.move_to(height=height), theme.SMALL)
    return area.top + height
