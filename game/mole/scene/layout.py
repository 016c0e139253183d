"""Where the board lies within a scene, for drawing it and for pointing at it."""

from dataclasses import dataclass

import pygame

from ddalib.targets import HALF_CELL, Point
from game.mole.level import Level, TutorialLevel

HUD_HEIGHT, FOOT_HEIGHT, SIDE_MARGIN = 76, 44, 30
LARGEST_CELL = 170
CARD_ROOM = 100  # below the foot, for the tutorial's card


@dataclass(frozen=True)
class Layout:
    """The board in pixels. Cells are square, so a distance means the same in every direction."""

    left: int
    top: int
    cell: int
    columns: int
    rows: int

    @classmethod
    def within(cls, area: pygame.Rect, level: Level) -> "Layout":
        """The largest board that fits in ``area``, below the plates."""
        height = area.height - HUD_HEIGHT - FOOT_HEIGHT
        if isinstance(level, TutorialLevel):
            height -= CARD_ROOM
        cell = min(
            LARGEST_CELL, height // level.rows, (area.width - 2 * SIDE_MARGIN) // level.columns
        )
        left = area.centerx - cell * level.columns // 2
        top = area.top + HUD_HEIGHT + (height - cell * level.rows) // 2
        return cls(left, top, cell, level.columns, level.rows)

    @property
    def board(self) -> pygame.Rect:
        return pygame.Rect(self.left, self.top, self.cell * self.columns, self.cell * self.rows)

    def to_pixels(self, point: Point) -> pygame.Vector2:
        return pygame.Vector2(
            self.left + (point[0] + HALF_CELL) * self.cell,
            self.top + (point[1] + HALF_CELL) * self.cell,
        )

    def to_cells(self, x: float, y: float) -> Point:
        return (x - self.left) / self.cell - HALF_CELL, (y - self.top) / self.cell - HALF_CELL

    def square(self, cell: Point) -> pygame.Rect:
        corner = (self.left + cell[0] * self.cell, self.top + cell[1] * self.cell)
        return pygame.Rect(corner, (self.cell, self.cell))
