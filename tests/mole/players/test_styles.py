import pytest

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.mole.entry import GAME
from game.mole.settings import MoleSettings


@pytest.mark.parametrize("selection", ["click", "touch", "dwell"])
def test_a_simulated_hand_can_select_in_every_way(selection):
    settings = MoleSettings(selection=selection)
    match = Match(prepare(GAME, settings, engine="fixed", strength=0, player="average"))
    assert all(each.outcome.success for each in match.play(10))


def test_gain_brings_the_whole_board_within_a_limited_range():
    def hits(gain):
        settings = MoleSettings(assist={"gain_x": gain, "gain_y": gain})
        setup = prepare(GAME, settings, engine="fixed", strength=0.2, player="limited-range")
        return sum(each.outcome.success for each in Match(setup).play(30))

    assert hits(1) < 25 and hits(2) == 30
