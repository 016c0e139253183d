"""Whether reaching has changed: the summary that the report and the launcher both show."""

import math
from datetime import date
from functools import cached_property
from typing import Any

from game.core.errors import UserError
from game.modes.therapy import home_practice, pain, wording
from game.modes.therapy.assessment import Assessment
from game.modes.therapy.figures import SessionFigures
from game.modes.therapy.findings import SWITCH_PLAY, Findings
from game.modes.therapy.participant import load_participant
from game.modes.therapy.series import (
    COUNTED,
    FAMILIARISING,
    Means,
    Series,
    all_series,
)
from game.modes.therapy.sides import SideRow, side_rows
from game.modes.therapy.stored_sessions import SessionRecord, all_sessions, reported_sessions
from game.modes.therapy.wording import counted
from game.store.merging import CLINIC
from game.store.profiles import Profile


class Progress(Findings):
    @property
    def headline(self) -> str:
        return wording.headline(self)

    @property
    def finding(self) -> str:
        return wording.finding(self)

    @property
    def cautions(self) -> list[str]:
        return [*filter(None, [pain.pain_words(self.high_pain)]), *wording.cautions(self)]

    @cached_property
    def records(self) -> list[SessionRecord]:
        """Those of every series."""
        found = (each.record for series in (self.series, *self.others) for each in series.sessions)
        return sorted(found, key=lambda record: record.number)

    @cached_property
    def high_pain(self) -> list[SessionRecord]:
        return pain.reported(self.records)

    @cached_property
    def practice(self) -> home_practice.Practice | None:
        return home_practice.practice_of(self.records[0].profile, self.records, date.today())

    @property
    def ends(self) -> dict[str, Assessment]:
        return dict(zip(self.end_names, [*self.shown[:1], *self.shown[1:][-1:]], strict=False))

    @cached_property
    def sides(self) -> list[SideRow]:
        return side_rows(self.ends, self.sessions)

    @property
    def omissions(self) -> str:
        return wording.omissions(self)

    @property
    def dose(self) -> str:
        sessions = self.sessions
        reaches = sum(len(session.attempts) for session in sessions)
        one, many = ("target", "targets") if self.verdict == SWITCH_PLAY else ("reach", "reaches")
        minutes = sum(session.minutes for session in sessions)
        made = f"{reaches:,} {one if reaches == 1 else many}"
        return f"{counted(len(sessions), 'session')}, {made}, {minutes:,.0f} min of play"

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
            **self.series.means._asdict(),
            "sessions": len(self.sessions),
            "assessed": [each.record.number for each in self.assessed],
            "verdict": self.verdict,
            "headline": self.headline,
            "finding": self.finding,
            "cautions": self.cautions,
            "needed": self.needed,
            "lost_directions": self.lost_directions,
            "changed": self.changed,
            "not_counted": [
                {"session": each.assessment.record.number, "why": each.standing}
                for each in self.series.placed
                if each.standing != COUNTED
            ],
            "other_series": [each.means._asdict() for each in self.others],
            "measures": measures,
            "high_pain": [{"session": each.number, "pain": each.pain} for each in self.high_pain],
            "practice": self._practice_json(),
            "sides": {
                row.title: {name: side._asdict() for name, side in row.sides.items()}
                for row in self.sides
            },
        }

    def _practice_json(self) -> dict[str, Any] | None:
        if (done := self.practice) is None:
            return None
        return {**done._asdict(), "first": str(done.first), "last": done.last and str(done.last)}


def every_progress(profile: Profile) -> list[Progress]:
    """One for each series. The last is the affected hand's in the clinic, or else the latest."""
    records, affected = reported_sessions(profile), load_participant(profile).affected

    def precedence(series: Series) -> tuple[bool, ...]:
        assessed = series.having(COUNTED, FAMILIARISING)
        return (series.means.hand == affected, series.means.place == CLINIC) if assessed else ()

    found = sorted(all_series([SessionFigures.of(record) for record in records]), key=precedence)
    displaced = len(all_sessions(profile)) - len(records)
    return [
        Progress(profile.name, series, [s for s in found if s is not series], displaced)
        for series in found
    ]


def progress_of(
    profile: Profile, hand: str | None = None, device: str | None = None, place: str | None = None
) -> Progress:
    """Of the leading series among those with this hand, device or input, and place."""

    def fits(means: Means) -> bool:
        return (
            hand in (None, means.hand)
            and device in (None, means.device)
            and place in (None, means.place)
        )

    found = every_progress(profile)
    fitting = [each for each in found if fits(each.series.means)] or [
        each for each in found if fits(each.series.means._replace(device=each.series.means.input))
    ]
    if not fitting:
        known = "; ".join(str(each.series.means) for each in found)
        has = f"of that kind. There are: {known}" if found else "to report on yet"
        raise UserError(f"{profile.name} has no sessions {has}.")
    return fitting[-1]
