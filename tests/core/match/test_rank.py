import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalog import GAMES
from game.core.match.rank import Rank, standing
from game.core.match.runner import Match
from game.core.match.setup import prepare


def test_points_name_a_rank_and_the_way_to_the_next():
    assert standing(0) == (0, "Rookie", 0, "Copper")
    assert standing(430) == (3, "Silver", 0.5, "Gold")
    assert standing(1000) == (7, "Master", 1, None)


@given(st.lists(st.tuples(st.floats(0, 1), st.booleans()), max_size=30))
def test_a_loss_never_raises_points(rounds):
    rank = Rank()
    for skill, lost in rounds:
        before = rank.points
        rank.add(skill, lost, 12)
        assert 0 <= rank.points <= (before if lost else 1000)


@pytest.mark.parametrize("name", ["fps", "mole"])
def test_only_the_adaptive_engine_keeps_rank_and_it_is_carried_on(name):
    match = Match(prepare(GAMES[name], player="expert"))
    points = match.play(6)[-1].row()["rank_points"]
    assert points > 200 and match.fork(1).rank.points == points
    fixed = Match(prepare(GAMES[name], engine="fixed", player="expert"))
    assert fixed.play_round().row()["rank_points"] is None
