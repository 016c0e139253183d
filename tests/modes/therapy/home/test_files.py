"""Wrong files, on the way home and back."""

import zipfile
from contextlib import closing
from datetime import date

import pytest

from game.core.errors import UserError
from game.modes.therapy.home import prescribing
from game.modes.therapy.home.prescribing import send_home
from game.modes.therapy.records.participant import change_participant, load_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.report.caseload import case_of
from game.modes.therapy.report.progress import progress_of
from game.store.backups.merging import merge
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.lists import is_at_home
from game.store.profiles import create_profile
from tests.modes.therapy.carrying import send
from tests.modes.therapy.playing import BRIEF, as_a_person
from tests.store.folders import RELEASED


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


def test_a_handout_that_cannot_be_written_prescribes_nothing(clinic, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError("the stick was pulled")

    monkeypatch.setattr(zipfile.ZipFile, "write", fail)
    with pytest.raises(UserError):
        send_home(clinic, tmp_path / "sent")
    assert prescribing.weekly_goal(clinic) == 0
