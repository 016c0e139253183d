import pytest

from game.core.match.rounds import Outcome
from game.core.match.score import Score

WINNERS = {"W": "player", "L": "opponent", "D": "draw"}


@pytest.mark.parametrize(
    ("rounds", "decided", "over", "lead"),
    [
        ("WL", False, False, 0),
        ("WDD", False, True, 1),
        ("WLD", False, True, 0),
        ("WW", True, True, 2),
        ("LWL", True, True, -1),
    ],
)
def test_a_fight_ends_at_two_wins_or_three_rounds(rounds, decided, over, lead):
    score = Score(most_rounds=3, wins_needed=2)
    for letter in rounds:
        score.add(Outcome.contest(WINNERS[letter], 0.0, 1.0))
    assert (score.decided, score.over, score.lead) == (decided, over, lead)


def test_giving_up_loses_a_match_that_was_being_won():
    score = Score(7, 4, played=3, won=3, conceded=True)
    assert score.over and score.lead < 0
    assert score.next_match() == Score(7, 4, number=1)
