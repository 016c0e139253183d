"""Boards: where the holes are and, for a fixed assessment, a script of targets."""

from typing import Self

from pydantic import Field, field_validator, model_validator

from ddalib.targets import Cell, Point
from game.core.config.documents import Document, Fault, find_file, load_document
from game.core.files.paths import LEVELS
from game.mole.settings import LARGEST_GRID, SMALLEST_GRID, MoleSettings

HOLE, GROUND = "o", "."
MOST_SCRIPTED = 2000  # a judgement: hours of play, in a file that still opens at once
BOARDS = LEVELS / "mole"


class ScriptedTarget(Document):
    """One target of a board's script."""

    x: int = Field(ge=0, lt=LARGEST_GRID)
    """Its column, counted from 0 at the left."""
    y: int = Field(ge=0, lt=LARGEST_GRID)
    """Its row, counted from 0 at the top."""
    wait_s: float = Field(1, ge=0, le=60)
    """The pause before it appears."""
    deadline_s: float = Field(5, ge=0.05, le=60)
    """How long it stays."""
    home: bool = False
    """A return to the centre: shown as a resting place, and left out of the score."""
    stretch: bool = False
    """It asks for as far as the hand can go, ends when the hand stops, and is never a miss."""


class Level(Document):
    """A board, as its file gives it."""

    holes: tuple[str, ...] = Field(max_length=LARGEST_GRID)
    """Rows of o for a hole and . for plain ground. With none, the grid setting fills the board."""
    script: tuple[ScriptedTarget, ...] = Field((), max_length=MOST_SCRIPTED)
    """Targets to show in order, over and over, in place of an engine's."""
    unused: tuple[tuple[int, int], ...] = Field((), max_length=LARGEST_GRID**2)
    """Holes, as [column, row], that are shown faded and never used."""
    refereed: bool = False
    """Whether wild swings and pauses cost points. Every board that is read from a file is."""

    @field_validator("holes")
    @classmethod
    def _is_a_grid(cls, rows: tuple[str, ...]) -> tuple[str, ...]:
        return checked_holes(rows)

    @model_validator(mode="after")
    def _script_uses_holes(self) -> Self:
        if self.script and not self.holes:
            raise Fault("a board with a script needs its holes written out", "script")
        holes = set(self.cells)
        for number, target in enumerate(self.script, 1):
            if (target.x, target.y) not in holes:
                words = f"script target {number} at ({target.x}, {target.y}) has no hole"
                raise Fault(words, "script", number - 1)
        return self

    @property
    def columns(self) -> int:
        return len(self.holes[0])

    @property
    def rows(self) -> int:
        return len(self.holes)

    @property
    def centre(self) -> Point:
        return (self.columns - 1) / 2, (self.rows - 1) / 2

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Every hole, in reading order."""
        return tuple(
            (x, y) for y, row in enumerate(self.holes) for x, mark in enumerate(row) if mark == HOLE
        )

    def filled(self, grid: int) -> Self:
        """This board or, if no holes are written out, a full one with ``grid`` along each side."""
        if self.holes:
            return self
        return self.model_copy(update={"holes": (HOLE * grid,) * grid})


class TutorialLevel(Level):
    """The tutorial's board, which is drawn smaller to leave room for a card of instructions."""


def checked_holes(rows: tuple[str, ...]) -> tuple[str, ...]:
    """The rows in lower case and without spaces. Raises ``ValueError`` if they make no board."""
    if not rows:
        return rows
    rows = tuple("".join(row.lower().split()) for row in rows)
    for number, row in enumerate(rows, 1):
        if set(row) - {HOLE, GROUND}:
            raise ValueError(f"row {number} may hold only {HOLE} (a hole) and {GROUND}")
        if len(row) != len(rows[0]):
            raise ValueError(f"row {number} has {len(row)} cells, and row 1 has {len(rows[0])}")
    if not all(SMALLEST_GRID <= size <= LARGEST_GRID for size in (len(rows), len(rows[0]))):
        raise ValueError(f"a board has {SMALLEST_GRID} to {LARGEST_GRID} rows and columns")
    if "".join(rows).count(HOLE) < 2:
        raise ValueError("a board needs at least two holes")
    return rows


def load_level(settings: MoleSettings, name: str | None) -> Level:
    """The board called ``name``, or at that path, or else the one that the settings choose."""
    path = find_file(name or settings.board, BOARDS, "board")
    return load_document(path, Level).filled(settings.grid).model_copy(update={"refereed": True})
