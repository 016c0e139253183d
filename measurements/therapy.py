"""The figures of docs/therapy-results.md: ``python -m measurements.therapy NAME``."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from itertools import count, product
from pathlib import Path
from statistics import fmean

import numpy as np

from game.catalog import load_settings
from game.launcher.arcade import Arcade
from game.modes.therapy.measures.session_measures import SessionMeasures
from game.modes.therapy.records.sessions import SessionRecord, begin_session
from game.modes.therapy.report.progress import progress_of
from game.modes.therapy.screens.participant.sitting import Sitting
from game.modes.therapy.session.running import run_simulated
from game.modes.therapy.setup.programme import load_programme
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.profiles import create_profile
from tests.driver import Driver
from tests.modes.therapy import reaches
from tests.modes.therapy.cohorts import (
    ANY_BETTER,
    ANY_WORSE,
    BODIES,
    FIRMLY_WORSE,
    SHAPES,
    at_every_look,
    cohort,
    practising,
    recovering,
    relapsing,
)
from tests.modes.therapy.cohorts import verdicts as verdicts_of
from tests.modes.therapy.playing import (
    copy_session,
    on_canvas,
    plan_for,
    played,
    simulate,
    training,
)

PEOPLE, DAY_SDS = 4000, (0.08, 0.15, 0.25)


def someone():
    return create_profile(Database(None), "Simulated")


def accuracy():
    """Mean error in reaction time, then in movement time, over 200 reaches a cell, in ms."""
    draw, lengths_s = np.random.default_rng(0), (0.5, 1, 2, 3)
    print("| Movement | Tremor |", " | ".join(f"{each} s" for each in lengths_s), "|")
    for (name, shape), tremor_px in product(reaches.SHAPES.items(), (0, 2, 10)):
        cells = []
        for length_s in lengths_s:
            found = [reaches.measured(draw, 0.8, length_s, shape, tremor_px) for _ in range(200)]
            errors = np.mean([(m.reaction_s - 0.8, m.movement_s - length_s) for m in found], axis=0)
            cells.append(", ".join(f"{1000 * error:+.0f}" for error in errors))
        print(f"| {name} | {tremor_px} px |", " | ".join(cells), "|")
    for draw_ms in (8, 12, 15):
        values = [
            reaches.measured(draw, 0.5, draw.uniform(0.4, 2), rate_hz=hz, draw_ms=draw_ms).sparc
            for hz in (125, 500, 1000) * 67
        ]
        print(f"SPARC when drawing takes {draw_ms} ms: {min(values):.2f} to {max(values):.2f}")


def verdicts(first_seed=0):
    """Percentages of 4,000 simulated participants a cell, at day-to-day SDs of 8, 15 and 25%."""
    seeds = count(int(first_seed))

    def rows(course, figures, looks=at_every_look, **body):
        """Each of ``figures`` is a name, and what it takes from one cohort's verdicts."""
        found = [
            [looks(cohort(PEOPLE, course, sd, next(seeds), follows, **body)) for sd in DAY_SDS]
            for follows in (0, 0.3)
        ]
        for name, figure in figures.items():
            cells = (", ".join(f"{100 * figure(each):.1f}" for each in half) for half in found)
            print(f"| {name} |", " | ".join(cells), "|", flush=True)

    def ever(wanted):
        return lambda found: np.isin(found, wanted).any(axis=0).mean()

    def share(wanted):
        return lambda found: np.isin(found, wanted).mean()

    def at_the_worst_look(wanted):
        return lambda found: np.isin(found, wanted).mean(axis=1).max()

    print("| | Independent days | Days correlated at 0.3 |")
    for name, body in {**BODIES, "At the edge of their range on one side": {"span": 1}}.items():
        figures = {
            f"{name}: ever firmly improved": ever("improved"),
            f"{name}: ever firmly worse": ever(FIRMLY_WORSE),
            f"{name}: reports that say better": share(ANY_BETTER),
            f"{name}: reports that say worse": share(ANY_WORSE),
        }
        rows(np.zeros(30), figures, **body)
    for name, body in BODIES.items():
        figures = {
            f"{name}: a relapse is firmly improved": share("improved"),
            f"{name}: a relapse is flagged": share(ANY_WORSE),
        }
        rows(relapsing(), figures, verdicts_of, **body)
    for (name, body), shape in product(BODIES.items(), SHAPES):
        figures = {
            f"{name}: a 35% gain, {shape}, is found": share(ANY_BETTER),
            f"{name}: a 35% gain, {shape}, is firm": share("improved"),
        }
        rows(recovering(shape, 0.35, 10), figures, verdicts_of, **body)
    figures = {"35% slower is found": share(ANY_WORSE), "35% slower is firm": share(FIRMLY_WORSE)}
    rows(np.linspace(0, np.log(1.35), 10), figures, verdicts_of)
    for name, kept in (("Practice alone", 1 / 3), ("Practice that wears off slowly", 0.5)):
        figures = {
            f"{name}: better, at the worst look": at_the_worst_look(ANY_BETTER),
            f"{name}: firmly, at the worst look": at_the_worst_look("improved"),
        }
        rows(practising(0.25, 30, kept), figures)
    for loses, wanted in ((1, ANY_WORSE), (2, "lost targets")):
        figures = {f"35% faster, but a direction missed {loses} running": share(wanted)}
        rows(recovering("linear", 0.35, 10), figures, verdicts_of, loses=loses)


