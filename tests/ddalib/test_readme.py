import math
import random
import re
import subprocess
import sys
from pathlib import Path
from statistics import fmean

import pytest

ROOT = Path(__file__).parents[2]
README = (ROOT / "ddalib/README.md").read_text("utf-8")


def test_the_readme_runs_with_nothing_installed_and_light_methods_stay_light():
    blocks = re.findall(r"```python\n(.*?)```", README, re.S)
    light = "challenge_sensitive dynamic_scripting evolution level_switching outcome_sensitive "
    light += "script_scaling staircase ladder"
    code = "\n".join([*blocks, *(f"import ddalib.{name}" for name in light.split())])
    code = code.replace("runs=3", "runs=1, trials=1")
    done = subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"") and b"On target" in done.stdout


def test_every_link_leads_to_a_heading_of_the_readme_itself():
    headings = {"#" + each.lower().replace(" ", "-") for each in re.findall(r"\n#+ (.*)", README)}
    assert set(re.findall(r"\]\((.*?)\)", README)) <= headings


def recipe(heading):
    """The names that the first code under a heading defines, when it is run as printed."""
    names = {}
    exec(re.search(rf"# {heading}\n.*?```python\n(.*?)```", README, re.S)[1], names)
    return names


class Hand:
    """A simulated player, who succeeds half the time at ``limit`` and keeps their results."""

    def __init__(self, limit, width):
        self.limit, self.width, self.draw, self.results = limit, width, random.Random(1), []

    def __call__(self, demand):
        chance = 1 / (1 + math.exp((demand - self.limit) / self.width))
        self.results.append(self.draw.random() < chance)
        return self.results[-1]

    @property
    def rate(self):
        return fmean(self.results[10:])


@pytest.mark.parametrize("limit", [5.5, 8])
def test_hand_made_levels_are_cleared_at_the_rate_boss_included(limit):
    game, hand, at_boss = recipe("Hand-made levels"), Hand(limit, 0.6), []
    added = {"meadow": -2, "cave": 1, "boss": 2.6}
    for _ in range(30):
        for name in added:
            before = len(hand.results)
            game["clear_level"](name, lambda name, speed: hand(speed + added[name]))
        at_boss += hand.results[before:]
    assert hand.rate == pytest.approx(0.7, abs=0.05)
    assert fmean(at_boss) == pytest.approx(0.7, abs=0.12)


@pytest.mark.parametrize("limit", [10, 18])
def test_the_runner_lasts_about_900_metres_for_anyone(limit):
    game, hand = recipe("An endless runner"), Hand(limit, 1.2)
    metres = [game["run"](hand) for _ in range(16)]
    assert fmean(metres[1:]) == pytest.approx(900, rel=0.25)
    assert 4 < game["difficulty"].speed < limit


def test_two_skills_each_hold_their_own_rate():
    game, jumper, aimer = recipe("Two separate skills"), Hand(5.5, 0.3), Hand(-60, 5)
    for _ in range(90):
        game["cross_room"](jumper, lambda size: aimer(-size))
    assert (jumper.rate, aimer.rate) == pytest.approx((0.8, 0.6), abs=0.05)
    assert game["jumping"].strength > game["aiming"].strength + 0.3


@pytest.mark.parametrize("width", [0.01, 0.7])
def test_whole_numbers_hold_the_rate_even_if_no_one_of_them_does(width):
    game, hand, seen = recipe("Whole-number knobs"), Hand(4.5, width), set()

    def play(enemies, lives):
        seen.update((enemies, lives))
        return hand(enemies)

    for _ in range(100):
        game["wave"](play)
    assert hand.rate == pytest.approx(0.75, abs=0.05)
    assert {type(number) for number in seen} == {int}


@pytest.mark.parametrize("slowness", [1.0, 1.9])
def test_times_hold_the_rate_on_tracks_of_any_length(slowness):
    game, draw, in_time = recipe("Times as scores"), random.Random(1), []

    def play(limit):
        seconds = par * slowness * draw.lognormvariate(0, 0.12)
        crashed = draw.random() < 0.05
        in_time.append(seconds <= limit and not crashed)
        return None if crashed else seconds

    for par in (10, 60, 300) * 35:
        game["race"](par, play)
    assert fmean(in_time[10:]) == pytest.approx(0.7, abs=0.05)


@pytest.mark.parametrize("limit", [100, 160])
def test_picking_puzzles_holds_the_rate_with_no_knobs(limit):
    game, hand = recipe("Levels"), Hand(limit, 15)
    for _ in range(60):
        game["next_puzzle"](lambda number: hand(number + hand.draw.gauss(0, 15)))
    assert hand.rate == pytest.approx(0.7, abs=0.08)
