import pytest

from game.core.match.setup import prepare
from game.mole.entry import GAME
from game.mole.rush.level import rush_setup
from game.mole.rush.scores import table_for
from game.mole.settings import MoleSettings


@pytest.mark.parametrize(
    ("settings", "table"),
    [
        ({"assist": {"gain_x": 3, "gain_y": 3}}, "Click, gain 3 by 3"),
        ({"assist": {"gain_y": 1.1}, "limits": {"left": 1}}, "Click, 20 holes, gain 1 by 1.1"),
        ({"assist": {"tremor_filter_s": 0.16}}, "Click, tremor filter 0.16 s"),
        ({"device": {"speed": 20}}, "Click, stick and key speed 20"),
        ({"device": {"stick": "position"}}, "Click, stick by position"),
        ({"selection": "dwell", "dwell_s": 0.2}, "Dwell 0.2 s"),
        ({"selection": "switch", "scan_s": 0.9}, "Switch 0.9 s"),
        ({"selection": "dwell", "scan_s": 0.9}, "Dwell"),
        ({"selection": "switch", "dwell_s": 0.2, "assist": {"gain_x": 3}}, "Switch"),
        ({"theme": "pond", "dwell_s": 0.2, "device": {"speed": 3}}, "Click"),
    ],
)
def test_an_option_names_a_table_only_if_it_can_raise_the_score(settings, table):
    assert table_for(rush_setup(prepare(GAME, MoleSettings(**settings)), {})) == table
