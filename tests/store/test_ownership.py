"""Whose files are whose, and what deleting leaves."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from game.core.errors import UserError
from game.core.files import paths
from game.core.files.paths import STORE_NAME
from game.modes.research.pools.pool_file import read_pool
from game.modes.therapy.records.sessions import all_sessions, begin_session
from game.store import database as store
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.deleting import delete_profile
from game.store.opening import open_records
from game.store.profiles import (
    all_profiles,
    create_profile,
    find_profile,
    last_used,
    remember_last_used,
)
from tests.disks import read_only
from tests.modes.therapy.playing import ASSESS, read_csv, simulate
from tests.store.folders import OLD_FOLDER, RATERS, STORED, contents, holding, lay_old_folder

PLAYER = STORED / "backup-schema-3-player.evenmatch"


def names(writer=False):
    with closing(open_records(writer)) as database:
        return [profile.name for profile in all_profiles(database)]


@pytest.mark.parametrize("migrated", [False, True])
def test_no_one_adopts_the_files_of_a_store_that_was_moved_away(cli, home, tmp_path, migrated):
    lay_old_folder(home)
    names() if migrated else None
    (home / STORE_NAME).rename(tmp_path / "damaged")
    code, _, said = cli("restore", PLAYER)
    assert code == 0 and "set-aside" in said
    assert cli("backup", "--profile", "Player one", "--out", tmp_path / "out/b.evenmatch")[0] == 0
    assert holding(tmp_path / "out", "Reaching report") == []
    assert cli("delete", "--profile", "Player one", "--yes")[0] == 0
    assert (home / "007.evenmatch").exists() and len(
        list(home.glob("set-aside/*/report.html"))
    ) == 1


def test_files_come_back_with_their_store(home, tmp_path):
    lay_old_folder(home)
    names()
    before = contents(home / "profiles")
    (home / STORE_NAME).rename(tmp_path / "away")
    assert names(writer=True) == [] and contents(home / "profiles") == {}
    (tmp_path / "away").replace(home / STORE_NAME)
    assert "007" in names() and contents(home / "profiles") == before


def test_a_backup_in_a_folder_that_is_set_aside_still_restores(cli, home):
    (home / "profiles/2").mkdir(parents=True)
    assert cli("restore", shutil.copy(PLAYER, home / "profiles/2"))[0] == 0


def test_files_that_were_adopted_by_number_are_parted_from_their_finder(cli, home):
    lay_old_folder(home)
    for file in (home / "profiles/1").iterdir():
        file.rename(home / "profiles/2" / file.name)
    code, _, said = cli("delete", "--profile", "Player one", "--yes")
    assert code == 0 and "report.html belongs to no profile" in said
    assert (home / "007.evenmatch").exists() and (home / "set-aside/report.html").exists()


def test_a_new_name_is_a_new_identity_and_the_same_name_is_not(tmp_path):
    with closing(Database(None)) as here, closing(Database(None)) as there:
        first, again = (restore(each, OLD_FOLDER / "007.evenmatch") for each in (here, there))
        copy = restore(here, OLD_FOLDER / "007.evenmatch", "008")
        namesakes = [create_profile(each, "P01") for each in (here, there)]
        assert first.uid == again.uid and len({p.uid for p in (first, copy, *namesakes)}) == 4
        assert len({s.uid for p in (first, again, copy) for s in all_sessions(p)}) == 6


@pytest.mark.parametrize("kind", ["empty", "foreign", "foreign with our first table"])
def test_an_empty_or_foreign_database_is_reported_and_untouched(cli, home, kind):
    home.mkdir()
    with closing(sqlite3.connect(home / STORE_NAME)) as other:
        if kind != "empty":
            table = "profiles" if "our" in kind else "recipes"
            other.executescript(f"CREATE TABLE {table} (id, name); PRAGMA user_version = 1")
    before = (home / STORE_NAME).read_bytes()
    for words in (("restore", PLAYER), ("ratings",)):
        code, _, said = cli(*words)
        assert code == 2 and "damaged" in said and (home / STORE_NAME).read_bytes() == before


def test_a_withdrawal_holds_until_a_backup_is_restored(cli, home, tmp_path):
    lay_old_folder(home)
    gone, other = RATERS
    shutil.copy(home / "everyone.pool", tmp_path / "class.pool")
    cli("ratings", "--csv", home / "all.csv")
    cli("study", "report", "--out", home / "study")
    cli("export", "--profile", f"Participant {gone}", "--out", home / "export")
    cli("backup", "--profile", f"Participant {gone}", "--out", tmp_path / "kept.evenmatch")
    shutil.copy(tmp_path / "kept.evenmatch", home / "moved.evenmatch")
    code, said, _ = cli("delete", "--profile", f"Participant {gone}", "--yes")
    assert code == 0 and "kept.evenmatch" in said and holding(home, gone) == []
    assert read_pool(home / "everyone.pool").participants == [other]
    assert [row["participant"] for row in read_csv(home / "all.csv")] == [other] * 4
    assert "deleted here: 4" in cli("ratings", "import", tmp_path / "class.pool")[1]
    assert (
        gone
        not in cli("study", "--data", tmp_path / "class.pool", "--out", home / "s", "--json")[1]
    )
    assert holding(home, gone) == []
    assert cli("restore", tmp_path / "kept.evenmatch")[0] == 0
    assert "already here: 8" in cli("ratings", "import", tmp_path / "class.pool")[1]


def test_deleting_takes_what_0_1_0_left_of_a_killed_backup(cli, home):
    lay_old_folder(home)
    shutil.copy(home / "007.evenmatch", home / ".4242.b.evenmatch")
    assert cli("delete", "--profile", "007", "--yes")[:2] == (0, "Deleted 007.\n")
    assert holding(home, "Séance", "Reaching report") == []


def test_deleting_one_person_leaves_the_export_that_replaced_theirs(cli, home):
    lay_old_folder(home)
    for name in ("007", "Player one"):
        cli("export", "--profile", name, "--out", home / "out")
    before = contents(home / "out")
    cli("delete", "--profile", "007", "--yes")
    assert contents(home / "out") == before


def test_deleting_on_a_full_disk_changes_nothing_and_says_so(home):
    lay_old_folder(home)
    with closing(open_records()) as database:
        before, profile = contents(home / "profiles"), find_profile(database, "007")
        database.rows(f"PRAGMA max_page_count = {database.rows('PRAGMA page_count')[0][0]}")
        database.rows(
            "CREATE TEMP TRIGGER full AFTER DELETE ON profiles "
            "BEGIN INSERT INTO store VALUES (zeroblob(9000000)); END"
        )
        with pytest.raises(UserError, match=r"disk is full.*007 has not been deleted"):
            delete_profile(profile)
        assert len(all_sessions(profile)) == 3 and contents(home / "profiles") == before


def test_a_deletion_that_a_reader_holds_up_says_so_and_is_finished_later(home, monkeypatch):
    monkeypatch.setattr(store, "PATIENCE_S", 0.05)
    lay_old_folder(home)
    with (
        closing(open_records()) as database,
        closing(open_records(False)) as reader,
        reader.transaction(),
    ):
        all_profiles(reader)
        assert "traces are still" in delete_profile(find_profile(database, "007"))
    assert "007" not in names() and holding(home, "Séance") == []


def test_a_reader_never_holds_up_a_session(home, monkeypatch):
    monkeypatch.setattr(store, "PATIENCE_S", 0)
    names(writer=True)
    with closing(sqlite3.connect(home / STORE_NAME)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM profiles").fetchall()
        with closing(open_records()) as database:
            assert simulate(create_profile(database, "P01"), ASSESS).status == "completed"


def test_records_on_a_read_only_disk_can_be_read_and_are_not_changed(cli, home, tmp_path):
    lay_old_folder(home)
    with read_only(home):
        assert cli("backup", "--profile", "007", "--out", tmp_path / "b")[0] == 0
    assert contents(home) == contents(OLD_FOLDER)
    assert "b" in holding(tmp_path, "Séance 3") and "b" in holding(tmp_path, "Reaching report")


def test_a_session_killed_before_its_first_target_is_not_counted(cli, home):
    with closing(open_records()) as database:
        profile = create_profile(database, "P01")
        begin_session(profile, None, "right", "mouse", {}, {})
        assert all_sessions(profile) == []
    words = ("--profile", "P01", "--player", "average", "--programme", "assessment", "--json")
    assert json.loads(cli("session", *words)[1])["session"]["session"] == 1


def test_the_microsoft_stores_python_keeps_records_where_removing_it_leaves_them(
    tmp_path, monkeypatch
):
    monkeypatch.delenv("EVENMATCH_HOME")
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_: tmp_path / "AppData")
    assert paths.home() == tmp_path / "AppData"
    with monkeypatch.context() as patch:
        patch.setattr(sys, "base_prefix", "WindowsApps/PythonSoftwareFoundation.Python.3.12")
        names(writer=True)
    assert paths.home() == tmp_path / "Evenmatch records"


def test_deleting_removes_what_is_known_to_be_theirs_and_names_what_may_be(cli, home, tmp_path):
    lay_old_folder(home)
    for command, out in (("report", "r.html"), ("backup", "b"), ("export", "e"), ("export", "f")):
        cli(command, "--profile", "007", "--out", tmp_path / out)
    cli("export", "--profile", "Player one", "--out", tmp_path / "f")
    for name in ("r.html", "b", "e/sessions.csv", OLD_FOLDER / "007.evenmatch"):
        shutil.copy(tmp_path / name, home / f"copy of {Path(name).name}")
    said = cli("delete", "--profile", "007", "--yes")[1]
    left = {path.name for path in home.glob("copy*")}
    assert left == {"copy of sessions.csv", "copy of 007.evenmatch"}
    assert all(name in said for name in left) and f"{tmp_path / 'e'}," in said
    assert str(tmp_path / "f") not in said


def test_deleting_one_of_two_copies_says_that_it_is_no_withdrawal(cli):
    for more in ((), ("--profile", "Copy")):
        cli("restore", STORED / "backup-schema-3-rater.evenmatch", *more)
    assert "also under Participant" in cli("delete", "--profile", "Copy", "--yes")[1]


def test_a_restored_profile_is_not_the_one_that_the_launcher_starts_with(tmp_path):
    there, here = Database(None), Database(None)
    remember_last_used(there, person := create_profile(there, "P01"))
    restore(here, back_up(person, tmp_path / "p.evenmatch"))
    assert last_used(here) is None
