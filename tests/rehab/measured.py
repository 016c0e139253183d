"""The figures of docs/records.md: ``python -m tests.rehab.measured NAME``, a key of ``CHECKS``."""

import math
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from statistics import fmean

import numpy as np

from game.catalog import load_settings
from game.launcher.arcade import Arcade
from game.launcher.therapy.sitting import Sitting
from game.rehab.change import TIME, change_over, level_of
from game.rehab.figures import SessionFigures
from game.rehab.movement import measure
from game.rehab.programme import load_programme
from game.rehab.progress import progress_of
from game.rehab.session import run_simulated
from game.store.database import Database
from game.store.profiles import create_profile
from game.store.sessions import SessionRecord, begin_session
from tests.driver import Driver
from tests.rehab.hands import sampled
from tests.rehab.playing import on_canvas, plan_for, simulate, training

POOL, PEOPLE = 100, 2000


def someone():
    return create_profile(Database(None), "Simulated")


def accuracy():
    """Errors over 200 minimum-jerk reaches of random reaction time and length."""
    draw = random.Random(0)
    for rate_hz, cell_px, tremor in ((60, None, 0), (125, 120, 0), (1000, 120, 0), (125, 120, 0.3)):
        for shortest_s, longest_s in ((0.3, 0.8), (1, 2)):
            errors = []
            for seed in range(200):
                wait_s, move_s = draw.uniform(0.2, 0.8), draw.uniform(shortest_s, longest_s)
                found = measure(
                    *sampled(wait_s, move_s, rate_hz, cell_px, seed, tremor), (4, 1), True, True
                )
                speed = found.peak_speed / (1.875 * math.sqrt(5) / move_s) - 1
                times_ms = 1000 * (found.reaction_s - wait_s), 1000 * (found.movement_s - move_s)
                errors.append((*times_ms, 100 * speed, found.path_efficiency, found.sparc))
            print(f"{rate_hz} Hz, {cell_px} px, tremor {tremor}, {shortest_s} to {longest_s} s")
            for name, column in zip(
                ("reaction ms", "movement ms", "peak %", "efficiency", "SPARC"),
                np.array(errors).T,
                strict=True,
            ):
                print(f"  {name}: {column.mean():.3f} ({column.min():.3f} to {column.max():.3f})")


def verdicts():
    """Each person's assessments are drawn from a pool of simulated ones, and each is scaled by
    that day's form and by any true change."""
    draw = random.Random(0)
    for player in ("average", "combined"):
        block = {"kind": "assessment", "reaches": 24}
        records = [simulate(someone(), block, player=player, seed=seed) for seed in range(POOL)]
        pool = [level_of(TIME, SessionFigures.of(record).assessment) for record in records]
        print(player, "- share called improved / slower with 2, 3, 5, 10 and 30 assessments")
        for day_sd, gain in (
            *((day_sd, 0) for day_sd in (0, 0.08, 0.15, 0.25)),
            *((0.08, gain) for gain in (0.2, 0.35, 0.5)),
        ):
            cells = []
            for count in (2, 3, 5, 10, 30):
                trend = np.linspace(0, math.log(1 - gain), count)
                changes = [
                    change_over(
                        [
                            level._replace(mean=level.mean + true + draw.gauss(0, day_sd))
                            for level, true in zip(draw.sample(pool, count), trend, strict=True)
                        ],
                        TIME.assumed_sd,
                    )
                    for _ in range(PEOPLE)
                ]
                better, worse = (
                    fmean(c.high < 0 for c in changes),
                    fmean(c.low > 0 for c in changes),
                )
                cells.append(f"{better:.1%} / {worse:.1%}")
            print(f"  day to day {day_sd:.0%}, true gain {gain:.0%}:", " | ".join(cells))


