"""Killing a session, headless or in a window, and seeing what was kept."""

import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from game.modes.therapy.records.sessions import all_sessions
from game.store.database import Database
from game.store.profiles import find_profile
from tests.modes.therapy.hands import log_end

ROOT = Path(__file__).parents[3]
HEADLESS = ["main.py", "session", "--profile", "K", "--minutes", "25"]
HEADLESS += ["--player", "tests/modes/therapy/hands.py:Logged"]
WINDOW = ["-c", "from tests.modes.therapy.kills import play_in_window; play_in_window()"]


class Kill(NamedTuple):
    """What a kill left. ``lost_age_s`` is how long before it the oldest lost trial had ended."""

    trials_kept: int
    lost_age_s: float | None
    in_a_commit: bool


def sessions_in(database):
    profile = find_profile(database, "K")
    return all_sessions(profile) if profile else []


def kill_once(home, in_window, wait):
    """Start a session, kill it once ``wait(child)`` returns, and check that the store is sound."""
    log = home.with_name("ends.log")
    log.write_text("")
    names = {"EVENMATCH_HOME": str(home), "TRIAL_LOG": str(log)}
    names |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, *(WINDOW if in_window else HEADLESS)]
    with closing(Database(home)) as database:
        earlier = len(sessions_in(database))
    with subprocess.Popen(
        command, cwd=ROOT, env=os.environ | names, stdout=subprocess.DEVNULL
    ) as child:
        while not log.read_text():
            assert child.poll() is None, "the session ended by itself"
            time.sleep(0.005)
        wait(child)
        killed = time.time()
        child.kill()
    mid_commit = any(home.glob("*-journal"))
    ends = [float(line) for line in log.read_text().split("\n")[:-1]]
    with closing(Database(home)) as database:
        assert database.rows("PRAGMA integrity_check")[0][0] == "ok"
        assert not database.rows("PRAGMA foreign_key_check")
        numbers = []  # a kill before the first trial's commit leaves no session
        for record in sessions_in(database)[earlier:]:
            numbers = [trial.number for trial in record.trials()]
            assert numbers == list(record.paths()) == list(range(1, len(numbers) + 1))
            assert record.status == "interrupted"
    assert len(numbers) <= len(ends)
    lost = ends[len(numbers) :]
    return Kill(len(numbers), killed - lost[0] if lost else None, mid_commit)


def play_in_window():
    """The child process: a session that logs each trial's end, and goes on until it is killed."""
    from game.catalog import load_settings
    from game.launcher.arcade import Arcade
    from game.modes.therapy.records.participant import change_participant
    from game.modes.therapy.screens.participant.sitting import Sitting
    from tests.driver import FRAME_S, Driver
    from tests.modes.therapy.playing import next_target, on_canvas, plan_for, training

    driver = Driver(Arcade(load_settings()))
    driver.app.play_as("K")
    change_participant(driver.app.profile, "mole.limits.gap_s", 0.35)
    plan = plan_for(driver.app.profile, training(9), player=None)
    driver.app.push(Sitting(driver.app, plan))
    driver.tap("return")
    recording = driver.screen.session.recording
    add = recording.add

    def log_and_add(*trial):
        log_end(time.time())
        add(*trial)

    recording.add = log_and_add
    screen = driver.screen
    next_target(screen)
    while True:  # in real time, as fast as the game allows: each target is hit as it appears
        began = time.perf_counter()
        if mole := screen.match.rules.mole:
            driver.click(*on_canvas(screen, mole.cell))
        else:
            driver.frames()
        time.sleep(max(0, began + FRAME_S - time.perf_counter()))
