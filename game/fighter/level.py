"""A level: a stage from ``levels/fighter``, its move table, and who is fighting."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, Self

from pydantic import Field, model_validator

from game.core.config.documents import Document, Fault, find_file, load_document
from game.core.files.paths import LEVELS
from game.core.match.seats import OPPONENT, PLAYER
from game.core.plugins.names import hero_name
from game.fighter.content.move_file import (
    CONDITIONS,
    FIRST_MOVE,
    MOST_SIGNATURES,
    Move,
    MoveTable,
    title_of,
)
from game.fighter.content.rival_file import FighterRival
from game.fighter.entry import GAME
from game.fighter.settings import USUAL_HERO, FighterSettings

TICKS_PER_SECOND = 60
HALF_WIDTH = 32
STANDING_HEIGHT, AIRBORNE_HEIGHT, CROUCHING_HEIGHT = 220, 190, 150


class Arena(Document):
    """Where a fight is held, and its limits of time, health and energy."""

    title: str = Field(min_length=1, max_length=30)
    scenery: Literal["shrine", "rooftop"] = "shrine"
    width: int = Field(880, ge=600, le=1200)
    """From wall to wall. A fighter is 220 tall."""
    round_s: int = Field(90, ge=1, le=300)
    max_hp: int = Field(500, ge=10, le=5000)
    max_energy: int = Field(200, ge=1, le=1000)
    start_energy: int = Field(50, ge=0, le=1000)

    @model_validator(mode="after")
    def _starts_within_limits(self) -> Self:
        if self.start_energy > self.max_energy:
            raise Fault(
                f"start_energy may be at most max_energy, {self.max_energy}", "start_energy"
            )
        return self


class StageFile(Arena):
    moves: str = Field("standard", min_length=1, max_length=200)
    """A shipped move table, or the path of one from this file's folder."""


class Pair(Document):
    """Two people in versus, and what their earlier rounds showed. See ``ddalib.handicap``."""

    names: tuple[str, str]
    evened: bool = True
    """Whether the handicap is on."""
    edge: float = Field(0, ge=-10, le=10)
    rounds: int = Field(0, ge=0)


class Character(Document):
    """Who is fighting: Tide, Ember or a rival.

    Attributes:
        signatures: Its own moves. Each takes the place of the table's move with the same input.
    """

    name: str
    signatures: tuple[Move, ...] = Field((), max_length=MOST_SIGNATURES)


TIDE, EMBER = Character(name=USUAL_HERO), Character(name="ember")


class Level(Arena, MoveTable):
    """A stage together with its move table, and the character on each side."""

    pair: Pair | None = None
    cast: tuple[Character, Character] = (TIDE, EMBER)

    @property
    def every_move(self) -> tuple[Move, ...]:
        """The table's moves and then both sides' signatures, in the order of their rows."""
        left, right = self.cast
        if left.name == right.name:
            return self.moves + left.signatures
        return self.moves + left.signatures + right.signatures

    @property
    def round_ticks(self) -> int:
        return self.round_s * TICKS_PER_SECOND

    @property
    def names(self) -> tuple[str, ...]:
        """The name of each row of the table. A command or a fighter's ``move`` is a row."""
        return (*CONDITIONS, *(move.name for move in self.every_move))

    @property
    def rows(self) -> dict[str, int]:
        """The row of each name."""
        return {name: row for row, name in enumerate(self.names)}

    def move_at(self, row: int) -> Move | None:
        """The move in a row, or ``None`` for a condition."""
        return self.every_move[row - FIRST_MOVE] if row >= FIRST_MOVE else None

    def moves_of(self, side: int) -> dict[int, Move]:
        """The moves that one side can use, by row. A signature stands where it replaces one."""
        own, rows = self.cast[side].signatures, self.rows
        moves = [next(filter(move.shares_an_input, own), move) for move in self.moves]
        return {rows[move.name]: move for move in (*moves, *own)}

    def with_character(self, side: int, character: Character) -> "Level":
        """This level with someone else on one side. A name in the move table keeps its meaning."""
        taken = {move.name for move in self.moves}
        other = self.cast[1 - side]
        if other.name != character.name:
            taken |= {move.name for move in other.signatures}
        own = tuple(move for move in character.signatures if move.name not in taken)
        chosen = Character(name=character.name, signatures=own)
        return self.model_copy(
            update={"cast": (chosen, other) if side == PLAYER else (other, chosen)}
        )


@cache
def usual_level() -> Level:
    """The shipped stage and moves, with Tide against Ember."""
    return load_level(FighterSettings(), None)


def is_usual(level: Level) -> bool:
    """Whether it has the shipped limits and moves, whatever its scenery and whoever fights."""
    free = {"title", "scenery", "cast"}
    return level.model_dump(exclude=free) == usual_level().model_dump(exclude=free)


def with_cast(level: Level, names: Sequence[str]) -> Level:
    """The level with Tide, Ember or a rival on each side, and nothing of whoever was there."""
    plain = tuple(Character(name=name) for name in names)
    level = level.model_copy(update={"cast": plain})
    for side, name in enumerate(names):
        if isinstance(rival := GAME.rival(name), FighterRival):
            level = level.with_character(side, _character_of(rival))
    return level


def with_rival(level: Level, rival: FighterRival) -> Level:
    """The level with that rival in Ember's place."""
    return level.with_character(OPPONENT, _character_of(rival))


def _character_of(rival: FighterRival) -> Character:
    return Character(name=rival.name, signatures=rival.signatures)


def action_title(level: Level, action: int) -> str:
    """A command in words. The search asks for nothing when it declines to cancel a move."""
    return title_of(level.names[action]) if action >= FIRST_MOVE else "Carry on"


def load_level(settings: FighterSettings, name: str | None) -> Level:
    """The named stage, or else the one in the settings, with its move table and the hero."""
    path = find_file(name or settings.stage, LEVELS / "fighter", "fighter level")
    stage = load_document(path, StageFile)
    beside = path.parent / stage.moves
    source = beside if beside.is_file() else stage.moves
    table = load_document(find_file(source, LEVELS / "fighter" / "moves", "move table"), MoveTable)
    level = Level(**stage.model_dump(exclude={"moves"}), moves=table.moves)
    return with_cast(level, (hero_name(GAME, settings.hero), EMBER.name))
