"""The measures that are compared between assessments, and each one's mean over an assessment."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np

from ddalib.targets import Cell
from game.modes.therapy.measures.assessment import Assessment, Scored, timed_targets
from game.modes.therapy.measures.session_measures import FEWEST_REACHES
from game.modes.therapy.phrases import signed
from game.mole.rules.rounds import STRETCH_STOPPED_S
from game.mole.rules.travel import STEADYING_LAG_S

LEAST_MEASURED = 1 / 3  # of the reaches; fewer would not stand for them. A judgement
SMALLEST = 0.001  # keeps a logarithm finite


@dataclass(frozen=True)
class Measure:
    """One thing that is measured of each of an assessment's reaches.

    Attributes:
        key: Its name in exports and JSON.
        ratio: It is averaged as a logarithm, and its changes are percentages.
        assumed_sd: Its day-to-day standard deviation until shown otherwise; a share, for a ratio.
        of: Gives its value for a reach. Without one, that is the trial's field called ``key``.
        over: The targets on which it is compared: all, those that were never a stretch, or those
            that were reached both times.
    """

    key: str
    title: str
    unit: str
    ratio: bool
    assumed_sd: float
    of: Callable[[Assessment, Scored], float | None] | None = None
    over: Literal["all", "timed", "reached"] = "reached"

    def value(self, assessment: Assessment, reach: Scored) -> float | None:
        """What is averaged of one reach, if it could be measured."""
        value = self.of(assessment, reach) if self.of else getattr(reach.trial, self.key, None)
        if value is None or not self.ratio:
            return value
        return math.log(max(SMALLEST, value))

    def shown(self, mean: float) -> float:
        """A mean in the measure's own unit."""
        return math.exp(mean) if self.ratio else mean

    def mean_text(self, mean: float) -> str:
        if self.unit == "%":
            return f"{mean:.0%}"
        return f"{self.shown(mean):.2f} {self.unit}".strip().replace("-", "−")

    def change_text(self, change: float) -> str:
        if self.ratio:
            return signed(100 * math.expm1(change), 0) + "%"
        return signed(100 * change, 0) + " pts" if self.unit == "%" else signed(change, 2)


def _time(_: Assessment, reach: Scored) -> float:
    return reach.worst.time_s


def _time_to_stop(_: Assessment, reach: Scored) -> float | None:
    """The time until the hand stopped. A stretch stays up for a while after that."""
    trial = reach.trial
    if trial is None or not trial.attempted:
        return None
    if not trial.hit:
        return trial.shown_s and trial.shown_s - STRETCH_STOPPED_S - STEADYING_LAG_S
    return trial.reaction_s and trial.movement_s and trial.reaction_s + trial.movement_s


def _hit(_: Assessment, reach: Scored) -> float:
    return reach.worst.hit


def _range(assessment: Assessment, reach: Scored) -> float:
    return assessment.covered[reach.target]


# The assumed standard deviations are judgements.
TIME = Measure("time_s", "Time to target", "s", True, 0.08, _time, "timed")
TARGETS = Measure("hit_rate", "Targets reached", "%", False, 0.04, _hit, "timed")
RANGE = Measure("range", "Range", "%", False, 0.03, _range, "all")
MEASURES = (
    TIME,
    TARGETS,
    RANGE,
    Measure("reaction_s", "Reaction time", "s", True, 0.08),
    Measure("movement_s", "Movement time", "s", True, 0.08),
    Measure("peak_speed", "Peak speed", "cells/s", True, 0.1),
    Measure("path_efficiency", "Path efficiency", "", False, 0.02),
    Measure("sparc", "Smoothness (SPARC)", "", False, 0.1),
    Measure("direction_error", "Initial direction error", "°", False, 2.0),
    Measure("speed_peaks", "Speed peaks", "", False, 0.2),
)
STRETCH_TIME = Measure("stretch_s", "Time to stop", "s", True, 0.08, _time_to_stop, "all")


class Mean(NamedTuple):
    """A measure's mean over one assessment, and the variance that its reaches give that mean."""

    mean: float
    variance: float


def mean_of(
    measure: Measure, assessment: Assessment, targets: Collection[Cell] | None = None
) -> Mean | None:
    """A measure's mean over ``targets``, or else over all that it suits. Each weighs the same."""
    if targets is None:
        targets = timed_targets([assessment]) if measure.over == "timed" else assessment.targets
    by_target = defaultdict(list)
    reaches = [each for each in assessment.reaches if each.target in targets]
    for reach in reaches:
        if (value := measure.value(assessment, reach)) is not None:
            by_target[reach.target].append(value)
    values = [value for group in by_target.values() for value in group]
    if len(values) < max(FEWEST_REACHES, LEAST_MEASURED * len(reaches)):
        return None
    # The targets are the same every time, so the differences between them are not noise.
    groups = list(by_target.values()) if len(values) >= 2 * len(by_target) else [values]
    squares = sum(len(group) * float(np.var(group)) for group in groups)
    mean = fmean(map(fmean, by_target.values()))
    return Mean(mean, squares / (len(values) - len(groups)) / len(values))
