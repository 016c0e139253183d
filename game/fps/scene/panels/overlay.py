"""The overlay: the map and the script, the weights, and what each duel taught."""

import math

import numpy as np
import pygame

from ddalib.dynamic_scripting import Fitness
from game.core.match.rounds import History
from game.fps.content.rulebase import IDLE
from game.fps.level import Arena
from game.fps.opponent.readings import Book
from game.fps.opponent.rivals import TACTICS
from game.fps.scene.blending import rockets_now, sides_now
from game.fps.scene.plan import Plan
from game.fps.scene.renderer.raycast import sight_ends
from game.fps.scene.renderer.stage import stage_of
from game.fps.snapshot import Duellist, Point
from game.fps.view import FIELD_OF_VIEW
from game.shell.match.kept_picture import KeptPicture
from game.shell.match.presentation import Context, Frame, Panel
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.charts import ROW_HEIGHT, Series, bar_row, line_chart
from game.shell.ui.text import paragraph, write

MAP_ROOM = (408, 300)
CONE_COLOUR = theme.mix(theme.INK, theme.OPPONENT, 0.26)
CONE = np.linspace(-FIELD_OF_VIEW / 2, FIELD_OF_VIEW / 2, 33)
SCRIPT_ROW = 30
LABEL_WIDTH, CULLED_WIDTH = 146, 66
SMALLEST_SCALE = 200  # the weight that fills a bar, until some rule outweighs it
CHART_HEIGHT, CHART_STEP = 158, 178
WIN_WINDOW = 10
TERMS = ("Health H × 0.4", "Damage D × 0.4", "Time T × 0.2")


