"""A theme's colours and pictures, at the size of one layout."""

from collections.abc import Sequence
from functools import cache

import pygame

from ddalib.targets import Cell
from game.core.config.documents import Document, load_document
from game.core.files.paths import ASSETS
from game.mole.level import Level
from game.mole.scene.layout import Layout
from game.shell.ui import theme
from game.shell.ui.art import picture
from game.shell.ui.theme import Colour

BORDER = 9
UNUSED_OPACITY = 60  # of a hole beyond the range limits
POINTER_SIZES = (68, 112)
SPARK_SHARE = 0.24


class Palette(Document):
    """One theme, as assets/mole/themes.yaml gives it."""

    burrows: bool
    """Moles rise from holes and meet a mallet. Otherwise targets open out under a cursor."""
    tiles: tuple[Colour, Colour] | None = None
    """The board's chequer, if it has one."""
    edge: Colour = theme.INK
    ring: Colour
    ring_low: Colour
    """The ring when little time is left."""
    ring_track: Colour
    plate: Colour
    """Behind the score and other words."""
    accent: Colour
    sounds: str
    """The tune, and the prefix of the effects."""
    noun: str
    verbs: dict[str, str]
    """What to do, for each way of selecting."""


class Palettes(Document):
    garden: Palette
    pond: Palette
    high_contrast: Palette


@cache
def palette(name: str) -> Palette:
    found: Palette = getattr(load_document(ASSETS / "mole" / "themes.yaml", Palettes), name)
    return found


class Look:
    """A theme's pictures for one board. All are rendered at once, so that none costs a frame.

    Attributes:
        targets: The picture for each pose (``up``, ``hit`` or ``gone``), plain and golden.
        ground: The backdrop with the board and its holes, of which those not ``used`` are faded.
    """

    def __init__(
        self, name: str, size: tuple[int, int], level: Level, used: Sequence[Cell]
    ) -> None:
        self.name, self.size = name, size
        self.palette = palette(name)
        self.layout = Layout.within(pygame.Rect((0, 0), size), level)
        cell, burrows = self.layout.cell, self.palette.burrows
        self.targets: dict[tuple[str, bool], pygame.Surface] = {}
        for pose in ("up", "hit", "gone"):
            drawn = pose if burrows else "up"
            self.targets[pose, False] = self._picture(drawn, cell)
            self.targets[pose, True] = self._picture(f"{drawn}_golden", cell)
        self.rim = self._picture("rim", cell) if burrows else None
        self.pointer = self._picture("pointer", min(POINTER_SIZES[1], max(POINTER_SIZES[0], cell)))
        self.spark = self._picture("spark", round(cell * SPARK_SHARE))
        self.ground = self._ground(level, used)

    def _picture(self, name: str, size: int) -> pygame.Surface:
        return picture(f"mole/{self.name}/{name}", (size, size))

    def _ground(self, level: Level, used: Sequence[Cell]) -> pygame.Surface:
        ground, layout = pygame.Surface(self.size).convert(), self.layout
        backdrop = picture(f"mole/{self.name}/backdrop", (theme.WIDTH, theme.HEIGHT), opaque=True)
        ground.blit(backdrop, backdrop.get_rect(midtop=ground.get_rect().midtop))
        if tiles := self.palette.tiles:
            frame, edge = layout.board.inflate(2 * BORDER, 2 * BORDER), self.palette.edge
            pygame.draw.rect(ground, theme.mix(edge, theme.INK, 0.4), frame.move(0, 4), 0, 14)
            pygame.draw.rect(ground, theme.mix(edge, self.palette.accent, 0.35), frame, 0, 14)
            pygame.draw.rect(ground, edge, frame, 2, 14)
            for x in range(level.columns):
                for y in range(level.rows):
                    ground.fill(tiles[(x + y) % 2], layout.square((x, y)))
            pygame.draw.rect(ground, edge, layout.board.inflate(4, 4), 2, 4)
        hole = self._picture("hole", layout.cell)
        unused = hole.copy()
        unused.set_alpha(UNUSED_OPACITY)
        for cell in level.cells:
            ground.blit(hole if cell in used else unused, layout.square(cell))
        return ground
