"""How long therapy takes to save a trial, and to work through very large records."""

import os
import subprocess
import sys
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from game.catalog import load_settings
from game.launcher.arcade import Arcade
from game.modes.therapy.records.sessions import SessionRecord, begin_session
from game.modes.therapy.records.trials import Trial
from game.modes.therapy.screens.participant.sitting import Sitting
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.profiles import Profile, create_profile
from measurements.printing import show
from measurements.scratch import CHECKOUT, scratch_home
from measurements.therapy.sessions import someone
from tests.driver import FRAME_S, Driver
from tests.modes.therapy.playing import on_canvas, plan_for, simulate, training

MOUSE_REPORTS_A_FRAME = 16  # about 1,000 Hz
TRIALS_A_SESSION = 200
TRAINING_MINUTES = 8  # enough for that many trials
CASELOAD_SESSIONS = 20


def commits_table(trials: int = 100) -> None:
    """The delay before a trial is saved, in a window at 60 frames a second with a fast mouse."""
    delays_s, add_trial = [], SessionRecord.add_trial

    def timed(record: SessionRecord, trial: Trial, *rest: Any) -> None:
        add_trial(record, trial, *rest)
        delays_s.append(time.time() - datetime.fromisoformat(trial.ended).timestamp())

    with (
        scratch_home(),
        patch.object(SessionRecord, "add_trial", timed),
        closing(Arcade(load_settings())) as app,
    ):
        ending_s, others_s = _frame_times(app, trials)
    times_s = {
        "From a trial's end to its commit": delays_s,
        "Processor time of a frame that ends a trial": ending_s,
        "Processor time of any other frame": others_s,
    }
    rows = (
        [name, len(seconds), *(f"{1000 * x:.1f}" for x in np.percentile(seconds, (50, 99, 100)))]
        for name, seconds in times_s.items()
    )
    show(("Time, in ms", "Count", "Median", "99th percentile", "Longest"), rows)


def _frame_times(app: Arcade, trials: int) -> tuple[list[float], list[float]]:
    """Play in real time. Returns the processor time of frames that end a trial, and of the rest."""
    driver = Driver(app)
    app.play_as("Timed")
    app.push(Sitting(app, plan_for(app.profile, training(9), player=None)))
    driver.tap("return")
    screen, ending_s, others_s = driver.screen, [], []
    pointer = on_canvas(screen, (2, 2))
    while screen.session.trials < trials and driver.screen is screen:
        if mole := screen.match.rules.mole:
            goal = on_canvas(screen, mole.cell)
            for _ in range(MOUSE_REPORTS_A_FRAME):
                pointer = pointer.move_towards(goal, 1)
                driver.move(*pointer)
            driver.button("left", pointer == goal)
        before, began, used = screen.session.trials, time.perf_counter(), time.thread_time()
        driver.frames()
        took_s = time.thread_time() - used
        if screen.session.trials > before:
            ending_s.append(took_s)
        else:
            others_s.append(took_s)
        time.sleep(max(0, began + FRAME_S - time.perf_counter()))
    return ending_s, others_s


def long_record_table(sessions: int = 200) -> None:
    """The time of each therapy command on one very long record, start-up included."""
    with scratch_home() as folder:
        os.environ["EVENMATCH_HOME"] = str(folder / "home")
        with closing(Database(folder / "home")) as database:
            _fill(create_profile(database, "Large"), sessions)
        assert database.path
        print(f"The store is {database.path.stat().st_size / 1e6:.0f} MB.\n")
        rows = (
            [name, *_command_times(name, "--profile", "Large", "--out", str(folder / name))]
            for name in ("report", "report", "report", "export", "backup")
        )
        show(("Command", "Seconds", "Of processor time"), rows)


def caseload_table(people: int = 200) -> None:
    """The time to open a large therapy caseload, and to write its workbook."""
    with scratch_home() as home:
        fill_caseload(home, people)
        rows = [
            ["The first opening", _time_to_open_the_caseload()],
            ["The next, after a restart", _time_to_open_the_caseload()],
            ["The workbook", _command_times("caseload", "--out", str(home / "all.xlsx"))[0]],
        ]
    show(("Step", "Seconds"), rows)


def fill_caseload(home: Path, people: int) -> None:
    """Store that many participants, each with the same twenty long sessions."""
    with closing(Database(home)) as database:
        first = create_profile(database, "P0", list="therapy")
        _fill(first, CASELOAD_SESSIONS)
        file = back_up(first, home / "one.evenmatch")
        for number in range(1, people):
            restore(database, file, f"P{number}")


def _time_to_open_the_caseload() -> str:
    with closing(Arcade(load_settings())) as app:
        driver = Driver(app)
        driver.choose("Therapy")
        began = time.perf_counter()
        driver.choose("Caseload")
        while driver.screen.title != "Caseload" or not hasattr(driver.screen, "_cases"):
            driver.frames()
            time.sleep(FRAME_S)
        return f"{time.perf_counter() - began:.1f}"


def _fill(profile: Profile, sessions: int) -> None:
    """Copy one simulated session's first trials, paths included, into many sessions."""
    model = simulate(someone(), {"kind": "assessment", "reaches": 24}, training(TRAINING_MINUTES))
    trials, paths = model.trials()[:TRIALS_A_SESSION], model.paths()
    assert len(trials) == TRIALS_A_SESSION
    profile.database.rows("PRAGMA synchronous = OFF")
    for _ in range(sessions):
        record = begin_session(profile, "average", "right", "simulated", model.plan, model.settings)
        for trial in trials:
            record.add_trial(trial, paths[trial.number])
        record.update(status="completed")


def _command_times(*words: str) -> list[str]:
    """Run a command. Returns its seconds by the clock, and on the processor."""
    began, before = time.perf_counter(), os.times()
    command = [sys.executable, "main.py", *words]
    subprocess.run(command, cwd=CHECKOUT, check=True, stdout=subprocess.DEVNULL)
    took_s, after = time.perf_counter() - began, os.times()
    user_s = after.children_user - before.children_user
    system_s = after.children_system - before.children_system
    return [f"{took_s:.1f}", f"{user_s + system_s:.1f}"]
