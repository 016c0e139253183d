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

LEAST_MEASURED = 1 / 3  # of the reaches to those targets; fewer would not stand for it
SMALLEST = 0.001  # keeps a logarithm finite


@dataclass(frozen=True)
class Measure:
    """Attributes:
    ratio: It is averaged as a logarithm, and its changes are percentages.
    assumed_sd: Its day-to-day standard deviation until shown otherwise; a share, for a ratio.
    over: The targets on which it is compared: all, those that were never a stretch, or those that
        were reached both times.
    """

    key: str
    title: str
    unit: str
    better: str
    ratio: bool
    assumed_sd: float
    of: Callable[[Assessment, Scored], float | None]
    over: Literal["all", "timed", "reached"] = "reached"

    def shown(self, level: float) -> float:
        return math.exp(level) if self.ratio else level

    def mean_text(self, level: float) -> str:
        if self.unit == "%":
            return f"{level:.0%}"
        if self.unit == "°":
            return f"{level:.0f}°"
        return f"{self.shown(level):.2f} {self.unit}".strip().replace("-", "−")

    def change_text(self, change: float) -> str:
        if self.ratio:
            return signed(100 * math.expm1(change), 0) + "%"
        if self.unit == "°":
            return signed(change, 0) + "°"
        return signed(100 * change, 0) + " pts" if self.unit == "%" else signed(change, 2)


def _measured(name: str) -> Callable[[Assessment, Scored], float | None]:
    return lambda _, reach: getattr(reach.trial, name, None)


def _time(_: Assessment, reach: Scored) -> float:
    return reach.worst.time_s


def _time_to_stop(_: Assessment, reach: Scored) -> float | None:
    """A stretch stays up for a while after the hand has stopped, which is no part of its time."""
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


TIME = Measure("time_s", "Time to target", "s", "lower", True, 0.08, _time, "timed")
MEASURES = (
    TIME,
    Measure("hit_rate", "Targets reached", "%", "higher", False, 0.04, _hit, "timed"),
    Measure("range", "Range", "%", "higher", False, 0.03, _range, "all"),
    *(
        Measure(key, title, unit, better, bool(unit), assumed_sd, _measured(key))
        for key, title, unit, better, assumed_sd in (
            ("reaction_s", "Reaction time", "s", "lower", 0.08),
            ("movement_s", "Movement time", "s", "lower", 0.08),
            ("peak_speed", "Peak speed", "cells/s", "higher", 0.1),
            ("path_efficiency", "Path efficiency", "", "higher", 0.02),
            ("sparc", "Smoothness (SPARC)", "", "higher", 0.1),
        )
    ),
    *(
        Measure(key, title, unit, "lower", False, assumed_sd, _measured(key))
        for key, title, unit, assumed_sd in (
            ("direction_error", "Initial direction error", "°", 2.0),
            ("speed_peaks", "Speed peaks", "", 0.2),
        )
    ),
)
STRETCH_TIME = Measure("stretch_s", "Time to stop", "s", "lower", True, 0.08, _time_to_stop, "all")


class Mean(NamedTuple):
    """A measure's mean over one assessment, and the variance that its reaches give that mean."""

    mean: float
    variance: float


def mean_of(
    measure: Measure, assessment: Assessment, targets: Collection[Cell] | None = None
) -> Mean | None:
    """Over ``targets``, or else over all that the measure suits. Each weighs the same."""
    if targets is None:
        targets = timed_targets([assessment]) if measure.over == "timed" else assessment.targets
    by_target = defaultdict(list)
    reaches = [each for each in assessment.reaches if each.target in targets]
    for reach in reaches:
        if (value := measure.of(assessment, reach)) is not None:
            by_target[reach.target].append(
                math.log(max(SMALLEST, value)) if measure.ratio else value
            )
    values = [value for group in by_target.values() for value in group]
    if len(values) < max(FEWEST_REACHES, LEAST_MEASURED * len(reaches)):
        return None
    # The targets are the same every time, so the differences between them are not noise.
    groups = list(by_target.values()) if len(values) >= 2 * len(by_target) else [values]
    squares = sum(len(group) * float(np.var(group)) for group in groups)
    mean = fmean(map(fmean, by_target.values()))
    return Mean(mean, squares / (len(values) - len(groups)) / len(values))
