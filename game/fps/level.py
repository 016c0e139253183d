"""Arenas as written in ``levels/fps``, and the resolved level: arenas with a rulebase."""

from typing import Self

from pydantic import Field, model_validator

from game.core.config.documents import Document, Fault, find_file, load_document
from game.core.config.yaml_tree import plain_key
from game.core.files.paths import LEVELS
from game.fps.content.grid import AMMO, BARREL, HEALTH, LEGEND, POWER, START, WALLS, Grid
from game.fps.content.rulebase import Rulebase
from game.fps.content.solids import Hex
from game.fps.content.terrain import Terrain, terrain_of
from game.fps.settings import FpsSettings

ARENAS = LEVELS / "fps"
RULEBASES = ARENAS / "rulebases"
ROTATION = ("foundry", "atrium", "reactor")
# The least and the most that a map may have. The limits are judgements.
MIN_SIDE, MAX_SIDE = 5, 32
COUNTS = {START: (2, 16), AMMO: (1, 6), HEALTH: (0, 6), BARREL: (0, 16), POWER: (0, 1)}


class Palette(Document):
    """Colours as six hexadecimal digits, such as 8d93b5."""

    wall: Hex = "a9b0cc"
    trim: Hex = "e0913a"
    floor: Hex = "7d84a3"
    glow: Hex = "ffd27a"
    haze: Hex = "191c36"


class Arena(Document):
    name: str = Field(min_length=1, max_length=24)
    palette: Palette = Palette()
    map: str = Field(max_length=5000)
    """One line for each row of cells. Spaces are ignored."""

    @model_validator(mode="after")
    def _playable(self) -> Self:
        grid = Grid(self.map)
        try:
            _check_shape(grid)
            _check_contents(grid)
        except ValueError as error:
            raise Fault(str(error), "map") from None
        return self

    @property
    def terrain(self) -> Terrain:
        return terrain_of(self.map)

    @property
    def has_health_packs(self) -> bool:
        return HEALTH in self.map.upper()


class Level(Document):
    arena: Arena
    rulebase: Rulebase
    later: tuple[Arena, ...] = Field((), max_length=len(ROTATION))
    """The arenas that follow the first, one for each duel, before it comes round again."""

    @property
    def arenas(self) -> tuple[Arena, ...]:
        return self.arena, *self.later

    def arena_of(self, duel: int) -> Arena:
        return self.arenas[duel % len(self.arenas)]


def load_level(settings: FpsSettings, name: str | None) -> Level:
    """Read the arena that ``name`` or else the settings give, and the settings' rulebase."""
    name = name or settings.arena
    names = ROTATION if plain_key(name) == "rotation" else (name,)
    first, *later = (load_document(find_file(each, ARENAS, "arena"), Arena) for each in names)
    rulebase = load_document(find_file(settings.rulebase, RULEBASES, "rulebase"), Rulebase)
    return Level(arena=first, rulebase=rulebase, later=tuple(later))


def _place(cell: tuple[int, int]) -> str:
    return f"map row {cell[1] + 1}, column {cell[0] + 1}"


def _check_shape(grid: Grid) -> None:
    if not (MIN_SIDE <= grid.width <= MAX_SIDE and MIN_SIDE <= grid.height <= MAX_SIDE):
        raise ValueError(
            f"the map is {grid.width} by {grid.height} cells, and each side must be {MIN_SIDE} to "
            f"{MAX_SIDE}. Write 'map: |' with one row on each line below it"
        )
    for y, row in enumerate(grid.rows):
        if len(row) != grid.width:
            raise ValueError(f"map row {y + 1} has {len(row)} cells, but row 1 has {grid.width}")
        for x, symbol in enumerate(row):
            if symbol not in LEGEND:
                known = ", ".join(f"{each} {meaning}" for each, meaning in LEGEND.items())
                raise ValueError(f"unknown symbol '{symbol}' at {_place((x, y))}. Use: {known}")
            on_edge = x in (0, grid.width - 1) or y in (0, grid.height - 1)
            if on_edge and symbol not in WALLS:
                raise ValueError(f"the arena is not enclosed: {_place((x, y))} must be a wall")


def _check_contents(grid: Grid) -> None:
    for symbol, (least, most) in COUNTS.items():
        cells = grid.cells(symbol)
        count = f"the map has {len(cells)} of {symbol} ({LEGEND[symbol]})"
        if len(cells) < least:
            raise ValueError(f"{count}, and needs at least {least}")
        if len(cells) > most:
            extra = _place(cells[most])
            raise ValueError(f"{count}, and may have {most}. One too many is at {extra}")
    start = grid.cells(START)[0]
    reached = grid.routes_to(start)
    for cell in grid.ground:
        if cell not in reached:
            raise ValueError(
                f"{_place(cell)} cannot be reached from the start at {_place(start)}. "
                "Walls and barrels block the way, and so does a diagonal gap"
            )