class ArenaPanel(Panel):
    pages = ("Script", "Weights", "Progress")

    def __init__(self, context: Context) -> None:
        self._context = context
        self._plans = Plan.of_level(context.level, MAP_ROOM)
        self._kept = KeptPicture(late=True)
        self._read: tuple[object, Book] = (None, Book.known(None))
        rules = TACTICS[context.rival.name].rules if context.rival else context.level.rulebase.rules
        self._rules = {rule.name: rule for rule in rules}

    def draw(self, surface: pygame.Surface, area: pygame.Rect, frame: Frame, page: int) -> None:
        history = frame.history
        if history.latest is not self._read[0]:
            self._read = (history.latest, Book.known(history.latest))
        book = self._read[1]
        # Between duels the first page gives way to the reckoning, which is the moment to see.
        page = 1 if page == 0 and book.fitness else page
        state: object = (len(history.rounds), book.weights, book.script)
        if page == 0:
            plan = self._plans[self._context.level.arena_of(frame.snapshot.round).map]
            self._draw_map(surface, area, plan, frame, book)
            top = plan.area.bottom + 6
            area = pygame.Rect(area.left, top, area.width, area.bottom - top)
            state = (state, book.firing, book.strength and round(book.strength, 2))

        def paint(picture: pygame.Surface) -> None:
            whole = picture.get_rect()
            if page == 0:
                self._draw_script(picture, whole, book)
            elif page == 1:
                self._draw_weights(picture, whole, history, book)
            else:
                self._draw_progress(picture, whole, history)

        self._kept.draw(surface, area, page, (state, self._context.target), paint)

    def _draw_map(
        self, surface: pygame.Surface, area: pygame.Rect, plan: Plan, frame: Frame, book: Book
    ) -> None:
        me, foe = sides_now(frame)
        plan.draw_walls(surface, midtop=area.midtop)
        arena = self._context.level.arena_of(frame.snapshot.round)
        pygame.draw.polygon(surface, CONE_COLOUR, [plan.at(*point) for point in _cone(arena, foe)])
        if book.goal:
            x, y = book.goal
            points = [plan.at(*point) for point in plan.terrain.path(foe[:2], (x, y))]
            if len(points) > 1:
                pygame.draw.lines(surface, theme.ACCENT, False, points, 3)
            pygame.draw.aacircle(surface, theme.ACCENT, points[-1], 8, 3)
        plan.draw_items(surface, frame.snapshot)
        for rocket in rockets_now(frame):
            pygame.draw.aacircle(surface, theme.TEXT, plan.at(rocket.x, rocket.y), 3)
        if book.trail and math.dist(book.trail, me[:2]) > 1:
            write(surface, "?", plan.at(*book.trail), anchor="center", bold=True, outline=2)
        for side, name, colour in ((me, "You", theme.PLAYER), (foe, "Robot", theme.OPPONENT)):
            plan.draw_arrow(surface, side, colour)
            x, y = plan.at(side.x, side.y)
            at = (min(area.right - 28, max(area.left + 28, x)), y - 20)
            write(surface, name, at, theme.SMALL, colour, anchor="center", bold=True, outline=2)

    def _draw_script(self, surface: pygame.Surface, area: pygame.Rect, book: Book) -> None:
        key = "Cone: it sees   Line: its path   ? Your trail"
        write(surface, key, area.midtop, theme.SMALL, theme.MUTED, anchor="midtop")
        script, firing = book.script, book.firing
        fallback = firing if firing and firing not in script else "Fallback"
        row = pygame.Rect(area.left, area.top + 28, area.width, SCRIPT_ROW - 2)
        for name in (*script, fallback):
            lit = name == firing
            box(surface, row, theme.ACCENT if lit else theme.PANEL, radius=8)
            ink = theme.INK if lit else theme.TEXT if name in script else theme.MUTED
            at = (row.left + 10, row.centery)
            write(
                surface,
                f"→ {name}" if lit else name,
                at,
                theme.SMALL,
                ink,
                anchor="midleft",
                bold=lit,
            )
            note = f"weight {book.weights[name]:.0f}" if name in script else ""
            if lit and name not in script:
                note = "no rule applies" if name == IDLE else "habit"
            write(surface, note, (row.right - 10, row.centery), theme.SMALL, ink, anchor="midright")
            row.y += SCRIPT_ROW
        if rule := self._rules.get(firing or ""):
            tests = (("if", ", ".join(rule.when)), ("unless", " or ".join(rule.unless)))
            when = ", ".join(f"{word} {names}" for word, names in tests if names) or "always"
            words = f"{when.capitalize()}: {rule.do}".replace("_", " ")
            at = (row.left, row.top + 2)
            write(surface, words, at, theme.SMALL, theme.MUTED, max_width=row.width)
        if book.strength is not None:
            strength, row = book.strength, row.move(0, ROW_HEIGHT + 2)
            bar_row(
                surface,
                row,
                "Strength",
                strength,
                f"{strength:.2f}",
                theme.OPPONENT,
                label_width=90,
            )

    def _draw_weights(
        self, surface: pygame.Surface, area: pygame.Rect, history: History, book: Book
    ) -> None:
        weights, cap = book.weights, book.cap
        last = Book.known(history.rounds[-1].explanation if history.rounds else None)
        heading = "Weights" if cap is None else f"Weights, cap {cap:.0f}"
        write(surface, heading, area.topleft, theme.SMALL, bold=True)
        if last.changes:
            write(
                surface, "last change", area.topright, theme.SMALL, theme.MUTED, anchor="topright"
            )
        scale = max(SMALLEST_SCALE, cap or 0, *weights.values())
        row = pygame.Rect(area.left, area.top + 26, area.width - 52, ROW_HEIGHT)
        for name, weight in weights.items():
            culled, change = name in book.culled, last.changes.get(name, 0)
            bar = bar_row(
                surface,
                row,
                name,
                weight / scale,
                f"{weight:.0f}",
                theme.RAISED if culled else theme.VIOLET,
                marked=name in book.script,
                label_width=LABEL_WIDTH,
                value_width=48,
            )
            if cap is not None:
                surface.fill(
                    theme.TEXT, (bar.left + bar.width * cap / scale, row.top, 2, row.height)
                )
            if culled:
                tag = pygame.Rect(bar.left, row.top + 1, CULLED_WIDTH, row.height - 2)
                box(surface, tag, theme.INK, radius=6)
                write(surface, "culled", tag.center, theme.SMALL, anchor="center", bold=True)
            if round(change):
                colour = theme.GOOD if change > 0 else theme.OPPONENT
                at = (area.right, row.centery)
                write(surface, f"{change:+.0f}", at, theme.SMALL, colour, anchor="midright")
            row.y += ROW_HEIGHT
        rest = pygame.Rect(area.left, row.top + 8, area.width, area.bottom - row.top - 8)
        if last.fitness:
            _draw_fitness(surface, rest, last.fitness)
        else:
            words = "Pointers mark this duel's script. The weights change when the duel ends."
            paragraph(surface, words, rest, theme.SMALL, theme.MUTED)

    def _draw_progress(self, surface: pygame.Surface, area: pygame.Rect, history: History) -> None:
        rounds = history.rounds
        span, chart = (
            (1, max(len(rounds), 5)),
            pygame.Rect(area.topleft, (area.width, CHART_HEIGHT)),
        )
        recent = [rounds[max(0, end - WIN_WINDOW) : end] for end in range(1, len(rounds) + 1)]
        wins = [
            (n, sum(r.outcome.success for r in part) / len(part))
            for n, part in enumerate(recent, 1)
        ]
        target = [(x, self._context.target) for x in span]
        lines = [Series(target, theme.MUTED, "target", dashed=True), Series(wins, theme.PLAYER)]
        line_chart(
            surface,
            chart,
            f"Your wins, last {WIN_WINDOW} duels",
            lines,
            span,
            (0, 1),
            y_format="{:.0%}",
        )

        for duel, anchor in zip(span, ("bottomleft", "bottomright"), strict=True):
            at = getattr(area, anchor)
            write(surface, f"duel {duel}", at, theme.SMALL, theme.MUTED, anchor=anchor)

        chart.y += CHART_STEP
        fitness = [(r.round + 1, r.engine_fields.get("fitness", 0.0)) for r in rounds]
        line_chart(
            surface,
            chart,
            "The robot's fitness, by duel",
            [Series(fitness, theme.VIOLET)],
            span,
            (0, 1),
        )

        chart.y += CHART_STEP
        strengths = [(r.round + 1, r.strength) for r in rounds if r.strength is not None]
        books = [Book.known(r.explanation) for r in rounds]
        if strengths or not books:
            lines = [Series(strengths, theme.OPPONENT)]
            line_chart(surface, chart, "Starting strength, by duel", lines, span, (0, 1))
            return
        heaviest = [
            (n, max(each.weights.values())) for n, each in enumerate(books, 1) if each.weights
        ]
        caps = [(n, each.cap) for n, each in enumerate(books, 1) if each.cap]
        top = max((value for _, value in heaviest + caps), default=SMALLEST_SCALE)
        lines = [
            Series(heaviest, theme.VIOLET),
            Series(caps, theme.TEXT, "cap" if caps else "", dashed=True),
        ]
        line_chart(surface, chart, "Heaviest weight", lines, span, (0, top), y_format="{:.0f}")


