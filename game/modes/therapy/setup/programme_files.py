"""The programmes that a therapist has made, as ordinary files in the data folder."""

import os
from pathlib import Path

import yaml

from game.core.config.yaml_tree import plain_key
from game.core.files import saving
from game.core.files.disk import visible_files
from game.core.files.numbering import numbered
from game.core.files.paths import home, real
from game.modes.therapy.setup.programme import Programme, load_programme, shipped_programmes
from game.store.programmes import FOLDER, adopt, own_file, stem_for

HEADER = "# A programme from Evenmatch's editor, which replaces this file when it saves it again.\n"
PROGRAMME = saving.Kind("a programme", lambda path: saving.head(path).startswith(HEADER.encode()))


def load_named(name: str) -> Programme:
    """A programme by the name that a set-up has for it."""
    return load_programme(own_file(home(), name) if name.startswith(FOLDER) else name)


def lasting_name(name: str, root: Path) -> str:
    """The name for a set-up to keep. A file from elsewhere is copied into the data folder."""
    path = Path(name)
    if plain_key(name) in map(plain_key, shipped_programmes()) or not path.is_file():
        return name
    if real(path).parent == real(root / FOLDER):
        return FOLDER + path.name
    return adopt(root, path.name, path.read_bytes())


def programme_names(*also: str | None) -> list[str]:
    """The shipped programmes, and then the therapist's own."""
    own = [FOLDER + path.name for path in visible_files(home() / FOLDER, ".yaml")]
    return list(dict.fromkeys(filter(None, (*shipped_programmes(), *own, *also))))


def shown_name(name: str) -> str:
    words = Path(name).stem.replace("-", " ")
    return words[:1].upper() + words[1:]


def is_editable(name: str) -> bool:
    """Whether the editor wrote it. A shipped one, or one written by hand, is only ever copied."""
    path = own_file(home(), name)
    ours = name.startswith(FOLDER) and path.is_file()
    return ours and bool(PROGRAMME.wrote and PROGRAMME.wrote(path))


def save_programme(programme: Programme, name: str | None = None) -> str:
    """Write a programme and return its name. With none given, one is made from its title."""
    if name is None:
        stems = numbered(stem_for(programme.title))
        names = (
            f"{FOLDER}{each}.yaml" for each in stems if each.lower() not in shipped_programmes()
        )
        name = next(each for each in names if not os.path.lexists(own_file(home(), each)))
    values = programme.model_dump(mode="json", exclude_none=True)
    text = yaml.safe_dump(values, allow_unicode=True, sort_keys=False)
    saving.write_bytes(own_file(home(), name), PROGRAMME, (HEADER + text).encode())
    return name
