import random

from ddalib.branches import Branch
from ddalib.challenge_sensitive import ChallengeSensitive

BRANCHES = [Branch(action, 1, score) for action, score in enumerate((7, 1, 9, 3, 5))]


def test_it_starts_at_the_median_and_moves_against_the_lead():
    method, chosen = ChallengeSensitive(step=0.25), []
    for lead in (0, -10, -10, -10, 10, 10, 10, 10, 10):
        method.review(lead)
        chosen.append(method.choose(BRANCHES, random.Random(0)).score)
    assert chosen == [5, 7, 9, 9, 7, 5, 3, 1, 1]
