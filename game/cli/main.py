"""The entry point. Commands import what they need when they run, so that start-up stays quick."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from game import __version__
from game.cli import experiments, playing, research, simulating, therapy
from game.core.errors import UserError

BAD_INPUT = 2
INTERRUPTED = 130


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="evenmatch",
        description="Four games that fit themselves to you. With no command, opens the launcher.",
    )
    parser.add_argument("--version", action="version", version=f"evenmatch {__version__}")
    playing.add_launcher(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (playing, simulating, therapy, experiments, research):
        module.add_commands(commands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Files are always UTF-8. A console may lack a symbol in a table.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    options = build_parser().parse_args(arguments)
    try:
        options.run(options)
        sys.stdout.flush()
    except UserError as error:
        print(f"evenmatch: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
