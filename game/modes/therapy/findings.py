"""What one series shows, before it is put into words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.modes.therapy.assessment import Assessment, direction
from game.modes.therapy.change import MEASURES, TIME, Mean, Row, mean_of, row_of
from game.modes.therapy.conditions import differences
from game.modes.therapy.figures import SessionFigures
from game.modes.therapy.series import (
    COUNTED,
    FAMILIARISING,
    OTHER_SET_UP,
    Series,
    case_of,
)
from game.modes.therapy.stored_sessions import LEFT_OUT
from game.modes.therapy.verdict import (
    FEWEST_FOR_TARGETS,
    FEWEST_FOR_TIME,
    SETBACK,
    SETBACK_SDS,
    Judgement,
    judge,
)

IMPROVED, NO_CHANGE, SLOWER, LOST = "improved", "no clear change", "slower", "lost targets"
NOT_COMPARABLE, TOO_FEW, SWITCH_PLAY = "not comparable", "too few assessments", "switch play"
OPPOSITES = {"left": "right", "right": "left", "up": "down", "down": "up"}


@dataclass(frozen=True)
class Findings:
    """Attributes:
    others: The participant's other series.
    displaced: Simulated sessions that are not shown, because there are real ones.
    """

    code: str
    series: Series
    others: Sequence[Series] = ()
    displaced: int = 0

    @property
    def simulated(self) -> bool:
        return any(session.record.simulated for session in self.series.sessions)

    @cached_property
    def sessions(self) -> list[SessionFigures]:
        return [each for each in self.series.sessions if each.record.mark != LEFT_OUT]

    @cached_property
    def assessed(self) -> list[Assessment]:
        """Those that count, from baseline to latest."""
        return self.series.having(COUNTED)

    @cached_property
    def shown(self) -> list[Assessment]:
        """Those whose figures are shown. Until any counts, familiarisation's are."""
        return self.assessed or self.series.having(FAMILIARISING)

    @cached_property
    def other_hand(self) -> Assessment | None:
        """Its latest assessment of the same task, on the same device and computer."""
        own = self.series.means
        found = (
            assessment
            for series in self.others
            if series.means._replace(hand=own.hand) == own
            for assessment in (series.having(COUNTED) or series.having(FAMILIARISING))[-1:]
        )
        latest = self.shown[-1:]
        return next(
            (each for each in found if latest and not differences(each, latest[0], True)), None
        )

    @property
    def end_names(self) -> tuple[str, str]:
        return ("Baseline", "Latest") if self.assessed else ("First try", "Second try")

    @cached_property
    def rows(self) -> list[Row]:
        return [row_of(measure, self.shown, bool(self.assessed)) for measure in MEASURES]

    @cached_property
    def judgement(self) -> Judgement | None:
        return _judge(self.assessed) if len(self.assessed) >= FEWEST_FOR_TARGETS else None

    @property
    def needed(self) -> int:
        """Assessments still to be made before time to target can be judged."""
        return self.series.familiarisation_left + max(0, FEWEST_FOR_TIME - len(self.assessed))

    @cached_property
    def verdict(self) -> str:
        if self.series.sessions[0].record.by_switch:
            return SWITCH_PLAY
        if found := self.judgement:
            if found.lost:
                return LOST
            if found.improved and (found.more_targets or not self.slowed_sides):
                return IMPROVED
            if found.slower or found.setback > 1:
                return SLOWER
        if not self.needed:
            return NO_CHANGE
        return NOT_COMPARABLE if self.series.having(OTHER_SET_UP) else TOO_FEW

    @property
    def lost_directions(self) -> list[str]:
        return _lost(self.judgement, self.assessed[-1]) if self.judgement else []

    @cached_property
    def slowed_sides(self) -> dict[str, float]:
        """The rise in log time of each side that has slowed far more than the one opposite."""
        if len(self.assessed) < FEWEST_FOR_TARGETS:
            return {}
        rises = {side: _rise(self.assessed[0], self.assessed[-1], side) for side in OPPOSITES}
        return {
            side: own.mean
            for side, opposite in OPPOSITES.items()
            if (own := rises[side]) and (other := rises[opposite])
            if min(own.mean, own.mean - other.mean) > SETBACK
            if own.mean - other.mean > SETBACK_SDS * math.sqrt(own.variance + other.variance)
        }

    @cached_property
    def lost_since_familiarisation(self) -> list[str]:
        """Practice only helps, so a loss since then is worth a word, though it is not counted."""
        first = self.series.having(FAMILIARISING)
        if (
            not first
            or (latest := self.shown[-1]) is first[0]
            or differences(first[0], latest, True)
        ):
            return []
        return _lost(_judge([first[0], latest]), latest)

    @cached_property
    def changed(self) -> list[str]:
        """What differs between the set-ups of the latest and any that would have counted."""
        compared = self.series.having(COUNTED, OTHER_SET_UP)
        found = (words for each in compared[:-1] for words in differences(each, compared[-1]))
        return list({words.partition(" (")[0]: words for words in found}.values())


def _judge(series: Sequence[Assessment]) -> Judgement:
    strays = np.array([each.stray_presses / len(each.trials) for each in series])
    tries = min(each.planned for each in series)
    return judge(case_of(series, worst=False), case_of(series, worst=True), strays, tries)


def _rise(first: Assessment, last: Assessment, side: str) -> Mean | None:
    axis, sign = {"left": (0, -1), "right": (0, 1), "up": (1, -1), "down": (1, 1)}[side]
    targets = [target for target in last.targets if sign * (target[axis] - last.centre) > 0]
    before, after = (mean_of(TIME, each, targets) for each in (first, last))
    if before and after:
        return Mean(after.mean - before.mean, after.variance + before.variance)
    return None


def _lost(found: Judgement, latest: Assessment) -> list[str]:
    pairs = zip(latest.targets, found.lost_directions, strict=True)
    return [direction(target, latest.centre) for target, lost in pairs if lost]