def _cone(arena: Arena, foe: Duellist) -> list[Point]:
    """The outline of what the bot can see."""
    return [
        foe.place,
        *sight_ends(stage_of(arena).walls, foe.x, foe.y, foe.heading + CONE).tolist(),
    ]


def _draw_fitness(surface: pygame.Surface, area: pygame.Rect, fitness: Fitness) -> None:
    """As bars, or on one line where a long rulebase leaves no room."""
    total = f"F = {fitness.value:.2f}"
    if area.height < (len(TERMS) + 1) * ROW_HEIGHT + 8:
        terms = "   ".join(
            f"{name} {value:.2f}" for name, value in zip("HDT", fitness, strict=True)
        )
        write(surface, f"{terms}   {total}", area.topleft, theme.SMALL, bold=True)
        return
    write(
        surface,
        f"Fitness in the last duel: {total}",
        (area.left, area.top + 6),
        theme.SMALL,
        bold=True,
    )
    for index, (name, value) in enumerate(zip(TERMS, fitness, strict=True)):
        row = pygame.Rect(area.left, area.top + 32 + index * ROW_HEIGHT, area.width, ROW_HEIGHT)
        bar_row(surface, row, name, value, f"{value:.2f}", theme.OPPONENT, label_width=LABEL_WIDTH)
