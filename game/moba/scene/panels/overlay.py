"""The overlay: a page for the player, the engine's figures behind it, and the opponent levels."""

import pygame

from game.core.match.rounds import History
from game.core.match.seats import OPPONENT
from game.moba.content.parts import PAPER_AGENTS, PAPER_ENGINES
from game.moba.scene.panels import first_page, graphs
from game.moba.scene.panels.course import Course
from game.moba.snapshot import Snapshot
from game.shell.match.kept_picture import KeptPicture
from game.shell.match.presentation import Context, Frame, Panel
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.charts import ROW_HEIGHT
from game.shell.ui.text import clock, paragraph, wrap, write, write_note

ROW, ABOUT_LEFT = 23, 86
TERM_COLUMNS = {"hero level": 170, "− deaths": 262, "+ towers": 356, "= P": 404}
TERMS_TOP = 124
UNCHANGING = ("fixed", *PAPER_AGENTS)


class MobaPanel(Panel):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._is_papers = context.engine in PAPER_ENGINES
        self.pages = ("Now", "P and α" if self._is_papers else "Graphs", "Steps")
        self._kept = KeptPicture()

    def draw(self, surface: pygame.Surface, area: pygame.Rect, frame: Frame, page: int) -> None:
        history = frame.history
        figures = self._draw_papers_figures if self._is_papers else self._draw_ladders_figures
        paint = (self._draw_first_page, figures, _draw_steps)[page]
        state = (len(history.moments), history.latest, frame.snapshot.round)
        self._kept.draw(surface, area, page, state, lambda to: paint(to, self._course(history)))
        if paint == self._draw_papers_figures:
            _draw_terms(surface, area.move(0, TERMS_TOP), frame.snapshot)
        goal = frame.snapshot.heroes[OPPONENT].goal
        if goal and not frame.snapshot.winner:
            words, ink = f"I am {goal[0].lower()}{goal[1:]}.", theme.ACCENT
            at, room = area.bottomleft, area.width
            write(surface, words, at, theme.BODY, ink, anchor="bottomleft", max_width=room)

    def draw_summary(self, surface: pygame.Surface, area: pygame.Rect, history: History) -> bool:
        course = self._course(history)
        upper = area.move_to(height=(area.height - ROW_HEIGHT) // 2 - 4)
        lower = upper.move_to(bottom=area.bottom - ROW_HEIGHT)
        cause = graphs.chart_gains if self._context.engine == "switcher" else graphs.chart_lead
        cause(surface, upper, course)
        graphs.chart_steps(surface, lower, course, "How well I played")
        graphs.mark_times(surface, lower, course)
        return True

    def _course(self, history: History) -> Course:
        return Course(self._context.level, self._context.engine, history)

    def _draw_first_page(self, surface: pygame.Surface, course: Course) -> None:
        engine, rival = self._context.engine, self._context.rival
        if engine in UNCHANGING:
            first_page.draw_unchanging(surface)
        elif engine == "switcher":
            first_page.draw_gains(surface, course)
        else:
            first_page.draw_lead(surface, course)
        first_page.draw_step(surface, course, rival)

    def _draw_ladders_figures(self, surface: pygame.Surface, course: Course) -> None:
        upper = pygame.Rect(0, 0, surface.width, 170)
        lower = upper.move(0, 178)
        graphs.chart_lead(surface, upper, course)
        graphs.chart_steps(surface, lower, course, "Opponent level", wanted=True)
        graphs.mark_times(surface, lower, course)
        _write_working(surface, lower.bottom + 36, course)

    def _draw_papers_figures(self, surface: pygame.Surface, course: Course) -> None:
        beta = course.latest.beta if course.latest else self._context.settings.switcher.beta
        lowest = pygame.Rect(0, 316, surface.width, 100)
        graphs.chart_performance(surface, pygame.Rect(0, 0, surface.width, 120), course)
        graphs.chart_alpha(surface, pygame.Rect(0, 200, surface.width, 110), course, beta)
        graphs.chart_steps(surface, lowest, course, "Opponent level")
        graphs.mark_times(surface, lowest, course)
        _write_working(surface, lowest.bottom + 30, course)


def _write_working(surface: pygame.Surface, top: int, course: Course) -> None:
    area = pygame.Rect(0, top, surface.width, surface.height - top - 34)
    paragraph(surface, course.latest.working if course.latest else "", area, theme.SMALL)


def _draw_steps(surface: pygame.Surface, course: Course) -> None:
    now = course.step_of(course.latest) if course.latest else None
    top, room = 0, surface.width - ABOUT_LEFT - 2
    for step, habits in reversed(list(enumerate(course.steps))):
        line = pygame.Rect(0, top, surface.width, ROW * len(wrap(habits.about, room, theme.SMALL)))
        line.height += 4
        if step == now:
            box(surface, line, theme.ACCENT, radius=6)
        ink = theme.INK if step == now else theme.TEXT
        write(surface, habits.name, (6, top + 2), theme.SMALL, ink, bold=True, max_width=76)
        about = pygame.Rect(ABOUT_LEFT, top + 2, room, line.height)
        paragraph(surface, habits.about, about, theme.SMALL, ink)
        top = line.bottom + 1
    top += 12
    switches = course.switches()[::-1]
    write_note(surface, "Switches, latest first" if switches else "No switches", (0, top))
    rows = max(0, (surface.height - top) // ROW - 3)
    for row, each in enumerate(switches[:rows], 1):
        words = f"{clock(each.seconds)}  {'↑' if each.is_up else '↓'} {each.to.name}: {each.reason}"
        write(surface, words, (0, top + 4 + row * ROW), theme.SMALL, max_width=surface.width)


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
