"""Pages that the participant works: large buttons in the middle, which no overlooked side hides."""

from dataclasses import dataclass

import pygame

from game.shell import theme
from game.shell.art import box, focus_box
from game.shell.menu import BODY_TOP, MenuScreen
from game.shell.text import paragraph, write
from game.shell.widgets import Button

CARD = pygame.Rect(0, BODY_TOP, 900, 280).move_to(centerx=theme.WIDTH // 2)
BUTTONS = pygame.Rect(0, CARD.bottom + 20, 480, 232).move_to(centerx=theme.WIDTH // 2)
BUTTON_HEIGHT = 68


@dataclass
class BigButton(Button):
    def draw(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> None:
        ink = (
            theme.INK if self.primary and focused else theme.ACCENT if self.primary else theme.TEXT
        )
        if self.primary and focused:
            box(surface, row, theme.ACCENT)
        else:
            focus_box(surface, row, focused)
        size = theme.BANNER if row.height > 2 * BUTTON_HEIGHT else theme.HEADING
        write(
            surface,
            self.label,
            row.center,
            size,
            ink,
            anchor="center",
            bold=self.primary,
            max_width=row.width - 20,
        )


class FacingPage(MenuScreen):
    """A card of words above its buttons."""

    row_height = BUTTON_HEIGHT
    can_be_left = False
    heading = words = ""

    def shown(self) -> None:
        self.menu.area, self.side = BUTTONS, CARD
        super().shown()

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        box(canvas, area)
        inner = area.inflate(-64, -40)
        at = (area.centerx, inner.top)
        write(canvas, self.heading, at, theme.HEADING, theme.ACCENT, anchor="midtop", bold=True)
        paragraph(canvas, self.words, inner.move(0, 44), theme.HEADING, centred=True)
