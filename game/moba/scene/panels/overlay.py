"""The overlay: both sides' P, α against ±β, and the opponent level with each switch."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

import pygame

from game.core.match.rounds import History
from game.core.match.seats import OPPONENT
from game.moba.content.geometry import Point
from game.moba.content.parts import PAPER_AGENTS, PAPER_ENGINES
from game.moba.level import Level
from game.moba.opponent.readings import Standing
from game.moba.snapshot import Snapshot
from game.shell.match.kept_picture import KeptPicture
from game.shell.match.presentation import Context, Frame, Panel
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.charts import ROW_HEIGHT, Axes, Series, line_chart
from game.shell.ui.text import clock, paragraph, write, write_note

ROW = 23
# The time axis is at least this long, and grows a minute at a time.
SHORTEST_AXIS_S = 180
TERM_COLUMNS = {"level": 140, "− deaths": 235, "+ towers": 335, "= P": 400}
SUMMARY_KEY = (
    "P is a side's progress: level − deaths + towers. α is who gained more of it at each check. "
    "The level is how well your opponent played: 1 to 9, or E easy, R regular, H hard."
)

Moments = Sequence[tuple[float, Standing]]


class MobaPanel(Panel):
    pages = ("Graphs", "Levels")

    def __init__(self, context: Context) -> None:
        self._context = context
        level: Level = context.level
        paper_only = context.engine in PAPER_ENGINES
        self._habits = level.opponents.levels if paper_only else level.opponents.rungs
        self._paper = [at for at, each in enumerate(self._habits) if each.name in PAPER_AGENTS]
        self._usable = self._paper if paper_only else range(len(self._habits))
        self._kept = KeptPicture()

    def draw(self, surface: pygame.Surface, area: pygame.Rect, frame: Frame, page: int) -> None:
        history = frame.history
        paint = self._draw_opponent_levels if page else self._draw_graphs
        state = (len(history.moments), history.latest, frame.snapshot.round)
        self._kept.draw(surface, area, page, state, lambda to: paint(to, Standing.through(history)))
        if not page:
            _draw_terms(surface, area.move(0, 134), frame.snapshot)
        goal = f"Goal: {frame.snapshot.heroes[OPPONENT].goal or 'none yet'}"
        at, ink, room = area.bottomleft, theme.ACCENT, area.width
        write(surface, goal, at, theme.SMALL, ink, anchor="bottomleft", bold=True, max_width=room)

    def draw_summary(self, surface: pygame.Surface, area: pygame.Rect, history: History) -> bool:
        key = pygame.Rect(area.left, area.bottom - 2 * ROW_HEIGHT, area.width, 2 * ROW_HEIGHT)
        paragraph(surface, SUMMARY_KEY, key, theme.SMALL, theme.MUTED)
        area = pygame.Rect(area.topleft, (area.width, area.height - key.height - 6))
        half = pygame.Rect(area.topleft, (area.width // 2 - 12, area.height))
        top = half.move_to(right=area.right, height=area.height // 2 - 6)
        moments = Standing.through(history)
        _chart_performance(surface, half, moments)
        self._chart_alpha(surface, top, moments)
        self._chart_opponent_level(surface, top.move_to(bottom=area.bottom), moments)
        return True

    def _draw_graphs(self, surface: pygame.Surface, moments: Moments) -> None:
        width = surface.width
        _chart_performance(surface, pygame.Rect(0, 0, width, 130), moments)
        self._chart_alpha(surface, pygame.Rect(0, 210, width, 112), moments)
        self._chart_opponent_level(surface, pygame.Rect(0, 328, width, 132), moments)
        self._list_switches(surface, 466, moments, 2)

    def _draw_opponent_levels(self, surface: pygame.Surface, moments: Moments) -> None:
        played = _points(moments, lambda each: each.opponent_level)
        now = round(played[-1][1]) if played else None
        for row, index in enumerate(reversed(self._usable)):
            line = pygame.Rect(0, row * 28, surface.width, 27)
            ink = theme.INK if index == now else theme.TEXT
            if index == now:
                box(surface, line, theme.ACCENT, radius=6)
            habits = self._habits[index]
            cell = partial(write, surface, size=theme.SMALL, colour=ink, anchor="midleft")
            cell(habits.name, (6, line.centery), bold=True, max_width=76)
            cell(habits.about, (86, line.centery), max_width=line.width - 88)
        top = len(self._usable) * 28 + 12
        write_note(surface, "Switches, latest first", (0, top))
        self._list_switches(surface, top + ROW + 4, moments, (surface.height - top) // ROW - 3)

    def _chart_alpha(self, surface: pygame.Surface, area: pygame.Rect, moments: Moments) -> None:
        alphas = _points(moments, lambda each: each.alpha)
        betas = _points(moments, lambda each: each.beta)
        beta = betas[-1][1] if betas else self._context.settings.switcher.beta
        limit = math.ceil(max([beta + 1, *(abs(alpha) for _, alpha in alphas)]))
        title = f"α (your gain − mine), band ±β = {beta:g}"
        span, band = _span(moments), (-beta, beta)
        axes = line_chart(
            surface, area, title, [], span, (-limit, limit), band=band, y_format="{:+g}"
        )
        for seconds, alpha in alphas:
            colour = theme.ACCENT if abs(alpha) >= beta else theme.MUTED
            pygame.draw.line(surface, colour, axes.at(seconds, 0), axes.at(seconds, alpha), 3)
            pygame.draw.aacircle(surface, colour, axes.at(seconds, alpha), 4 if alpha else 2)

    def _chart_opponent_level(
        self, surface: pygame.Surface, area: pygame.Rect, moments: Moments
    ) -> None:
        played, usable = _points(moments, lambda each: each.opponent_level), self._usable
        count = sum(bool(each.switch) for _, each in moments)
        title = f"Level: {self._name(played[-1][1])}. Switches: {count}" if played else "Level"
        top = len(self._habits) - 1
        strengths = _points(moments, lambda each: each.strength)
        wanted = [(seconds, strength * top) for seconds, strength in strengths]
        if wanted:
            write_note(surface, "··· wanted", area.topright, anchor="topright")
        axes = line_chart(
            surface, area, title, [], _span(moments), (usable[0], usable[-1]), y_format="   "
        )
        for index in self._paper or (0, top // 2, top):
            self._rule(surface, axes, index)
        for point in wanted:
            pygame.draw.circle(surface, theme.MUTED, axes.at(*point), 1.5)
        corners = [axes.at(*point) for point in played]
        for start, end in pairwise(corners):
            pygame.draw.lines(surface, theme.ACCENT, False, [start, (end[0], start[1]), end], 3)
        if corners:
            pygame.draw.aacircle(surface, theme.ACCENT, corners[-1], 4)

    def _rule(self, surface: pygame.Surface, axes: Axes, index: int) -> None:
        left, right = axes.at(axes.x[0], index), axes.at(axes.x[1], index)
        pygame.draw.line(surface, theme.RAISED, left, right)
        label = self._habits[index].name[0].upper() if self._paper else str(index + 1)
        write_note(surface, label, (left[0] - 12, left[1]), anchor="midright")

    def _name(self, index: float) -> str:
        return self._habits[min(len(self._habits) - 1, max(0, round(index)))].name

    def _list_switches(
        self, surface: pygame.Surface, top: int, moments: Moments, most: int
    ) -> None:
        lines, before = [], 0.0
        for seconds, standing in moments:
            after = standing.opponent_level
            if standing.switch:
                arrow = "↑" if after > before else "↓"
                lines.append(f"{clock(seconds)}  {arrow} {self._name(after)}: {standing.switch}")
            before = after
        for row, line in enumerate(lines[::-1][:most] or ["No switch yet"]):
            ink = theme.MUTED if row or not lines else theme.TEXT
            write(surface, line, (0, top + row * ROW), theme.SMALL, ink, max_width=surface.width)


def _points(moments: Moments, figure: Callable[[Standing], float | None]) -> list[Point]:
    found = ((seconds, figure(standing)) for seconds, standing in moments)
    return [(seconds, value) for seconds, value in found if value is not None]


def _span(moments: Moments) -> tuple[float, float]:
    return 0, max(SHORTEST_AXIS_S, math.ceil(moments[-1][0] / 60) * 60 if moments else 0)


def _chart_performance(surface: pygame.Surface, area: pygame.Rect, moments: Moments) -> None:
    mine = _points(moments, lambda each: each.player_p)
    theirs = _points(moments, lambda each: each.opponent_p)
    values = [value for _, value in (*mine, *theirs)]
    series = [
        Series(mine, theme.PLAYER, "you", stepped=True),
        Series(theirs, theme.OPPONENT, "opponent", dashed=True, stepped=True),
    ]
    span = _span(moments)
    limits = (min([0, *values]), max([5, *values]))
    line_chart(surface, area, f"P, 0 to {span[1] / 60:g} min", series, span, limits)


def _draw_terms(surface: pygame.Surface, area: pygame.Rect, snapshot: Snapshot) -> None:
    rows = [("", theme.MUTED, tuple(TERM_COLUMNS))]
    sides = (("you", theme.PLAYER), ("opponent", theme.OPPONENT))
    for (name, colour), hero in zip(sides, snapshot.heroes, strict=True):
        rows.append((name, colour, tuple(map(str, (*hero.score, hero.score.performance)))))
    for row, (name, colour, cells) in enumerate(rows):
        y = area.top + row * ROW
        write(surface, name, (area.left, y), theme.SMALL, colour)
        for right, cell in zip(TERM_COLUMNS.values(), cells, strict=True):
            write(surface, cell, (area.left + right, y), theme.SMALL, colour, anchor="topright")
