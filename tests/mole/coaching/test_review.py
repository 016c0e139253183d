from types import SimpleNamespace

from game.core.match.rounds import History, Outcome, RoundResult
from game.mole.coaching.review import review
from game.mole.entry import GAME
from game.mole.settings import MoleSettings
from game.shell.match.review import best_tip

CONTEXT = SimpleNamespace(game=GAME, settings=MoleSettings(), engine="adaptive", target=0.75)


def reviewed(*reaches):
    """Each reach is a column to go to from the centre, and its time or ``None`` for a miss."""
    usual = {"start": [2, 2], "home": False, "score": 9, "streak": 1, "points": 9}
    rounds = []
    for x, seconds in reaches:
        own = {"target": [x, 2], "hit": bool(seconds), "moved": bool(seconds), "reach_s": seconds}
        rounds.append(RoundResult(len(rounds), Outcome(1, 1, fields=usual | own)))
    return review(History(rounds), CONTEXT)


def test_every_true_tip_is_listed_and_a_slow_direction_comes_first():
    told = reviewed(*[(0, 1.0), (4, 0.5)] * 4, (0, None))
    assert best_tip(told.tips).words.startswith(
        "Reaching left took you 1.00 s, and right only 0.50 s."
    )
    assert [tip.words[:12] for tip in told.tips[1:]] == ["You did not ", "Your typical"]


def test_someone_who_never_moved_is_sent_to_the_tutorial():
    assert "The tutorial shows" in best_tip(reviewed((0, None)).tips).words
