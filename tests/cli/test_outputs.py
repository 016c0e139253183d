"""What a command may replace, and what it does when it cannot write."""

import argparse
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from game.cli.main import build_parser, main
from game.core.files import saving
from game.store.opening import open_records
from game.store.profiles import find_profile
from tests.modes.research.pools.rig import peoples_pool, write_pool
from tests.store.folders import RATERS, STORED, contents, lay_old_folder

ROOT = Path(__file__).parents[2]
REPLAY, ENGINE = "old.replay", "class/engine.py"  # in the folder that the tests run in
SESSION = "session --profile 007 --player average --programme assessment"
# Each output: its command and option, and for a folder, a file that the command writes there.
OUTPUTS = [
    ("simulate mole --rounds 2", "--csv", ""),
    ("simulate mole --rounds 2", "--record", ""),
    (f"replay {REPLAY}", "--csv", ""),
    (f"replay {REPLAY} --frames 1", "--screenshot", ""),
    ("watch mole --frames 1", "--screenshot", ""),
    ("compare mole --runs 1 --engine fixed --player average", "--csv", ""),
    ("compare mole --runs 1 --engine fixed --player average", "--out", "compare.png"),
    ("reproduce garcia --quick", "--csv", ""),
    ("reproduce garcia --quick", "--out", "sweep.csv"),
    (f"assignment open --check {ENGINE} --watch --frames 1", "--screenshot", ""),
    ("mark class --assignment silva", "--csv", ""),
    ("assignment silva", "--out", "check.py"),
    ("mark class --assignment silva", "--out", "index.html"),
    ("bench mole", "--csv", ""),
    (SESSION, "--csv", ""),
    ("report --profile 007", "--out", ""),
    ("export --profile 007", "--out", "sessions.csv"),
    ("caseload", "--out", ""),
    ("backup --profile 007", "--out", ""),
    ("handout --profile 007", "--out", ""),
    ("ratings", "--csv", ""),
    ("ratings export", "", ""),
    ("ratings export --simulate 1", "", ""),
    ("train --simulate 6", "--csv", ""),
    ("train --simulate 6", "--out", "index.html"),
    ("train --simulate 6", "--models", "flow.npz"),
    ("study report", "--csv", ""),
    ("study report", "--out", "ratings.csv"),
]
INPUTS = {
    "--roster",
    "--settings",
    "--data",
    "replay file",
    "restore file",
    "merge file",
    "import files",
}
INPUTS |= {"mark folder", "assignment check"}
PROTECTED = {
    "the store": lambda home: home / "evenmatch.sqlite",
    "its log": lambda home: home / "evenmatch.sqlite-wal",
    "its lock": lambda home: home / "evenmatch.lock",
    "the options": lambda home: home / "options.yaml",
    "a backup": lambda home: home / "007.evenmatch",
    "another's pool": lambda home: home / "handed in.pool",
    "another's folder": lambda home: next(home.glob("profiles/*/replays")) / "new",
    "a level": lambda home: home / "level.yaml",
    "a spreadsheet": lambda home: home / "own.csv",
    "a page": lambda home: home / "own.html",
    "a picture": lambda home: home / "own.png",
    "its copy": lambda home: home / "evenmatch.sqlite.before-upgrade",
}


