import copy
import enum
import json
import math
import pickle
import random
from statistics import fmean

import pytest

from ddalib import Difficulty, Levels
from measurements.library.levels import misses, platformer
from measurements.library.players import KINDS


def player(rate=0.5, start=0.6):
    difficulty = Difficulty(rate, speed=(0, 10))
    difficulty.start_at(start)
    return difficulty


def settled():
    difficulty = player()
    for success in (True, False) * 8:
        difficulty.report(success)
    return difficulty


def through_json(saved):
    return json.loads(json.dumps(saved.save(), allow_nan=False))


def test_the_knobs_allow_for_a_level_until_the_next_begin():
    levels, difficulty = Levels({"boss": 0.9, "meadow": 0.3}), player()
    for name, speed in [("boss", 2), ("boss", 2), ("meadow", 8), ("never labelled", 6)]:
        difficulty.begin(levels[name])
        assert difficulty.speed == pytest.approx(speed)
    difficulty.begin()
    assert difficulty.save() == player().save() and difficulty.speed == 6
    assert [level.attempts for level in levels] == [0, 0, 0]


def test_a_boss_takes_few_tries_and_leaves_the_next_levels_as_they_were():
    runs = [platformer(KINDS["Learners"], f"test {seed}", "bosses") for seed in range(12)]
    assert fmean(tries for run in runs for tries in run.at_bosses) <= 2.5
    assert 0.35 <= fmean(tries == 1 for run in runs for tries in run.after_bosses) <= 0.6


def test_unknown_levels_come_nearer_the_target_when_named():
    named, unnamed = (misses(KINDS["Steep"], "test", 10, 1, each) for each in (True, False))
    assert fmean(named) < 0.7 * fmean(unnamed)


def test_hardness_is_learnt_in_order_and_keeps_its_mean_among_learners():
    levels, draw = Levels(), random.Random(1)
    for _ in range(25):
        difficulty = Difficulty(0.5, speed=(0, 1))
        for attempt, hardness in enumerate((0.5, 0.8, 0.2) * 3):
            difficulty.begin(levels[hardness])
            skill = draw.gauss(0.6 + 0.01 * attempt, 0.1)
            difficulty.report(skill > difficulty.speed + hardness - 0.5)
    assert [level.hardness for level in levels] == pytest.approx([0.5, 0.8, 0.2], abs=0.07)
    assert fmean(level.hardness for level in levels) == pytest.approx(0.5)

    newcomer, chooser = Difficulty(0.5, speed=(0, 1)), player(start=0.1)
    returning = Difficulty(0.5, speed=(0, 1))
    returning.load(through_json(chooser))
    for difficulty, start in [(newcomer, 0.65), (chooser, 0.1), (returning, 0.1)]:
        difficulty.begin(levels[0.5])
        assert difficulty.strength == pytest.approx(start, abs=0.07)


def test_a_level_can_have_a_rate_of_its_own():
    level, difficulty, draw, results = Levels()["boss"], player(0.8), random.Random(1), []
    difficulty.begin(level, success_rate=0.3)
    for _ in range(90):
        results.append(draw.gauss(5, 1) > difficulty.speed)
        difficulty.report(results[-1])
    assert fmean(results[10:]) == pytest.approx(0.3, abs=0.05)
    difficulty.begin(level)
    assert difficulty.speed < 5 and difficulty.explanation.target == {"success_rate": 0.8}


@pytest.mark.parametrize(("label", "success", "end"), [(1.0, False, 0), (0.0, True, 1)])
def test_a_level_out_of_reach_runs_up_no_debt(label, success, end):
    levels, difficulty = Levels({"odd": label}), player(start=0.3 + 0.4 * end)
    for number, result in enumerate((True, False) * 5):
        difficulty.begin(levels[number])
        difficulty.report(result)
    difficulty.begin(levels["odd"])
    before = difficulty.save()
    for result in [success] * 20 + [not success]:
        assert difficulty.strength == end
        difficulty.report(result)
    assert difficulty.save()["debt"] in (before["debt"], 0)


def test_being_stuck_at_an_unlabelled_boss_is_not_taken_for_lost_skill():
    levels, difficulty = Levels(), player(start=0.3)
    for number, result in enumerate((True, False) * 5):
        difficulty.begin(levels[number])
        difficulty.report(result)
    usual = difficulty.strength
    difficulty.begin(levels["boss"])
    for result in [False] * 30 + [True]:
        difficulty.report(result)
    assert difficulty.strength == 0 and levels["boss"].hardness > 0.9
    assert difficulty.save()["debt"] <= 0
    difficulty.begin(levels["next"])
    assert difficulty.strength == pytest.approx(usual, abs=0.15)


@pytest.mark.parametrize("known", [True, False])
def test_a_player_stuck_on_the_only_level_is_soon_given_the_easiest(known):
    difficulty = settled() if known else player()
    difficulty.begin(Levels()["only"])
    for _ in range(12):
        difficulty.report(False)
    assert difficulty.strength < 0.1


def test_a_wide_miss_says_more_of_a_level_than_a_narrow_one():
    found = []
    for score in (49, 20):
        levels, difficulty = Levels(), player()
        difficulty.begin(levels["usual"])
        for usual in (60, 40) * 4:
            difficulty.report(score=usual, goal=50)
        difficulty.begin(levels["new"])
        difficulty.report(score=score, goal=50)
        found.append(levels["new"].hardness - levels["usual"].hardness)
    assert found[1] > found[0] + 0.05


