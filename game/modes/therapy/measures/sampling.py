"""A device's reports as a path at an even rate, with or without its tremor."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# The thresholds are judgements. The measurement `accuracy` has the errors that they give.
RATE_HZ = 120
# A device at rest sends nothing. After a silence this long, it moved only in the last moment.
SILENCE_S, LAST_MOMENT_S = 0.05, 1 / 60
BURST_S = 0.0004  # reports stamped this close together were read from a queue
PERIOD_SPAN_S = 0.1
USUAL_PERIODS_S = np.array([0.001, 0.002, 0.004, 0.008, 0.01])  # at which mice report
PERIOD_WITHIN = 1.05
OVER_A_PIXEL = 1.5  # times the smallest step
TREMOR_HZ = np.arange(3, 12.01, 0.25)
TREMOR_SPAN_S = 0.4


def resample(samples: Floats, times: Floats) -> Floats:
    """Positions at ``times``, from rows of (seconds, x, y)."""
    read = np.maximum.accumulate(samples[:, 0])
    freshest = np.append(np.diff(read) >= BURST_S, True)
    moves = np.abs(np.diff(samples[:, 1:], axis=0))
    # If no report holds two pixels, their rate is the hand's and not the device's.
    at_full_rate = moves.any() and moves.max() > OVER_A_PIXEL * moves[moves > 0].min()
    stamps = _as_sent(read) if at_full_rate else read
    stamps, samples = stamps[freshest], samples[freshest]
    woke = np.flatnonzero(np.diff(stamps) > SILENCE_S) + 1
    stamps = np.insert(stamps, woke, stamps[woke] - LAST_MOMENT_S)
    points = np.insert(samples[:, 1:], woke, samples[woke - 1, 1:], axis=0)
    return np.column_stack([np.interp(times, stamps, axis) for axis in points.T])


def smooth(points: Floats, width_s: float) -> Floats:
    """The path through a Gaussian filter, with its ends held."""
    kernel = gaussian(width_s)
    padded = np.pad(points, ((len(kernel) // 2,) * 2, (0, 0)), "edge")
    return np.column_stack([np.convolve(axis, kernel, "valid") for axis in padded.T])


@cache
def gaussian(width_s: float) -> Floats:
    half = math.ceil(3 * width_s * RATE_HZ)
    kernel = np.exp(-0.5 * (np.arange(-half, half + 1) / max(1e-9, width_s * RATE_HZ)) ** 2)
    weights: Floats = kernel / kernel.sum()
    return weights


def steps(points: Floats) -> Floats:
    lengths: Floats = np.hypot(*np.diff(points, axis=0).T)
    return lengths


def shaking(points: Floats) -> float:
    """The amplitude of whatever a slow drift does not explain."""
    drift = np.vander(np.linspace(-1, 1, len(points)), 4)
    left = points - drift @ np.linalg.lstsq(drift, points, rcond=None)[0]
    return math.sqrt(2 * float(np.mean(np.sum(left**2, axis=1))))


def carried_on(points: Floats, count: int) -> Floats:
    """The path with ``count`` more samples, in which its course stops and its tremor goes on.

    Without them, smoothing would take the tremor's last swing for where the hand ended.
    """
    tail = points[-round(TREMOR_SPAN_S * RATE_HZ) :]
    terms, solvers = _tremor_terms(len(tail))
    fits = solvers @ tail
    best = int(np.argmin(np.sum((terms @ fits - tail) ** 2, axis=(1, 2))))
    phase = math.tau * TREMOR_HZ[best] * np.arange(1, count + 1) / RATE_HZ
    after = np.column_stack([np.sin(phase), np.cos(phase), np.ones(count)]) @ fits[best, :3]
    return np.vstack([points, after])


@cache
def _tremor_terms(length: int) -> tuple[Floats, Floats]:
    time = np.arange(1 - length, 1) / RATE_HZ
    course = np.vander(time / TREMOR_SPAN_S, 4, increasing=True)
    phases = math.tau * TREMOR_HZ[:, None] * time
    terms = np.array([np.column_stack([np.sin(each), np.cos(each), course]) for each in phases])
    return terms, np.linalg.pinv(terms)


def _as_sent(stamps: Floats) -> Floats:
    """When reports were sent. They wait in a queue while a frame is drawn, and are stamped late.

    A device sends at most one in each of its periods, so each was sent a period before the next.
    """
    index = np.arange(len(stamps))
    counts = np.searchsorted(stamps, stamps + PERIOD_SPAN_S) - index
    span = min(len(stamps) - 1, int(counts.max()))
    periods = (stamps[span:] - stamps[:-span]) / span
    period = float(np.mean(periods[periods <= periods.min() + LAST_MOMENT_S / span]))
    period = max(USUAL_PERIODS_S[PERIOD_WITHIN * period >= USUAL_PERIODS_S], default=0.0)
    sent: Floats = np.minimum.accumulate((stamps - period * index)[::-1])[::-1] + period * index
    return sent
