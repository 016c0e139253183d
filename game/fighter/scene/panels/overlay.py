"""The fighter's overlay: the engine's goal, the search behind the latest move, and strength."""

from collections.abc import Sequence

import pygame

from game.core.match.rounds import History
from game.core.match.seats import OPPONENT
from game.fighter.level import Level, action_title
from game.fighter.opponent.readings import Manner, Search
from game.fighter.scene.panels.goal_page import GoalPage
from game.fighter.scene.panels.lead_chart import LEAD_STEP, draw_lead, span_s, trace
from game.shell.match.gauges import KNOWN
from game.shell.match.kept_picture import KeptPicture
from game.shell.match.presentation import Context, Frame, Panel
from game.shell.ui import theme
from game.shell.ui.charts import ROW_HEIGHT, Series, bar_row, line_chart
from game.shell.ui.text import paragraph, write, write_note

GOAL_PAGE, SEARCH_PAGE, OVER_TIME_PAGE = range(3)
CHART_HEIGHT = 168
ROOT_ROWS = 10
ROUNDS_SHOWN = 30
SCORE_WIDTH = 58
ROOT_WIDTHS = {"label_width": 130, "value_width": 56}
BOXES_KEY = "In the fight, thin boxes can be hit and thick, crossed boxes are hitting."
USUAL_SCORE_KEY = "Score: about the lead that it expects, in HP."
SCORE_KEYS = {
    **dict.fromkeys(("mcts", "csas", "rosas", "posas"), "Score: the lead that it expects, in HP."),
    **dict.fromkeys(("true-rosas", "true-posas"), "Score: 0 on target, less 1 for each HP off it."),
}


def _draw_root_actions(
    surface: pygame.Surface,
    area: pygame.Rect,
    level: Level,
    actions: Sequence[tuple[int, int, float]],
    chosen: int | None,
) -> None:
    """Draw the most visited of (row, visits, score) that fit, and the chosen one."""
    room = area.height // ROW_HEIGHT - 1
    ranked = sorted(actions, key=lambda action: (-action[1], -action[2]))
    shown = ranked[:room]
    if late := [action for action in ranked[room:] if action[0] == chosen]:
        shown[-1] = late[0]
    heading = f"Moves searched ({len(shown)} of {len(ranked)})"
    write_note(surface, heading, area.topleft)
    for name, right in (("Visits", area.right - SCORE_WIDTH), ("Score", area.right)):
        write_note(surface, name, (right, area.top), anchor="topright")
    row = pygame.Rect(area.left, area.top, area.width - SCORE_WIDTH, ROW_HEIGHT)
    decimals = 2 if all(abs(score) <= 1 for _, _, score in shown) else 0
    for action, visits, score in shown:
        row.y += ROW_HEIGHT
        marked, share = action == chosen, visits / ranked[0][1]
        name = action_title(level, action)
        bar_row(surface, row, name, share, str(visits), theme.VIOLET, marked=marked, **ROOT_WIDTHS)
        figure = f"{score:+z.{decimals}f}"
        ink = theme.ACCENT if marked else theme.TEXT
        write(surface, figure, (area.right, row.centery), theme.SMALL, ink, anchor="midright")


