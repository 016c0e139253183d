"""The whack-a-mole's part of the overlay. It changes once a mole, so it is drawn once and kept."""

import re

import pygame

from ddalib import Explanation
from game.core.match.rounds import History
from game.mole.opponent.readings import Allowance, Breeding, ReachBeliefs
from game.mole.scene.panels import evolution_panel as evolution
from game.mole.scene.panels import plain_panel as plain
from game.mole.scene.panels import reach_panel as reach
from game.shell.match.kept_picture import KeptPicture
from game.shell.match.presentation import Context, Frame, Panel
from game.shell.ui import theme
from game.shell.ui.text import write, write_note

GAP = 10
MOST_FIGURES = 4
# Each engine's pages before Results. The first is for a player, and the rest for a student.
PAGES = {
    "adaptive": ("Your pace", "Model"),
    "evolution": ("Five tries", "Population", "Parents"),
    "staircase": ("Steps",),
    "fixed": ("One time",),
}


class MolePanel(Panel):
    def __init__(self, context: Context) -> None:
        self._context = context
        by_switch = context.engine == "adaptive" and context.settings.selection == "switch"
        own = PAGES.get("staircase" if by_switch else context.engine, ())
        self.pages = (*(() if context.level.script else own), "Results")
        self._kept = KeptPicture()

    def draw(self, surface: pygame.Surface, area: pygame.Rect, frame: Frame, page: int) -> None:
        history, name = frame.history, self.pages[page]
        state = (len(history.rounds), history.latest)
        self._kept.draw(surface, area, page, state, lambda to: self._draw_page(to, history, name))

    def draw_summary(self, surface: pygame.Surface, area: pygame.Rect, history: History) -> bool:
        half = pygame.Rect(area.topleft, (area.width, (area.height - GAP) // 2))
        reach.draw_deadlines(surface, half, history.rounds)
        reach.draw_hit_rate(surface, half.move_to(bottom=area.bottom), history.rounds, self._target)
        return True

    @property
    def _target(self) -> float | None:
        return None if self._context.engine in ("evolution", "fixed") else self._context.target

    def _draw_page(self, surface: pygame.Surface, history: History, page: str) -> None:
        area, said, rounds = surface.get_rect(), history.latest, history.rounds
        allowed, beliefs = Allowance.of(said), ReachBeliefs.of(said)
        if page == "Your pace" and allowed and beliefs:
            area = _below(area, plain.draw_pace(surface, area, beliefs, allowed))
            reach.draw_hit_rate(surface, area, rounds, self._target)
        elif page in ("Steps", "One time") and allowed:
            area = _below(area, plain.draw_one_time(surface, area, allowed, self._target))
            self.draw_summary(surface, area, history)
        elif page == "Five tries" and (breeding := Breeding.of(said)):
            area = _below(area, plain.draw_tries(surface, area, breeding, self._context))
            reach.draw_hit_rate(surface, area, rounds, None)
        elif page == "Model" and beliefs:
            area = _below(area, reach.draw_chances(surface, area, self._context.level, beliefs))
            area = _below(area, reach.draw_pace(surface, area, beliefs))
            reach.draw_hit_rate(surface, area, rounds, self._target)
        elif page in ("Population", "Parents") and (breeding := Breeding.of(said)):
            self._draw_evolution(surface, history, breeding, page == "Parents")
        else:
            if said and self._context.engine not in ("adaptive", "evolution"):
                area = draw_figures(surface, area, said)
            area = _below(area, reach.draw_directions(surface, area, rounds))
            self.draw_summary(surface, area, history)

    def _draw_evolution(
        self, surface: pygame.Surface, history: History, said: Breeding, parents: bool
    ) -> None:
        area, number = surface.get_rect(), said.number
        if parents and said.previous:
            table, title = said.previous, f"Generation {number}: the fittest became the elite"
            elite = table.elite
        else:
            table, title = said.current, f"Generation {number + 1}"
            elite = 0 if number else None  # the first generation has none
        bottom = evolution.draw_population(surface, area, title, table, elite, said.coefficients)
        area = _below(area, bottom)
        formula = "F = {:g}·T + {:g}·D − {:g}·E".format(*said.coefficients)
        write(surface, formula, area.topleft, theme.SMALL, bold=True)
        key = "T haste, D distance, E distance left at a miss"
        written = write_note(surface, key, area.move(0, 24).topleft)
        area = _below(area, written.bottom)
        title = "Genes by generation" if parents else "By generation"
        measures = evolution.GENES if parents else evolution.MEASURES
        evolution.draw_by_generation(surface, area, title, history.rounds, measures)


def _below(area: pygame.Rect, y: int) -> pygame.Rect:
    return pygame.Rect(area.left, y + GAP, area.width, area.bottom - y - GAP)


def draw_figures(surface: pygame.Surface, area: pygame.Rect, said: Explanation) -> pygame.Rect:
    """The last few numbers of any engine's explanation. Returns the room that is left."""
    y = area.top
    for name, value in list(said.numbers().items())[-MOST_FIGURES:]:
        label = re.sub("_s$", " (s)", name).replace(".", ": ").replace("_", " ").capitalize()
        write_note(surface, label, (area.left, y), max_width=area.width - 100)
        figure = f"{value:.3g}" if isinstance(value, int | float) else str(value)
        y = write(
            surface, figure, (area.right, y), theme.SMALL, anchor="topright", max_width=96
        ).bottom
    return _below(area, y)
