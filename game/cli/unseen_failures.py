"""Showing a failure in a window, for whoever started from a shortcut and sees nothing printed."""

import argparse
import os
import stat
import sys
from contextlib import suppress
from typing import NoReturn


class BadOption(Exception):
    """The command line cannot be read. ``parser`` is that of the command that refused it."""

    def __init__(self, parser: argparse.ArgumentParser, message: str) -> None:
        super().__init__(message)
        self.parser = parser


class Parser(argparse.ArgumentParser):
    """A parser that raises ``BadOption`` where argparse would print and exit."""

    def error(self, message: str) -> NoReturn:
        raise BadOption(self, message)


def tell_in_a_window(message: str, for_a_person: bool) -> None:
    """Show a failure in a window, if nobody could have read it where it was printed.

    A window would hold up a script, so one gets it only when there is no console at all.
    """
    if _has_no_console() or (for_a_person and not _is_read()):
        show_in_a_window(message)


def show_in_a_window(message: str) -> None:
    from game.shell.window.failure_window import show_failure

    show_failure(message)


def _has_no_console() -> bool:
    """Whether there is no standard error at all, as in the bundle's Evenmatch.exe."""
    return sys.__stderr__ is None


def is_logged() -> bool:
    """Whether standard error goes to a file."""
    with suppress(OSError):
        return stat.S_ISREG(os.fstat(sys.stderr.fileno()).st_mode)
    return False


def _is_read() -> bool:
    """Whether standard error goes to a terminal or to another program."""
    try:
        descriptor = sys.stderr.fileno()
    except OSError:  # a program has put a stream of its own there
        return True
    # isatty would not do, since Windows calls NUL a terminal. It sizes only the standard three.
    with suppress(OSError, ValueError):
        os.get_terminal_size(descriptor)
        return True
    return stat.S_ISFIFO(os.fstat(descriptor).st_mode)
