"""Estimates with 95% confidence intervals."""

import math
from typing import NamedTuple

from ddalib.strength import clip

Z_95 = 1.959964  # the standard normal distribution's 97.5th percentile


class Estimate(NamedTuple):
    """A value and the ends of its interval, from ``n`` observations."""

    value: float
    low: float
    high: float
    n: int


def share(successes: float, n: int) -> Estimate:
    """A proportion with Wilson's score interval."""
    value = successes / n
    shrink = 1 + Z_95**2 / n
    centre = (value + Z_95**2 / (2 * n)) / shrink
    half = Z_95 * math.sqrt(value * (1 - value) / n + Z_95**2 / (4 * n * n)) / shrink
    return Estimate(value, clip(centre - half, 0.0, value), clip(centre + half, value, 1.0), n)


def difference(first: Estimate, second: Estimate) -> Estimate:
    """``first - second`` for two shares, with Newcombe's interval."""
    value = first.value - second.value
    down = math.hypot(first.value - first.low, second.high - second.value)
    up = math.hypot(first.high - first.value, second.value - second.low)
    return Estimate(value, value - down, value + up, min(first.n, second.n))
