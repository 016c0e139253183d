"""Rivals: named opponents who never adapt. Each is one file, ``levels/GAME/rivals/NAME.yaml``."""

from pydantic import Field

from game.core.config.documents import Document, load_document
from game.core.files.disk import visible_files
from game.core.files.paths import LEVELS


class Rival(Document):
    """What every rival's file holds. A game's subclass adds ``play``, and perhaps ``look``.

    Its portrait is ``assets/GAME/rivals/NAME.svg``, which is square.
    """

    name: str = Field(pattern="^[a-z]+$")
    """In lower case, as --rival takes it. Profiles keep beaten rivals by this name."""
    line: str
    """What it says before a match."""
    style: str
    """How it plays, in a few words."""
    counter: str
    """How to beat it, in a sentence."""
    strength: float = Field(ge=0, le=1)
    """On the scale of the fixed engine. With its way of playing, it is about as hard as that."""

    @property
    def title(self) -> str:
        return self.name.title()


def load_rivals(game: str, model: type[Rival]) -> tuple[Rival, ...]:
    """A game's ladder of rivals, from the weakest to the boss."""
    files = visible_files(LEVELS / game / "rivals", ".yaml")
    rivals = [load_document(file, model) for file in files]
    return tuple(sorted(rivals, key=lambda rival: rival.strength))
