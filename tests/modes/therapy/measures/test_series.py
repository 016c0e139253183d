"""Which assessments count, and which is the baseline."""

from datetime import datetime, timedelta

import pytest

from game.modes.therapy.records.corrections import LEFT_OUT, REHEARSAL
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.report.page import report_page
from game.modes.therapy.report.progress import progress_of
from game.modes.therapy.setup.programme import load_programme
from tests.modes.therapy.playing import ASSESS, as_a_person, assess


def test_an_inattentive_assessment_is_not_the_baseline(familiar):
    found = assess(familiar, "Wandering", *["Ordinary"] * 6)
    assert found.verdict == "no clear change" and found.assessed[0].record.number == 4
    assert "too inattentive for a baseline (session 3)" in found.omissions


def test_someone_who_is_always_inattentive_still_gets_a_baseline(familiar):
    assert assess(familiar, *["Wandering"] * 4).as_json()["assessed"] == [5, 6]


def test_a_baseline_is_taken_fresh(person):
    assert [b.kind for b in load_programme("first-visit").blocks].count("assessment") == 2
    visit = as_a_person(person, ASSESS, ASSESS, ASSESS)
    assert progress_of(person).assessed == []
    straight_after, next_day = (as_a_person(person, ASSESS) for _ in range(2))
    began = datetime.now().astimezone() - timedelta(2)
    for record, minutes in ((visit, 0), (straight_after, 15), (next_day, 24 * 60)):
        start = began + timedelta(minutes=minutes)
        record.update(started=start.isoformat(), ended=(start + timedelta(minutes=6)).isoformat())
    assert progress_of(person).as_json()["assessed"] == [3]
    straight_after.correct("new_baseline", True)
    assert progress_of(person).as_json()["assessed"] == [2, 3]


def test_a_rehearsal_is_not_counted_and_the_page_says_how_many_more_are_needed(person):
    needed = [assess(person, "Ordinary").needed for _ in range(6)]
    assert needed == [5, 4, 3, 2, 1, 0]
    assert progress_of(person).as_json()["assessed"] == [3, 4, 5, 6]


def test_an_empty_chair_is_no_assessment_and_no_dose(person):
    progress = assess(person, "Still", "Ordinary", "Ordinary", "Still", "Known", selection="dwell")
    assert progress.as_json()["assessed"] == [5] and "72 reaches" in progress.dose
    assert "not attempted (sessions 1 and 4)" in progress.omissions
    assert "was not attempted" in assess(person, "Still", selection="dwell").cautions[0]


def test_the_therapist_decides_what_counts_and_each_change_is_shown(familiar):
    assess(familiar, "Known", "Slow", "Slow", "Ordinary", "Ordinary", "Quicker")
    records = all_sessions(familiar)

    def counted():
        return progress_of(familiar, "right").as_json()["assessed"]

    records[2].correct("mark", LEFT_OUT, "My <demonstration>")
    assert counted() == [4, 5, 6, 7, 8]
    records[3].correct("mark", REHEARSAL)
    records[4].correct("hand", "left")
    assert counted() == [6, 7, 8] and "6 sessions" in progress_of(familiar, "right").dose
    records[6].correct("new_baseline", True)
    assert counted() == [7, 8]
    page = report_page(progress_of(familiar, "right"))
    assert "marked left out: My &lt;demonstration&gt;" in page and "made a new baseline" in page
    records[6].correct("new_baseline", False)
    records[2].correct("mark", "")
    assert counted() == [3, 6, 7, 8] and len(records[2].corrections()) == 2


def test_a_demonstration_that_is_left_out_is_no_rehearsal_either(person):
    assess(person, "Known", "Slow", "Slow", "Slow")
    all_sessions(person)[0].correct("mark", LEFT_OUT, "Demonstration")
    assert progress_of(person).as_json()["assessed"] == [4]


def test_an_easier_set_up_is_not_recovery_and_a_slight_change_is_only_flagged(familiar):
    assess(familiar, "Slow", "Slow", "Slow")
    slight = assess(familiar, "Slow", theme="pond")
    assert (slight.verdict, slight.changed) == ("no clear change", ["theme (garden → pond)"])
    easier = assess(familiar, "Known", "Known", grid=3)
    assert (easier.verdict, easier.as_json()["assessed"]) == ("not comparable", [7, 8])


@pytest.mark.parametrize(("rested_minutes", "assessed"), [(29, []), (31, [2])])
def test_a_baseline_needs_half_an_hours_rest(person, rested_minutes, assessed):
    assess(person, "Ordinary", "Ordinary")
    ended = datetime.now().astimezone() - timedelta(1)
    first, second = all_sessions(person)
    first.update(started=(ended - timedelta(minutes=6)).isoformat(), ended=ended.isoformat())
    second.update(started=(ended + timedelta(minutes=rested_minutes)).isoformat())
    first.correct("new_baseline", True)  # which ends the rehearsals
    first.correct("mark", REHEARSAL)
    assert progress_of(person).as_json()["assessed"] == assessed


def test_a_rehearsal_is_called_one_on_the_page_and_keeps_its_stored_name_in_the_json(familiar):
    assess(familiar, "Ordinary")
    all_sessions(familiar)[2].correct("mark", REHEARSAL)
    progress = progress_of(familiar)
    assert progress.omissions == "Not counted: a rehearsal (sessions 1, 2 and 3)."
    reasons = [each["why"] for each in progress.as_json()["not_counted"]]
    assert reasons == ["familiarisation", "familiarisation", "practice"]
