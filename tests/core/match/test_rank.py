import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.match.rank import Rank, skill_shown, standing

WIN, DRAW, LOSS, NO_OPPONENT = 1, 0, -1, None
MATCHES = st.lists(
    st.tuples(st.lists(st.floats(0, 1), min_size=1, max_size=7), st.sampled_from([1, 0, -1, None])),
    max_size=25,
)


def after(rank, skill, lead, memory=1):
    rank.settle([skill], lead, memory)
    return rank.points


def test_points_name_a_rank_and_the_way_to_the_next():
    assert standing(0) == (0, "Rookie", 0, "Copper")
    assert standing(430) == (3, "Silver", 0.5, "Gold")
    assert standing(1000) == (7, "Master", 1, None)


@given(MATCHES)
def test_points_follow_the_result_and_move_one_rank_at_most(matches):
    rank = Rank()
    for number, (shown, lead) in enumerate(matches):
        before = rank.points
        rank.settle(shown, lead, 12)
        moved, tiers = rank.points - before, standing(rank.points).tier - standing(before).tier
        assert 0 <= rank.points <= 1000
        assert lead is NO_OPPONENT or moved * lead > 0 or moved == 0
        assert abs(tiers) <= 1 if number else rank.points < 360


def test_a_perfect_player_takes_six_wins_to_reach_master():
    rank = Rank()
    assert [after(rank, 1, WIN) for _ in range(7)] == [359, 499, 639, 779, 899, 1000, 1000]


def test_a_lost_first_match_gives_nothing_and_the_next_win_one_rank():
    rank = Rank()
    assert [after(rank, 0.8, lead) for lead in (LOSS, DRAW, WIN)] == [0, 0, 219]


@pytest.mark.parametrize(
    ("skill", "lead", "points"),
    [
        (0.58, WIN, 580),
        (0.52, WIN, 551),
        (0.52, LOSS, 520),
        (0.58, LOSS, 549),
        (0.0, LOSS, 360),
        (0.9, DRAW, 550),
        (0.58, NO_OPPONENT, 580),
        (0.52, NO_OPPONENT, 520),
    ],
)
def test_points_go_to_the_skill_shown_if_the_result_allows(skill, lead, points):
    assert after(Rank(0.55, 20, 550), skill, lead) == points


def test_later_rounds_weigh_more_until_the_memory_is_full():
    rank = Rank()
    rank.settle([0.0, 0.3, 0.3], WIN, 3)  # weights of 1, 2 and 3
    assert rank.points == 250
    assert after(rank, 0.35, WIN, memory=3) == 300  # half of the way


def test_points_from_before_the_limits_are_kept():
    platinum_in_a_minute = Rank(steady=0.7, rounds=2, points=700)
    assert after(platinum_in_a_minute, 0.7, WIN) == 701


def test_a_game_that_showed_nothing_moves_nothing():
    rank = Rank(0.9, 60, 359)
    rank.settle([], NO_OPPONENT, 30)
    assert rank == Rank(0.9, 60, 359)


def test_the_skill_shown_lies_halfway_from_the_estimate_to_the_strength_faced():
    assert skill_shown(0.52, 0.42) == pytest.approx(0.47) and skill_shown(0.52, None) == 0.52
