import pytest

from game.fighter.rules.move_reach import described_moves
from tests.fighter.ring import ATTACKS, LEVEL, MOVES, Ring

DESCRIBED = {move.name: move for move in described_moves(LEVEL)}


@pytest.mark.parametrize("name", [name for name in ATTACKS if MOVES[name].stance != "air"])
def test_reach_is_the_greatest_distance_at_which_a_move_lands(name):
    wide, reach = LEVEL.model_copy(update={"width": 3000}), DESCRIBED[name].reach
    assert Ring(reach, level=wide).do(name, ticks=140).foe.hp < 500
    assert Ring(reach + 1, level=wide).do(name, ticks=140).foe.hp == 500


def test_reach_and_travel_match_the_frame_data():
    assert DESCRIBED["jab"].reach == 122 + 32 - 1
    assert [DESCRIBED[name].travel for name in ("walk", "back_step", "jab")] == [40, -100, 0]
    assert all(DESCRIBED[name].reach for name in ATTACKS)
