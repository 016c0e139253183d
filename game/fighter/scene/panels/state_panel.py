"""The overlay of the player-state agents: four predicted states, and what each move would do."""

import math
from collections.abc import Sequence
from statistics import fmean

import pygame

from ddalib.player_state import HIGH
from game.core.match.rounds import History
from game.fighter.content.model_card import SIMULATED
from game.fighter.content.state_names import FEELINGS, STATES
from game.fighter.level import Level, action_title
from game.fighter.opponent.readings import States, StateSearch
from game.fighter.scene.panels.lead_chart import span_s
from game.fighter.scene.panels.overlay import GOAL_PAGE, OVER_TIME_PAGE, FighterPanel
from game.shell.match.kept_picture import KeptPicture
from game.shell.match.presentation import Context, Frame, Panel
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.charts import POINTER_ROOM, ROW_HEIGHT, Series, figure_row, line_chart
from game.shell.ui.text import write, write_note

COLOURS = dict(zip(STATES, (theme.OPPONENT, theme.PLAYER, theme.GOOD, theme.VIOLET), strict=True))
CHART_HEIGHT, GAP = 104, 12
BEST_ROWS, WORST_ROWS = 6, 3
NAME_WIDTH, FIGURE_WIDTH = 140, 68
HIGH_BAND = (HIGH, 1.0)
USUAL_PAGES = {"Goal": GOAL_PAGE, "Health": OVER_TIME_PAGE}


def _effects(root: Sequence[tuple[int, int, float]]) -> list[tuple[int, float]]:
    """Each root action, best first, with its mean score less the average action's."""
    average = fmean(score for _, _, score in root)
    ranked = sorted(root, key=lambda action: (-action[2], -action[1]))
    return [(action, score - average) for action, _, score in ranked]


