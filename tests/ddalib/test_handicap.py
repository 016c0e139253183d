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
def test_after_three_matches_either_side_wins_about_half(ratio):
    chance = random.Random(1)
    wins = [won for _ in range(30) for won in play(Handicap(), ratio, chance, 20)[7:]]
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


def test_no_round_moves_either_side_by_more_than_a_fifth_whatever_was_saved():
    chance, largest = random.Random(27), 1.0
    for _ in range(60):
        saved = chance.choice([(0, 0), (chance.uniform(-6, 6), chance.randrange(30))])
        for _ in range(15):
            handicap = Handicap(*saved)
            before, dealt = handicap.scales, [1, chance.choice([0, 0, chance.random()])]
            chance.shuffle(dealt)
            handicap.learn(dealt, chance.choice([before, (1, 1)]))
            saved = handicap.edge, handicap.rounds
            for old, new in zip(before, Handicap(*saved).scales, strict=True):
                largest = max(largest, old / new, new / old)
    assert largest == pytest.approx(1.2)


def test_eight_routs_in_a_row_reach_the_limits_and_seven_do_not():
    handicap = Handicap()  # 1.2 to the power of 7 is 3.6, and the limit is a quarter
    for rounds in range(1, 8):
        handicap.learn((1, 0), handicap.scales)
        assert handicap.scales[0] == pytest.approx(1.2**-rounds)
    handicap.learn((1, 0), handicap.scales)
    assert handicap.scales == (0.25, 2)


def test_equals_stay_near_the_usual_damage():
    chance, least = random.Random(2), []
    for handicap in (Handicap() for _ in range(40)):
        for _ in range(10):
            play(handicap, 1, chance, 1)
            least.append(min(handicap.scales))
    assert sum(least) / len(least) > 0.97
