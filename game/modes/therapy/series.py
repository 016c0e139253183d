"""Sorting a participant's assessments into series, and saying which of them count."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.modes.therapy.assessment import Assessment
from game.modes.therapy.conditions import differences
from game.modes.therapy.figures import SessionFigures
from game.modes.therapy.stored_sessions import LEFT_OUT, PRACTICE, SWITCH
from game.modes.therapy.verdict import BRISK_SHARE, Case
from game.store.merging import CLINIC

FAMILIARISATION = 2  # assessments; practice at the task shortens times most in these
COUNTED, FAMILIARISING = "counted", "familiarisation"
REPEATED, BEFORE_BASELINE = "a repeat in the same session", "before the new baseline"
OTHER_SET_UP = "made with another set-up"
INPUTS = {
    "gamepad": "stick",
    "joystick": "stick",
    "keyboard": "keys",
    "simulated": "simulated",
    SWITCH: SWITCH,
}


class Means(NamedTuple):
    """What a series has in common. ``input`` is what was really used, whatever the set-up names."""

    hand: str
    device: str
    input: str
    place: str = CLINIC

    def __str__(self) -> str:
        played = f" (played by {self.input})" * (self.input != INPUTS.get(self.device, "mouse"))
        where = f", {self.place}" * (self.place != CLINIC)
        return f"{self.hand} hand, {self.device.replace('_', ' ')}{played}{where}"


class Placed(NamedTuple):
    """An assessment with its standing: ``COUNTED``, or why it is not."""

    assessment: Assessment
    standing: str


@dataclass(frozen=True)
class Series:
    """Attributes:
    familiarisation_left: Assessments still to come before any counts.
    """

    means: Means
    sessions: Sequence[SessionFigures]
    placed: Sequence[Placed]
    familiarisation_left: int

    def having(self, *standings: str) -> list[Assessment]:
        return [each.assessment for each in self.placed if each.standing in standings]


def all_series(sessions: Sequence[SessionFigures]) -> list[Series]:
    """The one that was assessed most recently comes last."""
    groups: dict[Means, list[SessionFigures]] = {}
    for session in sessions:
        groups.setdefault(means_of(session), []).append(session)

    def recency(series: Series) -> tuple[int, int]:
        tried = [each.record.number for each, standing in series.placed if standing != LEFT_OUT]
        return tried[-1] if series.having(COUNTED, FAMILIARISING) else 0, series.sessions[
            -1
        ].record.number

    return sorted((_series(means, group) for means, group in groups.items()), key=recency)


def means_of(session: SessionFigures) -> Means:
    record = session.record
    assessed = [trial for each in session.assessments for trial in each.trials]
    used = Counter(t.input.partition(":")[0] for t in assessed or session.trials if t.attempted)
    usual = SWITCH if record.by_switch else INPUTS.get(record.device, "mouse")
    most = used.most_common(1)[0][0] if used else usual
    return Means(record.hand, record.device, most, record.place)


def case_of(assessments: Sequence[Assessment], worst: bool) -> Case:
    groups = [each.by_target(worst) for each in assessments]
    brisk_s = BRISK_SHARE * assessments[0].deadline_s
    return Case(
        np.array([each.log_time(worst) for each in assessments]),
        np.array([[np.mean([r.hit for r in tries]) for tries in each] for each in groups]),
        np.array(
            [
                np.mean([np.mean([r.hit and r.time_s <= brisk_s for r in tries]) for tries in each])
                for each in groups
            ]
        ),
    )


def _series(means: Means, sessions: Sequence[SessionFigures]) -> Series:
    placed: list[Placed] = []
    to_come = FAMILIARISATION
    for session in sessions:
        record, counted_one = session.record, False
        if record.new_baseline and record.mark != LEFT_OUT:
            earlier = (COUNTED, FAMILIARISING)
            placed = [Placed(a, BEFORE_BASELINE if was in earlier else was) for a, was in placed]
            to_come = 0
        for assessment in session.assessments:
            if record.mark == LEFT_OUT or assessment.problem:
                standing = LEFT_OUT if record.mark == LEFT_OUT else assessment.problem
            elif record.mark == PRACTICE or to_come:
                standing, to_come = record.mark or FAMILIARISING, max(0, to_come - 1)
            else:
                standing, counted_one = REPEATED if counted_one else COUNTED, True
            placed.append(Placed(assessment, standing))
    if counted := [each.assessment for each in placed if each.standing == COUNTED]:
        placed = [
            Placed(a, OTHER_SET_UP if was == COUNTED and differences(a, counted[-1], True) else was)
            for a, was in placed
        ]
    return Series(means, sessions, placed, to_come)
