"""The report's table: each measure at the baseline and the latest assessment."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np
from scipy.special import stdtrit

from ddalib.targets import Cell
from game.modes.therapy.measures.assessment import Assessment, Scored
from game.modes.therapy.measures.figures import FEWEST_REACHES
from game.modes.therapy.report.scores import timed_targets
from game.mole.rules.rounds import STRETCH_STOPPED_S
from game.mole.rules.travel import STEADYING_LAG_S

CONFIDENCE = 0.95
# Two assessments cannot show how much a person varies from day to day. So an assumed amount
# counts for this many degrees of freedom, and their own assessments take over as they gather.
ASSUMED_FREEDOM = 3
MISSING = "–"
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

    def level_text(self, level: float) -> str:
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
PRINTED = 5  # of those, on the report. The finer ones are in the workbook
SHARES = ("hit_rate", "range", "path_efficiency")  # which lie between 0 and 1


class Mean(NamedTuple):
    """A measure's mean over one assessment, and the variance that its reaches give that mean."""

    mean: float
    variance: float


class Change(NamedTuple):
    """The latest level less the baseline's, and its interval."""

    value: float
    low: float
    high: float


def signed(value: float, places: int) -> str:
    return f"{value:+.{places}f}".replace("-", "−") if round(value, places) else f"{0:.{places}f}"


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


def change_over(levels: Sequence[Mean], assumed_sd: float) -> Change:
    """From the first of two or more levels to the last.

    The scatter of all of them about their trend tells how much one assessment varies.
    """
    means, order = [level.mean for level in levels], np.log(np.arange(1, len(levels) + 1))
    scatter = float(np.sum((means - np.polyval(np.polyfit(order, means, 1), order)) ** 2))
    within = (levels[0].variance + levels[-1].variance) / 2
    freedom = ASSUMED_FREEDOM + len(levels) - 2
    variance = max(within, (ASSUMED_FREEDOM * (assumed_sd**2 + within) + scatter) / freedom)
    margin = float(stdtrit(freedom, (1 + CONFIDENCE) / 2)) * math.sqrt(2 * variance)
    value = means[-1] - means[0]
    return Change(value, value - margin, value + margin)


@dataclass(frozen=True)
class Row:
    """One measure. ``levels`` is by session number, for the assessments that have it."""

    measure: Measure
    levels: dict[int, Mean]
    baseline: Mean | None
    latest: Mean | None
    change: Change | None

    def cells(self) -> tuple[str, str, str, str]:
        """Baseline, latest, change and its interval, as text."""
        measure, change = self.measure, self.change
        first, last = (
            measure.level_text(level.mean) if level else MISSING
            for level in (self.baseline, self.latest)
        )
        if change is None:
            return first, last, MISSING, MISSING
        value, low, high = map(measure.change_text, change)
        return first, last, value, f"{low.removesuffix(' pts')} to {high}"


def row_of(measure: Measure, shown: Sequence[Assessment], compared: bool) -> Row:
    """From the first of ``shown`` to the last."""
    targets: Collection[Cell] | None = None
    if compared and measure.over != "reached":
        targets = timed_targets(shown) if measure.over == "timed" else shown[-1].targets
    elif measure.over == "reached" and len(shown) > 1:
        first, last = (
            {reach.target for reach in each.reaches if reach.worst.hit}
            for each in (shown[0], shown[-1])
        )
        targets = first & last
    found = [mean_of(measure, each, targets) for each in shown]
    levels = {each.record.number: level for each, level in zip(shown, found, strict=True) if level}
    baseline, latest = found[0] if found else None, found[-1] if found[1:] else None
    change = None
    if compared and baseline and latest:
        change = change_over(list(levels.values()), measure.assumed_sd)
        if measure.key in SHARES:
            change = Change(*(min(1 - baseline.mean, max(-baseline.mean, by)) for by in change))
    return Row(measure, levels, baseline, latest, change)