def test_a_step_limit_holds_on_retries_but_not_between_levels():
    levels, difficulty = Levels({"boss": 0.9}), player(start=0.47)
    difficulty.limit_step(0.02)
    difficulty.begin(levels["boss"])
    for expected in (0.07, 0.05, 0.03, 0.01, 0, 0):
        difficulty.begin(levels["boss"])
        assert difficulty.strength == pytest.approx(expected)
        difficulty.report(False)


def test_another_players_report_does_not_move_the_knobs_in_an_attempt():
    levels, first, second = Levels(), settled(), settled()
    first.begin(levels[1])
    speed = first.speed
    for name in (2, 1):
        second.begin(levels[name])
        second.report(name == 2)
    assert levels[1].hardness > 0.5 and first.speed == speed


def test_with_no_knobs_a_level_is_as_hard_as_its_hardness():
    levels, difficulty = Levels({"easy": 0.2, "fair": 0.6, "hard": 0.9}), Difficulty(0.5)
    difficulty.start_at(0.6)
    assert difficulty.pick(levels).name == "fair"
    easy, fair, hard = map(difficulty.chance, levels)
    assert easy > 0.75 and fair == pytest.approx(0.5) and hard < 0.3


def reloaded(levels, difficulty):
    new_levels, new_difficulty = Levels(), Difficulty(0.5, speed=(0, 10))
    new_levels.load(through_json(levels))
    new_difficulty.load(through_json(difficulty))
    new_difficulty.begin(new_levels["cave", 2])
    return new_levels, new_difficulty


@pytest.mark.parametrize(
    "twin",
    [reloaded, lambda *both: copy.deepcopy(both), lambda *both: pickle.loads(pickle.dumps(both))],
)
def test_a_game_copied_in_the_middle_of_a_level_plays_on_alike(twin):
    levels, difficulty = Levels({("cave", 2): 0.7}), player()
    for name in [*range(8), ("cave", 2)]:
        difficulty.begin(levels[name])
        difficulty.report(name in (0, 2, 3, 6))
    other_levels, other = twin(levels, difficulty)
    for success in (False, True, True):
        assert other.speed == difficulty.speed
        other.report(success)
        difficulty.report(success)
    assert (other_levels.save(), other.save()) == (levels.save(), difficulty.save())


def test_names_of_every_kind_survive_json():
    names = ["1", 1, 1.5, "Forêt", ("a", (1, 2)), enum.StrEnum("World", "ICE").ICE, ""]
    levels, later = Levels({name: index / 10 for index, name in enumerate(names)}), Levels()
    later.load(through_json(levels))
    assert [later[name].hardness for name in names] == [index / 10 for index in range(7)]
    assert "other" not in later and len(later) == 7


def test_a_new_label_replaces_what_was_learnt():
    levels, difficulty = Levels({"a": 0.5, "b": 0.5}), player()
    for level in levels:
        difficulty.begin(level)
        difficulty.report(False)
    later = Levels({"a": 0.5, "b": 0.2})
    held = later["a"]
    later.load(through_json(levels))
    assert (held.hardness, held.attempts) == (levels["a"].hardness, 1)
    assert (later["b"].hardness, later["b"].attempts) == (0.2, 0)


def test_a_damaged_save_changes_nothing():
    levels, saved = Levels({"a": 0.5}), Levels({"b": 0.1, "c": 0.2}).save()
    saved["levels"][1]["hardness"] = math.nan
    with pytest.raises(ValueError, match="save"):
        levels.load(saved)
    assert levels.save() == Levels({"a": 0.5}).save()


@pytest.mark.parametrize(
    ("nonsense", "named"),
    [
        (lambda: Levels({"boss": 9}), "boss"),
        (lambda: Levels({"boss": "hard"}), "boss"),
        (lambda: Levels(["boss"]), "Write the levels"),
        (lambda: Levels()[None], "name"),
        (lambda: Levels().load("{}"), "save"),
        (lambda: Levels().load(player().save()), "save"),
        (lambda: player().load(Levels().save()), "save"),
        (lambda: player().load(None), "save"),
        (lambda: player().begin("boss"), r"levels\[name\]"),
        (lambda: player().begin(success_rate=40), "success_rate"),
        (lambda: player().chance(0.5), "not a level"),
        (lambda: player().pick([]), "one or more"),
        (lambda: player().pick(["boss"]), "not a level"),
        (lambda: player().start_at("easy"), "from 0 to 1"),
        (lambda: player().limit_step(0), "above 0"),
    ],
)
def test_nonsense_is_refused_with_its_cause(nonsense, named):
    with pytest.raises(ValueError, match=named):
        nonsense()


def test_saving_before_every_attempt_changes_nothing_under_a_step_limit():
    def new():
        difficulty = Difficulty(0.75, speed=(0, 1))
        difficulty.limit_step(0.05)
        return difficulty

    def speeds(reloads):
        levels, difficulty, chance, seen = Levels(), new(), random.Random(4), []
        for attempt in range(40):
            if reloads:
                saved, difficulty = json.loads(json.dumps(difficulty.save())), new()
                difficulty.load(saved)
            difficulty.begin(levels[attempt // 4])
            seen.append(difficulty.speed)
            difficulty.report(chance.random() < 0.7)
        return seen

    assert speeds(reloads=True) == pytest.approx(speeds(reloads=False))
