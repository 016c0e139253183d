import pytest

from ddalib import fairness
from game.lab.fairness_tests import Score
from game.modes.classroom.coursework import grading


def test_passing_everything_but_the_target_earns_little():
    def scores(**values):
        return [Score("", "p", test, v, v, v, 9, None, None) for test, v in values.items()]

    assert grading.points(scores(on_target=0.95, steady=1, close=1), 0.5) == 0
    assert grading.points(scores(on_target=0.5, steady=1, exploit_early=-0.2), 0.5) == 100
    # Half way from ideal to mark earns 0.9, and at the mark 0.8.
    assert grading.points(scores(on_target=0.45, exploit_early=0.1), 0.5) == 85
    # 0.05 beyond a mark earns 0.8 x 0.8, and on target scales all: 0.8 x (0.64 + 1) / 2.
    assert grading.points(scores(on_target=0.65, close=1), 0.5) == 65.6


def row(player, test, value, half_interval=0.0):
    return Score(
        "", player, test, value, value - half_interval, value + half_interval, 9, None, None
    )


def test_a_test_earns_its_worst_row_averaged_over_the_players():
    # An exploit's gain earns 1 at 0, 0.9 at 0.05 and 0.8 at its mark of 0.1.
    first, second = fairness.TESTS["No exploit"][:2]
    scores = [
        row("novice", first, 0),
        row("novice", second, 0.1),
        row("expert", first, 0.05),
        row("expert", second, 0),
    ]
    assert grading.credits(scores, 0.5) == {"No exploit": pytest.approx((0.8 + 0.9) / 2)}


def test_one_standard_error_beyond_a_mark_is_forgiven():
    # The mark is 0.6, and a standard error is half of the 0.1 to the interval's end.
    assert grading.credit(row("p", "on_target", 0.65, 0.1), 0.5) == pytest.approx(0.8)
    assert grading.credit(row("p", "on_target", 0.70, 0.1), 0.5) == pytest.approx(0.8 * 0.8)
