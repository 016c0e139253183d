import pytest

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.entry import GAME, RUSH
from game.mole.rush.level import rush_setup
from game.mole.settings import MoleSettings


def fitted_to(player):
    calm = Match(prepare(GAME, player=player))
    calm.play(40)
    return rush_setup(prepare(GAME), calm.save()).level


@pytest.mark.parametrize(("player", "pace_s"), [("novice", 1.58), ("expert", 0.57)])
def test_the_reach_model_sets_the_pace(player, pace_s):
    """The hand's own reaction, launch and travel, over the board's mean reach of 2.65 holes."""
    assert fitted_to(player).reach_s == pytest.approx(pace_s, rel=0.15)


def test_a_switch_at_the_usual_scan_beats_the_king_in_a_run_of_about_three_minutes():
    settings = MoleSettings(selection="switch")
    match = Match(prepare(RUSH, settings, engine="rush", player="average"))
    while not match.rules.outcome:
        match.step()
    assert match.rules.kings and 150 < match.rules.outcome.seconds < 220
