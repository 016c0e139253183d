import pytest

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.entry import RUSH
from game.mole.settings import MoleSettings


def warmed_up(player, **settings):
    match = Match(prepare(RUSH, MoleSettings(**settings), engine="rush", player=player))
    while match.rules.wave_number == 1 and not match.rules.outcome:
        match.step()
    return match.rules


@pytest.mark.parametrize(("player", "pace_s"), [("steady:0", 1.80), ("steady:1", 0.43)])
def test_it_finds_a_newcomers_pace(player, pace_s):
    """The hand's own reaction, launch and travel, over the board's mean reach of 2.65 holes."""
    assert warmed_up(player).selector.pace_s == pytest.approx(pace_s, rel=0.1)


def test_a_dwell_is_counted_once():
    """This hand is on the hole after 0.18 s and three quarters of a movement of 0.25 s."""
    rules = warmed_up("steady:1", selection="dwell", dwell_s=1)
    assert rules.selector.pace_s == pytest.approx(1.37, abs=0.05)


def test_it_finds_a_newcomers_range_at_no_cost_in_lives():
    rules = warmed_up("limited-range")
    assert set(rules.cells) == {(x, y) for x in range(1, 5) for y in range(1, 5)}
    assert rules.lives == 3
