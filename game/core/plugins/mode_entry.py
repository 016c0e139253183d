"""The entry with which a mode registers its screens, commands and records."""

import importlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pkgutil import resolve_name
from typing import Any

from game.core.config.actions import ActionSet


@dataclass(frozen=True)
class Mode:
    """Each part is named as ``module:attribute`` within the mode's package, and loads on first use.

    Attributes:
        about: One line for the home screen.
        screen: Takes the arcade, and gives the mode's first screen.
        commands: Takes argparse's subparsers, and adds the mode's commands.
        result_items: Takes a result screen, and gives rows to add to it.
        eraser: An ``Eraser`` (see ``store/deleting.py``), if it keeps several people in one file.
        checker: Takes a backup's rows, and says what is wrong with the mode's own, if anything.
        papers: For each paper that it reproduces, the function that does so.
        on_launch: Takes the arcade as the launcher opens, and may put a screen of its own on top.
        restriction: Takes the records, and gives any ``Restriction`` on the arcade's games.
        controls: Its own keys and buttons, if it has any.
    """

    name: str
    title: str
    about: str
    screen: str
    commands: str
    result_items: str = ""
    eraser: str = ""
    checker: str = ""
    papers: Mapping[str, str] = field(default_factory=dict)
    on_launch: str = ""
    restriction: str = ""
    controls: ActionSet | None = None

    def load(self, part: str) -> Any:
        return resolve_name(f"game.modes.{self.name}.{part}")


@cache
def all_modes() -> tuple[Mode, ...]:
    names = importlib.import_module("game.modes").NAMES
    return tuple(resolve_name(f"game.modes.{name}.entry:MODE") for name in names)