def guards():
    """Stable people through the real report, ten assessments each: percent called better."""
    draw = np.random.default_rng(0)

    def session(profile, hand, day_sd, ignored=()):
        day = np.exp(draw.normal(0, day_sd))

        def vary(trial):
            if trial.number // 2 in ignored and not trial.home:
                away = {"hit": False, "reach_s": None, "attempted": False, "path_cells": 0.0}
                return trial._replace(**{k: v for k, v in away.items() if k in trial._fields})
            by = day * np.exp(draw.normal(0, 0.3)) * 0.8
            arrival_s = trial.arrival_s and trial.arrival_s * by
            return trial._replace(reach_s=trial.reach_s * by, arrival_s=arrival_s)

        copy_session(profile, played(hand), vary)

    courses = {
        "Mashing from the sixth": lambda n: ("Mashing" if n >= 5 else "Ordinary", ()),
        "Away for eight targets of the first two": lambda n: (
            "Ordinary",
            range(9, 17) if n < 2 else (),
        ),
        "Ignoring five targets of the first two": lambda n: (
            "Ordinary",
            (1, 2, 4, 8, 15) if n < 2 else (),
        ),
    }
    for name, course in courses.items():
        found = []
        for _ in range(200):
            profile = someone()
            for number in range(-2, 10):
                hand, ignored = course(number)
                session(profile, hand, 0.15, ignored if number >= 0 else ())
            found.append(progress_of(profile).verdict)
        firmly, maybe = (found.count(each) / 2 for each in ("improved", "may be improving"))
        print(f"{name}: {firmly}% improved, {maybe}% may be improving", flush=True)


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
        trend = fmean(SessionMeasures.of(record).fatigue for record in records)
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


def desk():
    """The caseload of 200 people with 20 sessions of 200 trials, and its workbook."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", EVENMATCH_HOME=folder)
        with closing(Database(Path(folder))) as database:
            fill(first := create_profile(database, "P0", list="therapy"), 20, 200)
            file = back_up(first, Path(folder, "one.evenmatch"))
            for number in range(1, 200):
                restore(database, file, f"P{number}")
        for name in ("The first opening", "The next, after a restart"):
            driver = Driver(Arcade(load_settings()))
            driver.choose("Therapy")
            began = time.perf_counter()
            driver.choose("Caseload")
            while driver.screen.title != "Caseload" or not hasattr(driver.screen, "_cases"):
                driver.frames()
                time.sleep(1 / 60)
            print(f"{name}: {time.perf_counter() - began:.1f} s", flush=True)
            driver.app.close()
        began = time.perf_counter()
        command = [sys.executable, "main.py", "caseload", "--out", Path(folder, "all.xlsx")]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        print(f"The workbook: {time.perf_counter() - began:.0f} s")


CHECKS = {
    check.__name__: check
    for check in (accuracy, verdicts, guards, recovery, rests, commits, size, desk)
}

if __name__ == "__main__":
    CHECKS[sys.argv[1]](*sys.argv[2:])
