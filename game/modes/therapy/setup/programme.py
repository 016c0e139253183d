"""Programmes: the blocks and rests of a session."""

from pathlib import Path
from typing import Literal, Self

from pydantic import Field, field_validator, model_validator

from game.core.config.documents import Document, find_file, load_document, validate
from game.core.config.yaml_tree import Tree
from game.core.files.disk import visible_files
from game.core.files.paths import LEVELS
from game.mole.level import checked_holes
from game.mole.settings import LARGEST_GRID, LEAST_SIDE_SHARE, MOST_SIDE_SHARE

PROGRAMMES = LEVELS / "programmes"
WARM_UP, ASSESSMENT, TRAINING = "warm_up", "assessment", "training"
# The bounds and usual values of a programme are judgements.
MOST_BLOCKS, LONGEST_TITLE = 30, 40
LOWEST_HIT_RATE, HIGHEST_HIT_RATE = 0.3, 0.95
LONGEST_REST_S, MOST_MINUTES = 600, 120
MOST_WEEKLY, MOST_DAILY = 21, 6  # sessions
USUAL_DEADLINE_S, USUAL_MINUTES = 8.0, 3.0
FIRST_VISIT, STANDARD, TRAINING_ONLY = "first-visit", "standard", "practice"


class Block(Document):
    kind: Literal["warm_up", "assessment", "training"]
    """Warm-ups and assessments go out and back from the centre. Training adapts."""
    minutes: float | None = Field(None, gt=0, le=MOST_MINUTES)
    """The length of a training block."""
    reaches: int | None = Field(None, ge=1, le=400)
    """The length of a warm-up or assessment, rounded up to give each direction the same number."""
    deadline_s: float | None = Field(None, ge=1, le=60)
    """The time allowed for each reach of a warm-up or assessment."""
    rest_s: float | None = Field(None, ge=0, le=LONGEST_REST_S)
    """The rest after this block, in place of the programme's."""

    @model_validator(mode="after")
    def _has_the_keys_of_its_kind(self) -> Self:
        if self.kind == TRAINING and (not self.minutes or self.reaches or self.deadline_s):
            raise ValueError("a training block needs minutes, and takes no reaches or deadline_s")
        if self.kind != TRAINING and (not self.reaches or self.minutes):
            raise ValueError(f"a block of kind {self.kind} needs reaches, and takes no minutes")
        return self

    @property
    def title(self) -> str:
        return self.kind.replace("_", "-").capitalize()


class Programme(Document):
    title: str = Field(min_length=1, max_length=LONGEST_TITLE)
    """Its name in menus and records."""
    about: str = Field("", max_length=300)
    """Whom it suits."""
    engine: Literal["adaptive", "staircase", "evolution", "fixed"] = "adaptive"
    """What places and times the targets in training."""
    hit_rate: float = Field(0.75, ge=LOWEST_HIT_RATE, le=HIGHEST_HIT_RATE)
    """The share of hits that adaptive and staircase aim for."""
    strength: float = Field(0.3, ge=0, le=1)
    """The pace of the engine called fixed."""
    rest_s: float = Field(30, ge=0, le=LONGEST_REST_S)
    """The rest between blocks."""
    side: Literal["none", "left", "right"] | None = None
    """The side that training is weighted towards, in place of the participant's own setting."""
    side_share: float | None = Field(None, ge=LEAST_SIDE_SHARE, le=MOST_SIDE_SHARE)
    """The share of training's targets on that side."""
    holes: tuple[str, ...] = Field((), max_length=LARGEST_GRID)
    """The holes that training uses: a row of o (used) and . (unused) for each row of the board."""
    blocks: tuple[Block, ...] = Field(min_length=1, max_length=MOST_BLOCKS)

    @field_validator("holes")
    @classmethod
    def _is_a_board(cls, rows: tuple[str, ...]) -> tuple[str, ...]:
        rows = checked_holes(rows)
        if rows and (len(rows) != len(rows[0]) or len(rows) % 2 == 0):
            raise ValueError("a session's board is square, with 3, 5, 7 or 9 rows")
        return rows

    def without_reaching(self) -> "Programme":
        """The programme for switch play, in which there is no reach to warm up for or assess."""
        blocks = tuple(block for block in self.blocks if block.kind == TRAINING)
        alone = Block(kind="training", minutes=USUAL_MINUTES)
        return self.model_copy(update={"blocks": blocks or (alone,)})

    @property
    def training_minutes(self) -> float:
        return sum(block.minutes or 0 for block in self.blocks)

    def rest_after(self, block: Block) -> float:
        return self.rest_s if block.rest_s is None else block.rest_s

    def adjusted(
        self, minutes: float | None, rest_s: float | None, hit_rate: float | None
    ) -> "Programme":
        """A copy with another total of training, rest or hit rate. Assessments are untouched."""
        values = self.model_dump()
        if rest_s is not None:
            values["rest_s"] = rest_s
        if hit_rate is not None:
            values["hit_rate"] = hit_rate
        for block in values["blocks"]:
            if minutes is not None and block["minutes"]:
                block["minutes"] = block["minutes"] / self.training_minutes * minutes
        return validate(Programme, values, [Tree(f"the programme {self.title}", values)])


def load_programme(name: str | Path) -> Programme:
    """The shipped programme of that name, or the one at that path."""
    return load_document(find_file(name, PROGRAMMES, "programme"), Programme)


def shipped_programmes() -> list[str]:
    return sorted((path.stem for path in visible_files(PROGRAMMES, ".yaml")), reverse=True)