def recovery():
    """Three people of each kind, through ten whole sessions of the standard programme."""
    for name, skills in (("recovering", np.linspace(0.2, 0.8, 10)), ("stable", [0.5] * 10)):
        for person in range(3):
            profile = someone()
            for day, skill in enumerate(skills):
                plan = plan_for(
                    profile, training(1), player=f"skill:{skill}", seed=10 * person + day
                )
                run_simulated(profile, replace(plan, programme=load_programme("standard")))
            progress = progress_of(profile)
            rates = [session.hit_rate for session in progress.sessions]
            print(name, progress.verdict, progress.rows[0].cells(), end=" ")
            print(f"hits {fmean(rates):.1%} ({min(rates):.1%} to {max(rates):.1%})")


def rests():
    """Sessions of nine minutes' training in which a rest was offered, of 15."""
    for player in ("average", "weak-sided", "lapsing", "combined", "tiring", "slowing"):
        records = [simulate(someone(), training(9), player=player, seed=seed) for seed in range(15)]
        trend = fmean(SessionFigures.of(record).fatigue for record in records)
        print(player, sum(bool(record.rests_offered) for record in records), f"trend {trend:+.0%}")


def commits():
    """A session in the window at 60 frames a second, with a mouse that reports at 1,000 Hz."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", EVENMATCH_HOME=folder)
        driver = Driver(Arcade(load_settings()))
        driver.app.play_as("Timed")
        driver.app.push(Sitting(driver.app, plan_for(driver.app.profile, training(9), player=None)))
        driver.tap("return")
        screen, delays, frames = driver.screen, [], {True: [], False: []}
        session, add_trial = screen.session, SessionRecord.add_trial

        def timed(record, trial, *rest):
            add_trial(record, trial, *rest)
            delays.append(time.time() - datetime.fromisoformat(trial.ended).timestamp())

        SessionRecord.add_trial = timed
        at = on_canvas(screen, (2, 2))
        while session.trials < 100 and driver.screen is screen:
            if mole := screen.match.rules.mole:
                goal = on_canvas(screen, mole.cell)
                for _ in range(16):
                    driver.move(*(at := at.move_towards(goal, 1)))
                driver.button("left", at == goal)
            before, began, used = session.trials, time.perf_counter(), time.thread_time()
            driver.frames()
            frames[session.trials > before].append(time.thread_time() - used)
            time.sleep(max(0, began + 1 / 60 - time.perf_counter()))
        driver.app.close()
    for name, seconds in (
        ("From a trial's end to its commit", delays),
        ("Processor time of a frame that ends a trial", frames[True]),
        ("Processor time of any other frame", frames[False]),
    ):
        middle, high, most = 1000 * np.percentile(seconds, (50, 99, 100))
        print(f"{name} ({len(seconds)}): median {middle:.1f} ms, 99% {high:.1f}, most {most:.1f}")


def fill(profile, sessions, trials):
    """Copy one simulated session's first trials, paths included, into many sessions."""
    model = simulate(someone(), {"kind": "assessment", "reaches": 24}, training(trials / 25))
    rows, paths = model.trials()[:trials], model.paths()
    assert len(rows) == trials
    profile.database.rows("PRAGMA synchronous = OFF")
    for _ in range(sessions):
        record = begin_session(profile, "average", "right", "simulated", model.plan, model.settings)
        for trial in rows:
            record.add_trial(trial, paths[trial.number])
        record.update(status="completed")


def size():
    """The commands on 200 sessions of 200 trials, start-up included."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "home")
        with closing(Database(home)) as database:
            fill(create_profile(database, "Large"), 200, 200)
        print(f"{database.path.stat().st_size / 1e6:.0f} MB")
        for name in ("report", "report", "report", "export", "backup"):
            command = [sys.executable, "main.py", name, "--profile", "Large"]
            began, used = time.perf_counter(), sum(os.times()[2:4])
            subprocess.run(
                [*command, "--out", Path(folder, name)],
                env=os.environ | {"EVENMATCH_HOME": str(home)},
                check=True,
                stdout=subprocess.DEVNULL,
            )
            took_s, cpu_s = time.perf_counter() - began, sum(os.times()[2:4]) - used
            print(f"{name}: {took_s:.1f} s, of which {cpu_s:.1f} s on the processor")


CHECKS = {check.__name__: check for check in (accuracy, verdicts, recovery, rests, commits, size)}

if __name__ == "__main__":
    CHECKS[sys.argv[1]]()
