"""The report's table: each measure at the baseline and the latest assessment."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from ddalib.targets import Cell
from game.modes.therapy.measures.assessment import Assessment, timed_targets
from game.modes.therapy.measures.assessment_measures import Mean, Measure, mean_of

CONFIDENCE = 0.95
# Two assessments cannot show how much a person varies from day to day. So an assumed amount
# counts for this many degrees of freedom, and their own assessments take over as they gather.
ASSUMED_FREEDOM = 3
MISSING = "–"
PRINTED = 5  # of those, on the report. The finer ones are in the workbook
SHARES = ("hit_rate", "range", "path_efficiency")  # which lie between 0 and 1


class Change(NamedTuple):
    """The latest level less the baseline's, and its interval."""

    value: float
    low: float
    high: float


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
            measure.mean_text(level.mean) if level else MISSING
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
