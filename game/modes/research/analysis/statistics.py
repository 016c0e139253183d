"""The tests of the paper's section 6. Each table has a row for each respondent."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

SIGNIFICANCE = 0.05  # the paper's, and the usual one
# Scores are means of a few whole numbers. Rounding lets those that are equal count as ties.
TIE_DIGITS = 9


def cronbach_alpha(answers: ArrayLike) -> float | None:
    """The consistency of a scale with one item a column, or ``None`` if it cannot be told."""
    table = np.asarray(answers, float)
    responses, items = table.shape
    if items < 2 or responses < 2:
        return None
    total = table.sum(axis=1).var(ddof=1)
    if not total:
        return None
    return float(items / (items - 1) * (1 - table.var(axis=0, ddof=1).sum() / total))


def friedman(scores: ArrayLike) -> tuple[float, float] | None:
    """Chi-squared and p, for one condition a column. It needs three, and two respondents."""
    table = np.round(np.asarray(scores), TIE_DIGITS)
    if len(table) < 2 or table.shape[1] < 3:
        return None
    if not np.ptp(table, axis=1).any():
        return 0.0, 1.0
    result = stats.friedmanchisquare(*table.T)
    return float(result.statistic), float(result.pvalue)


def wilcoxon(differences: ArrayLike) -> tuple[float, float]:
    """The signed-rank statistic and its two-sided p. Differences of zero are dropped."""
    values = np.round(np.asarray(differences), TIE_DIGITS)
    values = values[values != 0]
    if len(values) < 2:
        return 0.0, 1.0
    result = stats.wilcoxon(values)
    return float(result.statistic), float(result.pvalue)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's step-down form of the Bonferroni correction."""
    corrected, highest = [0.0] * len(p_values), 0.0
    for rank, index in enumerate(np.argsort(p_values)):
        highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[index]))
        corrected[index] = highest
    return corrected
