"""The store under accidents, and files written by earlier versions."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.core.errors import UserError
from game.core.files.paths import STORE_NAME
from game.modes.therapy.export.files import save_export
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.report.progress import progress_of
from game.store import schema
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.folders import BACKUP_RECORDS
from game.store.lists import participants, players
from game.store.opening import open_records
from game.store.profiles import all_profiles, create_profile, last_used
from tests.modes.therapy.kills import HEADLESS, ROOT, kill_once
from tests.modes.therapy.playing import ASSESS, read_csv, simulate, training
from tests.store.folders import lay_old_folder

STORED = Path(__file__).parents[3] / "stored"
BACKUP = STORED / "backup-schema-2.evenmatch"


def check_is_the_stored_participant(profile):
    participant, progress = load_participant(profile), progress_of(profile)
    assert (profile.name, participant.hand, participant.mole.limits.up) == ("Zoë-007", "left", 1)
    assert participant.comfortable_reach(profile) == (1.2, 2.0, 1.4, 1.6)
    last = progress.sessions[-1].record
    assert (last.effort, last.pain, last.note) == (4, 0, "=1+1 <b>")
    assert progress.verdict == "too few assessments"
    # The hand was steady:0.9, which reacts in 0.6 − 0.42 × 0.9 s.
    assert progress.as_json()["measures"]["reaction_s"]["latest"] == pytest.approx(0.222, abs=0.017)
    assert last.paths()[2].raw[-1, 1:].tolist() == list(last.trials()[1].target)
    assert simulate(profile, training(0.1)).number == 3  # from the engine's stored state


def test_profiles_from_the_first_release_are_sorted_into_the_two_lists(home):
    lay_old_folder(home)
    with closing(open_records()) as database:
        assert [each.name for each in participants(database)] == ["007"]
        (treated,) = participants(database)
        database.rows("DELETE FROM rounds WHERE profile_id = ?", treated.id)
        database.rows("UPDATE profiles SET last_used = (id = ?)", treated.id)
        assert treated not in players(database) and last_used(database) is None
        database.rows("UPDATE rounds SET profile_id = ?", treated.id)
        assert treated in players(database) and treated in participants(database)


@pytest.mark.parametrize("version", [1, 2])
def test_a_database_of_each_earlier_schema_is_migrated_with_its_records(home, version):
    home.mkdir()
    shutil.copy(STORED / f"records-schema-{version}.sqlite", home / STORE_NAME)
    with closing(Database(home)) as database:
        (profile,) = all_profiles(database)
        assert database.rows("PRAGMA user_version")[0][0] == len(schema.MIGRATIONS)
        assert [row["margin"] for row in profile.rounds("fighter")] == [0.2]
        if version > 1:
            check_is_the_stored_participant(profile)
        assert simulate(profile, ASSESS).status == "completed"


def test_a_migration_that_fails_changes_nothing(home, tmp_path, monkeypatch):
    Database(home).close()
    before = (home / STORE_NAME).read_bytes()
    (tmp_path / "bad.sql").write_text("DROP TABLE paths; DROP TABLE missing")
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, tmp_path / "bad.sql"])
    with pytest.raises(UserError):
        Database(home)
    assert (home / STORE_NAME).read_bytes() == before


def test_a_backup_of_an_earlier_schema_restores_beside_other_people(database):
    other = create_profile(database, "Other")
    theirs = simulate(other, ASSESS).trials()
    profile = restore(database, BACKUP)
    check_is_the_stored_participant(profile)
    assert (profile.folder / "replays/kept.txt").read_text() == "kept"
    assert [record.trials() for record in all_sessions(other)] == [theirs]


def test_a_table_added_later_is_backed_up_and_exported_without_being_named(
    home, tmp_path, monkeypatch
):
    (tmp_path / "new.sql").write_text(
        "CREATE TABLE goals (id INTEGER PRIMARY KEY, session_id REFERENCES sessions, words)"
    )
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, tmp_path / "new.sql"])
    with closing(Database(home)) as database:
        for name in ("A", "B"):
            profile = create_profile(database, name)
            record = simulate(profile, training(0.05))
            with database.transaction() as connection:
                connection.execute("INSERT INTO goals VALUES (NULL, ?, ?)", (record.id, name))
        back_up(profile, tmp_path / "b.evenmatch")
        save_export(restore(database, tmp_path / "b.evenmatch", "C"), tmp_path)
    assert read_csv(tmp_path / "goals.csv") == [{"id": "3", "session_id": "3", "words": "B"}]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(where=st.floats(0, 0.9999), cut=st.booleans())
def test_a_truncated_or_altered_backup_is_refused_or_harmless(tmp_path, where, cut):
    data = bytearray(BACKUP.read_bytes())
    at = int(where * len(data))
    data[at:] = b"" if cut else bytes([data[at] ^ 0x55]) + data[at + 1 :]
    (tmp_path / "b").write_bytes(data)
    with closing(Database(None)) as database:
        try:
            profile = restore(database, tmp_path / "b")
        except UserError:
            assert all_profiles(database) == []
        else:
            assert [len(record.paths()) > 16 for record in all_sessions(profile)] == [True, True]


def test_a_newer_backup_is_refused_and_one_cannot_write_outside_its_folder(
    database, tmp_path, home
):
    with zipfile.ZipFile(BACKUP) as archive:
        records = archive.read(BACKUP_RECORDS)
    with zipfile.ZipFile(tmp_path / "newer", "w") as archive:
        archive.writestr(BACKUP_RECORDS, records[:60] + (999).to_bytes(4) + records[64:])
    with pytest.raises(UserError, match="newer Evenmatch"):
        restore(database, tmp_path / "newer")
    with zipfile.ZipFile(tmp_path / "astray", "w") as archive:
        archive.writestr(BACKUP_RECORDS, records)
        archive.writestr("files/../../astray.txt", "x")
    restore(database, tmp_path / "astray")
    assert not list(home.rglob("astray.txt"))


@pytest.mark.parametrize(("in_window", "trials"), [(False, 1), (False, 9), (True, 2)])
def test_a_kill_loses_no_old_trial_and_leaves_the_store_sound(home, in_window, trials):
    """How old a lost one can be depends on the machine, so kills.py measures that."""

    def until_they_are_stored(child):
        with closing(Database(home, writer=False)) as reader:
            while reader.rows("SELECT count(*) FROM trials")[0][0] < trials:
                assert child.poll() is None, "the session ended by itself"
                time.sleep(0.01)

    assert kill_once(home, in_window, until_they_are_stored)[0] >= trials


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of files with setrlimit")
def test_a_disk_that_fills_ends_the_session_with_a_message_and_keeps_its_trials(home):
    def fill_at_400_kb():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))

    done = subprocess.run(
        [sys.executable, "-B", *HEADLESS[:-1], "average"],
        cwd=ROOT,
        env=os.environ,
        preexec_fn=fill_at_400_kb,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2 and "the disk is full" in done.stderr
    with closing(Database(home)) as database:
        (record,) = all_sessions(all_profiles(database)[0])
        assert record.status == "interrupted" and len(record.trials()) > 10


def test_a_read_only_store_is_explained(database):
    profile = create_profile(database, "P01")
    database.rows("PRAGMA query_only = ON")  # file permissions would not stop root
    with pytest.raises(UserError, match="read-only"):
        simulate(profile, ASSESS)


def test_a_second_copy_can_report_but_not_record(database, cli, tmp_path):
    simulate(create_profile(database, "P01"), ASSESS)
    code, _, error = cli("session", "--profile", "P01", "--player", "average")
    assert code == 2 and "Another running copy" in error
    assert cli("export", "--profile", "P01", "--out", tmp_path)[0] == 0


@pytest.mark.parametrize("command", ["session --player average", "report --out r", "delete --yes"])
@pytest.mark.parametrize("said", ["damaged", "newer Evenmatch"])
def test_commands_leave_a_damaged_or_newer_database_as_it_is(cli, home, command, said):
    home.mkdir()
    path = Path(shutil.copy(STORED / "records-schema-2.sqlite", home / STORE_NAME))
    if said == "damaged":
        path.write_bytes(path.read_bytes()[:20_000] + bytes(4096) + path.read_bytes()[24_096:])
    else:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    code, _, error = cli(*command.split(), "--profile", "Zoë-007")
    assert code == 2 and said in error and path.read_bytes() == before
