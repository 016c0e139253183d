import json
from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest

from game.core.files.paths import SHIPPED
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fps.content.rulebase import Rulebase
from game.fps.entry import GAME
from game.lab.papers.hoffmann_duels import SLIDES
from tests.fps.staging import WAIT, start, wins


@pytest.mark.parametrize("engine", ["adaptive", "fixed"])
def test_a_weak_bot_finds_and_beats_a_player_who_does_nothing(engine):
    match = start(engine, None, strength=0.2)
    match.dial.load({"skill": 0.2, "rounds": 1, "surprise": 0})
    while len(match.history.rounds) < 3:
        match.step(WAIT)
    assert [played.outcome.fields["player_hp"] for played in match.history.rounds] == [0, 0, 0]


def test_strength_0_fights_but_loses_to_a_beginner():
    results = start("fixed", "beginner", strength=0).play(6)
    assert wins(results) >= 0.8
    assert fmean(result.outcome.fields["opponent_damage"] for result in results) > 15


def test_strength_1_beats_the_best_human_like_play():
    ace = f"{SHIPPED / 'measurements/fps/strangers.py'}:Ace"
    assert wins(start("fixed", ace, strength=1).play(12)) < 0.3


def test_the_default_starts_gently_and_tells_a_beginner_from_an_expert():
    beginner, expert = (start(player=name).play(10) for name in ("beginner", "expert"))
    assert beginner[0].strength == expert[0].strength < 0.1
    low, high = (fmean(each.strength for each in run[5:]) for run in (beginner, expert))
    assert low < 0.3 < 0.55 < high


def test_a_duel_that_nobody_plays_teaches_nothing():
    match = start(player="expert")
    match.play(4)
    skill = match.save()["dial"]["skill"]
    match.step(WAIT)
    while match.in_round:
        match.step(WAIT)
    assert match.history.rounds[-1].outcome.winner == "opponent"
    assert match.save()["dial"]["skill"] == skill


def test_fixed_keeps_nothing_and_uses_more_than_its_script():
    match = start("fixed", "rocket:0.8", strength=0.6)
    used = {name for each in match.play(4) for name in each.engine_fields["rule_seconds"]}
    assert {"Lead rocket", "Dodge"} <= used and match.save() == {}


def test_the_static_agent_has_four_rules_and_chooses_among_them_by_weight():
    match = start("learning", "static")
    assert len(match.setup.level.rulebase.static) == 4
    # All of these always apply. By priority, it would only ever wait.
    rules = [{"name": name, "do": "idle", "priority": 9} for name in "abc"]
    rules.append({"name": "Walk", "do": "patrol", "priority": 0})
    rulebase = Rulebase(rules=rules, static=["a", "b", "c", "Walk"])
    level = match.setup.level.model_copy(update={"rulebase": rulebase})
    match = Match(replace(match.setup, level=level))
    used = Counter()
    for _ in range(20):
        for _ in range(190):  # a little over the three seconds for which it keeps to a rule
            match.step()
        used[match.seats[0]._bot.firing] += 1
    assert set(used) == {"a", "b", "c", "Walk"}


def test_a_weak_default_cannot_draw_its_best_rule_but_a_strong_one_can():
    def drawn(skill):
        match = start()
        state = match.save()
        state["scripting"]["weights"].update({"Heal": 325, "Snipe": 25, "Charge": 25, "Dodge": 25})
        state["dial"].update(skill=skill, resting=skill)
        match.load(state)
        for _ in range(20):
            match.start_round()
            yield from (rule.name for rule in match.engine.bot.script)

    assert "Heal" not in drawn(0.1) and "Heal" in drawn(0.9)


def test_learning_comes_to_beat_a_novice():
    setup = prepare(GAME, SLIDES, engine="learning", player="novice")
    assert wins(Match(setup).play(40)[15:]) < 0.35


def test_a_duel_moves_the_script_by_the_slides_formulas():
    match = start("learning", "expert")
    row = match.play_round().row()
    assert row["winner"] == "player" and not row["timed_out"]
    fitness = 0.4 * min(1, row["opponent_damage"] / 200) + 0.2 * row["seconds"] / 120
    assert row["fitness"] == pytest.approx(fitness)
    for name in row["script"]:
        assert match.engine.scripting.weights[name] == pytest.approx(100 - 70 * (1 - fitness))


@pytest.mark.parametrize("engine", [each.name for each in GAME.engines])
def test_every_sentence_fits_the_overlay(engine):
    match = start(engine, "expert")
    for _ in range(3):
        match.play_round()
        assert max(len(each.explanation.why) for each in match.history.moments) <= 165


def test_a_recorded_run_replays_to_the_same_results(cli, tmp_path):
    path = tmp_path / "duels.replay"
    code, played, _ = cli(
        "simulate", "fps", "--player", "rocket", "--rounds", 2, "--record", path, "--json"
    )
    assert code == 0 and len(json.loads(played)["rounds"][1]["script"]) == 4
    assert json.loads(cli("replay", path, "--json")[1]) == json.loads(played)


def test_a_draw_changes_no_weights():
    match = start("learning", None)
    match.start_round()
    for side in match.rules.sides:
        side.hp = 0
    match.step(WAIT)
    assert match.history.rounds[-1].outcome.winner == "draw"
    assert set(match.engine.scripting.weights.values()) == {100}
