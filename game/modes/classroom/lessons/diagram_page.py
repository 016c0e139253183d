"""A lesson's page that is filled by a diagram, with its buttons in one row at the foot."""

from dataclasses import replace

import pygame

from game.modes.classroom.lessons.diagrams.catalog import diagram
from game.modes.classroom.lessons.diagrams.sketch import LABEL, SIZE
from game.modes.classroom.lessons.lesson import DiagramName, Step
from game.shell.audio.mixer import Audio
from game.shell.input.inputs import Event
from game.shell.ui import theme
from game.shell.ui.art import keycap
from game.shell.ui.menu import ROW_GAP, Menu
from game.shell.ui.text import paragraph, wrap, write_heading

PICTURE = pygame.Rect((24, 52), SIZE)
WORDS = pygame.Rect(PICTURE.left, PICTURE.bottom + 6, PICTURE.width, 62)
BUTTONS = pygame.Rect(456, 666, 800, 44)
BUTTON_WIDTH = 194
AS_IN_A_COLUMN = {"left": "up", "right": "down"}


class ButtonRow(Menu):
    """A few buttons side by side, against the right of the page."""

    def __init__(self, audio: Audio) -> None:
        super().__init__(audio, [], BUTTONS)

    def rows(self) -> dict[int, pygame.Rect]:
        last = self.area.move_to(left=self.area.right - BUTTON_WIDTH, width=BUTTON_WIDTH)
        count, pitch = len(self.items), BUTTON_WIDTH + ROW_GAP
        return {index: last.move((index + 1 - count) * pitch, 0) for index in range(count)}

    def handle(self, event: Event) -> None:
        super().handle(replace(event, kind=AS_IN_A_COLUMN.get(event.kind, event.kind)))


def draw_diagram_page(canvas: pygame.Surface, step: Step, name: DiagramName, badge: str) -> None:
    canvas.fill(theme.NIGHT)
    middle = PICTURE.top // 2
    write_heading(canvas, step.title, (PICTURE.left, middle), colour=theme.ACCENT, anchor="midleft")
    keycap(canvas, badge, (PICTURE.right, middle), "midright")
    canvas.blit(diagram(name), PICTURE)
    fits = len(wrap(step.text, WORDS.width, LABEL)) <= 2
    paragraph(canvas, step.text, WORDS, LABEL if fits else theme.BODY)
