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
# The number is a judgement.
ASSUMED_FREEDOM = 3
MISSING = "–"
SHOWN_ROWS = 5  # of ``MEASURES``, on the report. The export has them all
SHARES = ("hit_rate", "range", "path_efficiency")  # which lie between 0 and 1


class Change(NamedTuple):
    """The latest mean less the baseline's, and its interval."""

    value: float
    low: float
    high: float


def change_over(means: Sequence[Mean], assumed_sd: float) -> Change:
    """The change from the first of two or more means to the last.

    The scatter of all of them about their trend tells how much one assessment varies.
    """
    values, order = [each.mean for each in means], np.log(np.arange(1, len(means) + 1))
    scatter = float(np.sum((values - np.polyval(np.polyfit(order, values, 1), order)) ** 2))
    within = (means[0].variance + means[-1].variance) / 2
    freedom = ASSUMED_FREEDOM + len(means) - 2
    variance = max(within, (ASSUMED_FREEDOM * (assumed_sd**2 + within) + scatter) / freedom)
    margin = float(stdtrit(freedom, (1 + CONFIDENCE) / 2)) * math.sqrt(2 * variance)
    value = values[-1] - values[0]
    return Change(value, value - margin, value + margin)


@dataclass(frozen=True)
class Row:
    """One measure's row. ``means`` is by session number, for the assessments that have it."""

    measure: Measure
    means: dict[int, Mean]
    baseline: Mean | None
    latest: Mean | None
    change: Change | None

    def cells(self) -> tuple[str, str, str]:
        """Baseline, latest and change, as text."""
        measure, change = self.measure, self.change
        first, last = (
            measure.mean_text(end.mean) if end else MISSING for end in (self.baseline, self.latest)
        )
        return first, last, measure.change_text(change.value) if change else MISSING


def row_of(measure: Measure, shown: Sequence[Assessment], compared: bool) -> Row:
    """A row from the first of ``shown`` to the last. Rehearsals are not ``compared``."""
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
    means = {each.record.number: mean for each, mean in zip(shown, found, strict=True) if mean}
    baseline = found[0] if found else None
    latest = found[-1] if len(found) > 1 else None
    change = None
    if compared and baseline and latest:
        change = change_over(list(means.values()), measure.assumed_sd)
        if measure.key in SHARES:
            change = Change(*(min(1 - baseline.mean, max(-baseline.mean, by)) for by in change))
    return Row(measure, means, baseline, latest, change)
