from types import SimpleNamespace

import pytest

from game.core.match.rounds import History, Outcome, RoundResult
from game.moba.coaching.review import review
from game.shell.match.review import best_tip


def reviewed(level, changes):
    counts = {"kills": 2, "deaths": 1, "tower_deaths": 0, "gold": 90, "casts": 40, "wardens": 1}
    counts |= {"last_hits": 40, "creeps_near": 60, "towers": 2}
    fields = {f"player_{name}": count for name, count in counts.items()}
    fields |= {"opponent_wardens": 0, "opponent_hero": "Ironhorn", "ending": "siege"} | changes
    history = History([RoundResult(0, Outcome.contest("player", 0.5, 300, **fields))])
    return review(history, SimpleNamespace(level=level, rival=None))


@pytest.mark.parametrize(
    ("changes", "tip"),
    [
        ({"player_deaths": 5, "player_tower_deaths": 3}, "in 3 of your 5 deaths"),
        ({"player_gold": 1200}, "1200 gold unspent"),
        ({"player_casts": 1}, "1 spell in 5:00"),
        ({"opponent_wardens": 2}, "2 of 3 wardens"),
        ({"player_last_hits": 9}, "9 of the 60 creeps"),
    ],
)
def test_the_review_names_the_habit_that_this_match_showed(level, changes, tip):
    told = reviewed(level, changes)
    assert tip in best_tip(told.tips).words and len(best_tip(told.tips).words) <= 150
    assert (told.ending, told.feats[0].text) == ("Their ancient fell at 5:00.", "5:00")


@pytest.mark.parametrize("ending", ["storm", "time limit"])
def test_only_a_siege_can_be_a_fastest_win(level, ending):
    feats = reviewed(level, {"ending": ending}).feats
    assert [each.name for each in feats] == ["Most kills", "Most last hits"]


def test_a_surrendered_match_says_so_and_sets_no_bests(level):
    told = reviewed(level, {"ending": "surrender"})
    assert (told.ending, told.feats) == ("You surrendered at 5:00.", ())