@pytest.fixture(scope="module")
def laid(tmp_path_factory):
    home = tmp_path_factory.mktemp("outputs") / "home"
    lay_old_folder(home)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EVENMATCH_HOME", str(home))
        assert main(["export", "--profile", "007", "--out", str(home.parent / "first")]) == 0
        open_records().close()  # which removes the copy from before the upgrade
    pool = peoples_pool()
    write_pool(
        home / "handed in.pool",
        pool.model_copy(
            update={
                "enrolments": (),
                "ratings": tuple(
                    r.model_copy(update={"participant": "AAAA-AAAA"})
                    for r in pool.ratings
                    if not r.study
                ),
            }
        ),
    )
    shutil.copy(STORED / "yaml-0.1.0/board.yaml", home / "level.yaml")
    (home / "own.csv").write_bytes(b"\xef\xbb\xbfparticipant,session,grip\r\n007,1,12\r\n")
    (home / "own.html").write_text("<!doctype html><title>Reaching notes</title>")
    (home / "own.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(99))
    return home


@pytest.fixture
def full(laid, home, monkeypatch, tmp_path):
    shutil.copytree(laid, home)
    monkeypatch.chdir(tmp_path)
    Path("class").mkdir()
    shutil.copy(ROOT / "examples/staircase_engine.py", ENGINE)
    shutil.copy(STORED / "mole-format-1.replay", REPLAY)
    return home


def test_the_table_of_outputs_names_every_path_that_a_command_takes():
    def paths(parser, name):
        for action in parser._actions:
            if isinstance(action, argparse._SubParsersAction):
                for inner, each in action.choices.items():
                    yield from paths(each, inner)
            elif action.type is Path:
                yield name, (action.option_strings or [""])[0], action.dest

    known = {(word, option) for command, option, _ in OUTPUTS for word in command.split()[:2]}
    for name, option, dest in paths(build_parser(), ""):
        assert (name, option) in known or {option, f"{name} {dest}"} & INPUTS, (name, option)


@pytest.mark.parametrize(("command", "option", "inside"), OUTPUTS)
def test_no_output_replaces_a_protected_file(cli, full, tmp_path, command, option, inside):
    before = contents(full)
    for name, find in PROTECTED.items():
        targets = [find(full)]
        if inside and targets[0].is_file() and targets[0].stat().st_size:
            (folder := tmp_path / name).mkdir()
            targets.append(folder)
            shutil.copy(targets[0], folder / inside)
        for target in targets:
            code, printed, said = cli(*command.split(), *option.split(), target)
            assert (code, printed) == (2, ""), f"{name}: {said}"
        if targets[1:]:
            assert contents(folder) == {inside: targets[0].read_bytes()}
        assert contents(full) == before, name
    assert not (tmp_path / "results").exists()


@pytest.mark.parametrize(("command", "option"), [each[:2] for each in OUTPUTS])
def test_no_output_replaces_the_store_through_a_link(cli, full, command, option):
    with suppress(OSError):
        (full / "link").symlink_to("evenmatch.sqlite")
    if not (full / "link").is_symlink():
        pytest.skip("this account cannot make symbolic links")
    before = contents(full)
    assert cli(*command.split(), *option.split(), full / "link")[:2] == (2, "")
    assert contents(full) == before


@pytest.mark.parametrize(
    ("command", "option"),
    [
        (command, option)
        for command, option, _ in OUTPUTS
        if command.split()[0] not in ("backup", "bench", "reproduce", "train", "assignment", "mark")
        and not (command.startswith("replay") and option == "--csv")  # its rules have changed
    ],
)
def test_the_same_command_works_twice(cli, full, command, option):
    for _ in range(2):
        assert cli(*command.split(), *option.split(), "output")[0] == 0
    assert not [path for path in full.parent.rglob("*") if saving.is_partial(path)]


def test_one_kind_of_output_never_replaces_another(cli, full):
    made = {"r.replay": "simulate mole --record", "r.html": "report --profile 007 --out"}
    made |= {"rounds.csv": "simulate mole --csv", "ratings.csv": "ratings --csv"}
    for name, command in made.items():
        assert cli(*command.split(), name)[0] == 0
    for name in made:
        codes = [cli(*command.split(), name)[0] for command in made.values()]
        assert codes == [0 if name == other else 2 for other in made]
    assert cli("replay", "r.replay", "--csv", "r.replay")[0] == 2
    assert "two outputs" in cli("simulate", "mole", "--csv", "x", "--record", "./x")[2]


def test_a_pool_is_replaced_only_by_the_same_export(cli, full):
    first, second = (("--profile", f"Participant {code}") for code in RATERS)
    assert cli("ratings", "export", "a.pool", *first)[0] == 0
    codes = [cli("ratings", "export", "a.pool", *whose)[0] for whose in (second, (), first)]
    assert codes == [2, 2, 0]
    assert cli("ratings", "export", full / "everyone.pool")[0] == 0  # as 0.1.0 wrote it
    assert cli("ratings", "import", full / "handed in.pool")[0] == 0
    assert cli("ratings", "export", full / "everyone.pool")[0] == 0
    assert cli("ratings", "export", full / "handed in.pool")[0] == 2


@pytest.mark.parametrize("crowded", [False, True])
def test_an_export_keeps_the_users_files_and_their_edits(cli, full, tmp_path, crowded):
    out = tmp_path / "out"
    assert cli("export", "--profile", "007", "--out", out)[0] == 0
    if crowded:
        (out / "mine").mkdir()
    (own := out / ("mine/plan.txt" if crowded else "paths/plan.txt")).write_text("mine")
    assert cli("export", "--profile", "Player one", "--out", out)[0] == 0
    assert own.read_text() == "mine" and not list(out.glob("paths/*.csv"))
    assert cli(*SESSION.split(), "--csv", out / "trials.csv")[0] == 2
    with (out / "rounds.csv").open("a") as file:
        file.write("a remark")
    before = contents(out)
    code, _, said = cli("export", "--profile", "007", "--out", out)
    assert code == 2 and "rounds.csv" in said and contents(out) == before


def test_an_export_with_no_checksums_is_known_by_its_dictionary(cli, full, tmp_path):
    assert cli("export", "--profile", "007", "--out", "out")[0] == 0
    for path in (tmp_path / "out").iterdir():
        if path.suffix not in (".csv", ""):
            path.unlink()
    assert cli("export", "--profile", "Player one", "--out", "out")[0] == 0
    assert not (tmp_path / "out/paths").exists()


def test_a_backup_is_on_the_disk_before_it_has_its_name(cli, full, tmp_path, monkeypatch):
    steps, fsync, replace = [], os.fsync, os.replace
    monkeypatch.setattr(
        os, "fsync", lambda file: (steps.append(os.fstat(file).st_ino), fsync(file))
    )
    monkeypatch.setattr(os, "replace", lambda a, b: (steps.append(Path(b).name), replace(a, b)))
    assert cli("backup", "--profile", "007", "--out", "b")[0] == 0
    wanted = [(tmp_path / "b").stat().st_ino, "b"]
    if sys.platform != "win32":  # which cannot flush a folder
        wanted.append(tmp_path.stat().st_ino)
    assert steps[-len(wanted) :] == wanted


def test_results_are_printed_though_the_file_is_open_in_excel(cli, full, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "Access is denied")

    cli("simulate", "mole", "--csv", "open.csv")
    monkeypatch.setattr(os, "replace", locked)
    code, printed, said = cli("simulate", "mole", "--rounds", 3, "--csv", "open.csv", "--json")
    assert code == 2 and len(json.loads(printed)["rounds"]) == 3 and "close it" in said


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_a_replaced_file_stays_as_private_as_it_was(cli, full, tmp_path):
    (tmp_path / "r.html").touch(0o600)
    assert cli("report", "--profile", "007", "--out", "r.html")[0] == 0
    assert (tmp_path / "r.html").stat().st_mode & 0o777 == 0o600


def test_a_report_may_go_in_its_own_participants_folder(cli, full):
    database = open_records(writer=False)
    own = find_profile(database, "007").folder
    database.close()
    assert cli("report", "--profile", "007", "--out", own / "report.html")[0] == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_standard_output_is_explained():
    with Path("/dev/full").open("w") as nowhere:
        done = subprocess.run(
            [sys.executable, "main.py", "settings"],
            cwd=ROOT,
            stdout=nowhere,
            stderr=subprocess.PIPE,
        )
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1) and b"No space" in done.stderr


@pytest.mark.skipif(sys.platform != "linux" or os.cpu_count() < 2, reason="finds workers in /proc")
@pytest.mark.parametrize("how", ["SIGTERM", "SIGKILL"])
def test_workers_end_with_their_command(tmp_path, how):
    player = tmp_path / "p.py"
    player.write_text(
        "import os, pathlib, time\nclass P:\n def __init__(self, seed): pass\n"
        " def act(self, view):\n"
        "  pathlib.Path(__file__).with_name(f'{os.getpid()}.pid').touch(); time.sleep(99)"
    )
    words = ["compare", "mole", "--player", f"{player}:P", "--out", tmp_path / "out"]
    with subprocess.Popen(
        [sys.executable, "main.py", *words], cwd=ROOT, stderr=subprocess.DEVNULL
    ) as command:
        while len(workers := list(tmp_path.glob("*.pid"))) < 2:
            assert command.poll() is None
            time.sleep(0.05)
        command.send_signal(getattr(signal, how))

    def running(worker):
        try:
            return ") Z" not in Path(f"/proc/{worker.stem}/stat").read_text()
        except OSError:
            return False

    for _ in range(400):
        if any(map(running, workers)):
            time.sleep(0.05)
    assert not any(map(running, workers))
