"""Which pain is flagged, and for how long."""

from datetime import date

import pytest

from game.modes.therapy.home.limits import pain_warning
from game.modes.therapy.home.prescribing import send_home
from game.modes.therapy.measures.pain import unresolved
from game.modes.therapy.records.participant import change_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.report.caseload import case_of
from game.modes.therapy.report.progress import progress_of
from game.store.backups.merging import merge
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from tests.modes.therapy.playing import ASSESS, BRIEF, as_a_person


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


def test_the_highest_pain_is_named_though_a_lesser_one_stopped_a_session(clinic, copy, tmp_path):
    as_a_person(clinic, BRIEF).update(pain=8, hurt=True)
    as_a_person(copy, BRIEF).update(pain=9)
    merge(clinic.database, back_up(copy, tmp_path / "back"))
    assert "9 of 10 after session 2" in case_of(clinic, date.today()).flags["Pain"]


def test_pain_belongs_to_a_hand(person):
    as_a_person(person, BRIEF).update(pain=9)
    change_participant(person, "hand", "left")
    as_a_person(person, BRIEF).update(pain=0)
    assert "9 of 10 after session 1 (right hand" in case_of(person, date.today()).flags["Pain"]
    change_participant(person, "hand", "right")
    as_a_person(person, BRIEF).update(pain=6)
    assert "Pain" not in case_of(person, date.today()).flags


@pytest.mark.parametrize(
    ("ratings", "said"),
    [
        ([2, 3, 4], ""),
        ([2, 3, 4, 5, 6], "Rising pain: from 2 to 6"),
        ([2, 5], "Rising pain: from 2 to 5"),
        ([6], ""),
        ([7], "High pain: 7"),
    ],
)
def test_high_or_rising_pain_is_flagged(person, ratings, said):
    for rating in ratings:
        as_a_person(person, BRIEF).update(pain=rating)
    flag = case_of(person, date.today()).flags.get("Pain", "")
    assert flag.startswith(said) and bool(flag) == bool(said)


@pytest.mark.parametrize(("rating", "high"), [(6, []), (7, [7])])
def test_pain_of_exactly_7_is_high_in_the_report_and_at_home(copy, rating, high):
    as_a_person(copy, BRIEF).update(pain=rating)
    assert [each["pain"] for each in progress_of(copy).as_json()["high_pain"]] == high
    assert ("7 of 10" in pain_warning(copy)) == bool(high)


def test_home_is_not_told_of_pain_in_the_hand_that_does_not_practise(clinic, away, tmp_path):
    as_a_person(clinic, BRIEF).update(pain=9)
    change_participant(clinic, "home_hand", "left")
    assert pain_warning(restore(away, send_home(clinic, tmp_path / "sent"))) == ""
