"""Results on standard output, as JSON or as a table."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from game.core.csv_file import Rows, write_csv
from game.core.errors import UserError
from game.core.saving import Kind

# A table sent to a file or a pipe is not squeezed to a terminal's width.
PIPE_WIDTH = 160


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
    """What ``--csv`` asks for."""
    return [partial(write_csv, path, kind, rows)] if path else []


def print_json(value: Any) -> None:
    plain = to_jsonable_python(value, fallback=lambda other: other.tolist(), inf_nan_mode="null")
    print(json.dumps(plain))


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(*header, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*map(_cell, row))
    print(title)
    Console(
        markup=False,
        emoji=False,
        highlight=False,
        width=None if sys.stdout.isatty() else PIPE_WIDTH,
    ).print(table)


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}"
    if isinstance(value, list | tuple):
        return ", ".join(map(_cell, value))
    return "" if value is None else str(value)
