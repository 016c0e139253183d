"""What one session's trials add up to."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from game.core.work import steps
from game.modes.therapy.measures.assessment import Assessment, assessments_in
from game.modes.therapy.measures.fatigue import fatigue_trend
from game.modes.therapy.measures.trial_measures import current_trials
from game.modes.therapy.records.sessions import SessionRecord, all_sessions
from game.modes.therapy.records.trials import Trial
from game.modes.therapy.setup.programme import TRAINING
from game.modes.therapy.setup.reach import WAYS
from game.store.profiles import Profile

FEWEST_REACHES = 3  # to say anything of a side or a measure; a judgement


@dataclass(frozen=True)
class SessionMeasures:
    """A session's record with its trials, and the measures that are of the whole session."""

    record: SessionRecord
    trials: Sequence[Trial]

    @classmethod
    def of(cls, record: SessionRecord) -> "SessionMeasures":
        return cls(record, current_trials(record))

    @cached_property
    def reaches(self) -> list[Trial]:
        """The reaches that someone made. A target that the hand did not go towards is not one."""
        return [] if self.record.by_switch else self.attempts

    @cached_property
    def attempts(self) -> list[Trial]:
        """Reaches, or in switch play, the targets for which the switch was pressed."""
        return [trial for trial in self.trials if trial.is_reach and trial.attempted]

    @cached_property
    def training(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.is_reach and trial.kind == TRAINING]

    @cached_property
    def assessments(self) -> list[Assessment]:
        return assessments_in(self.record, self.trials)

    @property
    def minutes(self) -> float:
        return self.trials[-1].played_s / 60 if self.trials else 0.0

    @property
    def stray_presses(self) -> int:
        return sum(trial.stray_presses or 0 for trial in self.trials)

    @property
    def distance_cells(self) -> float:
        return sum(trial.path_cells or 0 for trial in self.trials if trial.attempted)

    @property
    def hit_rate(self) -> float | None:
        """The share of training's targets that were hit."""
        return fmean(bool(trial.hit) for trial in self.training) if self.training else None

    @cached_property
    def fatigue(self) -> float | None:
        return None if self.record.by_switch else fatigue_trend(self.training)

    @cached_property
    def ranges(self) -> dict[str, float | None]:
        return self.ranges_in(self.trials)

    def ranges_in(self, trials: Sequence[Trial]) -> dict[str, float | None]:
        """Cells from the centre that the device went, uncued, towards targets on each side."""
        centre, (gain_x, gain_y) = self.record.centre, self.record.gains
        uncued = [trial for trial in trials if trial.is_reach and not trial.cue]
        ranges = {}
        for way, (x, y) in WAYS.items():
            gain, reached = gain_x if x else gain_y, []
            for trial in uncued:
                asked = ((trial.target_x - centre) * x + (trial.target_y - centre) * y) / gain
                if asked > 0 and trial.nearest_x is not None and trial.nearest_y is not None:
                    went = (trial.nearest_x - centre) * x + (trial.nearest_y - centre) * y
                    reached.append(max(0.0, min(asked, went)))  # overshooting is not range
            ranges[way] = max(reached, default=None)
        return ranges

    @cached_property
    def left_right(self) -> float | None:
        """The share by which leftward reaches took longer than rightward ones."""
        usable = (each.trials for each in self.assessments if not each.problem)
        trials = next(usable, self.training)
        reaches = [trial for trial in trials if trial.is_reach and not trial.stretch]
        left = [trial for trial in reaches if trial.target_x < round(trial.start_x)]
        right = [trial for trial in reaches if trial.target_x > round(trial.start_x)]
        if self.record.by_switch or min(len(left), len(right)) < FEWEST_REACHES:
            return None
        if not all(any(trial.hit for trial in side) for side in (left, right)):
            return None  # it would only be the time allowed
        left_log, right_log = (fmean(math.log(t.time_s) for t in side) for side in (left, right))
        return math.expm1(left_log - right_log)


def measure_sessions(profile: Profile) -> list[SessionMeasures]:
    return measure_each(all_sessions(profile))


def measure_each(records: Sequence[SessionRecord]) -> list[SessionMeasures]:
    return [SessionMeasures.of(record) for record in steps(records, "Reading sessions")]
