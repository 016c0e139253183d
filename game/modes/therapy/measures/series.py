"""Sorting a participant's assessments into series, and saying which of them count."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from game.modes.therapy.measures.assessment import Assessment
from game.modes.therapy.measures.conditions import differences
from game.modes.therapy.measures.figures import SessionFigures
from game.modes.therapy.records.sessions import LEFT_OUT, PRACTICE, SWITCH, SessionRecord
from game.store.lists import CLINIC

FAMILIARISATION = 2  # assessments; practice at the task shortens times most in these
COUNTED, FAMILIARISING = "counted", "familiarisation"
REPEATED, BEFORE_BASELINE = "a repeat in the same session", "before the new baseline"
OTHER_SET_UP = "made with another set-up"
TIRED, INATTENTIVE = "not fresh enough for a baseline", "too inattentive for a baseline"
MOST_INATTENTIVE = 2  # assessments; after these, it is how the participant is
# So much play, ending within so long before a session, leaves a hand tired.
TIRING, RECOVERY = timedelta(minutes=3), timedelta(minutes=30)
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

    return sorted((series_of(means, group) for means, group in groups.items()), key=recency)


def means_of(session: SessionFigures) -> Means:
    record = session.record
    assessed = [trial for each in session.assessments for trial in each.trials]
    used = Counter(t.input.partition(":")[0] for t in assessed or session.trials if t.attempted)
    usual = SWITCH if record.by_switch else INPUTS.get(record.device, "mouse")
    most = used.most_common(1)[0][0] if used else usual
    return Means(record.hand, record.device, most, record.place)


def series_of(means: Means, sessions: Sequence[SessionFigures]) -> Series:
    placed: list[Placed] = []
    to_come = FAMILIARISATION
    for index, session in enumerate(sessions):
        record = session.record
        if record.new_baseline and record.mark != LEFT_OUT:
            earlier = (COUNTED, FAMILIARISING)
            placed = [Placed(a, BEFORE_BASELINE if was in earlier else was) for a, was in placed]
            to_come = 0
        for assessment in session.assessments:
            if record.mark == LEFT_OUT or assessment.problem:
                standing = LEFT_OUT if record.mark == LEFT_OUT else assessment.problem
            elif record.mark == PRACTICE or to_come:
                standing, to_come = record.mark or FAMILIARISING, max(0, to_come - 1)
            elif assessment is not session.assessments[0]:
                standing = REPEATED
            else:
                standing = TIRED if _follows_play(record, sessions[:index]) else COUNTED
            placed.append(Placed(assessment, standing))
    return Series(means, sessions, _from_the_baseline(placed), to_come)


def _from_the_baseline(placed: Sequence[Placed]) -> list[Placed]:
    """Keep those that are like the latest, from the first that is fit to be their baseline.

    A poor baseline would make all that follows look like recovery. Later poor days count.
    """
    usable = [each.assessment for each in placed if each.standing in (COUNTED, TIRED)]
    found: list[Placed] = []
    has_baseline, passed_over = False, 0
    for assessment, standing in placed:
        if standing in (COUNTED, TIRED):
            if differences(assessment.conditions, usable[-1].conditions, only_grave=True):
                standing = OTHER_SET_UP
            elif has_baseline or assessment.record.new_baseline:
                standing = COUNTED
            elif assessment.is_inattentive and passed_over < MOST_INATTENTIVE:
                standing, passed_over = INATTENTIVE, passed_over + 1
        has_baseline = has_baseline or standing == COUNTED
        found.append(Placed(assessment, standing))
    return found


def _follows_play(record: SessionRecord, earlier: Sequence[SessionFigures]) -> bool:
    began, played = datetime.fromisoformat(record.started), timedelta()
    for other in (each.record for each in earlier[::-1] if each.record.mark != LEFT_OUT):
        ended = datetime.fromisoformat(other.ended or other.started)
        if not timedelta() <= began - ended <= RECOVERY:
            break
        played += ended - datetime.fromisoformat(other.started)
    return played >= TIRING and not record.simulated
