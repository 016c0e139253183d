import pytest

from game.catalog import GAMES
from game.core.match.rank import Rank
from game.core.match.rounds import Outcome, RoundResult
from game.core.match.runner import Match
from game.core.match.setup import prepare

ARENA = GAMES["fps"]


def test_a_lost_round_raises_no_points_even_when_the_estimate_is_far_above_them():
    match = Match(prepare(ARENA, player="average", seed=1))
    winners = set()
    while len(winners) < 2:
        match.rank = Rank(steady=0.9, rounds=20, points=100)
        result = match.play_round()
        winners.add(result.outcome.winner)
        if result.outcome.winner == "player":
            assert result.rank_points > 700
        else:
            assert result.rank_points == 100


@pytest.mark.parametrize(
    ("winners", "decided"),
    [
        (["player", "opponent"], False),
        (["player", "draw", "draw"], False),
        (["player", "player"], True),
        (["opponent", "player", "opponent"], True),
    ],
)
def test_two_rounds_decide_a_fight(winners, decided):
    match = Match(prepare(GAMES["fighter"], engine="fixed"))
    match.history.rounds = [RoundResult(0, Outcome.contest(each, 0.0, 1.0)) for each in winners]
    assert match.decided == decided
