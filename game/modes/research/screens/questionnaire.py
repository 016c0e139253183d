"""A questionnaire, a page at a time. No answer is filled in beforehand."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from game.launcher.arcade import Arcade
from game.modes.research.questionnaires import Questionnaire
from game.shell.input.inputs import Event
from game.shell.ui import theme
from game.shell.ui.art import focus_box
from game.shell.ui.dialogs import Confirm
from game.shell.ui.menu import MARGIN, Menu, MenuScreen
from game.shell.ui.text import line_height, paragraph, width_of, wrap, write
from game.shell.ui.widgets import PADDING, Button, Item

PAGE_ITEMS = 7
ROW_HEIGHT = 54
TOP = 152
SCALE_WIDTH = 470
PIP_RADIUS = 19
# Buttons that were being mashed as the round ended must not answer anything. It is a judgement.
GRACE_S = 0.6

Answers = Sequence[int | None]


def scale_area(row: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(row.right - PADDING - SCALE_WIDTH, row.top, SCALE_WIDTH, row.height)


@dataclass
class ScaleRow(Item):
    """A statement, and numbered answers to choose among."""

    points: int
    go_on: Callable[[], None]
    answer: int | None = None

    def activate(self) -> None:
        if self.answer:
            self.go_on()

    def adjust(self, direction: int) -> None:
        if self.answer:
            self.answer = min(self.points, max(1, self.answer + direction))
        else:
            self.answer = (self.points + 1) // 2

    def click(self, x: float, row: pygame.Rect) -> None:
        area = scale_area(row)
        if area.left <= x < area.right:
            self.answer = 1 + int((x - area.left) / area.width * self.points)

    def pip(self, row: pygame.Rect, value: int) -> tuple[float, float]:
        area = scale_area(row)
        return area.left + (value - 0.5) * area.width / self.points, area.centery

    def draw(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> None:
        focus_box(surface, row, focused)
        words = pygame.Rect(
            row.left + PADDING, 0, row.width - SCALE_WIDTH - 3 * PADDING, row.height
        )
        size = theme.BODY if width_of(self.label) <= words.width else theme.SMALL
        lines = min(2, len(wrap(self.label, words.width, size)))
        words.top = row.centery - lines * line_height(size) // 2
        paragraph(surface, self.label, words, size)
        for value in range(1, self.points + 1):
            chosen, centre = value == self.answer, self.pip(row, value)
            pygame.draw.aacircle(
                surface, theme.ACCENT if chosen else theme.NIGHT, centre, PIP_RADIUS
            )
            ink = theme.INK if chosen else theme.MUTED
            write(surface, str(value), centre, theme.BODY, ink, anchor="center", bold=chosen)


class QuestionnaireScreen(MenuScreen):
    """Asks a questionnaire.

    ``accept`` is given the answers. If it raises, the screen stays and nothing is lost.
    ``keep`` is given those so far after each change, and ``leave`` closes it if they give up.
    """

    menu_width = theme.WIDTH - 2 * MARGIN

    def __init__(
        self,
        arcade: Arcade,
        asked: Questionnaire,
        accept: Callable[[tuple[int, ...]], object],
        keep: Callable[[Answers], object] = lambda answers: None,
        leave: Callable[[], object] | None = None,
        given: Answers = (),
    ) -> None:
        super().__init__(arcade, asked.title, subtitle="How well does each statement fit?")
        self.asked, self._accept = asked, accept
        self.rows = [ScaleRow(item.text, asked.points, self._go_on) for item in asked.items]
        for row, answer in zip(self.rows, given, strict=False):
            row.answer = answer
        self._keep, self._leave = keep, leave or arcade.pop
        self.pages = math.ceil(len(self.rows) / PAGE_ITEMS)
        self.page = 0
        area = self.menu.area.move_to(top=TOP)
        self.menu = Menu(arcade.audio, [], area, ROW_HEIGHT)
        self._age_s = 0.0
        arcade.audio.music("shell/menu")

    def items(self) -> list[Item]:
        self.badge = f"Page {self.page + 1} of {self.pages}" if self.pages > 1 else ""
        label = "Done" if self.page == self.pages - 1 else "Next page"
        return [*self._on_page(), Button(label, self._submit, primary=True)]

    def handle(self, event: Event) -> None:
        if self._age_s < GRACE_S:
            return
        row, before = self.menu.focused, self._answers()
        digit = event.source.removeprefix("key:").removeprefix("kp_")
        if digit.isdigit() and isinstance(row, ScaleRow):
            if 1 <= int(digit) <= row.points:
                row.answer = int(digit)
                self.app.audio.play("shell/move")
                self._go_on()
        else:
            super().handle(event)
        if self._answers() != before:
            self._keep(self._answers())

    def window_closing(self) -> None:
        if None not in self._answers():
            self._finish()

    def update(self, dt: float) -> None:
        self._age_s += dt

    def back(self) -> None:
        if self.page:
            self._turn(-1)
            return
        warning = "Neither this round nor your answers to it will be kept as a rating."
        self.app.push(Confirm(self.app, "Leave without answering?", warning, "Leave", self._leave))

    def footer(self) -> list[tuple[str, str]]:
        back, (confirm, _) = super().footer()
        typing = [] if self.app.inputs.device == "pad" else [(f"1–{self.asked.points}", "Answer")]
        return [back, *typing, ("← →", "Choose"), (confirm, "Next")]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        scale = scale_area(self.menu.area).inflate(-24, 0)
        ends = (
            (self.asked.lowest, scale.left, "bottomleft"),
            (self.asked.highest, scale.right, "bottomright"),
        )
        for text, x, anchor in ends:
            write(canvas, text, (x, TOP - 8), theme.SMALL, theme.ACCENT, anchor=anchor, bold=True)

    def _answers(self) -> Answers:
        return [row.answer for row in self.rows]

    def _on_page(self) -> list[ScaleRow]:
        size = math.ceil(len(self.rows) / self.pages)
        return self.rows[self.page * size : (self.page + 1) * size]

    def _go_on(self) -> None:
        self.menu.focus += 1

    def _turn(self, pages: int) -> None:
        self.page, self.menu.focus = self.page + pages, 0
        self.refresh()

    def _submit(self) -> None:
        answers = [row.answer for row in self._on_page()]
        if None in answers:
            self.menu.focus = answers.index(None)
            self.app.toast("This statement still needs an answer.")
        elif self.page < self.pages - 1:
            self._turn(1)
        else:
            self._finish()

    def _finish(self) -> None:
        self._accept(tuple(row.answer for row in self.rows if row.answer))
