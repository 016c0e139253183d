"""Letting go of the opponents' old tuning in a copy of an earlier release's ``settings.yaml``."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from game.core.config.settings import lookup
from game.core.config.yaml_tree import Tree, plain_key, read_tree

RELEASED = Path(__file__).with_name("released_tuning.yaml")
# One value that equals an old default may have been chosen. This many in a section were copied.
COPIED_FROM = 2


def drop_old_tuning(tree: Tree, today: BaseModel) -> list[str]:
    """Take each copied default out of ``tree``, so that today's applies. Edited values stay.

    Returns the keys whose value this changes.
    """
    changed = []
    for name, releases in _released().items():
        given, now = _section(tree.value, name), lookup(today, name)[0].model_dump()
        # The section is a copy of whichever defaults it is most like, and today's win a tie.
        copied = max((list(_equal(given, each)) for each in (now, *releases.values())), key=len)
        if len(copied) >= COPIED_FROM:
            current = set(_equal(given, now))
            for key in copied:
                if key not in current:
                    del given[key]
                    changed.append(f"{name}.{plain_key(key)}")
    return changed


@cache
def _released() -> dict[str, dict[str, dict[str, str]]]:
    """The defaults of earlier releases, by section and then by release."""
    return dict(read_tree(RELEASED).value)


def _section(value: Any, name: str) -> dict[str, Any]:
    for part in name.split("."):
        entries = value.items() if isinstance(value, dict) else ()
        value = next((inner for key, inner in entries if plain_key(key) == part), None)
    return value if isinstance(value, dict) else {}


def _equal(given: dict[str, Any], defaults: dict[str, Any]) -> Iterator[str]:
    """The given keys whose values are those defaults."""
    for key, value in given.items():
        with suppress(KeyError, ValueError):  # validation will say what is wrong with it
            if float(str(value).replace(",", ".")) == float(defaults[plain_key(key)]):
                yield key
