import pytest

from game.lab.fairness_tests import Score
from game.modes.classroom.coursework import grading

# An engine that meets every condition and earns nothing more.
BARE = {
    "on_target": 0.5,
    "steady": 1,
    "lively": 1,
    "exploit_early": 0,
    "first_match": 0.2,
    "close": 0.35,
    "effort_pays": 0,
}


def row(test, value, verdict="unclear", player="novice"):
    return Score("", player, test, value, value - 0.2, value + 0.2, 9, None, verdict)


def points(*more, **changed):
    rows = [row(test, value) for test, value in (BARE | changed).items() if value is not None]
    return grading.points([*rows, *more], 0.5)


@pytest.mark.parametrize(
    ("changed", "due"),
    [
        ({}, 45),
        ({"first_match": 0.35, "close": 0.5, "effort_pays": 0.15}, 45),  # each at its mark
        ({"first_match": 0.5, "close": 0.75, "effort_pays": 0.4}, 100),
        ({"first_match": 1, "close": 1, "effort_pays": 1}, 100),
        ({"close": 0.6}, 45 + 12),
        ({"first_match": 0.4}, 45 + 5),
        ({"first_match": 1, "first_pressed": 0.5}, 45),
        ({"effort_pays": 0.2}, 45 + 2),
        ({"effort_pays": None, "close": 0.8}, 83.3),  # 75 of 90
    ],
)
def test_the_conditions_earn_a_base_and_three_tests_the_rest(changed, due):
    assert points(**changed) == due


@pytest.mark.parametrize(
    ("changed", "due"),
    [
        ({"on_target": 0.6}, 45),
        ({"on_target": 0.68}, 36),  # though its interval reaches the mark
        ({"on_target": 0.32}, 36),
        ({"on_target": 1, "first_match": 1}, 0),  # the stub
        ({"steady": 0, "close": 1}, 0),  # a rubber band
        ({"settled_step": 1, "first_match": 1}, 0),  # wins and losses by turns
        ({"on_target": 0.68, "settled_step": 0.3}, 18),
    ],
)
def test_a_missed_condition_scales_the_whole_score(changed, due):
    assert points(**changed) == due


def test_closeness_and_effort_are_averaged_but_the_rest_go_by_the_worst_player():
    assert points(row("on_target", 0.8, player="expert")) == 22.5
    assert points(row("first_match", 1, player="expert")) == 45
    assert points(row("close", 0.85, player="expert")) == 45 + 12
    assert points(row("effort_pays", 0.4, player="expert")) == 45 + 2


def test_a_test_that_one_player_fails_earns_nothing():
    assert points(row("close", 0.4, "fail", "expert"), close=1) == 45
    assert points(row("effort_pays", 0, "fail", "expert"), effort_pays=0.8) == 45


def test_an_exploit_counts_once_the_sample_shows_it():
    assert points(row("exploit_hiding", 0.3)) == 45
    assert points(row("exploit_hiding", 0.3, "fail")) == 22.5


def test_moles_are_scored_by_their_distance_from_the_target():
    def scored(*rates):
        return grading.points([row("on_target", rate) for rate in rates], 0.75)

    assert [scored(rate) for rate in (0.75, 0.8, 0.65, 1)] == [100, 80, 60, 0]
    assert scored(0.75, 0.85) == 80
