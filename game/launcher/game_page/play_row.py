"""The Play row of someone who has more than one character to play as."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import pygame

from game.shell.ui import theme
from game.shell.ui.text import write
from game.shell.ui.widgets import Button

ARROW_ROOM, NAME_ROOM = 48, 132
ARROW_LENGTH, ARROW_HALF_HEIGHT = 12, 10


class Card(Protocol):
    """A game's picture of one character."""

    def draw(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        """Fill the area."""


@dataclass(kw_only=True)
class PlayAs(Button):
    """Confirming it plays at once. Left, right and its two arrows change the character."""

    heroes: Sequence[str]
    hero: str
    choose: Callable[[str], None]
    card: Card

    def adjust(self, direction: int) -> None:
        self.choose(self.heroes[(self.heroes.index(self.hero) + direction) % len(self.heroes)])

    def parts(self, row: pygame.Rect) -> list[pygame.Rect]:
        """What can be clicked: its label, the arrow back, and the arrow on."""
        on = row.move_to(width=ARROW_ROOM).move_to(right=row.right)
        back = on.move(-ARROW_ROOM - NAME_ROOM, 0)
        return [row.move_to(width=back.left - row.left), back, on]

    def click(self, x: float, row: pygame.Rect) -> None:
        _, back, on = self.parts(row)
        if back.left <= x < back.right:
            self.adjust(-1)
        elif x >= on.left:
            self.adjust(1)
        else:
            self.activate()

    def draw(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> None:
        super().draw(surface, row, focused)
        _, back, on = self.parts(row)
        ink, y = theme.INK if focused else theme.ACCENT, row.centery
        words, middle = f"as {self.hero.title()}", (back.union(on).centerx, y)
        write(surface, words, middle, colour=ink, anchor="center", bold=True, max_width=NAME_ROOM)
        for arrow, way in ((back, -1), (on, 1)):
            tip, base = (arrow.centerx + end * way * ARROW_LENGTH / 2 for end in (1, -1))
            corners = [(tip, y), (base, y - ARROW_HALF_HEIGHT), (base, y + ARROW_HALF_HEIGHT)]
            pygame.draw.polygon(surface, ink, corners)
