"""The rule behind the verdict. It works on many participants at once, so that it can be checked."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

from game.modes.therapy.sampling import Floats

Flags = NDArray[np.bool_]

FEWEST_FOR_TIME, FEWEST_FOR_TARGETS = 4, 2
# One-sided chances of a false finding: for a steady trend, and for one step after the baseline.
TREND_CHANCE, STEP_CHANCE = 0.037, 0.008
LEAST_SD = 0.04  # no one is taken to vary less from day to day
LEAST_CHANGE = 0.05  # in log time
BRISK_SHARE = 5 / 8  # of the time allowed; a reach that only just makes it may be luck
TARGETS_GAINED, GAINED_ERRORS = 6 / 24, 1.9
TARGETS_LOST, FEWEST_LOST, LOST_ERRORS = 4 / 24, 3, 2.0
USUALLY = 2 / 3  # the share of tries in which a direction was reached before it was lost
RECENT = 3
SETBACK, SETBACK_SDS = np.log(1.3), 3.5
LONGEST_SETBACK = 6  # assessments; by then the trend speaks for it
MORE_STRAYS = 1 / 3  # presses for each reach
_ROUNDING = 1e-9


class Case(NamedTuple):
    """The best or worst reading of a series. The last axis, or last but one, is the assessment.

    Attributes:
        reached: For each target, the share of its tries that hit.
        brisk: The share of all tries that hit within ``BRISK_SHARE`` of the time allowed.
    """

    log_time: Floats
    reached: Floats
    brisk: Floats


class Judgement(NamedTuple):
    """Attributes:
    lost_directions: For each target.
    doubtful: The latest may have lost something, though that is not clear.
    setback: How many of the latest are all far slower than those before them.
    mashing: Stray presses have become much commoner.
    """

    faster: Flags
    slower: Flags
    more_targets: Flags
    lost_directions: Flags
    lost_targets: Flags
    doubtful: Flags
    setback: NDArray[np.int_]
    mashing: Flags

    @property
    def lost(self) -> Flags:
        return self.lost_targets | self.lost_directions.any(axis=-1)

    @property
    def improved(self) -> Flags:
        against = self.lost | self.doubtful | (self.setback > 0) | self.mashing
        return (self.faster | self.more_targets) & ~against


def judge(best: Case, worst: Case, strays: Floats, tries: int) -> Judgement:
    """From two or more assessments, each of ``tries`` reaches with ``strays`` presses for each."""
    half = best.log_time.shape[-1] // 2
    before = best.reached.mean(axis=-1)[..., :half].mean(axis=-1)
    after = worst.brisk[..., -half:].mean(axis=-1)
    error = _error(before, after, half * tries)
    gained = after - before + _ROUNDING >= np.maximum(TARGETS_GAINED, GAINED_ERRORS * error)
    directions, targets = losses(worst.reached, best.reached[..., -1, :], tries, LOST_ERRORS)
    doubtful_directions, doubtful_targets = losses(
        best.reached, worst.reached[..., -1, :], tries, 0
    )
    return Judgement(
        _falls(best.log_time, worst.log_time),
        _falls(-worst.log_time, -best.log_time),
        gained,
        directions,
        targets,
        doubtful_targets | doubtful_directions.any(axis=-1),
        _setback(best.log_time),
        np.maximum(strays[..., -half:].mean(axis=-1), strays[..., -1])
        >= strays[..., :half].mean(axis=-1) + MORE_STRAYS,
    )


def losses(series: Floats, latest: Floats, tries: int, errors: float) -> tuple[Flags, Flags]:
    """Which directions the latest has lost, and whether its targets fell by over ``errors``."""
    earlier = series[..., : series.shape[-2] // 2, :].mean(axis=-2)
    recent = series[..., -1 - RECENT : -1, :].mean(axis=-2)
    had = (np.maximum(earlier, recent) + _ROUNDING >= USUALLY) | (series[..., 0, :] == 1)
    several_tries = tries >= 2 * series.shape[-1]  # one miss is not a direction lost
    before, after = np.maximum(earlier.mean(axis=-1), recent.mean(axis=-1)), latest.mean(axis=-1)
    least = np.maximum(
        max(TARGETS_LOST, FEWEST_LOST / tries), errors * _error(before, after, tries)
    )
    return had & (latest == 0) & several_tries, before - after + _ROUNDING >= least


def _error(first: Floats, second: Floats, tries: int) -> Floats:
    """Of the difference between two shares, each of ``tries``."""
    share = (first + second) / 2
    error: Floats = np.sqrt(2 * share * (1 - share) / tries)
    return error


def _falls(low: Floats, high: Floats) -> Flags:
    """Whether a series falls, even at its lowest early on and its highest later."""
    count = low.shape[-1]
    found = np.zeros(low.shape[:-1], bool)
    if count >= FEWEST_FOR_TIME:
        step = np.minimum(1.0, np.arange(count))
        for shape, chance in ((_log_numbers(low), TREND_CHANCE), (step, STEP_CHANCE)):
            change, error, _ = _fit(np.where(shape > shape.mean(), high, low), shape)
            found = found | (
                change <= np.minimum(-LEAST_CHANGE, stdtrit(count - 2, chance) * error)
            )
    return found


def _setback(series: Floats) -> NDArray[np.int_]:
    found = np.zeros(series.shape[:-1], int)
    for count in range(1, min(LONGEST_SETBACK, series.shape[-1] - RECENT) + 1):
        before = series[..., :-count]
        scatter = _fit(before, _log_numbers(before))[2]
        if before.shape[-1] >= 2 * RECENT:  # a course that bends is not scatter
            bends = np.sqrt(np.mean(np.diff(before, 2) ** 2, axis=-1) / 6)
            scatter = np.minimum(scatter, bends) if count > 1 else scatter
        rise = series[..., -count:].min(axis=-1) - before[..., -RECENT:].mean(axis=-1)
        found = np.where(rise > np.maximum(SETBACK, SETBACK_SDS * scatter), count, found)
    return found


def _log_numbers(series: Floats) -> Floats:
    """From 0 to 1, as the log of each assessment's number. Recovery is quickest at first."""
    logs: Floats = np.log(np.arange(1, series.shape[-1] + 1)) / np.log(series.shape[-1])
    return logs


def _fit(series: Floats, shape: Floats) -> tuple[Floats, Floats, Floats]:
    """By least squares: the change along ``shape``, its standard error, and the scatter left."""
    centred = shape - shape.mean()
    change = series @ centred / (centred @ centred)
    left = series - series.mean(axis=-1, keepdims=True) - change[..., None] * centred
    scatter = np.maximum(LEAST_SD, np.sqrt(np.sum(left**2, axis=-1) / max(1, len(shape) - 2)))
    return change, scatter / np.sqrt(centred @ centred), scatter
