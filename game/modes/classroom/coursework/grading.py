"""One score for an engine's fairness tests, by which a class can be ranked."""

from collections.abc import Sequence
from statistics import fmean

from ddalib import fairness
from game.lab.fairness_tests import Score

# These three are judgements, which docs/assignments.md states to teachers.
PASS_CREDIT = 0.8  # at the mark; the rest is earned between there and the ideal
NO_CREDIT_AT = 0.25  # beyond the mark
IDEAL_EFFORT = 0.4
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


def credit(score: Score, target: float) -> float:
    """What one row of a test earns, from 0 to 1."""
    least, most = fairness.marks(target)[score.test]
    if not least <= score.value <= most:
        # Half way to the end of a 95% interval is a standard error, which is put down to luck.
        short = least - (score.value + score.high) / 2
        over = (score.value + score.low) / 2 - most
        return PASS_CREDIT * max(0.0, 1 - max(0.0, short, over) / NO_CREDIT_AT)
    low, high = _ideal(score.test, target, most)
    towards_mark = 0.0
    if score.value < low:
        towards_mark = (low - score.value) / (low - least)
    elif score.value > high:
        towards_mark = (score.value - high) / (most - high)
    return 1 - (1 - PASS_CREDIT) * towards_mark


def _ideal(row: str, target: float, most: float) -> tuple[float, float]:
    """The least and greatest values that earn full credit. ``most`` is the greatest to pass."""
    if row in fairness.TESTS[fairness.ON_TARGET]:
        return target, target
    if row == "first_match":
        return target, 1.0
    if row == "effort_pays":
        return IDEAL_EFFORT, 1.0
    should_be_usual = most == 1
    return (1.0, 1.0) if should_be_usual else (-1.0, 0.0)


def credits(scores: Sequence[Score], target: float) -> dict[str, float]:
    """Each test's credit: the mean over the players of its worst row."""
    found = {}
    for test, rows in fairness.TESTS.items():
        by_player: dict[str, list[float]] = {}
        for score in scores:
            if score.test in rows:
                by_player.setdefault(score.player, []).append(credit(score, target))
        if by_player:
            found[test] = fmean(min(earned) for earned in by_player.values())
    return found


def points(scores: Sequence[Score], target: float) -> float:
    """The mean credit, out of 100.

    Doing nothing passes most tests, so missing the target scales all of it down.
    """
    each = credits(scores, target)
    return round(100 * fmean(each.values()) * min(1.0, each[fairness.ON_TARGET] / PASS_CREDIT), 1)


def miss(scores: Sequence[Score], target: float) -> float:
    """The mean distance from the target, which breaks ties."""
    distances = [abs(each.value - target) for each in scores if each.test == "on_target"]
    return round(fmean(distances), 3)
