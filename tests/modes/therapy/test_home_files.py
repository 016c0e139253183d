"""Wrong clocks, wrong files and damaged files, on the way home and back."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.core.errors import UserError
from game.modes.therapy.export.rows import sheets
from game.modes.therapy.home import prescribing
from game.modes.therapy.home.prescribing import send_home
from game.modes.therapy.measures.session_measures import measure_sessions
from game.modes.therapy.records.participant import change_participant, load_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.report.caseload import case_of
from game.modes.therapy.report.progress import every_progress, progress_of
from game.modes.therapy.setup.programme import load_programme
from game.modes.therapy.setup.programme_files import save_programme
from game.store.backups.merging import merge
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.folders import BACKUP_RECORDS
from game.store.lists import is_at_home
from game.store.opening import open_records
from game.store.profiles import create_profile, find_profile
from tests.modes.therapy.playing import ASSESS, HANDS, as_a_person, training
from tests.store.folders import RELEASED

BRIEF, TODAY = training(0.05), date.today()
CLOCKS = pytest.mark.parametrize("days", [365, -7 * 365])


def moment(days):
    return datetime.now().astimezone() + timedelta(days)


def send(clinic, path, programme, days=0):
    """By a clock that is out by so many days."""

    class Wrong(datetime):
        @classmethod
        def now(cls):
            return datetime.now() + timedelta(days)

    change_participant(clinic, "home_programme", programme)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(prescribing, "datetime", Wrong)
        return send_home(clinic, path)


def altered(path, query="", *values, saved=None):
    """A copy of a backup with one change, or saved at another moment."""
    records, copy = path.with_name("records"), path.with_name("altered")
    with zipfile.ZipFile(path) as archive:
        records.write_bytes(archive.read(BACKUP_RECORDS))
    with closing(sqlite3.connect(records)) as rows, rows:
        rows.execute("PRAGMA ignore_check_constraints = ON")
        rows.execute(query or "SELECT 1", values)
    with zipfile.ZipFile(copy, "w") as archive:
        entry = zipfile.ZipInfo(BACKUP_RECORDS, (saved or moment(0)).timetuple()[:6])
        archive.writestr(entry, records.read_bytes())
    return copy


@CLOCKS
@pytest.mark.parametrize("wrong", [0, 1])
def test_the_last_programme_sent_wins_whatever_the_clock_said(clinic, away, tmp_path, days, wrong):
    names = ("standard", "gentle")
    files = [
        send(clinic, tmp_path / name, name, days * (n == wrong)) for n, name in enumerate(names)
    ]
    *_, there = (restore(away, each) for each in files)
    assert load_participant(there).chosen_programme().title == "Gentle"
    assert prescribing.at_home_now(clinic) == "Gentle, 5 a week"
    with pytest.raises(UserError, match="older"):
        restore(away, files[0])
    as_a_person(there, BRIEF)
    merge(clinic.database, back_up(there, tmp_path / "back"))
    found = progress_of(clinic)
    assert found.practice[:4] == (TODAY, TODAY, 1, 1) and "clock" in found.cautions[-1]


def test_a_file_that_was_never_opened_is_still_known_to_be_older(clinic, away, tmp_path):
    first, second = (send(clinic, tmp_path / name, name) for name in ("standard", "gentle"))
    restore(away, second)
    with pytest.raises(UserError, match="older"):
        restore(away, first)


def test_a_clinic_that_is_restored_from_an_old_backup_is_not_locked_out(clinic, copy, tmp_path):
    old = back_up(clinic, tmp_path / "old")
    restore(copy.database, send(clinic, tmp_path / "lost", "standard"))
    with closing(Database(tmp_path / "new clinic")) as database:
        again = restore(database, old)
        restore(copy.database, send(again, tmp_path / "third", "gentle"))
        assert load_participant(copy).chosen_programme().title == "Gentle"
        merge(database, back_up(copy, tmp_path / "back"))
        assert prescribing.at_home_now(again) == "Gentle, 5 a week"


@CLOCKS
def test_a_wrong_clock_at_home_falsifies_nothing_and_is_pointed_out(clinic, away, tmp_path, days):
    clinic.update(created=moment(-14).isoformat())
    there = restore(away, send(clinic, tmp_path / "sent", "practice", -13))
    for ago in (9, 2):
        as_a_person(there, BRIEF).update(started=moment(days - ago).isoformat())
    file = altered(back_up(there, tmp_path / "back"), saved=moment(days))
    assert "clock looks wrong" in str(merge(clinic.database, file))
    assert [each.day for each in all_sessions(clinic)] == [TODAY - timedelta(n) for n in (9, 2)]
    assert progress_of(clinic).practice[:4] == (TODAY - timedelta(13), TODAY, 10, 2)
    assert "No news" in case_of(clinic, TODAY + timedelta(15)).flags
    assert "Clock" in case_of(clinic, TODAY).flags
    progress_of(clinic).mark_seen()
    assert "Clock" not in case_of(clinic, TODAY).flags


def test_a_wrong_date_that_0_2_0_took_in_is_not_believed(clinic, copy, tmp_path):
    as_a_person(copy, BRIEF)
    merge(clinic.database, back_up(copy, tmp_path / "back"))
    clinic.update(brought_back=str(TODAY + timedelta(365)))
    later = case_of(clinic, TODAY + timedelta(30))
    assert {"No news", "Clock"} <= later.flags.keys()


def test_a_session_in_which_nobody_reached_is_no_practice(clinic, copy, tmp_path):
    as_a_person(copy, training(0.5), player=f"{HANDS}:Resting")
    merge(clinic.database, back_up(copy, tmp_path / "back"))
    assert progress_of(clinic).practice[3:5] == (0, 1)


def test_ones_own_file_is_no_programme_and_on_a_new_laptop_is_still_a_home_copy(
    clinic, copy, tmp_path
):
    as_a_person(copy, BRIEF)
    own, clinics = back_up(copy, tmp_path / "own"), back_up(clinic, tmp_path / "clinics")
    anothers = back_up(create_profile(clinic.database, "P02", list="therapy"), tmp_path / "P02")
    for file in (own, clinics, anothers):
        for name in (None, "Another code"):
            with pytest.raises(UserError, match="comes from the therapist"):
                restore(copy.database, file, name)
    with closing(Database(tmp_path / "new laptop")) as laptop:
        there = restore(laptop, own)
        restore(laptop, send(clinic, tmp_path / "second", "gentle"))
        as_a_person(there, BRIEF)
        assert is_at_home(there) and load_participant(there).chosen_programme().title == "Gentle"
        merge(clinic.database, back_up(there, tmp_path / "back"))
    assert progress_of(clinic).practice.finished == 2


def test_a_new_laptop_gets_their_sessions_whichever_file_comes_first(clinic, copy, tmp_path):
    as_a_person(copy, BRIEF).update(pain=9)
    own = back_up(copy, tmp_path / "own")
    with closing(Database(tmp_path / "new laptop")) as laptop:
        there = restore(laptop, send(clinic, tmp_path / "second", "gentle"))
        assert restore(laptop, own) == there and [r.pain for r in all_sessions(there)] == [9]
        assert load_participant(there).chosen_programme().title == "Gentle"
        as_a_person(there, BRIEF)
        merge(clinic.database, back_up(there, tmp_path / "back"))
    assert [each.place for each in all_sessions(clinic)] == ["home", "home 2"]


def test_an_old_laptops_ratings_do_not_clear_pain_on_the_new_one(clinic, copy, tmp_path):
    as_a_person(copy, BRIEF).update(pain=0)
    with closing(Database(tmp_path / "new laptop")) as laptop:
        there = restore(laptop, send(clinic, tmp_path / "second", "gentle"))
        as_a_person(there, BRIEF).update(pain=9)
        restore(laptop, back_up(copy, tmp_path / "own"))
        assert "9 of 10" in case_of(there, date.today()).flags["Pain"]


def test_a_clinic_that_a_handout_made_a_home_is_told_how_to_undo_it(person, cli, tmp_path):
    as_a_person(person, BRIEF)
    cli("restore", back_up(person, tmp_path / "backup"))
    sent = send(person, tmp_path / "sent", "gentle")
    assert "restore FILE --clinic" in cli("restore", sent)[1]
    again = ("handout", "--profile", "P01", "--programme", "gentle", "--out", tmp_path / "again")
    assert cli(*again)[0] != 0
    assert cli("restore", sent, "--clinic")[0] == cli(*again)[0] == 0


def test_undoing_a_home_copy_brings_back_the_clinics_own_limits(clinic, away, tmp_path):
    there = restore(away, back_up(clinic, tmp_path / "backup"))
    change_participant(there, "mole.limits.left", 0)
    sent = send(clinic, tmp_path / "sent", "gentle")
    assert load_participant(restore(away, sent)).mole.limits.left == 4
    assert load_participant(restore(away, sent, as_clinic=True)).mole.limits.left == 0


def test_a_clinics_backup_on_a_new_home_computer_blocks_no_later_programme(clinic, away, tmp_path):
    there = restore(away, back_up(clinic, tmp_path / "wrong"))
    as_a_person(there, BRIEF)
    assert is_at_home(restore(away, send(clinic, tmp_path / "right", "gentle")))
    merge(clinic.database, back_up(there, tmp_path / "back"))
    assert progress_of(clinic).practice.finished == 1


def test_a_clinic_can_rebuild_its_record_from_a_home_file_when_it_means_to(cli, tmp_path):
    assert cli("restore", RELEASED / "brought-back.evenmatch", "--clinic")[0] == 0
    words = ("--profile", "Zoë 02", "--programme", "gentle", "--out", tmp_path / "sent")
    assert "Gentle, 4 a week, with the left hand" in cli("handout", *words)[1]


@pytest.mark.parametrize("how", ["editor", "file", "moved"])
def test_a_programme_goes_wherever_the_participant_does(home, tmp_path, monkeypatch, how):
    own = load_programme("gentle").model_copy(update={"title": "Mine", "hit_rate": 0.55})
    with closing(open_records()) as database:
        profile = create_profile(database, "P01")
        name = str(save_programme(own))
        if how == "file":
            name = str((home / "programmes/Mine.yaml").rename(tmp_path / "Mine.yaml"))
        change_participant(profile, "programme", name)
        file = back_up(profile, tmp_path / "backup")
    (tmp_path / "Mine.yaml").unlink(missing_ok=True)
    home.rename(tmp_path / "moved")
    monkeypatch.setenv("EVENMATCH_HOME", str(tmp_path / ("moved" if how == "moved" else "other")))
    with closing(open_records()) as database:
        if how != "moved":
            save_programme(own.model_copy(update={"hit_rate": 0.9}))  # someone else's, of that name
            restore(database, file)
            assert load_programme(tmp_path / "other/programmes/Mine.yaml").hit_rate == 0.9
        assert load_participant(find_profile(database, "P01")).chosen_programme() == own


def test_a_backup_by_0_2_0_gets_its_programme_back_from_its_last_session(database, tmp_path):
    file = Path(shutil.copy(RELEASED / "participant.evenmatch", tmp_path))
    titled = altered(file, "UPDATE sessions SET plan = json_set(plan, '$.title', 'Short evening')")
    programme = load_participant(restore(database, titled)).chosen_programme()
    assert [block.minutes or block.reaches for block in programme.blocks] == [8, 0.15]


@pytest.mark.parametrize(
    "change",
    [
        "sessions SET started = '31/12/2026'",
        "sessions SET plan = '{}'",
        "sessions SET plan = json_set(plan, '$.blocks', json('[]'))",
        "sessions SET settings = json_remove(settings, '$.assist')",
        "sessions SET pain = 99",
        "trials SET reach_s = 'quick' WHERE number = 4",
        "trials SET reach_s = -1 WHERE number = 4",
        "trials SET deadline_s = 9e999",
        "trials SET ended = 'yesterday'",
        "paths SET raw = x'00' WHERE trial_id = 9",
        "prescriptions SET issued = ''",
    ],
)
def test_a_file_with_a_bad_date_plan_or_number_is_refused_whole(clinic, copy, tmp_path, change):
    as_a_person(copy, ASSESS)
    file = altered(back_up(copy, tmp_path / "back"), f"UPDATE {change}")
    with pytest.raises(UserError, match="damaged"):
        merge(clinic.database, file)
    with pytest.raises(UserError, match="damaged"):
        restore(Database(None), file)
    assert all_sessions(clinic) == []


@pytest.fixture(scope="module")
def sound_file(tmp_path_factory):
    with closing(Database(None)) as database:
        profile = create_profile(database, "P01")
        as_a_person(profile, ASSESS, training(0.1)).correct("mark", "practice")
        columns = [
            (table, row["name"])
            for table in ("sessions", "trials", "paths", "corrections")
            for row in database.rows(f"PRAGMA table_info({table})")
        ]
        return back_up(profile, tmp_path_factory.mktemp("sound") / "file"), columns


@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data(), st.sampled_from([None, "", "x", -1, 0, 2, 0.5, 1e300, b"x", "[]"]))
def test_any_one_bad_value_is_refused_or_harmless(sound_file, data, value):
    file, columns = sound_file
    table, column = data.draw(st.sampled_from(columns))
    query = f"UPDATE OR IGNORE {table} SET {column} = ?"
    with closing(Database(None)) as database:
        try:
            profile = restore(database, altered(file, query, value))
        except (UserError, sqlite3.IntegrityError):  # the second is the change itself refused
            return
        for found in every_progress(profile):
            json.dumps(found.as_json(), allow_nan=False)
        assert all(
            list(sheet.rows) is not None for sheet in sheets(measure_sessions(profile)).values()
        )
        assert all(record.paths() for record in all_sessions(profile))


def test_a_handout_that_cannot_be_written_prescribes_nothing(clinic, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError("the stick was pulled")

    monkeypatch.setattr(zipfile.ZipFile, "write", fail)
    with pytest.raises(UserError):
        send_home(clinic, tmp_path / "sent")
    assert prescribing.weekly_goal(clinic) == 0
