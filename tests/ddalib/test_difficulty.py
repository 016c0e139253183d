import copy
import json
import math
import random
from itertools import pairwise
from statistics import fmean

import pytest

from ddalib import Difficulty
from examples.gates import Gates


def test_knobs_run_from_easiest_to_hardest():
    difficulty = Difficulty(gap=(200, 40), rocks=range(1, 5), foe=["rat", "wolf"], two=range(2))
    assert difficulty.knobs_at(0) == {"gap": 200, "rocks": 1, "foe": "rat", "two": 0}
    assert difficulty.knobs_at(0.6) == {"gap": 104, "rocks": 3, "foe": "wolf", "two": 1}
    assert difficulty.knobs_at(1) == {"gap": 40, "rocks": 4, "foe": "wolf", "two": 1}


@pytest.mark.parametrize("rate", [0.4, 0.85])
def test_scores_in_any_units_are_held_at_the_rate(rate):
    draw, difficulty, made = random.Random(1), Difficulty(rate, speed=(0, 30)), []
    for _ in range(110):
        score = 5018 - difficulty.speed + draw.gauss(0, 4)
        difficulty.report(score=score, goal=5000)
        made.append(score >= 5000)
    assert fmean(made[10:]) == pytest.approx(rate, abs=0.05)
    later = Difficulty(rate, speed=(0, 30))
    later.load(json.loads(json.dumps(difficulty.save())))
    assert later.speed == difficulty.speed


@pytest.mark.parametrize(
    "nonsense",
    [
        lambda: Difficulty(80, speed=(1, 2)),
        lambda: Difficulty(speed=5),
        lambda: Difficulty(speed=(1, math.nan)),
        lambda: Difficulty(strength=(1, 2)),
        lambda: Difficulty().report(37),
        lambda: Difficulty().report("no"),
        lambda: Difficulty().report(score=3),
        lambda: Difficulty().report(score=math.nan, goal=1),
    ],
)
def test_nonsense_is_refused(nonsense):
    with pytest.raises(ValueError):
        nonsense()


def test_the_example_game_gives_a_slow_and_a_quick_hand_the_same_success():
    found = []
    for lag_frames in (24, 6):
        game, seen, passed = Gates(1), [], []
        while len(passed) < 60:
            seen.append((gate := game.gates[-1]).centre)
            game.step(seen[max(0, len(seen) - lag_frames)], 1 / 60)
            passed += [gate.passed] * (gate.passed is not None)
        assert fmean(passed[10:]) == pytest.approx(0.8, abs=0.08)
        found.append(game.difficulty.strength)
    assert found[0] < found[1]


@pytest.mark.parametrize(("score", "success"), [(49, 0), (50, 1), (51, 1)])
def test_a_score_that_reaches_its_goal_is_a_success(score, success):
    difficulty = Difficulty(speed=(0, 1))
    difficulty.report(score=score, goal=50)
    assert difficulty.explanation.observed == {"success": success}


RELEASED_NAMES = {"strength", "success_rate", "knobs", "knobs_at", "report", "save", "load"}
LATER_NAMES = {name for name in dir(Difficulty) if name[0] != "_"} - RELEASED_NAMES


@pytest.mark.parametrize("name", sorted(LATER_NAMES | {"level", "levels", "start", "step"}))
def test_a_knob_may_have_any_name_that_a_release_allowed(name):
    difficulty, usual = Difficulty(**{name: (1, 9)}), Difficulty(speed=(1, 9))
    difficulty.report(True)
    usual.report(True)
    assert getattr(copy.deepcopy(difficulty), name) == usual.speed


def test_a_newcomer_starts_where_told_and_a_known_player_does_not():
    difficulty = Difficulty(0.75, speed=(1, 9))
    difficulty.start_at(0.75)
    assert difficulty.speed == 7
    difficulty.report(True)
    speed = difficulty.speed
    difficulty.start_at(0.1)
    assert difficulty.speed == speed > 7


def test_limited_knobs_move_slowly_and_still_hold_the_rate():
    draw, difficulty, results = random.Random(1), Difficulty(0.75, speed=(0, 100)), []
    difficulty.limit_step(0.02)
    speeds = [difficulty.speed]
    for attempt in range(150):
        results.append(draw.gauss(70, 10) > difficulty.speed)
        difficulty.report(results[-1])
        if attempt == 5:
            difficulty.load(json.loads(json.dumps(difficulty.save())))
        speeds.append(difficulty.speed)
    assert max(abs(b - a) for a, b in pairwise(speeds)) == pytest.approx(2)
    assert fmean(results[40:]) == pytest.approx(0.75, abs=0.05)
