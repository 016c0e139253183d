"""When a hand sets off: rest and then the start of a minimum-jerk movement, fitted to its path.

A threshold on distance or speed would be late by a share of the movement's length, so a hand
that only moved faster would seem to react sooner.
"""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.modes.therapy.measures.sampling import RATE_HZ, Floats, gaussian, smooth

# The thresholds are judgements. The measurement `accuracy` has the errors that they give.
DURATIONS_S = np.geomspace(0.04, 6, 28)
LEAST_SHARE, MOST_SHARE = 0.06, 0.25  # of the distance, that is fitted
CLEAR_SHARE = 0.1  # a hand that never gets this far has not set off
SHARE_FOR_NOISE = 16  # times the noise: how far the hand must have gone for its start to show
LOOKS_BACK_S = 2.0  # from there
WORST_FIT = 0.15  # what the fit leaves, as a share of how far the hand had gone
FASTEST_FIT = 3.0  # the movement that is fitted goes at most this many times the distance
REST_FITTED_S, FEWEST_FITTED = 0.3, 4  # the most rest that is fitted, and the fewest samples
LEAD = RATE_HZ // 2  # samples of rest with which each shape begins, to hold what smoothing spreads


def minimum_jerk(share_of_time: Floats) -> Floats:
    t = np.clip(share_of_time, 0, 1)
    return t**3 * (10 - 15 * t + 6 * t * t)


def setting_off(points: Floats, rest: int, distance: float, noise: float, width_s: float) -> float:
    """The sample, with its fraction, at which the hand leaves where it is at sample ``rest``.

    It is NaN if the fit is poor, and infinite if the hand never leaves. The path and the model
    are smoothed alike, by ``width_s``.
    """
    path = smooth(points, width_s)
    share = min(MOST_SHARE, max(LEAST_SHARE, SHARE_FOR_NOISE * noise / distance))
    away = np.hypot(*(path[rest:] - path[rest]).T)
    if away.max() <= max(share, CLEAR_SHARE) * distance:
        return math.inf
    clear = int(np.argmax(away > max(share, CLEAR_SHARE) * distance))
    last = rest + 1 + int(np.flatnonzero(away[:clear] <= share * distance)[-1])
    first = max(len(gaussian(width_s)) // 2, last - round(LOOKS_BACK_S * RATE_HZ))
    first = max(first, rest - round(REST_FITTED_S * RATE_HZ))
    fitted = path[first : last + 1] - path[first : last + 1].mean(axis=0)
    length = len(fitted)
    if length < FEWEST_FITTED:
        return math.nan

    # For each duration, and each lead of the start before the last sample, the best amplitude.
    shapes = _shapes(width_s)
    size = 2 ** math.ceil(math.log2(shapes.shape[1] + length))
    spectrum = np.fft.rfft(fitted[::-1], size, axis=0)
    overlap = np.fft.irfft(_spectra(width_s, size)[:, :, None] * spectrum, size, axis=1)
    ends = np.arange(LEAD + 1, LEAD + length)
    sums, squares = (
        total[:, ends + 1] - total[:, np.maximum(0, ends + 1 - length)]
        for total in _totals(width_s)
    )
    variances = squares - sums**2 / length + 1e-18
    power = np.sum(overlap[:, ends] ** 2, axis=2)
    explained = np.where(np.sqrt(power) / variances <= FASTEST_FIT * distance, power / variances, 0)
    duration, best = np.unravel_index(np.argmax(explained), explained.shape)
    left = max(0.0, float(np.sum(fitted**2) - explained[duration, best])) / length
    if math.sqrt(left) > WORST_FIT * away[last - rest]:
        return math.nan
    return last - (int(best) + 1 + _peak_offset(explained[duration], int(best)))


@cache
def _shapes(width_s: float) -> Floats:
    """A smoothed minimum-jerk movement of each duration."""
    seconds = np.arange(-LEAD, (LOOKS_BACK_S + 1) * RATE_HZ) / RATE_HZ
    return smooth(minimum_jerk(seconds[:, None] / DURATIONS_S), width_s).T


@cache
def _spectra(width_s: float, size: int) -> NDArray[np.complex128]:
    return np.fft.rfft(_shapes(width_s), size, axis=1)


@cache
def _totals(width_s: float) -> list[Floats]:
    """The running sums of the shapes, and of their squares."""
    padded = np.pad(_shapes(width_s), ((0, 0), (1, 0)))
    return [np.cumsum(padded**power, axis=1) for power in (1, 2)]


def _peak_offset(values: Floats, best: int) -> float:
    """How far from ``best`` a parabola through it and its neighbours peaks."""
    if not 0 < best < len(values) - 1:
        return 0.0
    before, peak, after = values[best - 1 : best + 2]
    return float((after - before) / (2 * (2 * peak - before - after) + 1e-30))
