import pytest

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.entry import GAME
from game.mole.rush.level import rush_setup


def fitted_to(player):
    calm = Match(prepare(GAME, player=player))
    calm.play(40)
    return rush_setup(prepare(GAME), calm.save()).level


@pytest.mark.parametrize(("player", "pace_s"), [("novice", 1.58), ("expert", 0.57)])
def test_the_reach_model_sets_the_pace(player, pace_s):
    """The hand's own reaction, launch and travel, over the board's mean reach of 2.65 holes."""
    assert fitted_to(player).reach_s == pytest.approx(pace_s, rel=0.15)
