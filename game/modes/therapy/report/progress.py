"""A participant's progress: all that the report's page, its JSON and the window say."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from game.core.errors import UserError
from game.modes.therapy.home import adherence
from game.modes.therapy.measures import pain
from game.modes.therapy.measures.assessment import Assessment
from game.modes.therapy.measures.assessment_measures import MEASURES
from game.modes.therapy.measures.series import COUNTED, EARLY, Series, SeriesKey, all_series
from game.modes.therapy.measures.session_measures import measure_each
from game.modes.therapy.measures.sides import SideRow, side_rows
from game.modes.therapy.phrases import SIMULATED_MARK, counted
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.records.sessions import SessionRecord, all_sessions, reported_sessions
from game.modes.therapy.report import cautions, wording
from game.modes.therapy.report.cautions import Warned
from game.modes.therapy.report.table import Row, row_of
from game.modes.therapy.verdict.findings import SWITCH_PLAY, Findings
from game.modes.therapy.verdict.rule import FIRM, MAYBE
from game.store.lists import CLINIC
from game.store.profiles import Profile

MOST_UNSEEN = 3  # warnings that are spelt out


@dataclass(frozen=True)
class Progress(Findings):
    """The findings of one series in words, with what the rest of the participant's records add.

    Attributes:
        others: Their other series.
        displaced: Simulated sessions that are not shown, because there are real ones.
    """

    others: Sequence[Series]
    displaced: int

    @cached_property
    def other_hand(self) -> Assessment | None:
        """The other hand's latest assessment of the same task, on the same device and computer."""
        own = self.series.key
        for series in self.others:
            assessed = series.having(COUNTED) or series.having(EARLY)
            is_alike = series.key._replace(hand=own.hand) == own
            if is_alike and assessed and self.is_like_the_latest(assessed[-1]):
                return assessed[-1]
        return None

    @property
    def end_names(self) -> tuple[str, str]:
        return ("Baseline", "Latest") if self.assessed else ("First try", "Second try")

    @cached_property
    def rows(self) -> list[Row]:
        return [row_of(measure, self.shown, bool(self.assessed)) for measure in MEASURES]

    @property
    def marked_headline(self) -> str:
        """The headline, for where nothing else says that the participant is simulated."""
        return SIMULATED_MARK + self.headline if self.simulated else self.headline

    @property
    def headline(self) -> str:
        return wording.headline(self)

    @property
    def finding(self) -> str:
        return wording.finding(self)

    @property
    def cautions(self) -> list[str]:
        """Every caution. What needs acting on comes first, whichever series it is about."""
        first = (pain.pain_words(self.painful), *self._warnings_elsewhere(), self.unseen_words)
        clock = adherence.clock_words(self.profile, self.records, date.today())
        return list(filter(None, (*first, *cautions.cautions(self), clock)))

    def earlier_warnings(self) -> list[tuple[Warned, str]]:
        """Past warnings that are not marked as seen, each with its series' name if another's."""
        seen_to = self.profile.column("seen_to")
        return [(each, where) for each, where in self._earlier_warnings if each.session > seen_to]

    @cached_property
    def _earlier_warnings(self) -> list[tuple[Warned, str]]:
        seen_to = self.profile.column("seen_to")
        found = [
            (each, "" if progress is self else f", {progress.series.key}")
            for progress in (self, *self._others)
            for each in cautions.unseen_warnings(progress, seen_to)
        ]
        return sorted(found, key=lambda pair: pair[0].gravity, reverse=True)

    @property
    def unseen_words(self) -> str:
        found = self.earlier_warnings()
        said = [f"After session {each.session}{where}: {each.words}" for each, where in found]
        if said[MOST_UNSEEN:]:
            said[MOST_UNSEEN:] = [f"And {len(said) - MOST_UNSEEN} more."]
        return " ".join(["Not yet marked as seen.", *said]) if said else ""

    @property
    def awaits_seeing(self) -> bool:
        """Whether there is a warning, past or present, that is newer than the last one seen."""
        seen_to = self.profile.column("seen_to")
        present = (each for found in (self, *self._others) for each in cautions.warnings(found))
        unseen = [each for each in self.records if each.number > seen_to]
        return bool(
            self.unseen_words
            or any(each.session > seen_to for each in present)
            or (unseen and adherence.clock_words(self.profile, unseen, date.today()))
        )

    def mark_seen(self) -> None:
        """Mark the warnings of these sessions as seen. A later session's are new."""
        self.profile.update(seen_to=self.records[-1].number)

    @property
    def profile(self) -> Profile:
        return self.series.sessions[0].record.profile

    @cached_property
    def _others(self) -> list[Findings]:
        return [Findings(series) for series in self.others]

    def _warnings_elsewhere(self) -> list[str]:
        return [
            f"{str(other.series.key).capitalize()}: {each.words}"
            for other in self._others
            for each in cautions.warnings(other)[:1]
        ]

    @cached_property
    def records(self) -> list[SessionRecord]:
        """The sessions of every series, by number."""
        found = (each.record for series in (self.series, *self.others) for each in series.sessions)
        return sorted(found, key=lambda record: record.number)

    @cached_property
    def painful(self) -> list[pain.Painful]:
        return pain.reported(self.records)

    @cached_property
    def practice(self) -> adherence.Practice | None:
        return adherence.practice_of(self.profile, self.records, date.today())

    @property
    def ends(self) -> dict[str, Assessment]:
        """The first and the last of the assessments that are shown, by their names."""
        ends = [self.shown[0], self.shown[-1]] if len(self.shown) > 1 else self.shown
        return dict(zip(self.end_names, ends, strict=False))

    @cached_property
    def sides(self) -> list[SideRow]:
        return side_rows(self.ends, self.sessions)

    @property
    def omissions(self) -> str:
        return cautions.omissions(self.series, self.others, self.displaced)

    @property
    def dose(self) -> str:
        sessions = self.sessions
        reaches = sum(len(session.attempts) for session in sessions)
        made = counted(reaches, "target" if self.verdict == SWITCH_PLAY else "reach")
        minutes = sum(session.minutes for session in sessions)
        return f"{counted(len(sessions), 'session')}, {made}, {minutes:,.0f} min of play"

    def as_json(self) -> dict[str, Any]:
        """What ``report --json`` prints. Outside scripts rely on its keys."""
        return {
            "participant": self.profile.name,
            "simulated": self.simulated,
            **self.series.key._asdict(),
            "sessions": len(self.sessions),
            "assessed": [each.record.number for each in self.assessed],
            "verdict": self.verdict,
            "headline": self.headline,
            "finding": self.finding,
            "cautions": self.cautions,
            "needed": self.needed,
            "answers": {
                key: dict(zip(("against_the_start", "lately"), map(str.lower, words), strict=True))
                for key, words in wording.answers(self).items()
            },
            "lost_directions": self.lost_directions(MAYBE, FIRM),
            "changed": self.changed,
            "not_counted": [
                {"session": each.assessment.record.number, "why": each.standing}
                for each in self.series.placed
                if each.standing != COUNTED
            ],
            "other_series": [each.key._asdict() for each in self.others],
            "measures": {row.measure.key: _row_json(row) for row in self.rows},
            "high_pain": [_pain_json(each) for each in self.painful if each.is_high],
            "other_pain": [_pain_json(each) for each in self.painful if not each.is_high],
            "practice": _practice_json(self.practice) if self.practice else None,
            "sides": {
                row.title: {name: side._asdict() for name, side in row.sides.items()}
                for row in self.sides
            },
        }


