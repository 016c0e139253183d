"""Study designs, as written in ``levels/studies``, and the balanced orders that they use."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, field_validator

from game.core.config.documents import Document, find_file, load_document
from game.core.config.settings import assignment, resolve
from game.core.errors import UserError
from game.core.files.disk import visible_files
from game.core.files.paths import LEVELS, home
from game.core.plugins.names import choose
from game.fighter.entry import GAME
from game.modes.research.questionnaires import (
    FOR_RATING,
    Line,
    Question,
    Questionnaire,
    load_questionnaire,
)

SHIPPED = LEVELS / "studies"
DEFAULT = "moon"
MAX_ENGINES, MAX_SESSIONS = 8, 4  # a judgement of what a participant can sit through
OVERALL = Question(text="Overall, this opponent gave me a good experience.", scale="overall")


class _Plan(Document):
    """All of a study but its questionnaire."""

    name: Line = Field(max_length=30)
    """Results are filed under it, and participants see it."""
    engines: tuple[str, ...] = Field(min_length=2, max_length=MAX_ENGINES)
    """The first is the baseline, with which each of the others is compared."""
    sessions: int = Field(2, ge=1, le=MAX_SESSIONS)
    """Times that each participant meets every engine."""
    rounds: int = Field(1, ge=1, le=5)
    """Rounds against an engine before each questionnaire."""
    break_minutes: int = Field(10, ge=0, le=120)
    """The rest that is suggested between sessions."""
    strength: float = Field(0.5, ge=0, le=1)
    """For the engine called fixed."""
    set: tuple[Annotated[str, Field(max_length=1000)], ...] = Field((), max_length=20)
    """Settings of the fighter, each as key.path=value without the game's name."""

    @field_validator("engines")
    @classmethod
    def _are_built_in(cls, engines: tuple[str, ...]) -> tuple[str, ...]:
        names = [each.name for each in GAME.engines]
        try:
            known = tuple(choose(engine, names, "engine") for engine in engines)
        except UserError as error:
            raise ValueError(str(error)) from None
        if len(set(known)) < len(known):
            raise ValueError("name each engine once")
        return known


class _DesignFile(_Plan):
    questionnaire: str = Field(FOR_RATING, min_length=1, max_length=200)
    """A shipped questionnaire, or the path of one from this file's folder."""


class Design(_Plan):
    """A study together with its questionnaire."""

    questionnaire: Questionnaire

    def differences(self, other: "Design") -> list[str]:
        """The keys in which two designs differ."""
        return [key for key, value in self if value != getattr(other, key)]

    @property
    def matches(self) -> int:
        return self.sessions * len(self.engines)

    @property
    def rows(self) -> int:
        return len(latin_square(len(self.engines)))

    def order(self, row: int, session: int) -> list[str]:
        """The engines as a participant meets them. Each session takes their square's next row."""
        size = len(self.engines)
        square, place = divmod(row, size)
        shifted = square * size + (place + session) % size
        return [self.engines[index] for index in latin_square(size)[shifted]]

    def settings(self) -> Any:
        """The fighter's defaults with the study's changes, so that every computer plays alike."""
        return resolve(GAME.settings, [assignment(each) for each in self.set])


def latin_square(size: int) -> list[list[int]]:
    """Williams' design: each number is in each place, and follows each other, equally often.

    An odd size needs a second square, the mirror of the first.
    """
    # The first row is 0, 1, -1, 2, -2 and so on, counted round the circle.
    first = [(place + 1) // 2 if place % 2 else -(place // 2) for place in range(size)]
    square = [[(number + row) % size for number in first] for row in range(size)]
    if size % 2:
        square += [row[::-1] for row in square]
    return square


def design_files() -> Iterable[Path]:
    """A researcher's own designs, and then the shipped ones."""
    for folder in (home() / "studies", SHIPPED):
        yield from visible_files(folder, ".yaml")


def load_design(name: str | Path) -> Design:
    """The study of that name or path. Its questionnaire gains an overall item if it has none."""
    own = home() / "studies" / f"{name}.yaml"
    path = own if own.is_file() else find_file(name, SHIPPED, "study")
    written = load_document(path, _DesignFile)
    beside = path.parent / written.questionnaire
    asked = load_questionnaire(str(beside) if beside.is_file() else written.questionnaire)
    if OVERALL.scale not in asked.scales:
        items = (*(item for item in asked.items if item.text != OVERALL.text), OVERALL)
        asked = asked.model_copy(update={"items": items})
    design = Design(**{**dict(written), "questionnaire": asked})
    try:
        design.settings()
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    return design
