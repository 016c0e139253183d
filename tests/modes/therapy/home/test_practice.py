"""Sending practice home, bringing it back, and counting it."""

import shutil
from contextlib import closing
from datetime import date

import pytest

from game.core.errors import UserError
from game.modes.therapy.home import prescribing
from game.modes.therapy.home.adherence import practice_of
from game.modes.therapy.home.prescribing import send_home
from game.modes.therapy.records.calibrations import add_calibration
from game.modes.therapy.records.participant import change_participant, load_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.report.caseload import case_of
from game.modes.therapy.report.page import report_page
from game.modes.therapy.report.progress import every_progress, progress_of
from game.modes.therapy.session.running import Session
from game.modes.therapy.setup.reach import Reach
from game.store.backups.merging import merge
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.deleting import delete_profile
from game.store.lists import is_at_home
from game.store.profiles import create_profile
from tests.modes.therapy.playing import ASSESS, BRIEF, HANDS, as_a_person, plan_for, training
from tests.store.folders import holding


def test_a_session_in_which_nobody_reached_is_no_practice(clinic, copy, tmp_path):
    as_a_person(copy, training(0.5), player=f"{HANDS}:Resting")
    merge(clinic.database, back_up(copy, tmp_path / "back"))
    assert progress_of(clinic).practice[3:5] == (0, 1)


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


def test_a_session_that_hurt_before_it_began_reaches_the_clinic(clinic, copy, tmp_path, cli):
    Session(copy, plan_for(copy, BRIEF, player=None)).end("stopped", hurt=True)
    assert merge(clinic.database, back_up(copy, tmp_path / "back")).added == 1
    assert "It hurts" in cli("report", "--profile", "P01", "--out", tmp_path / "r.html")[1]
    assert cli("export", "--profile", "P01", "--out", tmp_path / "out")[0] == 0


def test_standard_goes_home_unasked_only_once_it_has_been_played(clinic, tmp_path):
    def sent():
        send_home(clinic, tmp_path / "sent")
        return prescribing.at_home_now(clinic)

    assert sent() == "Practice, 5 a week"
    as_a_person(clinic, ASSESS, title="First visit")
    assert sent() == "Practice, 5 a week"
    as_a_person(clinic, BRIEF, title="Standard")
    assert sent() == "Standard, 5 a week"


@pytest.mark.parametrize("plugged_in", [True, False])
def test_deleting_names_the_files_that_went_home_and_came_back(clinic, away, tmp_path, plugged_in):
    stick = tmp_path / "stick"
    sent, gone = (send_home(clinic, stick / name) for name in ("sent", "gone"))
    back = back_up(restore(away, sent), stick / "back")
    merge(clinic.database, back)
    gone.unlink()
    if not plugged_in:
        stick.rename(tmp_path / "pocket")
    said = delete_profile(clinic)
    assert str(sent) in said and str(back) in said and "Their home computer" in said
    assert (str(gone) in said, back.exists()) == (not plugged_in, plugged_in)


def test_deleting_names_the_file_that_they_were_restored_from(copy, tmp_path):
    said = delete_profile(copy)
    assert str(tmp_path / "first") in said and "Their home computer" not in said


def test_deleting_says_where_the_files_are_that_are_too_many_to_name(clinic, tmp_path):
    for name in ("old/0", *"12345"):
        send_home(clinic, tmp_path / name)
    assert f"and 1 more in {tmp_path / 'old'}." in delete_profile(clinic)
