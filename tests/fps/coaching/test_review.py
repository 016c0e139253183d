import math
from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.core.match.rounds import History, RoundResult
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fps.coaching.review import result_lines, review
from game.fps.entry import GAME
from game.fps.settings import FpsSettings
from game.shell.match.review import best_tip
from tests.fps.staging import GUN, ROCKET, STANDARD, WAIT, duel, run

CONTEXT = SimpleNamespace(settings=FpsSettings(), level=STANDARD)


def history_of(*duels):
    seconds = [{"Hunt": 9.0, "Heal": 1.0}, {"Heal": 2.0}]
    return History(
        [
            RoundResult(index, rules.outcome, engine_fields={"rule_seconds": seconds[index % 2]})
            for index, rules in enumerate(duels)
        ]
    )


def test_dying_by_ones_own_rockets_is_damage_taken_and_the_tip():
    def blunder():
        rules = run(duel((6.61, 4.5), (12, 2)), 1, GUN)
        rules.sides[0].hp = 100
        return run(rules, 5, ROCKET)

    history = history_of(blunder(), blunder())
    assert result_lines(history) == [
        ("Damage dealt", "0"),
        ("Damage taken", "200"),
        ("Its most used rule", "Hunt"),
    ]
    told = review(history, CONTEXT)
    assert told.ending == "Your own rocket cost you the last duel."
    assert (
        best_tip(told.tips).words.startswith("Your own blasts cost you 200 health.")
        and not told.feats
    )


def test_a_clean_win_with_the_gun_is_praised_and_pointed_to_rockets():
    told = review(history_of(*(run(duel((2, 2), (4, 2)), 300, GUN) for _ in range(2))), CONTEXT)
    assert told.went_well == "Good aim: 80 of your 80 bullets hit."
    assert best_tip(told.tips).words.startswith("You fired no rockets.")
    assert [feat.text for feat in told.feats] == ["100%", "3.9 s", "200"]


def test_standing_in_the_line_of_fire_is_counted():
    rules = run(duel((2, 2, 1), (4, 2, math.pi)), 12, GUN, GUN)
    told = review(history_of(run(rules, 300, WAIT, GUN)), CONTEXT)
    assert best_tip(told.tips).words.startswith(
        "You took 200 of 200 damage while not sidestepping."
    )


@pytest.mark.parametrize("player", ["beginner", "hider", "rocket"])
def test_any_match_gets_a_review(player):
    match = Match(prepare(GAME, FpsSettings(duel_s=10), player=player))
    match.play(2)
    told = review(match.history, CONTEXT)
    assert all(
        words.endswith(".") for words in (told.ending, told.went_well, best_tip(told.tips).words)
    )


def test_a_small_part_of_the_damage_is_not_made_a_tip():
    rules = run(run(duel((2, 2), (7, 2)), 40, ROCKET), 300, GUN)
    fields = {**rules.outcome.fields, "player_taken": 112, "player_taken_unmoving": 25}
    rules.outcome = replace(rules.outcome, fields=fields)
    assert best_tip(review(history_of(rules), CONTEXT).tips).words.startswith(
        "You took 112 damage."
    )
