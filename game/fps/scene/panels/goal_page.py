"""The overlay's first page: what the engine steers by, in a player's words."""

import pygame

from game.core.match.rounds import History
from game.fps.opponent.chances import script_chances
from game.fps.opponent.readings import ScriptReading
from game.fps.snapshot import MAX_HP
from game.shell.match.gauges import Gauges
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.art import meter
from game.shell.ui.text import write, write_note

PAPER_GOALS = {
    "learning": "To beat you. Tactics that win get picked more often.",
    "penalising": "An even match. It turns away from tactics that win too easily.",
    "clipping": "An even match. Each win of its own limits its best tactics.",
    "culling": "An even match. The more it wins, the more top tactics it leaves out.",
}
ROW_HEIGHT, NAME_WIDTH, FIGURE_WIDTH = 31, 200, 84
FAVOURITES = 2


def draw_goal(
    context: Context, reading: ScriptReading, history: History, lead: int, surface: pygame.Surface
) -> None:
    page = Gauges(surface, surface.get_rect())
    if context.engine in PAPER_GOALS:
        page.words("Its goal", PAPER_GOALS[context.engine])
        page.wins(context, history)
        draw_chances(surface, page.rest, reading)
        return
    page.steering(context, reading, history, lead, MAX_HP)
    if context.engine != "fixed":
        page.words("The tactics that it favours", _favourites(reading))
    else:
        page.words("Its tactics", ", ".join(reading.script))


def draw_chances(surface: pygame.Surface, area: pygame.Rect, reading: ScriptReading) -> None:
    """Draw as many tactics as fit, the heaviest first, each with its chance of being picked."""
    write_note(surface, "Each tactic's chance of being picked for a duel", area.topleft)
    chances = script_chances(reading.weights, reading.culled)
    ranked = sorted(chances, key=lambda name: -reading.weights[name])
    room = area.height // ROW_HEIGHT - 1
    shown = ranked if len(ranked) <= room else ranked[: room - 1]
    row = area.move_to(height=ROW_HEIGHT)
    for name in shown:
        row.y += ROW_HEIGHT
        write(surface, name, row.midleft, anchor="midleft", max_width=NAME_WIDTH - 8)
        track = pygame.Rect(row.left + NAME_WIDTH, row.centery - 7, 0, 14)
        track.width = row.width - NAME_WIDTH - FIGURE_WIDTH
        meter(surface, track, chances[name], theme.VIOLET)
        left_out = name in reading.culled and not chances[name]
        figure = "left out" if left_out else f"{chances[name]:.0%}"
        write(surface, figure, row.midright, anchor="midright", bold=not left_out)
    if len(shown) < len(ranked):
        write_note(surface, f"and {len(ranked) - len(shown)} more", row.move(0, 4).bottomleft)


def _favourites(reading: ScriptReading) -> str:
    """The tactics that have gained the most weight, in words."""
    weights = reading.weights
    least = min(weights.values(), default=0)
    ranked = sorted(weights, key=lambda name: -weights[name])
    gainers = [name for name in ranked if weights[name] > least][:FAVOURITES]
    return " and ".join(gainers) or "It has not found out yet."
