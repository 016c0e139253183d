"""Killing each operation of the store at every call that changes the disk, SQLite's among them."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count

from game.core.plugins.names import choose
from measurements.printing import show
from measurements.scratch import CHECKOUT, scratch_home
from tests.store.kills import OPERATIONS, STATES, survey

CALLS = "write pwrite64 fsync fdatasync ftruncate rename renameat renameat2 unlink unlinkat linkat"


def store_kills_table(operation: str | None = None) -> None:
    """What a kill at each write, flush, rename and removal leaves. It needs strace."""

    def row(name: str) -> list[object]:
        with scratch_home() as folder:
            seen = survey(name, folder, map(_killers_at, CALLS.split()))
        return [name, seen.total(), *(seen[state] for state in STATES)]

    names = [choose(operation, list(OPERATIONS), "operation")] if operation else OPERATIONS
    show(("Operation", "Kills", *map(str.capitalize, STATES)), map(row, names))


def _killers_at(call: str) -> Iterator[Callable[[Sequence[str]], bool]]:
    return (partial(_kill_at, call, number) for number in count(1))


def _kill_at(call: str, number: int, words: Sequence[str]) -> bool:
    """Run a command until it makes this call for this time. Returns whether it got so far."""
    inject = ["-e", f"trace=?{call}", "-e", f"inject=?{call}:signal=KILL:when={number}"]
    command = ["strace", "-qq", "-o", os.devnull, *inject, sys.executable, "-B", "main.py"]
    return subprocess.run([*command, *words], cwd=CHECKOUT, capture_output=True).returncode < 0
