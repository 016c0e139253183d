"""What one series shows, before it is put into words."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.modes.therapy.measures.assessment import Assessment, direction, timed_targets
from game.modes.therapy.measures.assessment_measures import STRETCH_TIME, TIME, Mean, mean_of
from game.modes.therapy.measures.conditions import differences
from game.modes.therapy.measures.series import COUNTED, EARLY, OTHER_SET_UP, Series
from game.modes.therapy.measures.session_measures import SessionMeasures
from game.modes.therapy.records.corrections import LEFT_OUT
from game.modes.therapy.verdict.rule import (
    FEWEST,
    FIRMLY_WORSE,
    IMPROVED,
    MAY_BE_IMPROVING,
    MAY_BE_WORSE,
    MAYBE,
    NO_CHANGE,
    Judgement,
    answer,
)
from game.modes.therapy.verdict.scores import EVERY_WAY, Course, course_of, judge, on_side

NOT_COMPARABLE, TOO_FEW, SWITCH_PLAY = "not comparable", "too few assessments", "switch play"
OPPOSITES = {"left": "right", "right": "left", "up": "down", "down": "up"}
# The thresholds are judgements.
# One side has slowed if it takes 30% longer, by so many standard errors more than the other side.
SIDE_SLOWED, SIDE_ERRORS = math.log(1.3), 3.5
ALL_ROUND = 2 / 3  # of the most that one side's range moved; if the whole moved as much, all did
FAILURES_THAT_LEAD = 2  # assessments running that could not be done; one may be an interruption


@dataclass(frozen=True)
class Findings:
    """The verdict on one series, and what it rests on."""

    series: Series

    @property
    def simulated(self) -> bool:
        return any(session.record.simulated for session in self.series.sessions)

    @cached_property
    def sessions(self) -> list[SessionMeasures]:
        return [each for each in self.series.sessions if each.record.mark != LEFT_OUT]

    @cached_property
    def assessed(self) -> list[Assessment]:
        """The assessments that count, from baseline to latest."""
        return self.series.having(COUNTED)

    @cached_property
    def shown(self) -> list[Assessment]:
        """The assessments whose figures are shown. Until any counts, the rehearsals' are."""
        return self.assessed or self.series.having(EARLY)

    @cached_property
    def failed(self) -> list[Assessment]:
        """The latest assessments that could not be done, one for each session, oldest first."""
        by_session = {}
        for assessment, standing in reversed(self.series.placed):
            if standing == LEFT_OUT:
                continue
            if not assessment.problem:
                break
            by_session[assessment.record.number] = assessment
        return list(by_session.values())[::-1]

    @cached_property
    def course(self) -> Course | None:
        if not self.assessed:
            return None
        before = filter(self.is_like_the_latest, self.series.having(EARLY))
        return course_of(self.assessed, list(before))

    @cached_property
    def judgement(self) -> Judgement | None:
        return judge(self.course) if self.course else None

    @cached_property
    def range_side(self) -> str:
        """The side that the news on range is about, or else ``EVERY_WAY``."""
        if not (self.course and self.judgement and any(self.judgement.range)):
            return EVERY_WAY
        news, ranges = self.judgement.range, self.course.ranges()
        swings = {side: float(np.ptp(score.low)) for side, score in ranges.items()}
        if news.worst:
            telling = [side for side, score in ranges.items() if answer(score).worst == news.worst]
        else:
            telling = [side for side, score in ranges.items() if answer(score) == news]
        most = max(telling, key=swings.__getitem__)
        return EVERY_WAY if swings[EVERY_WAY] >= ALL_ROUND * swings[most] else most

    @property
    def needed(self) -> int:
        """Assessments still to be made before a gain can be seen."""
        return self.series.rehearsals_left + max(0, FEWEST[MAYBE] - len(self.assessed))

    @cached_property
    def verdict(self) -> str:
        if self.series.sessions[0].record.by_switch:
            return SWITCH_PLAY
        found = str(self.judgement.verdict) if self.judgement else NO_CHANGE
        if self.keeps_failing and found not in FIRMLY_WORSE:
            return MAY_BE_WORSE
        more_targets = self.judgement and self.judgement.targets.start > 0
        if found in (IMPROVED, MAY_BE_IMPROVING) and self.slowed_sides and not more_targets:
            return NO_CHANGE
        if found == NO_CHANGE and self.needed:
            return NOT_COMPARABLE if self.series.having(OTHER_SET_UP) else TOO_FEW
        return found

    @property
    def keeps_failing(self) -> bool:
        """Whether someone who has done the assessment before now cannot."""
        return len(self.failed) >= FAILURES_THAT_LEAD and bool(self.shown)

    def lost_directions(self, *grades: int) -> list[str]:
        """The names of the directions that are lost as surely as one of ``grades``."""
        if not self.judgement:
            return []
        latest = self.assessed[-1]
        pairs = zip(latest.targets, self.judgement.directions, strict=True)
        return [direction(cell, latest.record.centre) for cell, grade in pairs if grade in grades]

    @cached_property
    def slowed_sides(self) -> dict[str, float]:
        """The rise in log time of each side that has slowed far more than the one opposite."""
        if len(self.assessed) < 2:
            return {}
        rises = {side: self._rise(side) for side in OPPOSITES}
        slowed = {}
        for side, opposite in OPPOSITES.items():
            own, other = rises[side], rises[opposite]
            if own and other:
                more, error = own.mean - other.mean, math.sqrt(own.variance + other.variance)
                if min(own.mean, more) > SIDE_SLOWED and more > SIDE_ERRORS * error:
                    slowed[side] = own.mean
        return slowed

    def is_missed_on(self, side: str) -> bool:
        """Whether a side has lost a whole target's worth of hits. That makes its time long too."""
        first, last = self.assessed[0], self.assessed[-1]
        own = on_side(side, timed_targets([first, last]), last.record.centre)
        return sum(first.at_worst[cell].reached - last.at_worst[cell].reached for cell in own) >= 1

    @cached_property
    def changed(self) -> list[str]:
        """What differs between the set-ups of the latest and any that would have counted."""
        compared = [each.conditions for each in self.series.having(COUNTED, OTHER_SET_UP)]
        found = (words for each in compared[:-1] for words in differences(each, compared[-1]))
        return list({words.partition(" (")[0]: words for words in found}.values())

    def is_like_the_latest(self, assessment: Assessment) -> bool:
        if not self.shown:
            return False
        return not differences(assessment.conditions, self.shown[-1].conditions, only_grave=True)

    def _rise(self, side: str) -> Mean | None:
        """A side's rise in log time. For stretches, less any that going farther would explain."""
        first, last = self.assessed[0], self.assessed[-1]
        on_it = on_side(side, last.targets, last.record.centre)
        timed = [cell for cell in timed_targets([first, last]) if cell in on_it]
        measure, targets = (TIME, timed) if timed else (STRETCH_TIME, on_it)
        before, after = (mean_of(measure, each, targets) for each in (first, last))
        if not (before and after):
            return None
        went, goes = (sum(each.covered[cell] for cell in targets) for each in (first, last))
        farther = math.log(goes / went) if not timed and goes > went > 0 else 0.0
        return Mean(after.mean - before.mean - farther, after.variance + before.variance)
