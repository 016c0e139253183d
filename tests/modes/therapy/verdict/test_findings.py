"""What a series shows, from sessions that known hands have played."""

import numpy as np
import pytest

from game.modes.therapy.records.calibrations import add_calibration
from game.modes.therapy.report.page import report_page
from game.modes.therapy.report.progress import progress_of
from game.modes.therapy.setup.reach import Reach
from game.store.profiles import create_profile
from tests.modes.therapy.playing import (
    FULL,
    HANDS,
    as_a_person,
    assess,
    assess_in,
    copy_session,
    cut_short,
    played,
)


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


@pytest.mark.parametrize("before", [0, 1, 3, 12])
def test_a_lost_side_leads_the_page_as_a_check_and_then_as_a_finding(familiar, before):
    first = assess(familiar, *["Slow"] * before, "NeverLeft")
    assert first.verdict == "may be worse"
    assert first.headline == "To check: did not reach upper left, left and lower left"
    second = assess(familiar, "NeverLeft")
    assert second.verdict == "lost targets"
    assert second.headline == "No longer reaching: upper left, left and lower left"
    assert f"<h2>{second.headline}</h2>" in report_page(second)


def test_a_regained_side_is_improvement_and_movement_is_compared_on_shared_targets(person):
    progress = assess(person, *["NeverLeft"] * 5, *["Quicker"] * 4)
    measures = progress.as_json()["measures"]
    assert progress.verdict == "improved"
    assert (measures["hit_rate"]["baseline"], measures["hit_rate"]["latest"]) == (0.625, 1)
    # The five targets that both reached lie 2 cells away three times and √8 cells twice.
    shared = 1.875 * (2**3 * 8) ** (1 / 5) / 0.9
    assert measures["peak_speed"]["latest"] == pytest.approx(shared, rel=0.01)


def test_a_gain_that_levels_off_stays_a_gain(familiar):
    assess(familiar, "Ordinary", *["Quicker"] * 5)
    assert {assess(familiar, "Quicker").verdict for _ in range(9)} == {"improved"}


@pytest.mark.parametrize(
    ("hands", "verdict"),
    [
        (["Ordinary"] * 5, "no clear change"),
        (["Known", "Quicker", "Ordinary", "Slow"], "may be worse"),
        (["Slow", "Slow", "Ordinary", *["Known"] * 12, "Slow"], "may be worse"),
    ],
)
def test_steadiness_decline_and_relapse_are_not_called_improvement(familiar, hands, verdict):
    assert assess(familiar, *hands).verdict == verdict


def test_retries_never_make_a_result_look_better(familiar):
    retried = cut_short("Quicker", pause_on=range(0, 24, 3))
    progress = assess(familiar, "Ordinary", *[retried] * 4)
    assert progress.verdict == "no clear change"
    assert "Paused and retried in sessions 4, 5, 6 and 7" in progress.cautions[-1]
    assert progress.as_json()["measures"]["hit_rate"]["latest"] == pytest.approx(2 / 3)


def test_pauses_at_the_baseline_do_not_make_what_follows_an_improvement(familiar):
    baseline = cut_short("Slow", pause_on=range(0, 24, 2))
    assert assess(familiar, baseline, *["Slow"] * 5).verdict == "no clear change"


def test_a_day_that_is_stopped_early_is_counted_or_named(familiar):
    progress = assess(familiar, "Ordinary", cut_short("Slow", stop_after=23))
    assert len(progress.assessed) == 2 and "Stopped early in session 4" in progress.cautions[0]
    progress = assess(familiar, cut_short("Slow", stop_after=9))
    assert len(progress.assessed) == 2 and "after 9 of 24" in progress.cautions[0]


def test_mashing_through_the_same_movement_is_shown_and_is_no_recovery(familiar):
    pressed = [t.reach_s for t in played("Mashing").trials() if not t.home]
    assert max(pressed) < 2.2  # against 2.45 s
    progress = assess(familiar, "Ordinary", *["Mashing"] * 4)
    assert progress.verdict == "no clear change" and "stray presses" in progress.cautions[-1]
    assert progress.as_json()["measures"]["time_s"]["change"] == pytest.approx(0, abs=0.03)


def test_a_gain_that_comes_with_mashing_is_not_called_improvement(familiar):
    assess(familiar, "Slow", "Slow")
    for _ in range(5):
        copy_session(familiar, played("Known"), lambda trial: trial._replace(stray_presses=1))
    progress = progress_of(familiar)
    assert progress.verdict == "no clear change"
    assert "because stray presses have become much commoner" in progress.finding


def test_a_gain_is_in_doubt_while_pauses_may_hide_a_lost_direction(familiar):
    assert assess(familiar, "Slow", "Slow", *["Known"] * 6).verdict == "improved"
    targets = [trial.target for trial in played("Known").trials() if not trial.home]
    left = [number for number, target in enumerate(targets) if target == (0, 2)]
    progress = assess(familiar, cut_short("Known", pause_on=left))
    assert progress.verdict == "no clear change" and "were paused" in progress.finding


def test_a_sudden_slowing_is_a_check_and_then_is_called_slower_while_it_lasts(familiar):
    assess(familiar, *["Quicker"] * 3)
    found = [assess(familiar, "Slow") for _ in range(6)]
    assert [each.verdict for each in found] == [*["may be worse"] * 2, *["slower"] * 4]
    assert "from 1.60 s to 2.77 s" in found[-1].finding and found[-1].cautions == []


def test_a_side_that_has_slowed_is_named_and_is_no_improvement(familiar):
    progress = assess(familiar, "Ordinary", "Ordinary", "SlowToTheLeft", "SlowToTheLeft")
    assert progress.verdict != "improved" and "within" not in progress.finding
    assert progress.cautions == ["Reaching left takes 133% longer than at the baseline."]


def test_an_occasional_blind_press_is_no_improvement(familiar):
    assert assess(familiar, *["Hesitant"] * 3, *["HesitantAndTapping"] * 3).verdict != "improved"


def test_every_latest_assessment_that_failed_is_named(familiar):
    progress = assess(familiar, "Ordinary", "Still", "Still")
    assert (
        "of session 5 was" in progress.cautions[0] and "that of session 4" in progress.cautions[0]
    )
