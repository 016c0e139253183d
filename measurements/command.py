"""``python -m measurements`` lists the tables, and ``python -m measurements TABLE`` prints one."""

import argparse
import inspect
import os
import sys
from collections.abc import Sequence

from game.core.errors import UserError
from measurements.catalog import TABLES

USAGE = "python -m measurements TABLE [GAME] prints one table. Add --help for its options."
BAD_INPUT = 2


def main(arguments: Sequence[str]) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if not arguments or arguments[0] in ("-h", "--help"):
        _list_tables()
        return 0
    name, *words = arguments
    try:
        if name not in TABLES:
            raise UserError(f"There is no table called '{name}'. With no name, all are listed.")
        _run(name, words)
    except UserError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    return 0


def parser_for(name: str) -> argparse.ArgumentParser:
    """A table's command line, made from its function's parameters."""
    table = TABLES[name]
    function = table.load()
    parser = argparse.ArgumentParser(f"python -m measurements {name}", description=function.__doc__)
    for key, parameter in inspect.signature(function).parameters.items():
        if key == "game":
            parser.add_argument(key, nargs="?", choices=table.games, help="default: each in turn")
            continue
        usual = None if parameter.default is None else f"default {parameter.default}"
        option = parser.add_argument(f"--{key}", default=parameter.default, help=usual)
        if parameter.annotation in (int, int | None):
            option.type = int if key == "seed" else _count
    return parser


def _list_tables() -> None:
    print(USAGE, end="\n\n")
    for name, table in TABLES.items():
        words = f"{name} [GAME]" if table.games else name
        summary = (table.load().__doc__ or "").splitlines()[0]
        print(f"{words:19} {summary}")


def _run(name: str, words: Sequence[str]) -> None:
    table, options = TABLES[name], vars(parser_for(name).parse_args(words))
    if not table.games or options["game"]:
        table.load()(**options)
        return
    for game in table.games:
        print(f"{game}\n")
        table.load()(**options | {"game": game})


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1, not {text}")
    return int(text)
