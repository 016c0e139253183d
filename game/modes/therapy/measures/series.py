"""Sorting a participant's assessments into series, and saying which of them count."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from game.modes.therapy.measures.assessment import Assessment
from game.modes.therapy.measures.conditions import differences
from game.modes.therapy.measures.session_measures import SessionMeasures
from game.modes.therapy.records.corrections import LEFT_OUT, REHEARSAL, mark_words
from game.modes.therapy.records.sessions import SWITCH, SessionRecord
from game.store.lists import CLINIC

# The counts and times here are judgements.
REHEARSALS = 2  # assessments; getting used to the task shortens times most in these
# The standings of an assessment, as exports and JSON give them. A mark or a problem is one too.
COUNTED, EARLY = "counted", "familiarisation"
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


class SeriesKey(NamedTuple):
    """What a series has in common. ``input`` is what was really used, whatever the set-up names."""

    hand: str
    device: str
    input: str
    place: str = CLINIC

    def __str__(self) -> str:
        words = f"{self.hand} hand, {self.device.replace('_', ' ')}"
        if self.input != INPUTS.get(self.device, "mouse"):
            words += f" (played by {self.input})"
        return words if self.place == CLINIC else f"{words}, {self.place}"


class Placed(NamedTuple):
    """An assessment with its standing: ``COUNTED``, or why it is not."""

    assessment: Assessment
    standing: str


@dataclass(frozen=True)
class Series:
    """The sessions of one hand, device and place. None counts until no rehearsals are left."""

    key: SeriesKey
    sessions: Sequence[SessionMeasures]
    placed: Sequence[Placed]
    rehearsals_left: int

    def having(self, *standings: str) -> list[Assessment]:
        return [each.assessment for each in self.placed if each.standing in standings]


def standing_words(standing: str) -> str:
    """A standing as screens and the report say it. Exports and JSON give it as it is."""
    return mark_words(REHEARSAL if standing == EARLY else standing)


def all_series(sessions: Sequence[SessionMeasures]) -> list[Series]:
    """Sessions sorted into series. The one that was assessed most recently comes last."""
    groups: dict[SeriesKey, list[SessionMeasures]] = {}
    for session in sessions:
        groups.setdefault(key_of(session), []).append(session)

    def recency(series: Series) -> tuple[int, int]:
        tried = [each.record.number for each, standing in series.placed if standing != LEFT_OUT]
        last_assessed = tried[-1] if series.having(COUNTED, EARLY) else 0
        return last_assessed, series.sessions[-1].record.number

    return sorted((series_of(key, group) for key, group in groups.items()), key=recency)


def key_of(session: SessionMeasures) -> SeriesKey:
    record = session.record
    assessed = [trial for each in session.assessments for trial in each.trials]
    attempts = (trial for trial in assessed or session.trials if trial.attempted)
    used = Counter(trial.input.partition(":")[0] for trial in attempts)
    usual = SWITCH if record.by_switch else INPUTS.get(record.device, "mouse")
    most = used.most_common(1)[0][0] if used else usual
    return SeriesKey(record.hand, record.device, most, record.place)


def series_of(key: SeriesKey, sessions: Sequence[SessionMeasures]) -> Series:
    """Give each assessment of one series its standing."""
    placed: list[Placed] = []
    to_come = REHEARSALS
    for index, session in enumerate(sessions):
        record = session.record
        if record.new_baseline and record.mark != LEFT_OUT:
            placed = [
                Placed(assessment, BEFORE_BASELINE if standing in (COUNTED, EARLY) else standing)
                for assessment, standing in placed
            ]
            to_come = 0
        for assessment in session.assessments:
            if record.mark == LEFT_OUT:
                standing = LEFT_OUT
            elif assessment.problem:
                standing = assessment.problem
            elif record.mark == REHEARSAL or to_come:
                standing, to_come = record.mark or EARLY, max(0, to_come - 1)
            elif assessment is not session.assessments[0]:
                standing = REPEATED
            else:
                standing = TIRED if _follows_play(record, sessions[:index]) else COUNTED
            placed.append(Placed(assessment, standing))
    return Series(key, sessions, _from_the_baseline(placed), to_come)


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


def _follows_play(record: SessionRecord, earlier: Sequence[SessionMeasures]) -> bool:
    began, played = datetime.fromisoformat(record.started), timedelta()
    for other in (each.record for each in earlier[::-1] if each.record.mark != LEFT_OUT):
        ended = datetime.fromisoformat(other.ended or other.started)
        if not timedelta() <= began - ended <= RECOVERY:
            break
        played += ended - datetime.fromisoformat(other.started)
    return played >= TIRING and not record.simulated