class FighterPanel(Panel):
    pages = ("Goal", "Search", "Over time")

    def __init__(self, context: Context) -> None:
        self._level: Level = context.level
        self._score_key = SCORE_KEYS.get(context.engine, USUAL_SCORE_KEY)
        self._goal = GoalPage(context)
        self._kept = KeptPicture()

    def draw(self, surface: pygame.Surface, area: pygame.Rect, frame: Frame, page: int) -> None:
        if page == GOAL_PAGE:
            self._goal.draw(surface, area, frame)
            return
        history = frame.history
        paint = self._draw_over_time if page == OVER_TIME_PAGE else self._draw_search
        state = (len(history.rounds), len(history.moments), history.latest)
        self._kept.draw(surface, area, page, state, lambda to: paint(to, to.get_rect(), history))

    def _draw_search(self, surface: pygame.Surface, area: pygame.Rect, history: History) -> None:
        chart = area.move_to(height=CHART_HEIGHT)  # from the opponent's side, as the scores are
        draw_lead(surface, chart, history, self._level.max_hp, OPPONENT)
        top = area.top + CHART_HEIGHT + 10
        self._draw_estimate(surface, (area.left, top), Manner.known(history.latest))
        searches = Search.through(history)
        table = pygame.Rect(area.left, top + 40, area.width, (ROOT_ROWS + 1) * ROW_HEIGHT)
        if not searches:
            write_note(surface, "No search yet.", table.topleft)
            return
        search, is_latest = searches[-1][1], Search.of(history.latest)
        chosen = search.chosen if is_latest else None
        _draw_root_actions(surface, table, self._level, search.root, chosen)
        words = search.cost if is_latest else "From an earlier move. This one had no search."
        write(surface, words, (area.left, table.bottom + 6), theme.SMALL)
        write_note(surface, self._score_key, (area.left, table.bottom + 30))

    def _draw_estimate(self, surface: pygame.Surface, at: tuple[int, int], now: Manner) -> None:
        parts = []
        if now.skill is not None:
            doubt = f" ± {now.uncertainty:.2f}" if (now.uncertainty or 1) < KNOWN else ", a guess"
            parts.append(f"Your skill {now.skill:.2f}{doubt}")
        if now.strength is not None:
            parts.append(f"Strength {now.strength:.2f}")
        if now.percentile is not None:
            parts.append(f"Percentile {now.percentile:.0%}")
        if parts:
            write(surface, "     ".join(parts), at, theme.SMALL, bold=True)
        else:
            write_note(surface, "It keeps no estimate of your skill.", at)

    def _draw_over_time(self, surface: pygame.Surface, area: pygame.Rect, history: History) -> None:
        chart = area.move_to(height=CHART_HEIGHT - 24)
        self._draw_this_round(surface, chart, history)
        chart.y += chart.height + 12
        self._draw_margins(surface, chart, history)
        self._draw_manner(surface, area.move_to(top=chart.bottom + 14), history)

    def _draw_this_round(
        self, surface: pygame.Surface, chart: pygame.Rect, history: History
    ) -> None:
        if strength := trace(history, lambda each: each.strength):
            series = [Series(strength, theme.OPPONENT, "strength")]
            if skill := trace(history, lambda each: each.skill):
                series.append(Series(skill, theme.PLAYER, "skill", dashed=True))
            line_chart(surface, chart, "This round", series, span_s(history), (0, 1))
        elif percentile := trace(history, lambda each: each.percentile):
            series = [Series(percentile, theme.OPPONENT, stepped=True)]
            line_chart(surface, chart, "Percentile played", series, span_s(history), (0, 1))
        else:
            draw_lead(surface, chart, history, self._level.max_hp)

    def _draw_margins(self, surface: pygame.Surface, chart: pygame.Rect, history: History) -> None:
        rounds = history.rounds[-ROUNDS_SHOWN:]
        across = (rounds[0].round, max(rounds[0].round + 2, rounds[-1].round)) if rounds else (0, 2)
        margins = [(each.round, (each.outcome.margin or 0) * self._level.max_hp) for each in rounds]
        limit = max([LEAD_STEP * self._level.max_hp, *(abs(margin) for _, margin in margins)])
        series = [Series(margins, theme.PLAYER, dots=True)]
        title = "Your final lead, round by round"
        line_chart(surface, chart, title, series, across, (-limit, limit), y_format="{:+.0f}")

    def _draw_manner(self, surface: pygame.Surface, area: pygame.Rect, history: History) -> None:
        row = area.move_to(height=ROW_HEIGHT)
        now = Manner.known(history.latest)
        for value, label, form in (
            (now.reaction_s, "Reaction time", "{:.2f} s"),
            (now.best_move_share, "Takes its best move", "{:.0%}"),
            (now.wind_up_s, "Winds up for", "{:.1f} s"),
            (now.guard_share, "Guards in reach", "{:.0%}"),
            (now.habit_trust, "Expects your habits", "{:.0%}"),
        ):
            if value is not None:
                figure = form.format(value)
                bar_row(surface, row, label, min(1, value), figure, theme.OPPONENT, label_width=180)
                row.y += row.height
        wins = sum(each.outcome.winner == "player" for each in history.rounds)
        tally = f"Rounds you have won: {wins} of {len(history.rounds)}"
        write(surface, tally, (area.left, row.top + 10), theme.SMALL, bold=True)
        note = pygame.Rect(area.left, row.top + 40, area.width, 3 * ROW_HEIGHT)
        paragraph(surface, BOXES_KEY, note, theme.SMALL, theme.MUTED)
