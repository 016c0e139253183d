"""Whatever the therapist has ruled out holds, for the hand that it was ruled out for."""

import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import UserError
from game.modes.therapy.home.prescribing import send_home
from game.modes.therapy.records.calibrations import add_calibration
from game.modes.therapy.records.participant import change_participant, load_participant
from game.modes.therapy.report.progress import progress_of
from game.modes.therapy.screens.therapist.calibrating import ReachScreen
from game.modes.therapy.session.calibration import Calibration
from game.modes.therapy.setup.reach import WAYS, Reach, gains_to_fill
from game.mole.level import load_level
from game.mole.rules.limits import Limits
from game.mole.settings import MoleSettings
from game.store.backups.restoring import restore
from game.store.database import Database
from tests.modes.therapy.playing import (
    ASSESS,
    FULL,
    HANDS,
    admit,
    as_a_person,
    assess,
    plan_for,
    simulate,
    training,
    under_way,
)
from tests.store.folders import SECOND_PARTICIPANT, lay_released_folder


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


@pytest.mark.parametrize("engine", ["adaptive", "staircase", "evolution", "fixed"])
def test_no_engine_passes_the_limits_on_range_pace_or_duration(person, engine):
    limits = {"left": 1, "up": 0, "shortest_s": 1.5, "longest_s": 2, "gap_s": 1}
    change_participant(person, "mole.limits", limits)
    change_participant(person, "longest_minutes", 1)
    record = simulate(person, ASSESS, training(5), training(5), engine=engine)
    trials = record.trials()
    assert record.status == "time limit" and trials[-1].kind == "training"
    assert 57 < trials[-1].played_s <= 60
    for trial in trials:
        assert trial.target_x >= 1 and trial.target_y >= 2
        assert 1.5 <= trial.deadline_s <= 2 and trial.wait_s >= 1


def test_training_keeps_within_the_calibration_of_the_hand_in_use(person):
    add_calibration(person, "left", "mouse", 5, Reach(0.2, 1.2, 2, 2), ["left"])
    columns = {}
    for hand in ("left", "right"):
        change_participant(person, "hand", hand)
        columns[hand] = {trial.target_x for trial in simulate(person, training(1)).trials()}
    assert columns == {"left": {2, 3}, "right": {0, 1, 2, 3, 4}}


def test_calibration_binds_the_diagonals_too(person):
    add_calibration(person, "right", "mouse", 5, Reach(1.6, 1.6, 1.6, 1.6))
    shown = {trial.target for trial in simulate(person, training(4)).trials()}
    assert not shown & {(0, 0), (0, 4), (4, 0), (4, 4)} and shown & {(0, 1), (0, 3), (1, 0), (3, 0)}


def test_a_direction_with_no_reach_is_still_trained_unless_the_therapist_says_not(person):
    add_calibration(person, "right", "mouse", 5, Reach(0, 2, 2, 2))
    assert 0 in {trial.target_x for trial in simulate(person, training(1)).trials()}


def test_calibration_finds_a_shaky_hands_reach_and_does_not_insist():
    calibration, can = Calibration(MoleSettings()), {"left": 0.8, "right": 2, "up": 0, "down": 1.3}
    for tick in range(3000):
        if not calibration.reach:
            (x, y), out = WAYS[calibration.way], can[calibration.way] * calibration.reaching
            shake = 0.3 * math.sin(math.tau * 5 * tick / 60)
            calibration.step((2 + x * out + shake, 2 + y * out - shake))
    assert calibration.reach == pytest.approx((0.8, 2, 0, 1.3), abs=0.02)
    assert gains_to_fill(calibration.reach, 5) == (2.7, 1.7)


def test_limits_that_leave_no_targets_are_refused_before_anything_is_recorded(person):
    change_participant(person, "mole.limits", dict.fromkeys(Reach._fields, 0))
    with pytest.raises(UserError, match="fewer than two holes"):
        plan_for(person, ASSESS).stored()
