import json
import math
import random
import re
import subprocess
import sys
from pathlib import Path
from statistics import fmean

import pytest

from ddalib import Difficulty, Explanation, FixedStrength
from ddalib.audit import audit
from ddalib.fairness import Result
from ddalib.intervals import Estimate
from examples.gates import Gates

ROOT = Path(__file__).parents[2]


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


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [(0.41, 0.6, "pass"), (0.39, 0.5, "unclear"), (0.3, 0.7, "unclear"), (0.61, 0.7, "fail")],
)
def test_a_verdict_is_unclear_when_its_interval_spans_a_mark(low, high, verdict):
    assert Result("", Estimate((low + high) / 2, low, high, 9), (0.4, 0.6)).verdict == verdict


def tug(bout):
    rope = 0.0
    for tick in range(10):
        rope = max(-1, min(1, rope + (bout.skill - bout.strength) / 8 + bout.random.gauss(0, 0.05)))
        bout.tell(rope, tick / 10)
    return rope


class Gullible:
    """It gives up on any round in which the player has once been behind."""

    def __init__(self, seed, target):
        self.soft = False

    def update(self, seen):
        self.soft = seen.seconds > 0 and (self.soft or seen.lead < -0.3)
        return 0.0 if self.soft else 1.0 if seen.lead > 0 else 0.8, Explanation("")


def test_an_audit_finds_what_is_unfair_in_ones_own_game():
    fixed = audit(tug, engine=lambda *_: FixedStrength(0.5), skills=[0.9], runs=2).verdicts
    assert (fixed["On target"], fixed["Effort pays"]) == ("fail", "fail")
    assert audit(tug, engine=Gullible, skills=[0.75], runs=5).verdicts["No exploit"] == "fail"
    fair = audit(tug, skills=[0.5], runs=2, rounds=70, trials=10).verdicts
    assert fair["On target"] != "fail" and fair["Steady"] == "pass"


def test_the_readme_runs_with_nothing_installed_and_light_methods_stay_light():
    blocks = re.findall(
        r"```python\n(.*?)```", (ROOT / "ddalib/README.md").read_text("utf-8"), re.S
    )
    light = "challenge_sensitive dynamic_scripting evolution level_switching outcome_sensitive "
    light += "script_scaling staircase ladder"
    code = "\n".join([*blocks, *(f"import ddalib.{name}" for name in light.split())])
    code = code.replace("runs=10", "runs=1, trials=1")
    done = subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"") and b"On target" in done.stdout


def test_an_audit_takes_one_and_zero_as_a_win_and_a_loss():
    def report(kind):
        def play(bout):
            return kind(bout.skill - bout.strength + bout.random.gauss(0, 0.15) > 0)

        return audit(play, skills=[0.5], runs=1, trials=0)

    assert report(int) == report(bool)
    with pytest.raises(ValueError, match="True and False"):
        report(float)
