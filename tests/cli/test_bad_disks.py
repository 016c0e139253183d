"""Drives, folders and files that are missing, locked or read-only."""

import shutil
import sys
import zipfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.core.errors import UserError
from game.core.files import disk
from game.modes.therapy.records.sessions import all_sessions
from game.store import schema
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.opening import open_records
from game.store.profiles import find_profile
from tests.cli.test_outputs import OUTPUTS, full, laid  # noqa: F401
from tests.disks import locked, missing_drive, read_only, scanner
from tests.modes.therapy.playing import ASSESS, simulate
from tests.store.folders import contents

pytestmark = pytest.mark.usefixtures("full")
ON_THE_RECORDS = [
    "backup --profile 007 --out b",
    "report --profile 007 --out r.html",
    "export --profile 007 --out e",
    "handout --profile 007 --out h",
    "session --profile 007 --player average",
    "delete --profile 007 --yes",
    "caseload --out c.xlsx",
    "ratings",
]
INPUTS = [
    "replay {}",
    "restore {}",
    "merge {}",
    "ratings import {}",
    "simulate mole --settings {}",
    "simulate mole --level {}",
    "simulate mole --engine {}:E",
    "session --profile 007 --player average --programme {}",
    "mark {} --assignment silva",
    "assignment silva --check {}",
    "study report --data {}",
]


@pytest.mark.parametrize(("command", "option"), [each[:2] for each in OUTPUTS])
def test_an_output_that_cannot_be_made_is_refused_before_the_work(
    cli, home, tmp_path, command, option
):
    (stick := tmp_path / "stick").mkdir()
    words, before = (*command.split(), *option.split()), contents(home)
    with missing_drive() as drive:
        code, printed, said = cli(*words, drive / "new" / "out")
    assert (code, printed) == (2, "") and "drive is not there" in said
    for trouble in (read_only, locked):
        with trouble(stick):
            code, printed, said = cli(*words, stick / "out")
        assert (code, printed) == (2, "") and "denied" in said and str(stick) in said
    assert contents(home) == before and not list(stick.iterdir())


@pytest.mark.parametrize("command", INPUTS)
def test_an_input_that_cannot_be_read_is_named_and_not_called_damaged(cli, tmp_path, command):
    def run(path):
        code, printed, said = cli(*(word.format(path) for word in command.split()))
        assert (code, printed) == (2, "") and "in.py" in said and "damaged" not in said, said

    (tmp_path / "in.py").write_text("x")
    with missing_drive() as drive:
        run(drive / "in.py")
    with locked(tmp_path / "in.py"):
        run(tmp_path / "in.py")


@pytest.mark.parametrize("command", ON_THE_RECORDS)
def test_records_that_are_out_of_reach_are_never_taken_for_none(cli, home, monkeypatch, command):
    with locked(home):
        code, _, said = cli(*command.split())
    assert code == 2 and "denied" in said
    with missing_drive() as drive:
        monkeypatch.setenv("EVENMATCH_HOME", str(drive / "records"))
        code, _, said = cli(*command.split())
    assert code == 2 and "drive is not there" in said


@pytest.mark.parametrize("command", ON_THE_RECORDS[:3])
def test_output_waits_for_a_scanner_to_let_go(cli, command):
    with scanner(times=3) as held:
        assert cli(*command.split())[0] == 0
    assert len(held) >= 3 and Path(command.split()[-1]).exists()


def test_a_file_that_is_held_for_good_gets_a_message_and_the_old_one_stays(cli):
    assert cli("simulate", "mole", "--rounds", 2, "--csv", "a.csv")[0] == 0
    before = Path("a.csv").read_bytes()
    with scanner(times=10**6):
        code, _, said = cli("simulate", "mole", "--rounds", 3, "--csv", "a.csv")
    assert code == 2 and "close it" in said and Path("a.csv").read_bytes() == before


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows stops an open file from moving")
def test_a_file_that_is_really_open_is_moved_once_it_is_closed(tmp_path, monkeypatch):
    with (tmp_path / "a").open("w") as held:
        monkeypatch.setattr("game.core.files.disk.time.sleep", lambda seconds: held.close())
        disk.move(tmp_path / "a", tmp_path / "b")
        assert held.closed and (tmp_path / "b").exists()


def test_a_backup_never_leaves_out_a_folder_that_it_cannot_read(cli, home):
    with closing(open_records()) as database:
        folder = find_profile(database, "007").folder
    (folder / "scans").mkdir()
    with locked(folder / "scans"):
        code, _, said = cli("backup", "--profile", "007", "--out", "b")
    assert code == 2 and "scans" in said and not Path("b").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets no one move an open store")
def test_records_that_go_while_they_are_open_say_so_and_can_still_be_backed_up(home):
    with closing(open_records()) as database:
        profile = find_profile(database, "007")
        shutil.rmtree(home)
        with pytest.raises(UserError, match="has gone"):
            simulate(profile, ASSESS)
        with pytest.raises(UserError, match="has gone"):
            profile.update(last_used=1)
        assert all_sessions(restore(Database(None), back_up(profile, Path("b"))))


def test_a_folder_that_cannot_be_read_is_not_taken_for_an_empty_one(home):
    assert disk.visible_files(home / "nowhere") == []
    with locked(home), pytest.raises(UserError, match="Cannot read"):
        disk.visible_files(home)


@pytest.mark.skipif(sys.platform == "win32", reason="imitates a Mac, and Windows has no fcntl")
def test_a_mac_is_asked_to_reach_the_drive_itself(tmp_path, home, monkeypatch):
    asked = []
    mac = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda file, what: asked.append(what))
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", mac)
    disk.flush(home / "own.csv")
    assert asked == [51]


def test_the_store_asks_to_reach_the_drive_itself(home):
    with closing(Database(home)) as database:
        assert database.rows("PRAGMA fullfsync")[0][0] == 1


def test_a_read_only_store_is_found_by_a_path_with_any_letters(tmp_path, home):
    odd = shutil.copytree(home, tmp_path / "Zoë #1 100% a&b")
    with read_only(odd), closing(Database(odd, writer=False)) as database:
        assert not database.is_in_place and schema.is_current(database.connection)
        assert find_profile(database, "007")


@pytest.mark.parametrize("more", [("--frames", 1), ("--json",)])
def test_a_replay_is_closed_after_its_command(cli, monkeypatch, more):
    opened, real = [], zipfile.ZipFile
    monkeypatch.setattr(zipfile, "ZipFile", lambda path: opened.append(real(path)) or opened[-1])
    cli("replay", "old.replay", *more)
    assert opened and all(archive.fp is None for archive in opened)
    Path("old.replay").unlink()  # which Windows would refuse
