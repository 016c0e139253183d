"""Sending practice home, bringing it back, and what the desk makes of it."""

import shutil
from contextlib import closing
from datetime import date, timedelta

import pytest

from game.core.errors import UserError
from game.modes.therapy.home import prescribing
from game.modes.therapy.home.adherence import practice_of
from game.modes.therapy.home.prescribing import send_home
from game.modes.therapy.measures.pain import unresolved
from game.modes.therapy.records.calibrations import add_calibration
from game.modes.therapy.records.participant import change_participant, load_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.report.caseload import case_of
from game.modes.therapy.report.page import report_page
from game.modes.therapy.report.progress import every_progress, progress_of
from game.modes.therapy.setup.reach import Reach
from game.store.backups.merging import merge
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.deleting import delete_profile
from game.store.lists import is_at_home, participants, players
from game.store.opening import open_records
from game.store.profiles import create_profile, last_used
from tests.modes.therapy.playing import ASSESS, as_a_person, training
from tests.store.folders import holding, lay_old_folder

BRIEF = training(0.05)


def test_the_handout_has_the_set_up_and_programme_and_nothing_private(clinic, away, tmp_path):
    (own := tmp_path / "Dr Secret.yaml").write_text(
        "title: Own\nblocks: [{kind: training, minutes: 2}]"
    )
    for key, value in (("programme", str(own)), ("hit_rate", 0.6), ("mole.limits.left", 1)):
        change_participant(clinic, key, value)
    add_calibration(clinic, "right", "mouse", 5, Reach(1, 2, 1.5, 2), ())
    as_a_person(clinic, BRIEF).update(note="Secret note")
    clinic.prefer("folder", "/Secret")
    (clinic.folder / "report.html").parent.mkdir(parents=True)
    (clinic.folder / "report.html").write_text("Secret")
    sent = send_home(clinic, tmp_path / "out" / "home.evenmatch")
    own.unlink()
    assert holding(sent.parent, "Secret") == []
    there = restore(away, sent)
    person = load_participant(there)
    assert (there.uid, all_sessions(there), is_at_home(there)) == (clinic.uid, [], True)
    assert (person.chosen_programme().title, person.chosen_programme().hit_rate) == ("Own", 0.6)
    assert (person.mole.limits.left, person.comfortable_reach(there)) == (1, (1, 2, 1.5, 2))


def test_two_round_trips_lose_and_repeat_nothing(clinic, copy, away, tmp_path):
    first = as_a_person(copy, ASSESS)
    as_a_person(clinic, ASSESS)
    back = back_up(copy, tmp_path / "back")
    assert [merge(clinic.database, back)[1:3] for _ in range(2)] == [(1, 0), (0, 1)]
    all_sessions(clinic)[1].correct("mark", "practice")
    change_participant(clinic, "longest_minutes", 12)
    change_participant(clinic, "home_programme", "practice")
    change_participant(clinic, "weekly_sessions", 3)
    restore(away, send_home(clinic, tmp_path / "second"))
    person = load_participant(copy)
    assert (person.chosen_programme().title, person.longest_minutes) == ("Practice", 12)
    assert prescribing.weekly_goal(copy) == 3
    with pytest.raises(UserError, match="older"):
        restore(away, tmp_path / "first")
    as_a_person(copy, ASSESS)
    assert merge(clinic.database, back_up(copy, tmp_path / "again"))[1:3] == (1, 1)
    records = all_sessions(clinic)
    assert [(r.number, r.place, r.mark) for r in records] == [
        (1, "clinic", ""),
        (2, "home", "practice"),
        (3, "home", ""),
    ]
    assert records[1].trials() == first.trials()
    assert (records[1].paths()[2].raw == first.paths()[2].raw).all()
    series = [(each.series.key.place, len(each.sessions)) for each in every_progress(clinic)]
    assert series == [("home", 2), ("clinic", 1)]


def test_each_computer_is_a_series_even_from_a_plain_backup(clinic, copy, tmp_path):
    as_a_person(clinic, BRIEF)
    plain, files = back_up(clinic, tmp_path / "plain"), []
    for number, source in enumerate((tmp_path / "first", tmp_path / "first", plain)):
        with closing(Database(tmp_path / f"computer {number}")) as other:
            as_a_person(there := restore(other, source), BRIEF)
            files.append(back_up(there, tmp_path / f"back {number}"))
    assert [merge(clinic.database, each).added for each in files] == [1, 1, 1]
    places = [record.place for record in all_sessions(clinic)]
    assert places == ["clinic", "home", "home 2", "another computer"]


def test_a_session_that_was_under_way_is_completed_by_the_next_file(clinic, copy, tmp_path):
    record = as_a_person(copy, ASSESS)
    record.update(pain=4)
    whole = back_up(copy, tmp_path / "whole")
    copy.database.rows("DELETE FROM trials WHERE number > 3")
    record.update(ended=None, status="interrupted", pain=None)
    for file in (back_up(copy, tmp_path / "part"), whole, tmp_path / "part"):
        merge(clinic.database, file)
    (merged,) = all_sessions(clinic)
    assert (len(merged.paths()), merged.status, merged.pain) == (16, "completed", 4)


