"""Memory and time to back up and restore a 400 MB store: ``python -m measurements.large_store``."""

import os
import subprocess
import sys
import tempfile
import time
import zlib
from contextlib import closing
from pathlib import Path

import numpy as np

from game.modes.therapy.records.sessions import begin_session
from game.modes.therapy.records.trials import STORED_FLOAT
from game.store.database import Database
from game.store.profiles import create_profile
from tests.modes.therapy.playing import ASSESS, simulate
from tests.store.kills import ROOT

SESSIONS, TRIALS, SAMPLES = 500, 200, 165
DRAW = np.random.default_rng(0)


def noise():
    """A path that a restore accepts, and that hardly compresses."""
    return zlib.compress(DRAW.random((SAMPLES, 3)).astype(STORED_FLOAT).tobytes())


def fill(home):
    with closing(Database(home)) as database:
        profile = create_profile(database, "P01")
        record = simulate(profile, ASSESS)
        trial, paths = record.trials()[1], record.paths()[2]
        for _ in range(SESSIONS):
            with database.transaction():
                added = begin_session(
                    profile, "average", "right", "x", record.plan, record.settings
                )
                for number in range(TRIALS):
                    added.add_trial(trial._replace(number=number + 1), paths)
        with database.transaction() as connection:
            connection.create_function("noise", 0, noise)
            connection.execute("UPDATE paths SET raw = noise(), pointer = noise()")
        database.compact()
        return database.path.stat().st_size


def measure(*words):
    started = time.perf_counter()
    child = subprocess.Popen([sys.executable, "main.py", *words], cwd=ROOT)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    print(f"{words[0]}: {usage.ru_maxrss / 1000:.0f} MB, {time.perf_counter() - started:.0f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["EVENMATCH_HOME"] = folder
        print(f"The store is {fill(Path(folder)) / 1e6:.0f} MB.")
        measure("backup", "--profile", "P01", "--out", f"{folder}/b.evenmatch")
        measure("restore", f"{folder}/b.evenmatch", "--profile", "P02")
