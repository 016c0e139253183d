"""A list of a profile's files that were saved in the data folder but outside its own folder.

Deleting the profile removes them too, unless they have since been replaced by something else.
"""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.core.paths import writing

LIST_NAME = "saved-elsewhere.json"


def note_saved(root: Path, own: Path, paths: Iterable[Path]) -> None:
    """Add those of ``paths`` that lie in the data folder ``root`` to the list in ``own``."""
    root, own = root.resolve(), own.resolve()
    strays = {
        path.relative_to(root).as_posix(): _digest(path)
        for path in map(Path.resolve, paths)
        if path.is_relative_to(root) and not path.is_relative_to(own)
    }
    if strays:
        with writing(own / LIST_NAME) as scratch:
            scratch.write_text(json.dumps({**_listed(own), **strays}), encoding="utf-8")


def remove_saved(root: Path, own: Path) -> None:
    """Remove the listed files, and any folders that this leaves empty."""
    for name, digest in _listed(own).items():
        path = root / name
        if path.is_file() and _digest(path) == digest:
            path.unlink()
            for folder in Path(name).parents[:-1]:
                with suppress(OSError):  # it holds something else
                    (root / folder).rmdir()


def _listed(own: Path) -> dict[str, str]:
    path = own / LIST_NAME
    return dict(json.loads(path.read_bytes())) if path.is_file() else {}


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
