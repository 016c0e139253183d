"""Pages that the participant works: large buttons, where they can reach and will look."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from game.core.config.access import Access
from game.shell.input.choosers import Stops
from game.shell.input.inputs import Event
from game.shell.input.reachable import BOARD_CENTRE, attended_half, reach_area
from game.shell.ui import theme
from game.shell.ui.art import box, focus_box
from game.shell.ui.menu import BODY_TOP, ROW_GAP, Menu, MenuScreen
from game.shell.ui.text import line_height, paragraph, wrap, write, write_heading
from game.shell.ui.widgets import Button
from game.shell.window.app import App

BODY = pygame.Rect(0, BODY_TOP, 900, 528).move_to(centerx=theme.WIDTH // 2)
BUTTON_WIDTH, BUTTON_HEIGHT, MOST_BUTTONS_HEIGHT = 520, 68, 252
GAP, HEADING_HEIGHT = 16, 44
GRACE_S = 0.6  # a late press at the last target must not choose anything. A judgement


def places(access: Access, rows: int) -> tuple[pygame.Rect, pygame.Rect]:
    """A page's card and its buttons. Those come first for a hand that cannot go down."""
    half = attended_half(access)
    body = BODY.move_to(left=half.left, width=half.width) if half else BODY
    height = min(MOST_BUTTONS_HEIGHT, rows * (BUTTON_HEIGHT + ROW_GAP) - ROW_GAP)
    buttons = pygame.Rect(0, 0, BUTTON_WIDTH, height).move_to(midbottom=body.midbottom)
    card = body.move_to(height=body.height - height - GAP)
    reach, middle = reach_area(access), BOARD_CENTRE[1]
    if reach.bottom < buttons.bottom - BUTTON_HEIGHT and reach.bottom - middle < middle - reach.top:
        return card.move_to(bottom=body.bottom), buttons.move_to(top=body.top)
    return card, buttons


@dataclass
class BigButton(Button):
    def draw(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> None:
        ink = theme.ACCENT if self.primary else theme.TEXT
        if self.primary and focused:
            box(surface, row, theme.ACCENT)
            ink = theme.INK
        else:
            focus_box(surface, row, focused)
        size = theme.TITLE if row.height > BUTTON_HEIGHT else theme.HEADING
        at, room, bold = row.center, row.width - 20, self.primary
        write(surface, self.label, at, size, ink, anchor="center", bold=bold, max_width=room)


class GridMenu(Menu):
    """A menu that fills its area, with ``columns`` buttons to a row."""

    columns = 1

    @property
    def row_count(self) -> int:
        return max(1, math.ceil(len(self.items) / self.columns))

    def rows(self) -> dict[int, pygame.Rect]:
        self.focus = max(0, min(self.focus, len(self.items) - 1))
        across = (self.area.width + ROW_GAP) // self.columns
        down = (self.area.height + ROW_GAP) // self.row_count
        first = pygame.Rect(self.area.topleft, (across - ROW_GAP, down - ROW_GAP))
        return {
            index: first.move(index % self.columns * across, index // self.columns * down)
            for index in range(len(self.items))
        }

    def handle(self, event: Event) -> None:
        steps = {"left": -1, "right": 1, "up": -self.columns, "down": self.columns}
        if self.columns > 1 and event.kind in steps:
            self._focus_on((self.focus + steps[event.kind]) % len(self.items))
        else:
            super().handle(event)

    def stops(self, send: Callable[[Event], object]) -> Stops:
        each = [stop for row in super().stops(send) for stop in row]
        return [each[first : first + self.columns] for first in range(0, len(each), self.columns)]


class FacingPage(MenuScreen):
    """A card of words and its buttons. ``foot_height`` of the card is left for a subclass."""

    menu_kind: type[GridMenu] = GridMenu
    can_be_left = False
    heading = words = ""
    foot_height = 0
    edge: theme.Colour | None = None

    def refresh(self) -> None:
        if not isinstance(self.menu, GridMenu):
            self.menu = self.menu_kind(self.app.audio, [], self.menu.area)
        super().refresh()
        self.app.update_access()
        self.column = attended_half(self.app.access) or self.column
        self.side, self.menu.area = places(self.app.access, self.menu.row_count)

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        box(canvas, area, edge=self.edge)
        inner = area.inflate(-56, -32)
        room, height = inner.width, inner.height - HEADING_HEIGHT - self.foot_height
        heights = {
            size: len(wrap(self.words, room, size)) * line_height(size) if self.words else 0
            for size in (theme.HEADING, theme.BODY, theme.SMALL)
        }
        size = next((size for size in heights if heights[size] <= height), theme.SMALL)
        at = (inner.centerx, inner.top + max(0, height - heights[size]) // 2)
        write_heading(
            canvas, self.heading, at, colour=theme.ACCENT, anchor="midtop", max_width=room
        )
        below = pygame.Rect(inner.left, at[1] + HEADING_HEIGHT, room, height)
        paragraph(canvas, self.words, below, size, self.edge or theme.TEXT, centred=True)


def question(
    app: App, title: str, heading: str, words: str, answers: Sequence[BigButton]
) -> FacingPage:
    page = FacingPage(app, title, answers)
    page.heading, page.words = heading, words
    return page
