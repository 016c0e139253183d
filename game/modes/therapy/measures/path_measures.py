"""Measures of one reach, from the raw samples of a device. What cannot be known is ``None``."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ddalib.targets import Point
from game.modes.therapy.measures.onset import setting_off
from game.modes.therapy.measures.sampling import (
    RATE_HZ,
    Floats,
    carried_on,
    resample,
    shaking,
    smooth,
    steps,
)

# The thresholds are judgements. The measurement `accuracy` has the errors that they give.
SMOOTHING_S = 0.015  # of a Gaussian; enough to hide pixels and uneven polling
STEADYING_S = 0.08  # of another, which leaves a twentieth of a 5 Hz tremor
LEAD_S, REST_S = 0.6, 0.35  # before the target appears: what is read, and what counts as rest
TREMOR_FROM = 0.006  # cells; most of a pixel
TREMOR_OUTRUNS = 0.02  # cells; beyond this, the speed of the shaking would pass for the reach's
TREMOR_HIDES = 0.25  # and beyond this, smoothing cannot tell them apart
TREMOR_LEFT = 0.5  # the share of a tremor that is taken to disturb the fit
PIXEL_NOISE = 1.5  # and of a pixel
UNREPORTED = 3  # samples
NOTHING = 1e-9  # cells
FEWEST_SAMPLES = 4  # fewer is a jump, as on a touch screen, and has no shape

# Why measures are empty.
NOT_NEEDED, NO_MOVEMENT = "the target was under the pointer", "no movement"
FALSE_START, UNCLEAR_START = "already moving when it appeared", "no clear start to the movement"
MISSED, JUMPED = "missed", "the pointer jumped"

INITIAL_SHARE = 0.2  # of the distance, at which the direction of setting off is read
PEAKS_SMOOTHING_S, PEAK_DEPTH = 0.03, 0.1  # the second is a share of the highest speed
TREMOR_HIDES_PEAKS = 0.1

# SPARC's, with which a Gaussian gives its authors' published value.
PADDING_LEVEL, CUT_OFF_HZ, AMPLITUDE_THRESHOLD = 4, 10.0, 0.05


class Measures(NamedTuple):
    """One path's measures, named as a trial's columns. Distances are in cells, before gain."""

    path_cells: float
    nearest_x: float
    nearest_y: float
    reaction_s: float | None = None
    movement_s: float | None = None
    peak_speed: float | None = None
    path_efficiency: float | None = None
    sparc: float | None = None
    direction_error: float | None = None
    speed_peaks: int | None = None
    sample_hz: float | None = None
    unmeasured: str = ""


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
    travelled = float(steps(points).sum())
    return min(1.0, math.dist(points[0], points[-1]) / travelled) if travelled > NOTHING else None


def direction_error(points: Floats, goal: Point) -> float | None:
    """Degrees between the way to ``goal`` and the way that the first part of a path went."""
    wanted, gone = goal - points[0], points - points[0]
    out, enough = np.hypot(*gone.T), INITIAL_SHARE * math.hypot(*wanted)
    if out.max() <= enough:
        return None
    past = int(np.argmax(out > enough))
    around = slice(past - 1, past + 1)
    x, y = (np.interp(enough, out[around], axis) for axis in gone[around].T)
    turn = math.atan2(y, x) - math.atan2(wanted[1], wanted[0])
    return abs(math.degrees(math.remainder(turn, math.tau)))


def speed_peaks(speed: Floats) -> int:
    """Rises in speed from rest or from a dip, each of at least ``PEAK_DEPTH`` of the highest."""
    depth, peaks, rising, extreme = PEAK_DEPTH * float(speed.max()), 0, False, 0.0
    for value in speed.tolist():
        extreme = max(extreme, value) if rising else min(extreme, value)
        if abs(value - extreme) > depth:
            rising, extreme = not rising, value
            if rising:
                peaks += 1
    return peaks


def measure(
    samples: ArrayLike, end_s: float, goal: Point, hit: bool, needed: bool, pixel: float = 0.0
) -> Measures:
    """Measure rows of (seconds, x, y), timed from the target's appearance and ending at ``end_s``.

    ``goal`` is where the device had to go, ``needed`` whether it had to move to get there, and
    ``pixel`` the size of its smallest step.
    """
    samples = np.asarray(samples, float)
    appeared = round(LEAD_S * RATE_HZ)
    times = np.arange(-appeared, math.ceil(end_s * RATE_HZ) + 1) / RATE_HZ
    raw = resample(samples, times)
    smoothed = smooth(raw, SMOOTHING_S)
    tremor = shaking(raw[appeared - round(REST_S * RATE_HZ) : appeared])
    if tremor > TREMOR_FROM:  # it is never still, so follow the course beneath the shaking
        width_s, noise = STEADYING_S, TREMOR_LEFT * tremor
        # The last moments hold the last report, and are no part of the tremor.
        reported = len(raw) - UNREPORTED
        longer = carried_on(raw[:reported], appeared + UNREPORTED)
        course = smooth(longer, width_s)[: len(raw) + appeared // 2 if hit else reported]
    else:
        width_s, noise = SMOOTHING_S, PIXEL_NOISE * pixel + tremor
        longer, course = np.pad(raw, ((0, appeared), (0, 0)), "edge"), raw
    shown = course[min(appeared, len(course) - 1) :]
    x, y = shown[np.argmin(np.hypot(*(shown - goal).T))].tolist()
    measures = Measures(float(steps(smoothed[appeared:]).sum()), x, y)
    distance = math.dist(shown[0], goal)
    if not needed or distance < NOTHING:
        return measures._replace(unmeasured=NOT_NEEDED)

    first = setting_off(longer, appeared, distance, noise, width_s)
    if math.isnan(first):
        return measures._replace(unmeasured=UNCLEAR_START)
    if not appeared <= first < len(raw):
        return measures._replace(unmeasured=FALSE_START if first < appeared else NO_MOVEMENT)
    measures = measures._replace(reaction_s=(first - appeared) / RATE_HZ)
    if not hit:
        return measures._replace(unmeasured=MISSED)

    # Coming to rest is setting off, with time reversed. A press on the move ends it there.
    rested = setting_off(longer[::-1], appeared, distance, noise, width_s)
    last = len(longer) - 1 - (max(appeared, rested) if math.isfinite(rested) else appeared)
    measures = _with_shape(measures, samples, raw, smoothed, first, last)
    if not measures.peak_speed:
        return measures
    if tremor >= TREMOR_HIDES:
        return measures._replace(peak_speed=None)
    if tremor > TREMOR_OUTRUNS:
        measures = measures._replace(peak_speed=float(steps(course[appeared:]).max()) * RATE_HZ)
    steady = course if tremor > TREMOR_FROM else smooth(raw, PEAKS_SMOOTHING_S)
    peaks = speed_peaks(steps(steady[math.floor(first) : math.ceil(last) + 1]))
    return measures._replace(
        direction_error=direction_error(shown, goal),
        speed_peaks=peaks if tremor < TREMOR_HIDES_PEAKS else None,
    )


def _with_shape(
    measures: Measures, samples: Floats, raw: Floats, smoothed: Floats, first: float, last: float
) -> Measures:
    """Add the measures of the movement that runs from sample ``first`` to ``last``."""
    began_s, ended_s = (index / RATE_HZ - LEAD_S for index in (first, last))
    during = samples[(samples[:, 0] >= began_s) & (samples[:, 0] <= ended_s)]
    span = slice(math.floor(first), math.ceil(last) + 1)
    if np.count_nonzero(steps(during[:, 1:])) < FEWEST_SAMPLES - 1 or last <= first:
        return measures._replace(reaction_s=None, unmeasured=JUMPED)
    return measures._replace(
        movement_s=ended_s - began_s,
        peak_speed=float(steps(smoothed[span]).max()) * RATE_HZ,
        path_efficiency=path_efficiency(smoothed[span]),
        sparc=sparc(steps(raw[span]), RATE_HZ),
        sample_hz=(len(during) - 1) / (ended_s - began_s),
    )
