"""One score for an engine's fairness tests, by which a class can be ranked.

An engine that does nothing passes Steady, Lively and No exploit, and one that wins and loses by
turns passes On target. So those four are conditions, and the other three tests earn the points.
"""

from collections.abc import Sequence
from math import prod
from statistics import fmean

from ddalib import fairness
from ddalib.strength import clip
from game.lab.fairness_tests import Score

# All these are judgements, which docs/assignments.md states to teachers.
BASE_POINTS = 45  # for meeting the conditions
POINTS = {"Close": 30, "First match": 15, "Effort pays": 10}
# Where a row earns all its points. For wins in a first match, that is the target.
IDEALS = {"close": 0.75, "first_pressed": 0.75, "effort_pays": 0.4}
# Averaged over the players. A first match is not: it is the weakest whom it must not crush.
AVERAGED = ("Close", "Effort pays")
PASS_CREDIT = 0.5  # under which a student is given advice
NO_MOLE_SCORE_AT = 0.25  # from the target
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
        return "The score is 100, less 4 for each point from the target, averaged over the players."
    return (
        "On target, Steady, Lively and No exploit are conditions, and meeting them earns 45. "
        "Close adds up to 30, First match 15 and Effort pays 10, but only for doing better than "
        "the test's mark. Missing a condition scales the whole score down, to nothing at 40 "
        "points beyond its mark."
    )


def points(scores: Sequence[Score], target: float) -> float:
    """The score out of 100. Where a sample leaves a test out, the rest are scaled up."""
    each = credits(scores, target)
    played = {test: worth for test, worth in POINTS.items() if test in each}
    earned = BASE_POINTS + sum(worth * each[test] for test, worth in played.items())
    kept = prod(credit for test, credit in each.items() if test not in POINTS)
    return round(100 * kept * earned / (BASE_POINTS + sum(played.values())), 1)


def credits(scores: Sequence[Score], target: float) -> dict[str, float]:
    """For each test, the share of its points that it earns, or of the score that it leaves."""
    if all(each.test == "on_target" for each in scores):  # as in whack-a-mole
        near = (max(0.0, 1 - abs(each.value - target) / NO_MOLE_SCORE_AT) for each in scores)
        return {fairness.ON_TARGET: fmean(near)}
    found = {}
    for test, names in fairness.TESTS.items():
        rows = [each for each in scores if each.test in names]
        if not rows:
            continue
        if test not in POINTS:
            found[test] = min(_kept(each, target) for each in rows)
        elif any(each.verdict == "fail" for each in rows):
            found[test] = 0.0
        elif test in AVERAGED:
            found[test] = _earned(rows[0].test, fmean(each.value for each in rows), target)
        else:
            found[test] = min(_earned(each.test, each.value, target) for each in rows)
    return found


def _kept(row: Score, target: float) -> float:
    """The share of the score that one row of a condition leaves."""
    if row.test in THIN_ROWS and row.verdict != "fail":
        return 1.0
    least, most = fairness.marks(target)[row.test]
    beyond = max(0.0, least - row.value, row.value - most)
    return max(0.0, 1 - beyond / NO_SCORE_AT)


def _earned(row: str, value: float, target: float) -> float:
    """The share of a test's points that a value earns: none at the mark, and all at the ideal."""
    mark, _ = fairness.marks(target)[row]
    return clip((value - mark) / (IDEALS.get(row, target) - mark), 0.0, 1.0)


def miss(scores: Sequence[Score], target: float) -> float:
    """The mean distance from the target, which breaks ties."""
    distances = [abs(each.value - target) for each in scores if each.test == "on_target"]
    return round(fmean(distances), 3)
