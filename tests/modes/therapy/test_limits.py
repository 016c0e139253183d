"""Whatever the therapist has ruled out holds, for the hand that it was ruled out for."""

import json
import sqlite3
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ddalib import reach_sides
from game.modes.therapy.export.rows import trial_rows
from game.modes.therapy.home.prescribing import send_home
from game.modes.therapy.measures.session_measures import SessionMeasures
from game.modes.therapy.records.calibrations import add_calibration
from game.modes.therapy.records.participant import change_participant, load_participant
from game.modes.therapy.records.sessions import all_sessions
from game.modes.therapy.report.caseload import case_of
from game.modes.therapy.report.progress import progress_of
from game.modes.therapy.screens.therapist.calibrating import ReachScreen
from game.modes.therapy.session.calibration import Calibration
from game.modes.therapy.setup.reach import Reach
from game.mole.level import load_level
from game.mole.rules.limits import Limits
from game.mole.settings import MoleSettings
from game.store.backups.merging import merge
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.profiles import find_profile
from tests.modes.therapy.playing import (
    ASSESS,
    FULL,
    HANDS,
    admit,
    as_a_person,
    assess,
    simulate,
    training,
    under_way,
)
from tests.store.folders import SECOND_PARTICIPANT, lay_released_folder

BRIEF = training(0.05)


def leave_out_the_left(arcade):
    admit(arcade, "P01")
    arcade.app.push(ReachScreen(arcade.app, Reach(0, 2, 2, 2)))
    arcade.choose("Save")
    arcade.choose("Leave that")
    return arcade.app.profile


@pytest.mark.parametrize(
    ("key", "value"), [("can_pause", True), ("device", "touchpad"), ("mole.grid", 7)]
)
def test_a_direction_that_is_left_out_gets_no_target_whatever_else_changes(arcade, key, value):
    profile = leave_out_the_left(arcade)
    centre = change_participant(profile, key, value).mole.grid // 2
    trials = simulate(profile, {"kind": "warm_up", "reaches": 8}, ASSESS, training(0.5)).trials()
    assert min(trial.target_x for trial in trials) == centre
    assert Calibration(load_participant(profile).mole).way == "right"


def test_a_direction_that_was_left_out_in_0_2_0_gets_no_target(cli, home):
    lay_released_folder(home)
    words = ("--profile", SECOND_PARTICIPANT, "--programme", "first-visit", "--player", "average")
    trials = json.loads(cli("session", *words, "--json")[1])["trials"]
    assert min(row["target_x"] for row in trials) == 2


def test_ruling_a_direction_out_keeps_the_comparison_on_the_rest(familiar):
    assess(familiar, *["SlowToTheLeft"] * 5)
    change_participant(familiar, "mole.limits.left", 0)
    as_a_person(familiar, {"kind": "assessment", "reaches": 15}, player=f"{HANDS}:SlowToTheLeft")
    found = progress_of(familiar)
    assert (len(found.assessed), found.verdict) == (6, "no clear change")
    assert found.rows[0].change.value == pytest.approx(0, abs=0.01)


@given(st.sampled_from([3, 5, 7, 9]), st.sampled_from([3, 5, 7, 9]), st.integers(0, 3))
def test_another_board_never_takes_a_limit_farther_across_the_screen(grid, other, holes):
    before = MoleSettings(grid=grid, limits={"left": holes})
    after = before.on_open_board(other)
    farthest = other // 2 - min(x for x, _ in Limits(load_level(after, None), after).cells)
    assert farthest == other // 2 if holes >= grid // 2 else farthest / other <= holes / grid


def test_a_target_beyond_comfortable_reach_ends_when_the_hand_stops_and_is_no_failure(person):
    add_calibration(person, "right", "mouse", 5, Reach(1.1, 2.5, 2.5, 2.5), ())
    session, match = under_way(person, FULL, player=f"{HANDS}:NotFarLeft")
    events = set()
    while not match.over:
        match.step()
        events |= set(match.rules.snapshot().events)
    left = [trial for trial in session.end().trials() if trial.target_x == 0]
    # It sets off after 0.3 s and has stopped 0.3 s later. The rules then wait 1.5 s, and a little.
    assert len(left) == 9 and all(2.0 < trial.shown_s < 2.6 for trial in left)
    assert "miss" not in events and match.rules.streak == 15
    measures = progress_of(person).as_json()["measures"]
    assert measures["hit_rate"]["baseline"] == 1 and measures["time_s"]["baseline"] < 1
    # Of the 1.5 cells to the left it goes 1.1. To a corner, 0.4 of 1.5 × √2 is left.
    covered = (5 + 1.1 / 1.5 + 2 * (1 - 0.4 / 1.5 / 2**0.5)) / 8
    assert measures["range"]["baseline"] == pytest.approx(covered, abs=0.005)


def test_fitting_the_board_to_the_good_hand_leaves_the_affected_one_alone(arcade, tmp_path):
    admit(arcade, "P01")
    profile = arcade.app.profile
    change_participant(profile, "affected", "left")
    for hand, reach in (("left", Reach(0.8, 0.8, 0.8, 0.8)), ("right", Reach(1.8, 2.4, 2.4, 2.4))):
        change_participant(profile, "hand", hand)
        arcade.app.push(ReachScreen(arcade.app, reach))
        arcade.choose("Save, and fit")
    assert load_participant(profile).mole.assist.gain_x == 1.2
    at_home = load_participant(restore(Database(None), send_home(profile, tmp_path / "sent")))
    assert (at_home.hand, at_home.mole.assist.gain_x) == ("left", 2.7)
    arcade.choose("Therapy")
    arcade.choose("Start a session")
    assert arcade.screen.badge == "P01, left hand"


def test_more_play_for_the_good_hand_is_no_more_for_the_affected_one(person, tmp_path):
    change_participant(person, "affected", "left")
    change_participant(person, "longest_minutes", 8)
    change_participant(person, "hand", "right")
    assert change_participant(person, "longest_minutes", 45).longest_minutes == 45
    at_home = restore(Database(None), send_home(person, tmp_path / "sent"))
    assert load_participant(at_home).longest_minutes == 8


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
        ([6], ""),
        ([7], "High pain: 7"),
    ],
)
def test_high_or_rising_pain_is_flagged(person, ratings, said):
    for rating in ratings:
        as_a_person(person, BRIEF).update(pain=rating)
    flag = case_of(person, date.today()).flags.get("Pain", "")
    assert flag.startswith(said) and bool(flag) == bool(said)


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
            heard.append(reach_sides.is_omission(match.rules.attempt))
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
