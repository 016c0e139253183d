"""What a hit earns when the engine has made it easy. Each is two bits in half a second: 80."""

import pytest

from game.mole.entry import GAME
from game.mole.snapshot import Hand, Placement
from measurements.mole.score import after_throwing, mean_score
from tests.mole.staging import hold, with_mole


def played(hits, chance=0.97, deadline_s=1.0, refereed=True):
    """Each mole's points and streak, after a first that is missed and is not the engine's."""
    rules, told = with_mole(deadline_s=0.1, refereed=refereed), []
    hold(rules, 2, 2, ticks=6)
    for index, hit in enumerate(hits, 1):
        rules.start_round(index)
        while rules.mole is None:
            rules.step(Hand(2, 2), Placement((3, 2), deadline_s, hit_rate=0.75, chance=chance))
        rules.mole = rules.mole._replace(golden=False)
        hold(rules, 2, 2, ticks=29 if hit else 300)
        fields = hold(rules, 3, 2, True).fields
        told.append((fields["points"], fields["streak"]))
    return told


@pytest.mark.parametrize("easy", [{}, {"chance": 0.75, "deadline_s": 2}])
def test_easy_hits_beyond_the_challenges_share_earn_less(easy):
    # Five hits are 1.25 ahead of three in four. Then 80 × 1.2 × 0.8207 ÷ 1.4.
    assert played([True] * 20, **easy)[4:] == [(88, 5)] + [(56, 6)] * 15


@pytest.mark.parametrize("fair", [{"chance": 0.75}, {"refereed": False}])
def test_hits_at_the_challenge_or_in_therapy_count_in_full(fair):
    assert played([True] * 20, **fair)[-1] == (112, 20)


def test_a_hand_that_needs_the_help_loses_nothing():
    assert played([True, True, True, False] * 8) == [(80, 1), (80, 2), (88, 3), (0, 0)] * 8


def test_missing_on_purpose_buys_no_long_streak():
    assert played([False] * 8 + [True] * 20)[-1] == (96, 6)


def test_a_long_run_carries_no_misses_from_one_game_to_the_next():
    assert played([False] * (GAME.rounds_per_match - 1) + [True] * 6)[-2:] == [(88, 5), (56, 6)]


def test_giving_up_one_game_does_not_raise_the_next():
    honest, thrown = (
        after_throwing(way, range(2)) for way in ("Honestly", "Giving up the last 15")
    )
    assert mean_score(thrown) < mean_score(honest)
