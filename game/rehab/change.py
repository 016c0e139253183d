"""Whether a measure has changed between two assessments, by more than it varies anyway."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from game.rehab.figures import FEWEST_REACHES
from game.store.sessions import Trial

CONFIDENCE = 0.95
# Two assessments cannot show how much a person varies from day to day. So an assumed amount
# counts for this many degrees of freedom, and their own assessments take over as they gather.
ASSUMED_FREEDOM = 3
LEAST_MEASURED = 1 / 3  # of an assessment's reaches; fewer would not stand for it
SMALLEST = 0.001  # keeps a logarithm finite


@dataclass(frozen=True)
class Measure:
    """Attributes:
    ratio: It is averaged as a logarithm, and its changes are percentages.
    assumed_sd: Its day-to-day standard deviation until shown otherwise; a share, for a ratio.
    """

    key: str
    title: str
    unit: str
    better: str
    ratio: bool
    assumed_sd: float
    of: Callable[[Trial], float | None]

    def shown(self, level: float) -> float:
        return math.exp(level) if self.ratio else level

    def level_text(self, level: float) -> str:
        if self.unit == "%":
            return f"{level:.0%}"
        return f"{self.shown(level):.2f} {self.unit}".strip().replace("-", "−")

    def change_text(self, change: float) -> str:
        if self.ratio:
            return signed(100 * math.expm1(change), 0) + "%"
        return signed(100 * change, 0) + " pts" if self.unit == "%" else signed(change, 2)


TIME = Measure("time_s", "Time to target", "s", "lower", True, 0.08, lambda t: t.time_s)
MEASURES = (
    TIME,
    Measure("hit_rate", "Targets reached", "%", "higher", False, 0.04, lambda t: t.hit),
    Measure("reaction_s", "Reaction time", "s", "lower", True, 0.08, lambda t: t.reaction_s),
    Measure("movement_s", "Movement time", "s", "lower", True, 0.08, lambda t: t.movement_s),
    Measure("peak_speed", "Peak speed", "cells/s", "higher", True, 0.1, lambda t: t.peak_speed),
    Measure(
        "path_efficiency", "Path efficiency", "", "higher", False, 0.02, lambda t: t.path_efficiency
    ),
    Measure("sparc", "Smoothness (SPARC)", "", "higher", False, 0.1, lambda t: t.sparc),
)


class Level(NamedTuple):
    """A measure's mean over one assessment, and the variance that its reaches give that mean."""

    mean: float
    variance: float


class Change(NamedTuple):
    """The latest level less the baseline's, and its interval."""

    value: float
    low: float
    high: float

    @property
    def clear(self) -> bool:
        return self.low > 0 or self.high < 0


def signed(value: float, places: int) -> str:
    return f"{value:+.{places}f}".replace("-", "−") if round(value, places) else f"{0:.{places}f}"


def level_of(measure: Measure, reaches: Sequence[Trial]) -> Level | None:
    by_target = defaultdict(list)
    for reach in reaches:
        if (value := measure.of(reach)) is not None:
            by_target[reach.target].append(
                math.log(max(SMALLEST, value)) if measure.ratio else value
            )
    values = [value for group in by_target.values() for value in group]
    if len(values) < max(FEWEST_REACHES, LEAST_MEASURED * len(reaches)):
        return None
    # The targets are the same every time, so the differences between them are not noise.
    groups = list(by_target.values()) if len(values) >= 2 * len(by_target) else [values]
    squares = sum(len(group) * float(np.var(group)) for group in groups)
    return Level(fmean(values), squares / (len(values) - len(groups)) / len(values))


def change_over(levels: Sequence[Level], assumed_sd: float) -> Change:
    """From the first of two or more levels to the last.

    The scatter of all of them about a straight line tells how much one assessment varies.
    """
    means, order = [level.mean for level in levels], np.arange(len(levels))
    scatter = float(np.sum((means - np.polyval(np.polyfit(order, means, 1), order)) ** 2))
    within = (levels[0].variance + levels[-1].variance) / 2
    freedom = ASSUMED_FREEDOM + len(levels) - 2
    variance = max(within, (ASSUMED_FREEDOM * (assumed_sd**2 + within) + scatter) / freedom)
    margin = float(stdtrit(freedom, (1 + CONFIDENCE) / 2)) * math.sqrt(2 * variance)
    value = means[-1] - means[0]
    return Change(value, value - margin, value + margin)
