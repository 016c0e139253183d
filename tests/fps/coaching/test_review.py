import math
from types import SimpleNamespace

import pytest

from game.core.match.rounds import History, RoundResult
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fps.coaching.review import result_lines, review
from game.fps.entry import GAME
from game.fps.settings import FpsSettings
from game.shell.match.review import best_tip
from game.shell.ui.text import unkeyed
from tests.fps.staging import GUN, ROCKET, STANDARD, WAIT, duel, run

KEYS = SimpleNamespace(prompts={"gun": ["RT"], "rocket": ["LT"], "left": ["A"], "right": ["D"]}.get)
CONTEXT = SimpleNamespace(settings=FpsSettings(), level=STANDARD, input=KEYS)


def history_of(*duels):
    seconds = [{"Hunt": 9.0, "Heal": 1.0, "Idle": 20.0}, {"Heal": 2.0}]
    return History(
        [
            RoundResult(index, rules.outcome, engine_fields={"rule_seconds": seconds[index % 2]})
            for index, rules in enumerate(duels)
        ]
    )


def tips_of(*duels, context=CONTEXT):
    return {tip.kind: unkeyed(tip.words) for tip in review(history_of(*duels), context).tips}


def test_dying_by_ones_own_rockets_is_damage_taken_and_the_tip():
    def blunder():
        rules = run(duel((6.61, 4.5), (12, 2)), 1, GUN)
        rules.sides[0].hp = 100
        return run(rules, 5, ROCKET)

    history = history_of(blunder(), blunder())
    assert result_lines(history) == [
        ("Damage dealt", "0"),
        ("Damage taken", "200"),
        ("Its most used tactic", "Hunt"),
    ]
    told = review(history, CONTEXT)
    assert told.ending == "Your own rocket cost you the last duel."
    assert tips_of(blunder(), blunder())["own blasts"].startswith("Your own blasts cost you 200")
    assert not told.feats and not told.went_well and not told.rout


def test_a_clean_win_with_the_gun_is_praised_and_pointed_to_rockets():
    told = review(history_of(*(run(duel((2, 2), (4, 2)), 300, GUN) for _ in range(2))), CONTEXT)
    assert told.went_well == "Good aim: 80 of your 80 bullets hit."
    assert best_tip(told.tips).words.startswith("You fired no rockets in 2 duels.") and told.rout
    assert [feat.text for feat in told.feats] == ["100%", "3.9 s", "200"]


def test_standing_in_the_line_of_fire_is_counted():
    def stood():
        return run(duel((2, 2, 1), (4, 2, math.pi)), 300, WAIT, GUN)

    tips = tips_of(stood(), stood())
    assert tips["fire"] == "You fired no bullets. Hold [RT] whenever you see the robot."
    assert tips["sidestep"].startswith("You took 400 of 400 damage while not sidestepping.")
    assert tips["heal"].startswith("You lost 2 duels without a health pack.")
    won = tips_of(*(run(duel((2, 2), (4, 2)), 300, GUN) for _ in range(2)))
    assert list(won) == ["use rockets"]


@pytest.mark.parametrize(("rules", "damage"), [("arcade", 50), ("slides", 100)])
def test_a_rocket_deals_what_its_tip_says(rules, damage):
    context = SimpleNamespace(settings=FpsSettings(rules=rules), level=STANDARD, input=KEYS)
    tips = tips_of(run(duel((2, 2), (4, 2)), 300, GUN), context=context)
    assert tips["use rockets"].endswith(f"with [LT]: each deals up to {damage} damage.")
    fired = run(duel((2, 2), (7, 2), rules=rules), 40, ROCKET)
    assert fired.sides[1].hp == pytest.approx(200 - damage, abs=1)


@pytest.mark.parametrize(
    ("player", "robot", "misses"),
    [((2, 2, 1), (12, 2), 30), ((2, 2, 1), (5, 2), 0), ((2, 4, 1), (11, 4), 0)],
    ids=["far", "near", "behind a wall"],
)
def test_only_those_who_miss_from_afar_are_told_to_get_closer(player, robot, misses):
    rules = run(duel(player, robot, duel_s=10), 180, GUN)
    tip = tips_of(run(rules, 600)).get("get closer", "0 of")
    assert tip.startswith(f"{misses} of")


@pytest.mark.parametrize(
    ("leads", "rout"), [((90, 80), True), ((90, 60), False), ((200, 200, 200, -5), False)]
)
def test_a_rout_is_unbeaten_and_by_a_wide_margin(leads, rout):
    def ended(lead):
        rules = duel((2, 2), (4, 2))
        rules.sides[0].hp, rules.sides[1].hp = max(0, lead), max(0, -lead)
        return run(rules, 1)

    assert review(history_of(*map(ended, leads)), CONTEXT).rout == rout


@pytest.mark.parametrize("player", ["beginner", "hider", "rocket"])
def test_any_match_gets_a_review(player):
    match = Match(prepare(GAME, FpsSettings(duel_s=10), player=player))
    match.play(2)
    told = review(match.history, CONTEXT)
    assert all(words.endswith(".") for words in (told.ending, *(tip.words for tip in told.tips)))
