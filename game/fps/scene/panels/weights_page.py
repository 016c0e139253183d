"""The overlay's third page: every rule's weight, and what the last duel taught."""

from decimal import Decimal

import pygame

from ddalib.dynamic_scripting import Fitness
from game.core.match.rounds import History
from game.core.printed import printed
from game.fps.opponent.readings import ScriptReading
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.charts import ROW_HEIGHT, bar_row
from game.shell.ui.text import paragraph, write, write_caption, write_note

LABEL_WIDTH, CULLED_WIDTH = 146, 66
SMALLEST_SCALE = 200  # the weight that fills a bar, until some rule outweighs it
TERMS = ("Health H × 0.4", "Damage D × 0.4", "Time T × 0.2")
PLACES = 3  # with two, a weight's change could be out by a half


def printed_fitness(fitness: Fitness) -> tuple[list[Decimal], Decimal]:
    """H, D and T as they are printed, and the F that those give."""
    health, damage, time = terms = [printed(term, PLACES) for term in fitness]
    return terms, printed((4 * health + 4 * damage + 2 * time) / 10, PLACES)


def draw_weights(reading: ScriptReading, history: History, surface: pygame.Surface) -> None:
    area, cap = surface.get_rect(), reading.cap
    last = ScriptReading.known(history.rounds[-1].explanation if history.rounds else None)
    heading = "Weights" if cap is None else f"Weights, cap {cap:.0f}"
    if reading.peak is not None:
        heading += f", peak fitness {reading.peak:.2f}"
    write(surface, heading, area.topleft, theme.SMALL, bold=True)
    if last.changes:
        write_note(surface, "last change", area.topright, anchor="topright")
    scale = max(SMALLEST_SCALE, cap or 0, *reading.weights.values())
    row = pygame.Rect(0, 26, area.width - 52, ROW_HEIGHT)
    for name in reading.weights:
        _draw_weight(surface, row, reading, name, scale)
        change = last.changes.get(name, 0)
        if round(change):
            colour = theme.GOOD if change > 0 else theme.OPPONENT
            at = (area.right, row.centery)
            write(surface, f"{change:+.0f}", at, theme.SMALL, colour, anchor="midright")
        row.y += ROW_HEIGHT
    rest = pygame.Rect(0, row.top + 8, area.width, area.bottom - row.top - 8)
    if last.fitness:
        _draw_fitness(surface, rest, last.fitness)
    else:
        words = "Pointers mark this duel's script. The weights change when the duel ends."
        paragraph(surface, words, rest, theme.SMALL, theme.MUTED)


def _draw_weight(
    surface: pygame.Surface, row: pygame.Rect, reading: ScriptReading, name: str, scale: float
) -> None:
    weight, culled = reading.weights[name], name in reading.culled
    bar = bar_row(
        surface,
        row,
        name,
        weight / scale,
        f"{weight:.0f}",
        theme.RAISED if culled else theme.VIOLET,
        marked=name in reading.script,
        label_width=LABEL_WIDTH,
        value_width=48,
    )
    if reading.cap is not None:
        cap_x = bar.left + bar.width * reading.cap / scale
        surface.fill(theme.TEXT, (cap_x, row.top, 2, row.height))
    if culled:
        tag = pygame.Rect(bar.left, row.top + 1, CULLED_WIDTH, row.height - 2)
        box(surface, tag, theme.INK, radius=6)
        write_caption(surface, "culled", tag.center, theme.SMALL)


def _draw_fitness(surface: pygame.Surface, area: pygame.Rect, fitness: Fitness) -> None:
    """Draw its terms as bars, or on one line where a long rulebase leaves no room."""
    values, value = printed_fitness(fitness)
    total = f"F = {value}"
    if area.height < (len(TERMS) + 1) * ROW_HEIGHT + 8:
        terms = [f"{letter} {term}" for letter, term in zip("HDT", values, strict=True)]
        write(surface, "   ".join([*terms, total]), area.topleft, theme.SMALL, bold=True)
        return
    heading = f"Fitness in the last duel: {total}"
    write(surface, heading, (area.left, area.top + 6), theme.SMALL, bold=True)
    for index, (name, term) in enumerate(zip(TERMS, values, strict=True)):
        row = pygame.Rect(area.left, area.top + 32 + index * ROW_HEIGHT, area.width, ROW_HEIGHT)
        bar_row(surface, row, name, float(term), f"{term}", theme.OPPONENT, label_width=LABEL_WIDTH)
