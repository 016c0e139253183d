"""Rivals: named opponents who never adapt. Each is one file, ``levels/GAME/rivals/NAME.yaml``."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field

from game.core.config.documents import Document, load_document
from game.core.errors import UserError
from game.core.files.disk import visible_files
from game.core.files.paths import LEVELS


class Rival(Document):
    """What every rival's file holds. A game's subclass adds ``play``, and perhaps ``look``.

    Its portrait is ``assets/GAME/rivals/NAME.svg``, which is square.
    """

    name: str = Field(pattern="^[a-z]+$")
    """The file's name, in lower case, as --rival takes it. Profiles store it."""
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
    for file, rival in zip(files, rivals, strict=True):
        if rival.name != file.stem:  # or two files could give one name
            raise UserError(f"{file}: name is '{rival.name}', but it must be the file's own name.")
    return tuple(sorted(rivals, key=lambda rival: rival.strength))


def progress_key(game: str) -> str:
    """The key among a profile's preferences under which it keeps how far it has come in a game."""
    return f"{game}.progress"


def beaten_rivals(
    game: str, rivals: Sequence[Rival], preferences: Mapping[str, Any]
) -> list[Rival]:
    """Those of a game's rivals whom the profile with these preferences has beaten."""
    names = preferences.get(progress_key(game), {}).get("beaten", ())
    return [rival for rival in rivals if rival.name in names]
