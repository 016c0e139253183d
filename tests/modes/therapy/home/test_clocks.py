"""Wrong clocks, in the clinic and at home."""

from contextlib import closing
from datetime import date, timedelta

import pytest

from game.core.errors import UserError
from game.modes.therapy.home import prescribing
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.report.caseload import case_of
from game.modes.therapy.report.progress import progress_of
from game.store.backups.merging import merge
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.database import Database
from tests.modes.therapy.carrying import altered, moment, send
from tests.modes.therapy.playing import BRIEF, as_a_person

TODAY = date.today()
CLOCKS = pytest.mark.parametrize("days", [365, -7 * 365])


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