class StatePanel(Panel):
    pages = ("Goal", "States", "All moves", "Health")

    def __init__(self, context: Context) -> None:
        self._level: Level = context.level
        self._engine = context.engine
        self._usual = FighterPanel(context)
        self._kept = KeptPicture(late=True)

    def draw(self, surface: pygame.Surface, area: pygame.Rect, frame: Frame, page: int) -> None:
        history, name = frame.history, self.pages[page]
        if name in USUAL_PAGES:
            self._usual.draw(surface, area, frame, USUAL_PAGES[name])
            return
        paint = self._draw_states if name == "States" else self._draw_all_moves
        state = (len(history.moments), history.latest)
        self._kept.draw(surface, area, page, state, lambda to: paint(to, to.get_rect(), history))

    def draw_summary(self, surface: pygame.Surface, area: pygame.Rect, history: History) -> bool:
        own = self._engine
        if own not in STATES:
            return False
        moments = [each for each in States.through(history) if own in each[1].predicted]
        line = Series([(seconds, each.predicted[own]) for seconds, each in moments], theme.ACCENT)
        title = f"Its guess that you felt {FEELINGS[own]}, through the last round"
        line_chart(surface, area, title, [line], span_s(history), (0, 1), y_format="{:.0%}")
        return True

    def _draw_states(self, surface: pygame.Surface, area: pygame.Rect, history: History) -> None:
        charts = area.move_to(height=2 * (ROW_HEIGHT + CHART_HEIGHT) + GAP)
        self._draw_charts(surface, charts, history)
        row = pygame.Rect(area.left, charts.bottom + 6, area.width, ROW_HEIGHT)
        search = _search(history)
        if not search:
            return
        self._draw_heading(surface, row)
        ranked = _effects(search.root)
        shown = ranked[:BEST_ROWS] + ranked[BEST_ROWS:][-WORST_ROWS:]
        for action, effect in ranked[BEST_ROWS:-WORST_ROWS]:
            if action == search.chosen:
                shown[BEST_ROWS - 1] = action, effect
        widest = max(abs(effect) for _, effect in ranked)
        for action, effect in shown:
            row.y += ROW_HEIGHT
            track = self._draw_effect(surface, row, action, effect, action == search.chosen)
            _draw_bar(surface, track, effect / (widest or 1), action == search.chosen)
        write_note(surface, search.cost, area.bottomleft, anchor="bottomleft")

    def _draw_all_moves(self, surface: pygame.Surface, area: pygame.Rect, history: History) -> None:
        search = _search(history)
        if not search:
            return
        write(surface, _source(search), area.topleft, theme.SMALL, theme.ACCENT, bold=True)
        top = area.move_to(top=area.top + ROW_HEIGHT + 4, height=ROW_HEIGHT)
        self._draw_heading(surface, top)
        ranked = _effects(search.root)
        room = (area.bottom - top.bottom) // ROW_HEIGHT
        rows = min(room, math.ceil(len(ranked) / 2))
        for index, (action, effect) in enumerate(ranked[: 2 * rows]):
            column, place = divmod(index, rows)
            cell = top.move_to(width=(area.width - GAP) // 2)
            cell.move_ip(column * (cell.width + GAP), (place + 1) * ROW_HEIGHT)
            self._draw_effect(surface, cell, action, effect, action == search.chosen)

    def _draw_charts(self, surface: pygame.Surface, area: pygame.Rect, history: History) -> None:
        search = _search(history)
        write_note(surface, "Predicted chance of a high state, over time", area.topleft)
        if search:
            at = (area.left, area.top + ROW_HEIGHT - 2)
            write(surface, _source(search), at, theme.SMALL, theme.ACCENT, bold=True)
        simulated = search.simulated if search else ()
        moments = [each for each in States.through(history) if STATES[0] in each[1].predicted]
        top = area.top + 2 * ROW_HEIGHT + 4
        size = ((area.width - GAP) // 2, (area.bottom - top - GAP) // 2)
        for index, state in enumerate(STATES):
            row, column = divmod(index, 2)
            chart = pygame.Rect((area.left, top), size)
            chart.move_ip(column * (size[0] + GAP), row * (size[1] + GAP))
            points = [(seconds, each.predicted.get(state, 0)) for seconds, each in moments]
            lines = [Series(points, COLOURS[state])]
            line_chart(surface, chart, "", lines, span_s(history), (0, 1), band=HIGH_BAND)
            own = state == self._engine
            mark = "*" if state in simulated and len(simulated) < len(STATES) else ""
            ink = theme.ACCENT if own else theme.TEXT
            write(surface, state.capitalize() + mark, chart.topleft, theme.SMALL, ink, bold=own)
            if points:
                figure = f"{points[-1][1]:.0%}"
                write(
                    surface, figure, chart.topright, theme.SMALL, ink, anchor="topright", bold=own
                )

    def _draw_heading(self, surface: pygame.Surface, row: pygame.Rect) -> None:
        on = f"{self._engine} score" if self._engine in STATES else "HP score"
        words = f"Effect on the {on}, against average"
        write_note(surface, words, row.topleft, max_width=row.width)

    def _draw_effect(
        self, surface: pygame.Surface, row: pygame.Rect, action: int, effect: float, marked: bool
    ) -> pygame.Rect:
        """Draw a move's name and figure, and return the room between them."""
        room = min(NAME_WIDTH, row.width - FIGURE_WIDTH) - POINTER_ROOM
        figure = f"{effect:+z.3f}" if self._engine in STATES else f"{effect:+z.1f}"
        figure_row(surface, row, action_title(self._level, action), figure, marked, room)
        return pygame.Rect(
            row.left + NAME_WIDTH, row.centery - 6, row.width - NAME_WIDTH - FIGURE_WIDTH, 12
        )


def _search(history: History) -> StateSearch | None:
    search = StateSearch.of(history.moments[-1].explanation) if history.moments else None
    return search if search and search.root else None


def _source(search: StateSearch) -> str:
    simulated = search.simulated
    if not simulated:
        return "Models trained on people's ratings"
    if len(simulated) == len(STATES):
        return f"Models {SIMULATED}"
    return f"Models marked * {SIMULATED}"


def _draw_bar(surface: pygame.Surface, track: pygame.Rect, share: float, marked: bool) -> None:
    """Draw a bar from the middle: to the right for a gain, and to the left for a loss."""
    box(surface, track, theme.INK, radius=6)
    length = round(abs(share) * track.width / 2)
    left = track.centerx if share > 0 else track.centerx - length
    colour = theme.GOOD if share > 0 else theme.OPPONENT
    if marked:
        colour = theme.ACCENT
    box(surface, pygame.Rect(left, track.top, length, track.height), colour, radius=3)
    pygame.draw.line(surface, theme.MUTED, track.move(0, -3).midtop, track.move(0, 3).midbottom)
