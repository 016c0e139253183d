"""Slowing within a session.

An adaptive engine holds the hit rate steady as someone tires, so fatigue shows in their time.
"""

import math
from collections.abc import Sequence

import numpy as np

from ddalib.targets import HALF_CELL
from game.modes.therapy.records.trials import Trial

# The thresholds are judgements. The measurement `rests` has how often they offer one.
FEWEST = 20  # reaches for a trend, and for a pace to compare recent ones with
RECENT = 15
EARLIEST = 40  # the reaches that recent ones are compared with
SLOWER = math.log(1.2)
STANDARD_ERRORS = 3.5  # high, because the question is asked again after every reach
MISSES_IN_A_ROW_CHANCE = 0.001
BEST_ASSUMED_RATE = 0.6  # misses come in clusters, so a high target must not shorten that run


def fatigue_trend(reaches: Sequence[Trial]) -> float | None:
    """The share by which time to target grew from the first reach to the last."""
    if len(reaches) < FEWEST:
        return None
    return math.expm1(_slowing(reaches, np.linspace(0, 1, len(reaches)).tolist())[0])


def is_declining(reaches: Sequence[Trial], hit_rate: float) -> bool:
    """Whether recent reaches are clearly slower than the first, or an unlikely run of misses."""
    if len(reaches) < FEWEST:
        return False
    miss_chance = 1 - min(hit_rate, BEST_ASSUMED_RATE)
    run = math.ceil(math.log(MISSES_IN_A_ROW_CHANCE) / math.log(miss_chance))
    if not any(reach.hit for reach in reaches[-run:]):
        return True
    before = reaches[:-RECENT][:EARLIEST]
    if len(before) < FEWEST:
        return False
    slowing, error = _slowing([*before, *reaches[-RECENT:]], [0.0] * len(before) + [1.0] * RECENT)
    return slowing > max(SLOWER, STANDARD_ERRORS * error)


def _slowing(reaches: Sequence[Trial], lateness: Sequence[float]) -> tuple[float, float]:
    """The slope of log time on ``lateness`` and its error, allowing for distance and direction."""
    x, y = np.subtract([each.target for each in reaches], [each.start for each in reaches]).T
    directions = [way > HALF_CELL for way in (x, -x, y, -y)]
    distances = np.log1p(np.hypot(x, y))
    terms = np.column_stack([lateness, np.ones(len(reaches)), distances, *directions])
    times = np.log([reach.time_s for reach in reaches])
    inverse = np.linalg.pinv(terms.T @ terms, hermitian=True, rcond=1e-10)
    fit = inverse @ terms.T @ times
    variance = np.sum((times - terms @ fit) ** 2) / (len(reaches) - terms.shape[1])
    return float(fit[0]), math.sqrt(variance * inverse[0, 0])
