"""Whether reaching has changed: the summary that the report and the launcher both show."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.rehab.change import (
    ASSUMED_FREEDOM,
    MEASURES,
    Change,
    Level,
    Measure,
    change_over,
    level_of,
)
from game.rehab.conditions import differences, main_input
from game.rehab.figures import SessionFigures
from game.rehab.programme import ASSESSMENT
from game.store.profiles import Profile
from game.store.sessions import all_sessions

IMPROVED, NO_CHANGE, SLOWER = "improved", "no clear change", "slower"
NOT_COMPARABLE, TOO_FEW = "not comparable", "too few assessments"
HEADLINES = {
    IMPROVED: "Reaching has improved",
    NO_CHANGE: "No clear change in reaching",
    SLOWER: "Reaching has become slower",
    NOT_COMPARABLE: "These assessments cannot be compared",
    TOO_FEW: "Too early to tell",
}
DISCLAIMER = "Evenmatch is not a medical device and makes no diagnosis."
SIMULATED = (
    "Simulated: a program played these sessions, not a person. "
    "Simulated impairments are not validated against patients."
)
MOSTLY_ASSUMED = " With so few assessments that variation is mostly assumed, so assess again."
MISSING = "–"


@dataclass(frozen=True)
class Row:
    """One measure. ``levels`` is by session number, for the assessments that have it."""

    measure: Measure
    levels: dict[int, Level]
    baseline: Level | None
    latest: Level | None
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


@dataclass(frozen=True)
class Progress:
    """Attributes:
    sessions: The real ones or, if there are none, the simulated ones.
    assessed: Those whose assessments are compared, from baseline to latest.
    changed: What differs between the set-ups of the baseline and the latest.
    left_out: Phrases for what the comparison does not use.
    """

    code: str
    simulated: bool
    sessions: Sequence[SessionFigures]
    assessed: Sequence[SessionFigures]
    rows: Sequence[Row]
    verdict: str
    changed: Sequence[str]
    left_out: Sequence[str]

    @property
    def headline(self) -> str:
        doubtful = self.changed and self.verdict != NOT_COMPARABLE
        return HEADLINES[self.verdict] + (", but the set-up changed" if doubtful else "")

    @property
    def finding(self) -> str:
        if self.verdict == TOO_FEW:
            done = "One is recorded: the baseline." if self.assessed else "None is recorded yet."
            return f"A comparison needs two finished assessments. {done}"
        if self.verdict == NOT_COMPARABLE:
            return (
                "The hand or device differs, so a difference says nothing about progress. "
                "Assess again with the same hand and device."
            )
        first, last, change, interval = self.rows[0].cells()
        size = "within" if self.verdict == NO_CHANGE else "more than"
        return (
            f"Time to target went from {first} to {last}, a change of {change} (95% interval "
            f"{interval}). That is {size} the usual variation between sessions."
            + (MOSTLY_ASSUMED if len(self.assessed) - 2 < ASSUMED_FREEDOM else "")
        )

    @property
    def warning(self) -> str:
        changed = "; ".join(self.changed)
        return f"Changed between baseline and latest: {changed}." if changed else ""

    @property
    def cautions(self) -> list[str]:
        return [words for words in (SIMULATED * self.simulated, self.warning) if words]

    @property
    def small_print(self) -> str:
        return f"{DISCLAIMER} {self.omissions}"

    @property
    def omissions(self) -> str:
        return f"Left out: {'; '.join(self.left_out)}." if self.left_out else ""

    @property
    def dose(self) -> str:
        sessions = self.sessions
        reaches = sum(len(session.reaches) for session in sessions)
        minutes = sum(session.minutes for session in sessions)
        return (
            f"{counted(len(sessions), 'session')}, {reaches:,} reaches, {minutes:,.0f} min of play"
        )

    def as_json(self) -> dict[str, Any]:
        measures = {}
        for row in self.rows:
            measure = row.measure
            shown = math.expm1 if measure.ratio else float
            change = map(shown, row.change) if row.change else (None,) * 3
            measures[measure.key] = {
                "baseline": measure.shown(row.baseline.mean) if row.baseline else None,
                "latest": measure.shown(row.latest.mean) if row.latest else None,
                **dict(zip(("change", "low", "high"), change, strict=True)),
            }
        return {
            "participant": self.code,
            "simulated": self.simulated,
            "sessions": len(self.sessions),
            "assessed": [session.record.number for session in self.assessed],
            "verdict": self.verdict,
            "changed": self.changed,
            "measures": measures,
        }


def progress_of(profile: Profile, hand: str | None = None) -> Progress:
    """Of ``hand``, or else of the hand that was assessed last."""
    records = all_sessions(profile)
    used = [record for record in records if not record.simulated] or records
    sessions = [SessionFigures.of(record) for record in used if hand in (None, record.hand)]
    return summarise(profile.name, sessions, len(records) - len(used))


def summarise(code: str, sessions: Sequence[SessionFigures], set_aside: int = 0) -> Progress:
    """``set_aside`` counts the simulated sessions that real ones have displaced."""
    finished = [session for session in sessions if session.assessment]
    assessed = [session for session in finished if _means(session) == _means(finished[-1])]
    comparable = len(assessed) > 1
    if not comparable and len(finished) > 1:
        assessed = [finished[0], finished[-1]]
    rows = [_row(measure, assessed, comparable) for measure in MEASURES]
    # One measure decides. Any of seven would find a change by chance several times as often.
    if change := rows[0].change:
        verdict = IMPROVED if change.high < 0 else SLOWER if change.low > 0 else NO_CHANGE
    else:
        verdict = NOT_COMPARABLE if len(assessed) > 1 else TOO_FEW
    unusable = sum(
        any(trial.kind == ASSESSMENT for trial in session.trials) and not session.assessment
        for session in sessions
    )
    left_out = [
        f"{counted(count, noun)} {why}"
        for count, noun, why in (
            (len(finished) - len(assessed), "assessment", "with another hand or device"),
            (unusable, "assessment", "unfinished or not made from the centre"),
            (set_aside, "simulated session", ""),
        )
        if count
    ]
    return Progress(
        code,
        any(session.record.simulated for session in sessions),
        sessions,
        assessed,
        rows,
        verdict,
        differences(assessed[0], assessed[-1]) if len(assessed) > 1 else [],
        [words.strip() for words in left_out],
    )


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _means(session: SessionFigures) -> tuple[str, str, str]:
    return session.record.hand, session.record.device, main_input(session).partition(":")[0]


def _row(measure: Measure, assessed: Sequence[SessionFigures], comparable: bool) -> Row:
    found = [level_of(measure, session.assessment) for session in assessed]
    levels = {
        session.record.number: level
        for session, level in zip(assessed, found, strict=True)
        if level
    }
    baseline, latest = found[0] if found else None, found[-1] if found[1:] else None
    change = None
    if comparable and baseline and latest:
        change = change_over(list(levels.values()), measure.assumed_sd)
    return Row(measure, levels, baseline, latest, change)
