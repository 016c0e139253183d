"""One score for an engine's fairness tests, by which a class can be ranked."""

from collections.abc import Sequence
from statistics import fmean

from ddalib import fairness
from game.lab.fairness_tests import Score

PASS_CREDIT = 0.8  # at the mark; the rest is earned between there and the ideal
NO_CREDIT_AT = 0.25  # beyond the mark
IDEAL_EFFORT = 0.4
# What usually lies behind a miss in each test.
ADVICE = {
    "On target": "Follow results between rounds, and make wins and losses balance at the target.",
    "First match": "Start gently, and take large steps until the player's level is found.",
    "Steady": "Take smaller steps as evidence builds up, and cap what a lead can do in a round.",
    "Close": "Use the final margin as well as the winner: it places the player sooner.",
    "Lively": "Look for rounds played at a strength so low that nothing happens.",
    "Effort pays": "Effort shows only near the player's level, and not if leads are cancelled.",
    "No exploit": "Help given for falling behind must not outlast the deficit, or reward idling.",
}


def credit(score: Score, target: float) -> float:
    """From 0 to 1. Beyond a mark, a standard error's miss is put down to luck."""
    least, most = fairness.marks(target)[score.test]
    if not least <= score.value <= most:
        short, over = least - (score.value + score.high) / 2, (score.value + score.low) / 2 - most
        return PASS_CREDIT * max(0.0, 1 - max(0.0, short, over) / NO_CREDIT_AT)
    best = {"first_match": (target, 1.0), "effort_pays": (IDEAL_EFFORT, 1.0)}
    best |= dict.fromkeys(fairness.TESTS[fairness.ON_TARGET], (target, target))
    low, high = best.get(score.test, (1.0, 1.0) if most == 1 else (-1.0, 0.0))
    lost = (low - score.value) / (low - least) if score.value < low else 0.0
    lost = (score.value - high) / (most - high) if score.value > high else lost
    return 1 - (1 - PASS_CREDIT) * lost


def credits(scores: Sequence[Score], target: float) -> dict[str, float]:
    """For each test, the mean over the players of its worst row."""
    found = {}
    for name, rows in fairness.TESTS.items():
        own = [each for each in scores if each.test in rows]
        if players := {each.player for each in own}:
            worst = (min(credit(s, target) for s in own if s.player == p) for p in sorted(players))
            found[name] = fmean(worst)
    return found


def points(scores: Sequence[Score], target: float) -> float:
    """The mean credit, out of 100. Doing nothing passes most tests, so missing the target scales
    all of it down."""
    each = credits(scores, target)
    return round(100 * fmean(each.values()) * min(1.0, each[fairness.ON_TARGET] / PASS_CREDIT), 1)


def miss(scores: Sequence[Score], target: float) -> float:
    """The mean distance from the target, which breaks ties."""
    return round(fmean(abs(s.value - target) for s in scores if s.test == "on_target"), 3)
