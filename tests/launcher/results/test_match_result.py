"""What a match earns, from rounds whose winners are given."""

from types import SimpleNamespace

import pytest

from game.catalog import GAMES
from game.core.match.rounds import History, Outcome, RoundResult
from game.core.match.setup import Setup
from game.launcher.progress import Progress
from game.launcher.results.match_result import settle
from game.shell.match.presentation import Context
from game.shell.match.review import Feat, Review
from game.store.database import Database
from game.store.profiles import guest_of

FIGHTER = GAMES["fighter"]
WINNERS = {"W": "player", "L": "opponent", "D": "draw"}


@pytest.fixture
def progress():
    database = Database(None)
    yield Progress(guest_of(database), FIGHTER)
    database.close()


def settled(progress, rounds, rival=None, feats=()):
    outcomes = [Outcome.contest(WINNERS[letter], 0.0, 30.0) for letter in rounds]
    history = History([RoundResult(index, each) for index, each in enumerate(outcomes)])
    engine = "fixed" if rival else "adaptive"
    setup = Setup(FIGHTER, None, None, engine, None, 0.5, rival=rival)
    context = Context(
        FIGHTER, None, None, engine, 0.5, "", True, None, None, None, rival=FIGHTER.rival(rival)
    )
    presentation = SimpleNamespace(review=lambda history, context: Review("", "", feats=feats))
    live = SimpleNamespace(
        game=FIGHTER,
        context=context,
        match=SimpleNamespace(history=history, setup=setup, rank=None),
        display=SimpleNamespace(presentation=presentation),
    )
    return settle(live, progress, 0.5)


@pytest.mark.parametrize(("rounds", "coming"), [("LWL", "pip"), ("WLD", "pip"), ("WLW", "moss")])
def test_only_a_win_over_a_rival_unlocks_the_next(progress, rounds, coming):
    settled(progress, rounds, "pip")
    assert progress.next_rival().name == coming


@pytest.mark.parametrize(
    ("rounds", "rival", "headline"),
    [
        ("WLW", None, "You win, 2–1"),
        ("LL", None, "You lose, 0–2"),
        ("WLD", None, "A draw, 1–1"),
        ("W", None, "You win"),
        ("WW", "pip", "You beat Pip, 2–0"),
        ("LWL", "pip", "Pip wins, 2–1"),
    ],
)
def test_the_headline_says_who_won_and_by_how_much(progress, rounds, rival, headline):
    assert settled(progress, rounds, rival).review.headline == headline


def test_a_feat_against_a_rival_is_no_best_in_ordinary_matches(progress):
    chain = Feat("Best chain", 90, "90 damage")
    settled(progress, "WW", "pip", (chain,))
    assert progress.bests() == [] and progress.bests("pip") == [chain]
