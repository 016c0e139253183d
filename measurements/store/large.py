"""Backing up and restoring a profile that is far larger than any real one."""

import os
import subprocess
import sys
import time
import zlib
from contextlib import closing
from pathlib import Path

import numpy as np

from game.modes.therapy.records.sessions import begin_session
from game.modes.therapy.records.trials import STORED_FLOAT
from game.store.database import Database
from game.store.profiles import create_profile
from measurements.printing import show
from measurements.scratch import CHECKOUT, scratch_home
from tests.modes.therapy.playing import ASSESS, simulate

TRIALS, SAMPLES = 200, 165  # in a session, and in a path


def large_store_table(sessions: int = 500) -> None:
    """Memory and time to back up and restore a store of some 400 MB. It needs Linux."""
    with scratch_home() as home:
        print(f"The store is {_fill(home, sessions) / 1e6:.0f} MB.\n")
        file = str(home / "large.evenmatch")
        commands = (
            ["backup", "--profile", "P01", "--out", file],
            ["restore", file, "--profile", "P02"],
        )
        show(("Command", "Memory (MB)", "Seconds"), map(_cost, commands))


def _fill(home: Path, sessions: int) -> int:
    """Make the store, and return its size in bytes."""
    draw = np.random.default_rng(0)

    def noise() -> bytes:
        """A path that a restore accepts, and that hardly compresses."""
        return zlib.compress(draw.random((SAMPLES, 3)).astype(STORED_FLOAT).tobytes())

    with closing(Database(home)) as database:
        profile = create_profile(database, "P01")
        model = simulate(profile, ASSESS)
        trial, paths = model.trials()[1], model.paths()[2]
        for _ in range(sessions):
            with database.transaction():
                added = begin_session(profile, "average", "right", "x", model.plan, model.settings)
                for number in range(1, TRIALS + 1):
                    added.add_trial(trial._replace(number=number), paths)
        with database.transaction() as connection:
            connection.create_function("noise", 0, noise)
            connection.execute("UPDATE paths SET raw = noise(), pointer = noise()")
        database.compact()
        assert database.path
        return database.path.stat().st_size


def _cost(words: list[str]) -> list[str]:
    started = time.perf_counter()
    command = [sys.executable, "main.py", *words]
    child = subprocess.Popen(command, cwd=CHECKOUT, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return [words[0], f"{usage.ru_maxrss / 1000:.0f}", f"{time.perf_counter() - started:.0f}"]
