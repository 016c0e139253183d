"""What a match earns, from rounds whose winners are given."""

from dataclasses import asdict
from types import SimpleNamespace

import pytest

from game.catalog import GAMES
from game.core.match.rank import Rank
from game.core.match.rounds import History, Outcome, RoundResult
from game.core.match.score import Score
from game.core.match.setup import Setup
from game.launcher.progress import Progress
from game.launcher.results.match_result import settle
from game.shell.match.presentation import Context
from game.shell.match.review import Feat, Review, Tip
from game.store.database import Database
from game.store.profiles import guest_of
from tests.fighter.ring import LEVEL

FIGHTER = GAMES["fighter"]
WINNERS = {"W": "player", "L": "opponent", "D": "draw"}


@pytest.fixture
def progress():
    database = Database(None)
    yield Progress(guest_of(database), FIGHTER)
    database.close()


def settled(
    progress, rounds, rival=None, rank=None, before=None, target=0.5, engine="adaptive", **told
):
    outcomes = [Outcome.contest(WINNERS[letter], 0.0, 30.0) for letter in rounds]
    history = History([RoundResult(index, each) for index, each in enumerate(outcomes)])
    score = Score(3, 2)
    for outcome in outcomes:
        score.add(outcome)
    engine = "fixed" if rival else engine
    state = {"rank": asdict(before)} if before else {}
    setup = Setup(FIGHTER, None, None, engine, None, target, engine_state=state, rival=rival)
    context = Context(
        FIGHTER, LEVEL, None, engine, 0.5, "", True, None, None, None, rival=FIGHTER.rival(rival)
    )
    presentation = SimpleNamespace(review=lambda history, context: Review("", "", **told))
    live = SimpleNamespace(
        game=FIGHTER,
        context=context,
        match=SimpleNamespace(history=history, setup=setup, rank=rank, score=score, at_stake=True),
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
    settled(progress, "WW", "pip", feats=(chain,))
    assert progress.bests() == [] and progress.bests("pip") == [chain]


def test_a_loss_brings_no_promotion_though_the_rank_was_never_celebrated(progress):
    assert not settled(progress, "LL", rank=Rank(0.6, 9, 590), before=Rank(0.6, 7, 600)).promoted
    assert settled(progress, "WW", rank=Rank(0.7, 11, 650), before=Rank(0.6, 9, 590)).promoted


def test_a_match_that_could_not_be_ranked_shows_no_points(progress):
    assert settled(progress, "LL", rank=Rank()).points is None


def test_the_same_tip_never_comes_twice_running(progress):
    guard, jump = Tip("guard", "Guard.", 9), Tip("jump", "Jump.", 1)
    matches = [(guard, jump)] * 3 + [(guard,)] * 2
    given = [settled(progress, "LL", tips=tips).tip for tips in matches]
    assert given == [guard, jump, guard, None, guard]


@pytest.mark.parametrize(
    ("how", "advice"),
    [
        ({"target": 0.7}, "set Challenge to Even."),
        ({"target": 0.5}, "set Challenge to Tough."),
        ({"target": 0.3}, "Cinder waits at the top."),
        ({"engine": "fixed"}, "raise Strength."),
        ({"engine": "rosas"}, "would keep up with you."),
    ],
)
def test_a_rout_brings_a_harder_challenge_and_no_other_advice(progress, how, advice):
    told = {"rout": True, "tips": (Tip("guard", "Guard.", 9),)}
    first, second = (settled(progress, "WW", **how, **told).tip for _ in range(2))
    assert first.words.endswith(advice)
    assert second is None or second.kind not in (first.kind, "guard")


def test_losses_alone_are_not_said_to_be_worth_a_rank(progress):
    assert settled(progress, "LL", rank=Rank(0.45, 2, 0)).worth == 0
    assert settled(progress, "LWL", rank=Rank(0.45, 3, 0)).worth == 450