def _row_json(row: Row) -> dict[str, float | None]:
    measure = row.measure
    change: dict[str, float | None] = dict.fromkeys(("change", "low", "high"))
    if row.change:
        shown = math.expm1 if measure.ratio else float
        change = dict(zip(change, map(shown, row.change), strict=True))
    return {
        "baseline": measure.shown(row.baseline.mean) if row.baseline else None,
        "latest": measure.shown(row.latest.mean) if row.latest else None,
        **change,
    }


def _pain_json(painful: pain.Painful) -> dict[str, Any]:
    record = painful.record
    said = {"hand": record.hand, "hurt": bool(record.hurt), "rose_from": painful.rose_from}
    return {"session": record.number, "pain": record.pain, **said}


def _practice_json(done: adherence.Practice) -> dict[str, Any]:
    return {**done._asdict(), "first": str(done.first), "last": done.last and str(done.last)}


def every_progress(profile: Profile) -> list[Progress]:
    """Each series' progress. Last is the affected hand's in the clinic, or else the latest."""
    records, affected = reported_sessions(profile), load_participant(profile).affected

    def precedence(series: Series) -> tuple[bool, ...]:
        assessed = series.having(COUNTED, EARLY)
        return (series.key.hand == affected, series.key.place == CLINIC) if assessed else ()

    found = sorted(all_series(measure_each(records)), key=precedence)
    displaced = len(all_sessions(profile)) - len(records)
    return [
        Progress(series, [each for each in found if each is not series], displaced)
        for series in found
    ]


def progress_of(
    profile: Profile, hand: str | None = None, device: str | None = None, place: str | None = None
) -> Progress:
    """The progress of the leading series among those of this hand, device or input, and place."""

    def fits(key: SeriesKey, used: str) -> bool:
        return hand in (None, key.hand) and device in (None, used) and place in (None, key.place)

    found = every_progress(profile)
    fitting = [each for each in found if fits(each.series.key, each.series.key.device)]
    fitting = fitting or [each for each in found if fits(each.series.key, each.series.key.input)]
    if not fitting:
        known = "; ".join(str(each.series.key) for each in found)
        has = f"of that kind. There are: {known}" if found else "to report on yet"
        raise UserError(f"{profile.name} has no sessions {has}.")
    return fitting[-1]
