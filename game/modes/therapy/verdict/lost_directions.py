"""A direction that used to be reached and no longer is, which an average over all eight may hide.

Arrays are by assessment and then by target. Any axes before those are people.
"""

import numpy as np

from game.modes.therapy.measures.sampling import Floats
from game.modes.therapy.verdict.rule import FIRM, MAYBE, Grades

# The thresholds are judgements. docs/results.md has their error rates.
REMEMBERED = 5  # assessments before the loss, which show what was usual
USUALLY, WITH_EASE = 2 / 3, 0.8  # shares of tries: that hit, and that hit with time to spare
PART_OF_THE_WAY, NEARLY_THERE = 0.5, 0.85
# Assessments in a row without a hit. A direction that was always a near thing, and that the hand
# still gets most of the way to, is missed on any slow day, so that takes more. So does a firm
# finding for a hand that stops only just short.
IN_A_ROW = {MAYBE: 1, FIRM: 2}
NEAR_THING_IN_A_ROW = {MAYBE: 3, FIRM: 4}
MISSES = {MAYBE: 2, FIRM: 4}  # in a short assessment, one miss is only a lapse
ROUNDING = 1e-9


def lost_directions(reached: Floats, brisk: Floats, covered: Floats, tries: float) -> Grades:
    """How surely each target has been lost, from assessments with ``tries`` at each.

    Args:
        reached: The share of tries that hit.
        brisk: The share that hit with time to spare.
        covered: The share of the way that the hand went, at its best try.
    """
    missed_since = np.cumprod(reached[..., ::-1, :] == 0, axis=-2)
    in_a_row = missed_since.sum(axis=-2)
    ago = np.arange(reached.shape[-2])[::-1, None] - in_a_row[..., None, :]
    before = (ago >= 0) & (ago < REMEMBERED)

    def usual(shares: Floats) -> Floats:
        mean: Floats = (shares * before).sum(axis=-2) / np.maximum(1, before.sum(axis=-2))
        return mean + ROUNDING

    # Someone at the edge of their range misses a direction on one day and reaches it the next.
    never_before = np.sum(reached == 0, axis=-2) == in_a_row
    falls_far_short = covered[..., -1, :] < PART_OF_THE_WAY
    was_reached = (usual(reached) >= USUALLY) & (never_before | falls_far_short)
    is_plain = (usual(brisk) >= WITH_EASE) | falls_far_short
    stops_just_short = (covered[..., -1, :] >= NEARLY_THERE) & (covered[..., -1, :] < 1)
    grades = np.zeros(in_a_row.shape, int)
    for grade, is_clear in ((MAYBE, is_plain), (FIRM, is_plain & ~stops_just_short)):
        needed = np.where(is_clear, IN_A_ROW[grade], NEAR_THING_IN_A_ROW[grade])
        lost = was_reached & (in_a_row >= needed) & (in_a_row * tries >= MISSES[grade])
        grades = np.where(lost, grade, grades)
    return grades
