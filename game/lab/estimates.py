"""95% intervals for an experiment's figures, from its independent units: runs, batches or games."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from ddalib.intervals import Estimate, share

CONFIDENCE = 0.95
RESAMPLES = 2000  # enough to place the ends of an interval to a few hundredths of its width


def mean_of(values: ArrayLike, confidence: float = CONFIDENCE) -> Estimate:
    """A mean, with Student's t interval."""
    sample = np.asarray(values, float)
    mean, count = float(sample.mean()), len(sample)
    half = float(stats.t.ppf((1 + confidence) / 2, count - 1) * stats.sem(sample))
    return Estimate(mean, mean - half, mean + half, count)


def share_in_groups(groups: Sequence[Sequence[bool]]) -> Estimate:
    """A share of outcomes that come in equal groups, such as the duels of one batch.

    Outcomes in a group may be alike, so only the groups count as independent. The interval is never
    narrower than Wilson's for all the outcomes, which matters when every group gives the same.
    """
    by_group = mean_of([np.mean(group) for group in groups])
    pooled = share(sum(map(sum, groups)), sum(map(len, groups)))
    low, high = min(by_group.low, pooled.low), max(by_group.high, pooled.high)
    return Estimate(pooled.value, max(0.0, low), min(1.0, high), len(groups))


def ratio(top: Estimate, bottom: Estimate) -> Estimate:
    """``top / bottom`` for two independent shares, with Donner and Zou's (2012) interval."""
    if not bottom.value:
        return Estimate(0.0, 0.0, math.inf, bottom.n)

    def terms(top_end: float, bottom_end: float) -> tuple[float, float, float]:
        """Each end of the interval solves a quadratic. Its solutions are ratios of these three."""
        square = bottom_end * (2 * bottom.value - bottom_end)
        constant = top_end * (2 * top.value - top_end)
        middle = top.value * bottom.value
        return constant, middle + math.sqrt(max(0.0, middle**2 - square * constant)), square

    constant, between, _ = terms(top.low, bottom.high)
    low = constant / between if between else 0.0
    _, between, square = terms(top.high, bottom.low)
    high = between / square
    return Estimate(top.value / bottom.value, low, high, min(top.n, bottom.n))


def resampled(statistic: Callable[..., float], *samples: ArrayLike) -> Estimate:
    """Any statistic, with a bootstrap interval. Each sample has one independent unit a row."""
    tables, chance = [np.asarray(sample) for sample in samples], np.random.default_rng(0)

    def again() -> list[Any]:
        return [table[chance.integers(len(table), size=len(table))] for table in tables]

    value = float(statistic(*tables))
    tail = (1 - CONFIDENCE) / 2
    low, high = np.quantile([statistic(*again()) for _ in range(RESAMPLES)], (tail, 1 - tail))
    return Estimate(value, min(value, float(low)), max(value, float(high)), len(tables[0]))


def error_with(ours: Estimate, units: int) -> float:
    """How far out this figure could be from only so many units, as a paper's may have been."""
    return (ours.high - ours.low) / 2 * math.sqrt(ours.n / units)


def span(estimate: Estimate, form: str = ".0%") -> str:
    """An interval in words."""
    return f"{estimate.low:{form}} to {estimate.high:{form}}"
