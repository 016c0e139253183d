import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ddalib.handicap import Handicap


def play(handicap, ratio, chance, rounds):
    """Races to 20 blows, of which the first player lands ``ratio`` for each one taken."""
    wins = []
    for _ in range(rounds):
        scales, dealt = handicap.scales, [0.0, 0.0]
        while max(dealt) < 1:
            side = int(chance.random() > ratio / (1 + ratio))
            dealt[side] = min(1.0, dealt[side] + scales[side] / 20)
        handicap.learn(dealt, scales)
        wins.append(dealt[0] == 1)
    return wins


@pytest.mark.parametrize("ratio", [0.2, 1, 2, 5])
def test_either_side_wins_about_half(ratio):
    chance = random.Random(1)
    wins = [won for _ in range(30) for won in play(Handicap(), ratio, chance, 20)[5:]]
    assert 0.4 < sum(wins) / len(wins) < 0.6


def test_one_narrow_win_earns_next_to_nothing_and_a_round_without_a_blow_nothing():
    handicap = Handicap()
    handicap.learn((0, 0))
    assert (handicap.rounds, handicap.scales) == (0, (1, 1))
    handicap.learn((1, 0.8))
    assert handicap.scales == pytest.approx((1, 1), abs=0.01)


def test_a_gulf_meets_the_cap_and_says_so():
    handicap = Handicap(math.log(30), 10)
    assert handicap.capped and handicap.scales == (0.25, 2)


@given(st.lists(st.tuples(st.floats(0, 1), st.floats(0, 1)), max_size=12))
def test_it_stays_within_its_caps_and_treats_both_sides_alike(rounds):
    one, mirror = Handicap(), Handicap()
    for dealt in rounds:
        one.learn(dealt, one.scales)
        mirror.learn(dealt[::-1], mirror.scales)
    assert one.scales == pytest.approx(mirror.scales[::-1], abs=1e-6)
    assert 0.25 <= min(one.scales) <= 1 <= max(one.scales) <= 2


@pytest.mark.parametrize("dealt", [(35, 1), (math.nan, 0), (-0.1, 1)])
def test_damage_that_is_no_share_is_refused(dealt):
    with pytest.raises(ValueError, match="shares from 0 to 1"):
        Handicap().learn(dealt)