def test_the_wrong_file_is_refused_by_name_and_changes_nothing(clinic, copy, tmp_path):
    database = clinic.database
    as_a_person(copy, BRIEF)
    back, other = back_up(copy, tmp_path / "back"), create_profile(database, "P02")
    (tmp_path / "cut").write_bytes(back.read_bytes()[:-40])
    for attempt, words in (
        (lambda: merge(database, back, other), "belongs to P01, not P02"),
        (lambda: merge(database, tmp_path / "first"), "holds no sessions"),
        (lambda: merge(database, tmp_path / "cut"), "damaged"),
        (lambda: merge(copy.database, back), "home copy"),
        (lambda: restore(database, tmp_path / "first"), "full record"),
        (lambda: send_home(other, tmp_path / "first"), "not replaced"),
        (lambda: send_home(clinic, back), "not replaced"),
    ):
        with pytest.raises(UserError, match=words):
            attempt()
    assert all_sessions(clinic) == all_sessions(other) == []
    shutil.copy(tmp_path / "first", database.folder / "kept.evenmatch")
    delete_profile(clinic)
    assert not (database.folder / "kept.evenmatch").exists()
    with pytest.raises(UserError, match="P01, who was deleted"):
        merge(database, back)
    create_profile(database, "P01")
    with pytest.raises(UserError, match="another P01"):
        merge(database, back)


def test_practice_is_counted_only_for_the_days_that_are_known(clinic, copy, tmp_path):
    for status in ("completed", "time limit", "stopped"):
        as_a_person(copy, BRIEF).update(status=status)
    as_a_person(clinic, BRIEF)
    assert "nothing has been brought back" in report_page(progress_of(clinic))
    assert case_of(clinic, date.today()).this_week == "? of 5 at home"
    merge(clinic.database, back_up(copy, tmp_path / "back"))
    assert case_of(clinic, date.today()).this_week == "2 of 5 at home"
    clinic.database.rows("DELETE FROM prescriptions")
    clinic.update(created="2026-03-01T10:00:00+00:00")
    clinic.database.rows("UPDATE sessions SET started = '2026-03-03T10:00:00+00:00'")
    for issued, weekly in (("2026-03-02", 5), ("2026-03-16", 3), ("2026-03-23", 0)):
        query = "INSERT INTO prescriptions VALUES (NULL, ?, ?, '', ?, '', '')"
        clinic.database.rows(query, clinic.id, f"{issued}T10:00:00+00:00", weekly)
    for brought, prescribed in (("2026-03-08", 5), ("2026-04-30", 13)):
        clinic.update(brought_back=brought)
        assert practice_of(clinic, all_sessions(clinic), date(2026, 9, 1))[2:5] == (
            prescribed,
            2,
            1,
        )


def test_high_pain_stays_flagged_until_the_clinic_has_a_lower_rating(clinic, copy, tmp_path):
    as_a_person(clinic, ASSESS).update(pain=6)
    assert progress_of(clinic).cautions == []
    for pain in (9, 2):
        as_a_person(copy, BRIEF).update(pain=pain)
    assert unresolved(all_sessions(copy)) == []
    merge(clinic.database, back_up(copy, tmp_path / "back"))
    last = as_a_person(clinic, BRIEF)
    assert "9 of 10 after session 2" in case_of(clinic, date.today()).flags["Pain"]
    last.update(pain=1)
    assert unresolved(all_sessions(clinic)) == []
    assert progress_of(clinic).cautions[0].startswith("High pain: 9 of 10")


def test_a_backup_is_overdue_after_a_week_unless_one_is_outside_the_data_folder(clinic, tmp_path):
    as_a_person(clinic, BRIEF)
    week, later = (date.today() + timedelta(days) for days in (7, 8))
    back_up(clinic, clinic.database.folder / "inside")
    assert [list(case_of(clinic, day).flags) for day in (week, later)] == [[], ["Backup"]]
    back_up(clinic, tmp_path / "outside")
    assert not case_of(clinic, later).flags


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


def test_the_commands_make_a_round_trip(cli, tmp_path, monkeypatch, home):
    play = ["session", "--profile", "P", "--player", "average", "--minutes", 0.1]
    assert cli(*play, "--programme", "practice")[0] == 0
    assert (
        cli("handout", "--profile", "P", "--programme", "practice", "--out", tmp_path / "h")[0] == 0
    )
    monkeypatch.setenv("EVENMATCH_HOME", str(tmp_path / "there"))
    assert cli("restore", tmp_path / "h")[0] == 0 and "Practice" in cli(*play)[1]
    assert cli("backup", "--profile", "P", "--out", tmp_path / "b")[0] == 0
    monkeypatch.setenv("EVENMATCH_HOME", str(home))
    assert cli("merge", tmp_path / "b")[:2] == (0, "Added 1 session to P.\n")
    assert "Simulated: 1 finished" in cli("report", "--profile", "P", "--out", tmp_path / "r")[1]
    assert "Practice, 5 a week" in cli("handout", "--profile", "P", "--out", tmp_path / "h")[1]
