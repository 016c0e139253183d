"""The entry point. Commands import what they need when they run, so that start-up stays quick."""

import argparse
import errno
import io
import multiprocessing
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from game import __version__
from game.cli import (
    benchmarking,
    comparing,
    listing_settings,
    playing,
    records,
    reproducing,
    simulating,
    unseen_failures,
)
from game.cli.output import warn
from game.core.errors import UserError, file_trouble
from game.core.plugins.mode_entry import all_modes

# In the order of --help. The modes add theirs after these.
COMMAND_MODULES = (
    playing,
    simulating,
    comparing,
    reproducing,
    benchmarking,
    listing_settings,
    records,
)
# Exit codes, as argparse and the shells have them.
BAD_INPUT = 2
INTERRUPTED = 128 + signal.SIGINT
TERMINATED = 128 + signal.SIGTERM
READER_HAS_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def build_parser() -> argparse.ArgumentParser:
    """The parser of every command, the modes' included."""
    parser = unseen_failures.Parser(
        prog="evenmatch",
        description="Four games that fit themselves to you. With no command, opens the launcher.",
    )
    parser.add_argument("--version", action="version", version=f"evenmatch {__version__}")
    playing.add_launcher(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in COMMAND_MODULES:
        module.add_commands(commands)
    for mode in all_modes():
        mode.load(mode.commands)(commands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit code."""
    multiprocessing.freeze_support()  # in a bundle, a worker starts here too
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes are always UTF-8. A console may lack a symbol in a table.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    options = _parse(sys.argv[1:] if arguments is None else arguments)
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
        if error.filename is not None or _can_still_print():
            return _fail(options, str(file_trouble(error)))
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or leaving would fail too
        if error.errno not in READER_HAS_GONE:
            return _fail(options, f"Cannot print the results: {error.strerror or error}.")
    except Exception as error:
        _tell_in_a_window(options, f"This is a fault in Evenmatch. {error!r}")
        raise
    finally:
        signal.signal(signal.SIGTERM, usual)
    return 0


def _can_still_print() -> bool:
    try:
        print(flush=True)
    except OSError:
        return False
    return True


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = build_parser()
    try:
        options, unknown = parser.parse_known_args(arguments)
    except unseen_failures.BadOption as bad:
        has_a_window = bad.parser is parser or bool(bad.parser.get_default("seats_a_person"))
        _refuse(bad.parser, str(bad), has_a_window, arguments)
    if unknown:
        has_a_window = options.run is playing.launch or "seats_a_person" in options
        _refuse(parser, f"unrecognized arguments: {' '.join(unknown)}", has_a_window, arguments)
    return options


def _refuse(
    parser: argparse.ArgumentParser, message: str, has_a_window: bool, arguments: Sequence[str]
) -> NoReturn:
    """Exit as argparse would, but also tell someone who started from a shortcut."""
    print(f"{parser.format_usage()}{parser.prog}: error: {message}", file=sys.stderr, flush=True)
    words = f"It was started with an option that it cannot use.\n\n{message}"
    in_a_script = "--player" in arguments or unseen_failures.is_logged()
    unseen_failures.tell_in_a_window(words, has_a_window and not in_a_script)
    sys.exit(BAD_INPUT)


def _fail(options: argparse.Namespace, message: str) -> int:
    warn(message)
    _tell_in_a_window(options, message)
    return BAD_INPUT


def _tell_in_a_window(options: argparse.Namespace, message: str) -> None:
    if options.run is playing.launch:
        unseen_failures.show_in_a_window(message)
    else:
        simulated = getattr(options, "player", None)
        unseen_failures.tell_in_a_window(message, "seats_a_person" in options and not simulated)
