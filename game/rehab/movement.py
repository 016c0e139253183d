"""Measures of one reach, from the raw samples of a device. What cannot be known is ``None``."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ddalib.targets import Point

Floats = NDArray[np.float64]

RATE_HZ = 120
# A device at rest sends nothing. After a silence this long, it moved only in the last moment.
SILENCE_S, LAST_MOMENT_S = 0.05, 1 / 60
SMOOTHING_S = 0.015  # of a Gaussian; enough to hide pixels and uneven polling
STEADYING_S = 0.08  # of another, which leaves a twentieth of a 5 Hz tremor
LEAD_S, REST_S = 0.3, 0.2  # before the target appears: what is read, and one cycle of a tremor
# Shares of the distance to the target.
CLEAR_SHARE, SHAKY_SHARE = 0.1, 0.03
WANDER_MARGIN = 1.5  # movement must be this much quicker than the resting hand's own drift
SHAKY_FLOOR = 0.1  # of peak speed
NOTHING = 1e-9  # cells
FEWEST_SAMPLES = 4  # fewer is a jump, as on a touch screen, and has no shape

PADDING_LEVEL, CUT_OFF_HZ, AMPLITUDE_THRESHOLD = 4, 10.0, 0.05


class Measures(NamedTuple):
    """Named as the columns of a trial. Distances are in cells, before any gain."""

    path_cells: float
    nearest_x: float
    nearest_y: float
    reaction_s: float | None = None
    movement_s: float | None = None
    peak_speed: float | None = None
    path_efficiency: float | None = None
    sparc: float | None = None
    sample_hz: float | None = None


def sparc(speed: ArrayLike, rate_hz: float) -> float | None:
    """Spectral arc length (Balasubramanian et al. 2015). Nearer to zero is smoother."""
    speed = np.asarray(speed, float)
    if len(speed) < 2 or not speed.any():
        return None
    size = 2 ** (math.ceil(math.log2(len(speed))) + PADDING_LEVEL)
    spectrum = np.abs(np.fft.rfft(speed, size))
    spectrum = spectrum[np.fft.rfftfreq(size, 1 / rate_hz) <= CUT_OFF_HZ] / spectrum.max()
    strong = np.flatnonzero(spectrum >= AMPLITUDE_THRESHOLD)
    if len(strong) < 2:
        return None
    rises = np.diff(spectrum[strong[0] : strong[-1] + 1])
    return -float(np.hypot(1 / len(rises), rises).sum())


def path_efficiency(points: ArrayLike) -> float | None:
    """The straight distance from first point to last, over the distance travelled."""
    points = np.asarray(points, float)
    travelled = float(_steps(points).sum())
    return min(1.0, math.dist(points[0], points[-1]) / travelled) if travelled > NOTHING else None


def measure(samples: ArrayLike, end_s: float, goal: Point, hit: bool, needed: bool) -> Measures:
    """Measure rows of (seconds, x, y), timed from the target's appearance and ending at ``end_s``.

    ``goal`` is where the device had to go, and ``needed`` whether it had to move to get there.
    """
    samples = np.asarray(samples, float)
    appeared, resting = round(LEAD_S * RATE_HZ), round(REST_S * RATE_HZ)
    times = np.arange(-appeared, math.ceil(end_s * RATE_HZ) + 1) / RATE_HZ
    raw = _resample(samples, times)
    smooth = _smooth(raw, SMOOTHING_S)
    x, y = raw[appeared + np.argmin(_distances(raw[appeared:], goal))].tolist()
    measures = Measures(float(_steps(smooth[appeared:]).sum()), x, y)
    if not needed:
        return measures

    distance = math.dist(raw[appeared], goal)
    wander = float(_distances(raw[appeared - resting : appeared], raw[appeared]).max())
    sharp, blurred = raw, smooth
    clear, floor = CLEAR_SHARE * distance, WANDER_MARGIN * wander / resting + NOTHING
    if wander > SHAKY_SHARE * distance:  # it is never still, so time the course beneath the shaking
        sharp = blurred = _smooth(raw, STEADYING_S)
        floor = SHAKY_FLOOR * float(_steps(blurred).max())
    waited = _setting_off(sharp[appeared:], blurred[appeared:], clear, floor)
    if waited is None or (not waited and wander > NOTHING):  # it was already on its way
        return measures
    measures = measures._replace(reaction_s=waited / RATE_HZ)

    # Coming to rest is setting off, with time reversed.
    rested = _setting_off(sharp[::-1], blurred[::-1], clear, floor)
    if not hit or rested is None:
        return measures
    first, last = appeared + waited, len(raw) - 1 - rested
    during = samples[(samples[:, 0] >= times[first]) & (samples[:, 0] <= times[last])]
    if np.count_nonzero(_steps(during[:, 1:])) < FEWEST_SAMPLES - 1:
        return measures
    movement_s = (last - first) / RATE_HZ
    return measures._replace(
        movement_s=movement_s,
        peak_speed=float(_steps(smooth[first : last + 1]).max()) * RATE_HZ,
        path_efficiency=path_efficiency(smooth[first : last + 1]),
        sparc=sparc(_steps(raw[first : last + 1]), RATE_HZ),
        sample_hz=(len(during) - 1) / movement_s,
    )


def _setting_off(raw: Floats, smooth: Floats, clear: float, floor: float) -> int | None:
    """The last sample at rest before the hand gets ``clear`` of where it began.

    A threshold alone would be late by a share of the movement's length, so this goes back from
    the threshold to where the hand first drew away.
    """
    away = _distances(smooth, raw[0])
    if away.max() <= clear:
        return None
    index = int(np.argmax(away > clear))
    while index and away[index] - away[index - 1] > floor:
        index -= 1
    # Smoothing spreads a movement back into the stillness before it.
    return index + int(np.argmax(np.append(_steps(raw[index:]) > NOTHING, True)))


def _resample(samples: Floats, times: Floats) -> Floats:
    stamps = np.maximum.accumulate(samples[:, 0])
    woke = np.flatnonzero(np.diff(stamps) > SILENCE_S) + 1
    stamps = np.insert(stamps, woke, stamps[woke] - LAST_MOMENT_S)
    points = np.insert(samples[:, 1:], woke, samples[woke - 1, 1:], axis=0)
    return np.column_stack([np.interp(times, stamps, axis) for axis in points.T])


def _smooth(points: Floats, width_s: float) -> Floats:
    half = math.ceil(3 * width_s * RATE_HZ)
    kernel = np.exp(-0.5 * (np.arange(-half, half + 1) / (width_s * RATE_HZ)) ** 2)
    padded = np.pad(points, ((half, half), (0, 0)), "reflect")
    return np.column_stack([np.convolve(axis, kernel / kernel.sum(), "valid") for axis in padded.T])


def _steps(points: Floats) -> Floats:
    steps: Floats = np.hypot(*np.diff(points, axis=0).T)
    return steps


def _distances(points: Floats, origin: ArrayLike) -> Floats:
    distances: Floats = np.hypot(*(points - np.asarray(origin)).T)
    return distances
