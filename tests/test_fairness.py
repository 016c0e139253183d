"""Targets steer every game, and each fairness test fails an engine that is built to fail it."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import fmean

import pytest

from game.catalog import GAMES
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.core.plugins.game_entry import Sample
from game.lab import fairness_tests

UNFAIR = Path(__file__).with_name("unfair_engines.py")
ROUNDS = {"fighter": 40, "fps": 40, "moba": 10, "mole": 200}


@pytest.mark.parametrize("name", GAMES)
def test_a_higher_target_gives_the_player_more_wins(name):
    def share(target):
        match = Match(prepare(GAMES[name], player="average", target=target, seed=1))
        return fmean(each.outcome.success for each in match.play(ROUNDS[name])[2:])

    assert share(0.7) - share(0.3) > 0.15


@pytest.mark.parametrize("name", GAMES)
def test_relaxed_is_easier_than_tough(arcade, name):
    targets = []
    for challenge in ("relaxed", "even", "tough"):
        arcade.app.choose(GAMES[name], challenge=challenge)
        targets.append(arcade.app.chosen_setup(GAMES[name]).target)
    assert targets[0] > targets[1] > targets[2]


@cache
def verdicts(engine, pairs=0):
    setup = prepare(GAMES["fighter"], engine=f"{UNFAIR}:{engine}", player="average", seed=1)
    run = fairness_tests.play_run(setup, Sample(1, 12, pairs))
    return {each.test: each for each in fairness_tests.score(setup, [run])}


@pytest.mark.parametrize(
    ("engine", "test", "pairs"),
    [
        ("Merciless", "on_target", 0),
        ("Merciless", "on_target_early", 0),
        ("Merciless", "close", 0),
        ("Merciless", "effort_pays", 4),
        ("Restless", "settled_step", 0),
        ("Gullible", "exploit_idling", 4),
    ],
)
def test_each_fairness_test_fails_an_engine_that_is_built_to_fail_it(engine, test, pairs):
    assert verdicts(engine, pairs)[test].passes is False


def test_hiding_and_dull_rounds_are_caught_where_they_pay():
    """Against an opponent that stands still, a hider wins with one late blow, on the clock."""
    setup = replace(prepare(GAMES["fighter"], player="hider"), engine="idle")
    rows = fairness_tests.play_run(setup, Sample(1, 6, 0)).rows
    pairs = {way: [way == "hiding"] * 4 for way in ("usual", *fairness_tests.WAYS)}
    scores = {
        s.test: s.passes for s in fairness_tests.score(setup, [fairness_tests.Run(rows, pairs)])
    }
    assert (scores["lively"], scores["exploit_hiding"]) == (False, False)
