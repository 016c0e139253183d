import pytest

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.entry import GAME
from tests.mole.staging import hold, with_mole


def test_clicking_needs_a_press_inside_the_cell():
    rules = with_mole()
    assert hold(rules, 4, 2, ticks=5) is None
    assert hold(rules, 3.49, 2, True) is None
    assert hold(rules, 3.5, 2.5, True).fields["reach_s"] == pytest.approx(7 / 60)


def test_touching_needs_no_press():
    assert hold(with_mole(selection="touch"), 3.5, 2).success == 1


def test_a_mole_goes_at_its_deadline():
    rules = with_mole()
    assert hold(rules, 2, 2, ticks=59) is None
    assert hold(rules, 2, 2).success == 0


def test_a_dwell_restarts_on_leaving_and_may_outlast_the_deadline():
    rules = with_mole(selection="dwell", dwell_s=2)
    hold(rules, 4, 2, True, ticks=30)
    hold(rules, 3, 2)
    assert hold(rules, 4, 2, ticks=119) is None
    assert hold(rules, 4, 2).fields["reach_s"] == pytest.approx(32 / 60)


def test_a_script_is_followed_whatever_the_engine_and_returns_are_not_scored():
    match = Match(prepare(GAME, engine="evolution", player="steady", level="compass"))
    rows = [each.row() for each in match.play(4)]
    assert [row["target"] for row in rows] == [[2, 2], [4, 2], [2, 2], [2, 0]]
    assert rows[1]["seconds"] - rows[1]["reach_s"] == pytest.approx(1.3)
    assert [row["streak"] for row in rows] == [0, 1, 1, 2]
