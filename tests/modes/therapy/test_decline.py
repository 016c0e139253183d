"""Decline and range, a fit baseline, and warnings that wait until they have been seen."""

import json
from datetime import date, datetime, timedelta

import numpy as np
import pytest

from game.modes.therapy.records.calibrations import add_calibration
from game.modes.therapy.records.participant import change_participant
from game.modes.therapy.records.sessions import SessionRecord, all_sessions
from game.modes.therapy.report.caseload import case_of, caseload
from game.modes.therapy.report.page import report_page
from game.modes.therapy.report.progress import progress_of
from game.modes.therapy.setup.programme import load_programme
from game.modes.therapy.setup.reach import Reach
from game.store.profiles import create_profile
from tests.modes.therapy.playing import ASSESS, FULL, HANDS, as_a_person, assess, assess_in, played

TODAY = date.today()


@pytest.mark.parametrize("rise", [4, 6, 10])
def test_a_relapse_leads_the_page(familiar, rise):
    assert "improv" in assess_in(familiar, *np.linspace(2.8, 1.6, rise), 1.6, 1.6).verdict
    found = [assess_in(familiar, seconds) for seconds in np.linspace(1.6, 2.6, 7)[1:]]
    assert {each.verdict for each in found[2:]} <= {"may be worse", "slipped"}
    assert found[-1].headline == "Reaching has slipped from its best"
    assert "from 2.80 s to a best of 1.60 s, and is now 2.60 s" in found[-1].finding


def test_a_slow_side_that_is_missed_on_two_bad_days_is_not_lost(familiar):
    for left_s in (6, 6.5, 6, 6.5, 6, 7, 8.5, 8.5):
        found = assess_in(familiar, lambda cell, s=left_s: s if cell == (0, 2) else 2)
    assert found.verdict not in ("lost targets", "slower", "slipped")


def test_one_sides_range_is_seen_to_grow_and_to_go_again_beyond_comfortable_reach(person):
    model = create_profile(person.database, "Model")
    add_calibration(model, "right", "mouse", 5, Reach(1.1, 2, 2, 2), ())
    short, better, full = (
        as_a_person(model, FULL, player=f"{HANDS}:{hand}")
        for hand in ("NotFarLeft", "MostlyLeft", "Known")
    )
    found = assess(person, *[short] * 3, better, *[full] * 4)
    assert found.headline == "Reaching may be improving: range to the left has grown"
    # It is 0.4 short of 1.5 cells to the left, and of 1.5 × √2 to each of two corners.
    assert found.finding.startswith("Range to the left went from 79% to 100% of the way")
    for _ in range(3):
        found = assess(person, short)
        assert found.verdict in ("may be worse", "lost targets") and "to the left" in found.finding


def test_slowing_is_noticed_on_a_side_that_is_beyond_comfortable_reach(person):
    add_calibration(person, "right", "mouse", 5, Reach(1.1, 2.5, 2.5, 2.5), ())
    for hand in (*["NotFarLeft"] * 3, "SlowAndNotFarLeft"):
        as_a_person(person, FULL, player=f"{HANDS}:{hand}")
    found = progress_of(person)
    assert found.headline == "To check: reaching left has slowed"
    # It sets off after 0.3 s, and is stopped about 55% of the way through 0.6 s, and then 1.8 s.
    assert np.exp(found.slowed_sides["left"]) == pytest.approx(1.29 / 0.63, rel=0.1)


def test_a_side_that_has_slowed_leads_a_page_with_no_other_news(familiar):
    assess_in(familiar, 2, 2.2, 1.9, 2.1, 1.8, 2)
    found = assess_in(familiar, lambda cell: 3.2 if cell[0] == 0 else 1.6)
    assert found.headline == "To check: reaching left has slowed"


def test_a_side_that_is_now_missed_is_not_said_to_be_slow(familiar):
    assess_in(familiar, 5.5, lambda cell: 9 if cell[0] == 0 else 5.5, 5.5)
    found = assess_in(familiar, lambda cell: 9 if cell[0] == 0 else 5.5)
    assert "Reaching left is missed more often than at the baseline." in found.cautions


