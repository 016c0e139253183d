"""Where each part of the HUD lies, for drawing it and for clicking on it."""

import math
from functools import lru_cache

import pygame

from game.moba.content.geometry import Point
from game.moba.snapshot import SPELLS
from game.shell.ui import theme
from game.shell.ui.text import line_height

MARGIN = 10
BAR_SIZE = (496, 112)
# The shell's own hints take this corner.
SHELL_CORNER = (330, 34)
PURSE_SIZE = (300, 92)
SPELL_SIZE, TOOL_SIZE, SLOT_SIZE = 58, 46, 30
MINIMAP_LIMIT = (216, 160)
WAY_BACK_SIZE = (224, 42)
SHOP_COLUMNS = 3
CARD_SIZE, CARD_GAP = (250, 86), 6
SHOP_HEADER, SHOP_FOOTER = 52, 42
# The details of the ware in focus are at least two cards wide. A card's height holds two lines.
DETAILS_WIDTH, DETAILS_LINES = 2 * CARD_SIZE[0] + CARD_GAP, 2


class Layout:
    """``lines`` is how many lines the longest of the wares' details takes."""

    def __init__(
        self, size: tuple[int, int], map_size: tuple[int, int], wares: int, lines: int
    ) -> None:
        self.screen = screen = pygame.Rect((0, 0), size)
        self.bar = bar = pygame.Rect((0, 0), BAR_SIZE)
        bar.midbottom = (screen.centerx, screen.bottom - 6)
        bar.right = min(bar.right, screen.right - SHELL_CORNER[0] - 6)
        self.portrait = pygame.Rect(bar.left + 10, bar.top + 14, 84, 84)
        left = bar.left + 106
        first_spell = pygame.Rect(left, bar.top + 7, SPELL_SIZE, SPELL_SIZE)
        self.spells = [first_spell.move(slot * (SPELL_SIZE + 10), 0) for slot in SPELLS]
        self.upgrades = [pygame.Rect(each.left + 7, bar.top - 34, 44, 30) for each in self.spells]
        self.potion = pygame.Rect(self.spells[-1].right + 12, bar.top + 13, TOOL_SIZE, TOOL_SIZE)
        self.recall = self.potion.move(TOOL_SIZE + 10, 0)
        self.health = pygame.Rect(left, bar.top + 73, bar.right - 12 - left, 20)
        self.mana = pygame.Rect(left, self.health.bottom + 3, self.health.width, 10)

        self.purse = purse = pygame.Rect((0, 0), PURSE_SIZE)
        purse.bottomright = (screen.right - MARGIN, screen.bottom - SHELL_CORNER[1] - 2)
        first_slot = pygame.Rect(purse.left + 98, purse.top + 8, SLOT_SIZE, SLOT_SIZE)
        self.slots = [first_slot.move(slot * (SLOT_SIZE + 3), 0) for slot in range(6)]
        self.offer = pygame.Rect(purse.left + 6, purse.top + 45, purse.width - 12, 41)
        self.shop_tab = pygame.Rect(purse.right - 128, purse.top - 42, 128, 38)

        width, height = map_size
        self._map_scale = min(MINIMAP_LIMIT[0] / width, MINIMAP_LIMIT[1] / height)
        self.minimap = pygame.Rect(0, 0, width * self._map_scale, height * self._map_scale)
        self.minimap.topright = (screen.right - MARGIN, MARGIN)
        self.minimap_frame = self.minimap.inflate(8, 8)
        self.way_back = pygame.Rect(0, self.minimap.bottom + MARGIN, *WAY_BACK_SIZE)
        self.way_back.right = self.minimap_frame.right
        self.score = pygame.Rect(0, 6, 500, 62).move_to(centerx=screen.centerx)
        self.score.right = min(self.score.right, self.minimap.left - MARGIN)

        pitch = (CARD_SIZE[0] + CARD_GAP, CARD_SIZE[1] + CARD_GAP)
        # The details take the two places after the last card, or else a row of their own.
        rows = math.ceil((wares + 2) / SHOP_COLUMNS)
        extra = max(0, lines - DETAILS_LINES) * line_height(theme.SMALL)
        height = SHOP_HEADER + rows * pitch[1] + extra + SHOP_FOOTER
        self.shop = shop = pygame.Rect(0, 0, SHOP_COLUMNS * pitch[0] + 20, height)
        shop.center = (screen.centerx, (screen.height - BAR_SIZE[1]) // 2)
        first = pygame.Rect((shop.left + 14, shop.top + SHOP_HEADER), CARD_SIZE)
        self.cards = [
            first.move(index % SHOP_COLUMNS * pitch[0], index // SHOP_COLUMNS * pitch[1])
            for index in range(wares)
        ]
        self.details = first.move(0, (rows - 1) * pitch[1])
        self.details.size = (SHOP_COLUMNS * pitch[0] - CARD_GAP, first.height + extra)
        if self.details.colliderect(self.cards[-1]):
            self.details = self.details.move_to(width=DETAILS_WIDTH).move(pitch[0], 0)

    def to_minimap(self, x: float, y: float) -> Point:
        return self.minimap.left + x * self._map_scale, self.minimap.top + y * self._map_scale

    def from_minimap(self, x: float, y: float) -> Point:
        return (x - self.minimap.left) / self._map_scale, (y - self.minimap.top) / self._map_scale

    def covers(self, point: Point) -> bool:
        """Whether a point is on the HUD, and so not on the map."""
        parts = (self.bar, self.purse, self.shop_tab, self.minimap)
        return any(part.collidepoint(point) for part in parts)

    def shelters(self, point: Point) -> bool:
        """Whether a pointer at the screen's edge is there for the HUD, and not to pan.

        The strip beneath the hero's bar does pan: nothing that is clicked lies near it.
        """
        corner = self.purse.union(self.shop_tab).union((self.screen.bottomright, (0, 0)))
        maps = self.minimap.union(self.way_back).inflate(2 * MARGIN, 2 * MARGIN)
        return any(part.collidepoint(point) for part in (self.bar, corner, maps))


@lru_cache(maxsize=4)
def layout_for(
    size: tuple[int, int], map_size: tuple[int, int], wares: int, lines: int = DETAILS_LINES
) -> Layout:
    return Layout(size, map_size, wares, lines)


def index_at(areas: list[pygame.Rect], point: Point | None) -> int | None:
    """Which of some areas holds a point."""
    return next((i for i, area in enumerate(areas) if point and area.collidepoint(point)), None)
