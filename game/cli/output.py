"""Saving results, and printing them whether or not that works."""

import argparse
import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from game.core.errors import UserError
from game.core.files.csv_file import Rows, write_csv
from game.core.files.saving import Kind

RESULTS = Path("results")  # where a command writes its folder, unless it is given --out


def save_then_print(
    options: argparse.Namespace,
    as_csv: tuple[Kind, Rows],
    as_json: object,
    print_words: Callable[[], object],
    *saves: Callable[[], object],
) -> None:
    """Try every save and ``--csv``, and print words or ``--json``, whichever of these fails."""
    if options.csv:
        saves += (partial(write_csv, options.csv, *as_csv),)
    problems = []
    for save in saves:
        try:
            save()
        except UserError as error:
            problems.append(str(error))
    try:
        if options.json:
            print_json(as_json)
        else:
            print_words()
    finally:
        if problems:
            raise UserError("\n".join(problems))


def warn(words: str) -> None:
    """Say something on standard error, unless there is nothing to say."""
    if words:
        print(f"evenmatch: {words}", file=sys.stderr, flush=True)


def print_json(value: Any) -> None:
    """Print one JSON value, with arrays as lists, and ``null`` for what is not finite."""
    plain = to_jsonable_python(value, fallback=lambda other: other.tolist(), inf_nan_mode="null")
    print(json.dumps(plain))
