"""``options.yaml``: what has been changed in menus."""

import os
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from game.catalog import action_sets, load_settings
from game.core.config.settings import merge
from game.core.config.yaml_tree import read_tree
from game.core.errors import UserError
from game.core.files import disk, saving
from game.core.files.paths import OPTIONS_NAME, home
from game.shell.input.bindings import check_controls


def saved_options() -> list[Path]:
    """The file that the options screens write, if there is one yet."""
    path = home() / OPTIONS_NAME
    return [path] if os.path.isfile(path) else []  # noqa: PTH113


def options_problem() -> str:
    """Why the saved options cannot be used, or nothing if they can."""
    try:
        if files := saved_options():
            check_controls(load_settings(files).controls, action_sets())
    except UserError as error:
        return (
            f"Your saved options cannot be read, so the defaults are in use.\n\n{error}\n\n"
            f"Mend or delete {home() / OPTIONS_NAME}. If you change an option first, that file is "
            "kept under another name."
        )
    return ""


def save_options(changes: dict[str, Any]) -> None:
    path = home() / OPTIONS_NAME
    if options_problem():
        places = (path.with_stem(f"options-damaged-{copy}") for copy in count(1))
        with saving.explaining(path):
            disk.move(path, next(place for place in places if not place.exists()))
    before = read_tree(path).value if saved_options() else None
    text = yaml.safe_dump(merge(before or {}, changes), allow_unicode=True)
    saving.write_bytes(path, saving.OPTIONS, text.encode())
