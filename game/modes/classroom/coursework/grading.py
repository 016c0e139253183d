"""One score for an engine's fairness tests, by which a class can be ranked.

An engine that does nothing passes Steady, Lively and No exploit, and one that wins and loses by
turns passes On target. So those four are conditions, and the other three tests earn the points.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import prod
from statistics import fmean

from ddalib import fairness
from game.lab.fairness_tests import Score

# All these are judgements, which docs/assignments.md states to teachers.
BASE_POINTS = 40  # for meeting the conditions
POINTS = {"Close": 30, "First match": 20, "Effort pays": 10}
PASS_CREDIT = 0.5  # of a test's points, at its mark
NO_CREDIT_AT = fairness.EFFORT  # short of the mark, so that effort that gains nothing earns nothing
IDEALS = {"close": 0.8, "first_pressed": 0.8, "effort_pays": 0.4}  # the others' is the target
NO_SCORE_AT = 0.4  # beyond a condition's mark: at a 50% target, a player who never wins
# Rows that may rest on six rounds. By value alone, luck would often wipe out a good engine's score.
THIN_ROWS = ("on_target_early", *fairness.TESTS["No exploit"])
# What usually lies behind a miss in each test.
ADVICE = {
    "On target": "Follow results between rounds, and make wins and losses balance at the target.",
    "First match": "Start gently, and take large steps until the player's skill is found.",
    "Steady": "Take smaller steps as evidence builds up, and cap what a lead can do in a round.",
    "Close": "Use the final margin as well as the winner: it places the player sooner.",
    "Lively": "Look for rounds played at a strength so low that nothing happens.",
    "Effort pays": "Effort shows only near the player's skill, and not if leads are cancelled.",
    "No exploit": "Help given for falling behind must not outlast the deficit, or reward idling.",
}


def rule(has_opponent: bool) -> str:
    """How the score is worked out, as a student is told."""
    if not has_opponent:
        return (
            "The score is 100 on the target, 50 at 10 points from it and 0 at 25, averaged over "
            "the players."
        )
    return (
        "On target, Steady, Lively and No exploit are conditions, and meeting them earns 40. "
        "Close adds up to 30, First match 20 and Effort pays 10: half at the test's mark, and "
        "nothing if its verdict is FAIL. Missing a condition scales the whole score down, to "
        "nothing at 40 points beyond its mark."
    )


def points(scores: Sequence[Score], target: float) -> float:
    """The score out of 100. Where a sample leaves a test out, the rest are scaled up."""
    each = credits(scores, target)
    played = {test: worth for test, worth in POINTS.items() if test in each}
    earned = BASE_POINTS + sum(worth * each[test] for test, worth in played.items())
    kept = prod(credit for test, credit in each.items() if test not in POINTS)
    return round(100 * kept * earned / (BASE_POINTS + sum(played.values())), 1)


def credits(scores: Sequence[Score], target: float) -> dict[str, float]:
    """For each test, the share of its points that it earns, or of the score that it leaves.

    A test goes by its worst row and its worst player, as its verdict does.
    """
    if all(each.test == "on_target" for each in scores):  # as in whack-a-mole
        return {fairness.ON_TARGET: fmean(_earned(each, target) for each in scores)}
    found = {}
    for test, names in fairness.TESTS.items():
        rows = [each for each in scores if each.test in names]
        if not rows:
            continue
        if test not in POINTS:
            found[test] = min(_kept(each, target) for each in rows)
        elif any(each.verdict == "fail" for each in rows):
            found[test] = 0.0
        elif test == "Effort pays":  # one player's few pairs say too little
            pooled = replace(rows[0], value=fmean(each.value for each in rows))
            found[test] = _earned(pooled, target)
        else:
            found[test] = min(_earned(each, target) for each in rows)
    return found


def _kept(row: Score, target: float) -> float:
    """The share of the score that one row of a condition leaves."""
    if row.test in THIN_ROWS and row.verdict != "fail":
        return 1.0
    least, most = fairness.marks(target)[row.test]
    beyond = max(0.0, least - row.value, row.value - most)
    return max(0.0, 1 - beyond / NO_SCORE_AT)


def _earned(row: Score, target: float) -> float:
    """The share of a test's points that one row earns."""
    mark, _ = fairness.marks(target)[row.test]
    value = target - abs(row.value - target) if row.test == "on_target" else row.value
    if value < mark:
        return PASS_CREDIT * max(0.0, 1 - (mark - value) / NO_CREDIT_AT)
    towards_ideal = (value - mark) / (IDEALS.get(row.test, target) - mark)
    return PASS_CREDIT + (1 - PASS_CREDIT) * min(1.0, towards_ideal)


def miss(scores: Sequence[Score], target: float) -> float:
    """The mean distance from the target, which breaks ties."""
    distances = [abs(each.value - target) for each in scores if each.test == "on_target"]
    return round(fmean(distances), 3)
