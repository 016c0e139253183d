import json
import math
from dataclasses import replace
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.files.paths import SHIPPED
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fps.entry import GAME
from game.fps.level import Arena
from game.fps.opponent.reflexes import reflexes_at
from game.fps.snapshot import Command
from game.lab.papers import hoffmann
from measurements.fps.habits import habits
from tests.fps.staging import HALL, WAIT, put


def start(engine="adaptive", player="average", **choices):
    return Match(prepare(GAME, engine=engine, player=player, **choices))


def wins(records):
    return fmean(record.outcome.success for record in records)


def staged(player, opponent, strength=1):
    setup = prepare(GAME, engine="fixed", strength=strength)
    level = setup.level.model_copy(update={"arena": Arena(name="Hall", map=HALL)})
    match = Match(replace(setup, level=level))
    match.start_round()
    put(match.rules, 0, *player)
    put(match.rules, 1, *opponent)
    return match


def test_the_bot_acts_the_same_wherever_an_unseen_and_silent_player_is():
    first, second = (staged(place, (13, 2)) for place in ((6.5, 6.5), (5.5, 5.5)))
    for _ in range(45):
        first.step(WAIT)
        second.step(WAIT)
    assert first.snapshot().sides[1] == second.snapshot().sides[1]
    assert first.engine.bot.mind.trail is None


def test_the_bot_remembers_a_shot_and_goes_to_look():
    match = staged((6.4, 6.4, math.pi), (9, 6))
    match.step(Command(gun=True))
    for _ in range(30):
        match.step(WAIT)
    assert match.engine.bot.actions.goal == (6.5, 6.5)
    for _ in range(150):
        match.step(WAIT)
    assert match.rules.sides[0].hp < 200


@pytest.mark.parametrize("engine", ["adaptive", "fixed"])
def test_a_weak_bot_finds_and_beats_a_player_who_does_nothing(engine):
    match = start(engine, None, strength=0.2)
    match.dial.load({"skill": 0.2, "rounds": 1, "surprise": 0})
    while len(match.history.rounds) < 3:
        match.step(WAIT)
    assert [played.outcome.fields["player_hp"] for played in match.history.rounds] == [0, 0, 0]


def test_strength_0_fights_but_loses_to_a_beginner():
    records = start("fixed", "beginner:0", strength=0).play(6)
    assert wins(records) >= 0.8
    assert fmean(record.outcome.fields["opponent_damage"] for record in records) > 15


def test_the_weakest_robot_comes_close_and_stands_still_before_every_burst():
    match = staged((3, 2), (11, 2, math.pi), strength=0)
    robot, still_ticks, last_shot, warnings = match.rules.sides[1], 0, -60, []
    for tick in range(900):
        match.step(WAIT)
        still_ticks = still_ticks + 1 if robot.body.velocity.length < 0.5 else 0
        if any(each.kind == "shot" for each in match.snapshot().events):
            warnings += [still_ticks] if tick - last_shot > 45 else []
            last_shot = tick
    assert len(warnings) >= 4 and min(warnings) >= 18
    assert math.dist(match.rules.view(1).me.place, (3, 2)) < 4


def test_strength_1_beats_the_best_human_like_play():
    ace = f"{SHIPPED / 'measurements/fps/strangers.py'}:Ace"
    assert wins(start("fixed", ace, strength=1).play(12)) < 0.3


@given(st.floats(0, 1), st.floats(0, 1))
def test_more_strength_is_never_slower_or_wilder(first, second):
    weaker, stronger = map(reflexes_at, sorted((first, second)))
    for fault in ("reaction_s", "aim_error", "burst_gap_s", "misjudges", "heal_gap_s"):
        assert getattr(stronger, fault) <= getattr(weaker, fault) + 1e-9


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


def test_the_static_agent_heals_and_fires_rockets():
    rows = [each.row() for each in start("learning", "static").play(8)]
    assert all(sum(row[key] for row in rows) for key in ("player_rockets", "player_packs"))


def test_each_rival_fights_in_its_own_way():
    rivet, heron, mortar, vesper = (
        habits(Match(prepare(GAME, player=f"skill:{skill}", rival=rival.name)), 3)
        for rival, skill in zip(GAME.rivals, (0.1, 0.5, 0.8, 1), strict=True)
    )
    assert rivet["Range"] < min(heron["Range"], mortar["Range"], vesper["Range"])
    assert heron["Still"] > 2 * max(mortar["Still"], vesper["Still"])
    assert mortar["Rockets"] > 2 and rivet["Rockets"] == heron["Rockets"] == 0
    assert vesper["Packs"] > max(rivet["Packs"], heron["Packs"], mortar["Packs"])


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
    setup = prepare(GAME, hoffmann.SLIDES, engine="learning", player="novice")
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


def test_the_example_player_beats_the_weakest_bot():
    player = f"{SHIPPED / 'examples' / 'fps_player.py'}:Circler"
    assert wins(start("fixed", player, strength=0).play(2)) == 1


@pytest.mark.parametrize(
    "answer", ["'fire'", "(1, 0)", "(float('nan'), 0, 0, 0, 0)", "(0, 0, 0, 'no', 0)"]
)
def test_a_wrong_answer_from_a_file_is_explained(cli, tmp_path, answer):
    source = f"class P:\n def __init__(self, seed): pass\n def act(self, view): return {answer}\n"
    (tmp_path / "p.py").write_text(source)
    code, _, error = cli("simulate", "fps", "--player", f"{tmp_path / 'p.py'}:P", "--rounds", 1)
    assert code == 2 and "line 3" in error and "forward, strafe, turn" in error


def batches(engine, wins_from, player="static", every=1):
    """Five made-up batches in which the agent wins each ``every``-th duel from ``wins_from``."""
    return [
        {
            "engine": engine,
            "player": player,
            "round": duel,
            "winner": "opponent" if won else "player",
            "fitness": 0.8 if won else 0.2,
        }
        for _ in range(5)
        for duel in range(100)
        for won in [duel >= wins_from and duel % every == 0]
    ]


def test_the_learning_verdicts_follow_the_results():
    same = [dict(zip("abcdefgh", range(8), strict=True))] * 5
    apart = [{str(n): float(n // 4 == batch) for n in range(20)} for batch in range(5)]
    good = hoffmann.learning_claims(batches("learning", 30), same)
    flat = hoffmann.learning_claims(batches("learning", 0, every=2), apart)
    assert [claim.holds for claim in good] == [True] * 5
    assert [claim.holds for claim in flat] == [False] * 5


def test_the_scaling_verdicts_follow_the_results():
    rows = [row for name in hoffmann.ENGINES[:3] for row in batches(name, 0, "novice")]
    rows += batches("culling", 0, "novice", every=2)
    rows += [row for name in hoffmann.PLAYERS for row in batches("adaptive", 0, name, every=2)]
    verdicts = [claim.holds for claim in hoffmann.scaling_claims(rows)]
    assert verdicts == [False, False, True, True, None]