def test_range_counts_though_no_target_is_ever_reached(person):
    hands = ["Limited", "LessLimited", "Halfway", *["NearlyThere"] * 3]
    found = assess(person, "Limited", "Limited", *hands)
    assert found.headline == "Reaching has improved: range has grown"
    # The edge of a far hole is 1.5 cells away.
    assert found.finding.startswith("Range went from 33% to 97% of the way")
    assert "8.00" not in found.finding and found.as_json()["measures"]["hit_rate"]["latest"] == 0
    found = assess(person, *hands[2::-1], "Limited")
    assert (found.verdict, found.headline) == ("lost targets", "Range has shrunk")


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


def test_assessments_that_cannot_be_done_lead_the_report_and_the_caseload(familiar):
    assert assess(familiar, "Ordinary", *["Quicker"] * 6).verdict == "improved"
    assess(familiar, "Still")
    assert "Check" in case_of(familiar, TODAY).flags
    found, case = assess(familiar, "Still", "Still"), case_of(familiar, TODAY)
    assert found.headline == case.headline == "To check: the last 3 assessments could not be done"
    assert list(case.cautions) == found.cautions and "session 12" in case.flags["Check"]


def test_a_warning_outlasts_a_new_set_up_until_it_is_marked_as_seen(database, cli, tmp_path):
    profile = create_profile(database, "P01")
    assess(profile, *["Quicker"] * 5, *["Slow"] * 3)
    found = assess(profile, played("Slow", filter_s=0.16))  # nobody looked in between
    flags = case_of(profile, TODAY).flags
    assert found.verdict == "not comparable"
    assert flags == {"Unseen": found.cautions[0]}
    assert "After session 8: Reaching has become slower." in report_page(found)
    found.mark_seen()
    assert case_of(profile, TODAY).flags == {}
    profile.update(seen_to=0)
    database.close()
    words = ("report", "--profile", "P01", "--out", tmp_path / "r.html", "--json")
    for seen, count in (((), 2), (("--seen",), 1), ((), 1)):
        assert len(json.loads(cli(*words, *seen)[1])["cautions"]) == count + bool(seen)


def test_what_the_report_still_says_stays_flagged_once_seen(familiar):
    assess(familiar, *["Quicker"] * 3, *["Slow"] * 3).mark_seen()
    assert list(case_of(familiar, TODAY).flags) == ["Worse"]
    assert not progress_of(familiar).awaits_seeing and assess(familiar, "Slow").awaits_seeing


def test_a_warning_about_one_hand_is_on_the_others_report(familiar):
    assess(familiar, "Ordinary", "NeverLeft", "NeverLeft")
    change_participant(familiar, "affected", "left")
    as_a_person(familiar, ASSESS, player=f"{HANDS}:Known")
    found = progress_of(familiar)
    assert found.series.key.hand == "left"
    assert found.cautions[0].startswith("Right hand, mouse: No longer reaching")
    assert case_of(familiar, TODAY).flags["Worse"] == found.cautions[0]


def test_the_caseload_reads_trials_again_only_when_a_record_has_changed(familiar, monkeypatch):
    assess(familiar, "Ordinary", "NeverLeft", "NeverLeft")
    first, read, trials = caseload(familiar.database, TODAY), [], SessionRecord.trials
    monkeypatch.setattr(SessionRecord, "trials", lambda record: read.append(1) or trials(record))
    assert caseload(familiar.database, TODAY)[0].flags == first[0].flags and not read
    all_sessions(familiar)[-1].correct("mark", "left out", "A fault")
    assert caseload(familiar.database, TODAY)[0].verdict == "may be worse"
    assess(familiar, "NeverLeft")
    assert caseload(familiar.database, TODAY)[0].verdict == "lost targets"


def test_the_page_has_the_answers_and_leaves_the_finer_measures_to_the_export(familiar):
    page = report_page(assess(familiar, *["Quicker"] * 3, *["Slow"] * 3))
    assert '<td class="words">Worse</td>' in page and "SPARC" not in page
