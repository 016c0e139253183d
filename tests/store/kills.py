"""Kill each operation at every point where it changes the disk, and see what is left.

The killers here strike just before each of Python's own file operations and each SQLite commit.
They fork, so a test runs them in a child process of its own.
"""

import io
import os
import shutil
import sqlite3
import sys
import zipfile
from collections import Counter
from contextlib import closing, redirect_stderr, redirect_stdout
from itertools import count
from pathlib import Path
from unittest.mock import patch

from game.cli.main import main
from game.core.files.saving_folders import UNFINISHED
from game.modes.therapy.home.prescribing import weekly_goal
from game.modes.therapy.records.sessions import all_sessions
from game.store import upgrading
from game.store.opening import open_records
from game.store.profiles import all_profiles
from tests.store.folders import RATERS, STORED, contents, holding, lay_old_folder

ROOT = Path(__file__).parents[2]
EVENTS = {"os.rename", "os.remove", "os.rmdir", "os.mkdir", "os.link", "ctypes.dlsym"}
EXPORT_STRIDE = 11  # an export has hundreds of like steps, so the suite samples them
KILLED = 9  # the exit code of a child that reached its step
STATES = ("old", "new", "marked unfinished")
# For each: the commands that prepare for it, and the one that is killed.
OPERATIONS = {
    "migration": ((), "ratings"),
    "backup": (["ratings"], "backup --profile 007 --out {}/home/new.evenmatch"),
    "backup elsewhere": (["ratings"], "backup --profile 007 --out {}/out/new.evenmatch"),
    "restore": (["delete --profile 007 --yes"], f"restore {STORED}/folder-schema-3/007.evenmatch"),
    "merge": (
        [
            "handout --profile 007 --out {}/out/there.evenmatch",
            "AT_HOME restore {}/out/there.evenmatch",
            *["AT_HOME session --profile 007 --player average --programme practice --minutes 0.1"]
            * 2,
            "AT_HOME backup --profile 007 --out {}/out/back.evenmatch",
        ],
        "merge {}/out/back.evenmatch",
    ),
    "handout": (["ratings"], "handout --profile 007 --out {}/out/there.evenmatch"),
    "export": (["export --profile 007 --out {}/out"], "export --profile Player_one --out {}/out"),
    "crowded export": (
        ["export --profile 007 --out {}/out", "export --profile 007 --out {}/out/more"],
        "export --profile Player_one --out {}/out",
    ),
    "delete": (["export --profile 007 --out {}/home/export"], "delete --profile 007 --yes"),
    "withdraw": (
        ["ratings --csv {}/home/r.csv"],
        f"delete --profile Participant_{RATERS[0]} --yes",
    ),
}


def words_of(command, place):
    """A command's words. In a path, {} is ``place``. In any other word, _ is a space."""
    return [w.format(place) if "/" in w else w.replace("_", " ") for w in command.split()]


def run(command, place):
    away = {"EVENMATCH_HOME": str(place.parent / "away")} if "AT_HOME" in command else {}
    with (
        redirect_stdout(io.StringIO()),
        redirect_stderr(io.StringIO()),
        patch.dict(os.environ, away),
    ):
        return main(words_of(command.removeprefix("AT_HOME"), place))


def state(place):
    """What someone who opens Evenmatch afterwards finds: each person, and all other files."""
    with closing(open_records(writer=False)) as database:
        assert database.notices in ([], [upgrading.NOTICE])
        assert database.rows("PRAGMA integrity_check")[0][0] == "ok"
        people = {
            profile.name: (
                [len(each.paths()) for each in all_sessions(profile)],
                weekly_goal(profile),
                {n: d for n, d in contents(profile.folder).items() if n.endswith(("html", "play"))},
            )
            for profile in all_profiles(database)
        }
    files = {
        name: zipfile.ZipFile(io.BytesIO(data)).testzip() if name.endswith("match") else data
        for name, data in contents(place).items()
        if "/." not in f"/{name}" and not name.startswith(("home/evenmatch.", "home/profiles"))
    }
    return people, files


def survey(name, folder, killers):
    """Kill one operation again and again. Returns how often each of ``STATES`` was left.

    ``killers`` yields series of functions, each of which says whether it killed the command.
    """
    with patch.dict(os.environ, EVENMATCH_HOME=str(folder / "place" / "home")):
        return _survey(name, folder / "start", folder / "place", killers)


def _survey(name, start, place, killers):
    steps, command = OPERATIONS[name]
    lay_old_folder(place / "home")
    assert not any(run(step, place) for step in steps)
    shutil.copytree(place, start)

    def reset():
        shutil.rmtree(place)
        shutil.copytree(start, place)

    old = state(place)
    reset()
    assert run(command, place) == 0
    new, seen = state(place), Counter()
    for series in killers:
        for kill in series:
            reset()
            if not kill(words_of(command, place)):
                break
            found = state(place)
            if f"out/{UNFINISHED}" in found[1]:
                files = found[1].items() - {(f"out/{UNFINISHED}", found[1][f"out/{UNFINISHED}"])}
                assert files <= old[1].items() or files <= new[1].items()
                seen["marked unfinished"] += 1
            else:
                assert found in (old, new), f"{name}, after {seen.total()} points"
                seen["new" if found == new else "old"] += 1
            if found != new and "backup" not in name:
                assert run(command, place) == 0
                assert state(place) == new
            _check_all_can_be_deleted(place, name)
    return seen


def _check_all_can_be_deleted(place, name):
    if name == "withdraw":
        assert holding(place, RATERS[0]) == []
        return
    run("delete --profile 007 --yes", place)
    left = holding(place, "Séance", "Reaching report")
    assert [n for n in left if n.startswith("home") or "/." in f"/{n}"] == [], name


def kill_before_step(number):
    def kill(words):
        if child := os.fork():
            return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == KILLED
        steps, connect = count(), sqlite3.connect

        def step():
            if next(steps) == number:
                os._exit(KILLED)

        def watch(event, arguments):
            writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
            if writes or event in EVENTS:
                step()

        def traced(*arguments, **options):
            connection = connect(*arguments, **options)
            if arguments[0] != ":memory:":
                ends = ("COMMIT", "VACUUM", "PRAGMA wal", "UPDATE forgotten", "DELETE FROM numb")
                connection.set_trace_callback(lambda sql: sql.strip().startswith(ends) and step())
            return connection

        sqlite3.connect = traced
        sys.addaudithook(watch)
        try:
            main(words)
        finally:
            os._exit(0)

    return kill


def count_kills(name, folder):
    """Survey an operation with a kill before each step. Returns how many kills there were."""
    steps = count(0, EXPORT_STRIDE if "export" in name else 1)
    return survey(name, Path(folder), [map(kill_before_step, steps)]).total()
