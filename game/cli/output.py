"""Saving results, and printing them whether or not that works."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from game.core.errors import UserError
from game.core.files.csv_file import Rows, write_csv
from game.core.files.saving import Kind

RESULTS = Path("results")  # where a command writes its folder, unless it is given --out


def save_then_print(saves: Iterable[Callable[[], object]], show: Callable[[], object]) -> None:
    """Try every save and print the results, whichever of these fails."""
    problems = []
    for save in saves:
        try:
            save()
        except UserError as error:
            problems.append(str(error))
    try:
        show()
    finally:
        if problems:
            raise UserError("\n".join(problems))


def csv_saves(path: Path | None, kind: Kind, rows: Rows) -> list[Callable[[], object]]:
    """The saves that ``--csv`` asks for: one, or none if it was not given."""
    return [partial(write_csv, path, kind, rows)] if path else []


def print_json(value: Any) -> None:
    """Print one JSON value, with arrays as lists, and ``null`` for what is not finite."""
    plain = to_jsonable_python(value, fallback=lambda other: other.tolist(), inf_nan_mode="null")
    print(json.dumps(plain))
