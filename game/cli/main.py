"""The entry point. Commands import what they need when they run, so that start-up stays quick."""

import argparse
import io
import multiprocessing
import os
import signal
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress

from game import __version__
from game.cli import comparing, experiments, playing, records, simulating
from game.core.errors import UserError
from game.core.modes import all_modes

BAD_INPUT = 2
INTERRUPTED = 130
TERMINATED = 128 + signal.SIGTERM


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="evenmatch",
        description="Four games that fit themselves to you. With no command, opens the launcher.",
    )
    parser.add_argument("--version", action="version", version=f"evenmatch {__version__}")
    playing.add_launcher(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (playing, simulating, comparing, experiments, records):
        module.add_commands(commands)
    for mode in all_modes():
        mode.load(mode.commands)(commands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()  # in a bundle, a worker starts here too
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Files are always UTF-8. A console may lack a symbol in a table.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    options = build_parser().parse_args(arguments)
    usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))  # so that it clears up
    try:
        try:
            options.run(options)
        finally:
            sys.stdout.flush()
    except UserError as error:
        return _fail(options, str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.filename is None:  # standard output, which would fail again on leaving
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            what = f"use {error.filename}" if error.filename else "print the results"
            return _fail(options, f"Cannot {what}: {error.strerror or error}.")
    except Exception as error:
        _tell_in_a_window(options, f"This is a fault in Evenmatch. {error!r}")
        raise
    finally:
        signal.signal(signal.SIGTERM, usual)
    return 0


def _fail(options: argparse.Namespace, message: str) -> int:
    print(f"evenmatch: {message}", file=sys.stderr, flush=True)
    _tell_in_a_window(options, message)
    return BAD_INPUT


def _tell_in_a_window(options: argparse.Namespace, message: str) -> None:
    """For whoever started from a shortcut, and so sees nothing that is printed."""
    if options.run is playing.launch or (_opens_a_window(options) and not _is_heard()):
        from game.shell.last_word import show_failure

        show_failure(message)


def _opens_a_window(options: argparse.Namespace) -> bool:
    return "seats_a_person" in options and not getattr(options, "player", None)


def _is_heard() -> bool:
    """Whether standard error goes to a terminal or to another program."""
    with suppress(OSError):
        return sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
    return True
