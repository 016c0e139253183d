"""The programmes that a therapist has made, as ordinary files in the data folder."""

import os
import re
from itertools import count
from pathlib import Path

import yaml

from game.core import saving
from game.core.paths import home, real
from game.modes.therapy.programme import Programme, shipped_programmes

HEADER = "# A programme from Evenmatch's editor, which replaces this file when it saves it again.\n"
PROGRAMME = saving.Kind("a programme", lambda path: saving.head(path).startswith(HEADER.encode()))


def own_folder() -> Path:
    return home() / "programmes"


def programme_names(*also: str | None) -> list[str]:
    """The shipped programmes by name, and then the therapist's own by path."""
    own = sorted(str(path) for path in own_folder().glob("[!.]*.yaml"))
    return list(dict.fromkeys(filter(None, (*shipped_programmes(), *own, *also))))


def shown_name(name: str) -> str:
    words = Path(name).stem.replace("-", " ")
    return words[:1].upper() + words[1:]


def is_editable(name: str) -> bool:
    """Whether the editor wrote it. A shipped one, or one written by hand, is only ever copied."""
    path = Path(name)
    ours = real(path).parent == real(own_folder()) and path.is_file()
    return ours and bool(PROGRAMME.wrote and PROGRAMME.wrote(path))


def save_programme(programme: Programme, path: Path | None = None) -> Path:
    """With no ``path``, under a name from its title that no other programme has."""
    if path is None:
        stem = re.sub(r"\W+", "-", programme.title).strip("-") or "programme"
        stems = (stem + f"-{copy}" * (copy > 1) for copy in count(1))
        paths = (own_folder() / f"{s}.yaml" for s in stems if s.lower() not in shipped_programmes())
        path = next(each for each in paths if not os.path.lexists(each))
    values = programme.model_dump(mode="json", exclude_none=True)
    text = yaml.safe_dump(values, allow_unicode=True, sort_keys=False)
    saving.write_bytes(path, PROGRAMME, (HEADER + text).encode())
    return path
