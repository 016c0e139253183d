import sqlite3

import pytest

from ddalib.reach.sides import is_omission
from game.modes.therapy.export.rows import trial_rows
from game.modes.therapy.measures.session_measures import SessionMeasures
from game.modes.therapy.records.participant import change_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.report.progress import progress_of
from game.store.database import Database
from game.store.profiles import find_profile
from tests.modes.therapy.playing import ASSESS, HANDS, assess, played, simulate, training, under_way
from tests.store.folders import SECOND_PARTICIPANT, lay_released_folder


@pytest.mark.parametrize("hand", ["Resting", "RestingAndShaking"])
@pytest.mark.parametrize("gain", [1, 2.7])
def test_a_resting_hand_with_a_tremor_makes_no_reach_and_is_seen_to_keep_still(person, hand, gain):
    gain = gain if hand == "Resting" else 1
    change_participant(
        person, "mole", {"selection": "dwell", "assist": {"gain_x": gain, "gain_y": gain}}
    )
    session, match = under_way(person, ASSESS, player=f"{HANDS}:{hand}")
    while not match.over:
        match.step()
    figures = SessionMeasures.of(session.end())
    assert figures.reaches == [] and figures.distance_cells == 0
    assert match.rules.still >= 8


@pytest.mark.parametrize("hand", ["Limited", "VeryShaky"])
def test_a_small_or_shaky_reach_is_still_an_attempt(person, hand):
    assert len(SessionMeasures.of(simulate(person, ASSESS, player=f"{HANDS}:{hand}")).reaches) == 8


def test_the_records_count_just_the_omissions_that_the_engine_does(person):
    session, match = under_way(person, training(2), player=f"{HANDS}:Patchy")
    heard = []
    while not match.over:
        match.step()
        if not match.in_round:
            heard.append(is_omission(match.rules.attempt))
    rows = list(trial_rows(SessionMeasures.of(session.end())))
    assert [bool(row["omitted"]) for row in rows] == heard
    assert heard == [row["target_x"] < 2 for row in rows] and any(heard)


def test_sessions_from_0_2_0_lose_the_reaches_that_were_only_tremor(home, tmp_path):
    lay_released_folder(home)
    with sqlite3.connect(home / "evenmatch.sqlite") as old:
        old.execute(
            "UPDATE trials SET hit = 0, reach_s = NULL, start_x = 2.02, start_y = 2, "
            "nearest_x = 2.01, nearest_y = 2, path_cells = 6 WHERE session_id = 1 AND NOT home"
        )
    old.close()
    database = Database(home)
    resting, playing, *_ = map(
        SessionMeasures.of, all_sessions(find_profile(database, SECOND_PARTICIPANT))
    )
    database.close()
    assert resting.reaches == [] and len(playing.reaches) >= 8
    assert all(
        each.omitted for each in resting.trials if each.kind == "assessment" and each.target_x == 4
    )


def test_a_slow_hand_with_a_tremor_gets_its_true_reaction_time(person):
    reaction_s = assess(person, "Shaky").as_json()["measures"]["reaction_s"]["baseline"]
    assert reaction_s == pytest.approx(0.8, abs=0.03)


def test_a_tremor_adds_nothing_to_range():
    assert SessionMeasures.of(played("VeryShaky")).ranges["left"] == pytest.approx(1.1, abs=0.05)


def test_trials_under_older_formulas_are_measured_again_from_their_paths(person):
    fresh = assess(person, "Shaky").sessions[0].trials
    person.database.rows("UPDATE trials SET formulas = 1, reaction_s = 1.23, shown_s = NULL")
    assert progress_of(person).sessions[0].trials == fresh == all_sessions(person)[0].trials()


def test_targets_shown_while_nobody_was_there_are_not_misses(familiar):
    measures = assess(familiar, "Ordinary", "Leaving").as_json()["measures"]
    assert measures["hit_rate"]["latest"] == 1


def test_a_weak_side_and_a_short_range_show_in_the_sessions_figures(person):
    block = {"kind": "assessment", "reaches": 16, "deadline_s": 4}
    weak, short = (
        SessionMeasures.of(simulate(person, block, player=name))
        for name in ("weak-sided", "limited-range")
    )
    # At skill 0.6, a reach of 2.55 cells takes 0.35 + 0.61 s, or 0.35 + 3 × 0.61 s to the left.
    assert weak.left_right == pytest.approx(2.18 / 0.96 - 1, abs=0.35)
    assert short.ranges == pytest.approx({"left": 1.2, "right": 2, "up": 1.2, "down": 2}, abs=0.05)


def test_measures_come_from_the_device_and_not_from_the_assisted_pointer(person):
    change_participant(person, "mole.assist", {"gain_x": 2, "gain_y": 2, "tremor_filter_s": 0.3})
    reach = next(
        t for t in simulate(person, ASSESS, player="steady:0.5").trials() if t.target == (4, 2)
    )
    # One cell of the device's own travel: 0.26 + 0.175 s, after a reaction of 0.39 s.
    assert (reach.reaction_s, reach.movement_s) == pytest.approx((0.39, 0.435), abs=0.035)
    assert reach.path_cells == pytest.approx(1, abs=0.01)
