"""Guided lessons, as written in ``levels/lessons``. Texts are limited to what fits a page."""

from typing import Literal, Self

from pydantic import Field, model_validator

from game.catalog import find_game
from game.core.config.documents import Document, Fault
from game.core.config.yaml_tree import Location
from game.core.errors import UserError
from game.core.plugins.names import engine_name, style_and_skill

DiagramName = Literal["search", "playout", "script", "switch", "generation"]
UNDER_A_DIAGRAM = 180  # letters, which make two lines


class Demonstration(Document):
    """A match for the class to watch."""

    engine: str
    """A built-in engine. A lesson never runs code from a file."""
    player: str
    beside: str | None = None
    """A second engine, shown side by side on the same seed and player."""
    seed: int = 0
    level: str | None = None
    target: float | None = Field(None, ge=0.05, le=0.95)
    set: list[str] = Field(default_factory=list)
    """Settings of the lesson's game, each as key.path=value without the game's name."""
    skip_rounds: int = Field(0, ge=0, le=500)
    """Rounds to hurry through before the class starts watching."""
    rounds: int | None = Field(None, ge=1, le=500)
    """Rounds to watch before it pauses for the class to look. Unless given, one match's worth."""
    speed: float = Field(1, ge=0.1, le=32)
    page: int = Field(1, ge=1, le=9)
    """The overlay page to open on."""
    watch_for: str = Field(max_length=130)
    """What to look at, shown above the match."""

    @model_validator(mode="after")
    def _runs_no_outside_code(self) -> Self:
        if any(".py" in (name or "").lower() for name in (self.engine, self.player, self.beside)):
            raise ValueError("a lesson can name only built-in engines and players")
        return self


class Answer(Document):
    text: str = Field(max_length=48)
    right: bool = False
    because: str = Field(max_length=260)

    @property
    def reply(self) -> str:
        """What the class is told when it picks this answer."""
        return f"{'Yes' if self.right else 'Not quite'}. {self.because}"


class Step(Document):
    """A page of text, which may show a diagram, put a question or lead to a demonstration."""

    kind: Literal["scene", "method", "question", "working", "failing", "summary"]
    title: str = Field(max_length=44)
    text: str = Field(max_length=520)
    answers: list[Answer] = Field(default_factory=list, max_length=4)
    show: Demonstration | None = None
    diagram: DiagramName | None = None
    """A picture of a paper's method, which fills the page above the text."""

    @model_validator(mode="after")
    def _leaves_room_for_its_diagram(self) -> Self:
        if self.diagram and self.answers:
            raise ValueError("a page with a diagram has no room for answers: put them on the next")
        if self.diagram and len(self.text) > UNDER_A_DIAGRAM:
            raise ValueError(f"the text under a diagram can have {UNDER_A_DIAGRAM} letters at most")
        return self


class Lesson(Document):
    title: str = Field(max_length=44)
    paper: str
    """A short citation."""
    game: str
    summary: str = Field(max_length=200)
    steps: list[Step] = Field(min_length=1, max_length=30)

    @model_validator(mode="after")
    def _names_what_its_game_has(self) -> Self:
        """So that a slip is found when the lesson is listed, and not in front of a class."""
        place = "game"
        at: Location = ("game",)
        try:
            game = find_game(self.game)
            for index, step in enumerate(self.steps):
                if show := step.show:
                    place, at = f"the page '{step.title}'", ("steps", index, "show")
                    style_and_skill(game, show.player)
                    for engine in filter(None, (show.engine, show.beside)):
                        engine_name(game, engine)
        except UserError as error:
            raise Fault(f"{place}: {error}", *at) from None
        return self
