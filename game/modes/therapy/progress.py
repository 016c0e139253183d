"""Whether reaching has changed: the summary that the report and the launcher both show."""

import math
from typing import Any

from game.core.errors import UserError
from game.modes.therapy import wording
from game.modes.therapy.figures import SessionFigures
from game.modes.therapy.findings import Findings
from game.modes.therapy.series import (
    COUNTED,
    Means,
    all_series,
)
from game.modes.therapy.stored_sessions import all_sessions
from game.modes.therapy.wording import counted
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
        return wording.cautions(self)

    @property
    def omissions(self) -> str:
        return wording.omissions(self)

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
        }


def every_progress(profile: Profile) -> list[Progress]:
    """One for each series, ending with the one that was assessed last."""
    records = all_sessions(profile)
    real = [record for record in records if not record.simulated]
    found = all_series([SessionFigures.of(record) for record in real or records])
    displaced = len(records) - len(real or records)
    return [
        Progress(profile.name, series, [s for s in found if s is not series], displaced)
        for series in found
    ]


def progress_of(profile: Profile, hand: str | None = None, device: str | None = None) -> Progress:
    """Of the series that was assessed last, among those with this hand and device or input."""

    def fits(means: Means) -> bool:
        return hand in (None, means.hand) and device in (None, means.device)

    found = every_progress(profile)
    fitting = [each for each in found if fits(each.series.means)] or [
        each for each in found if fits(each.series.means._replace(device=each.series.means.input))
    ]
    if not fitting:
        known = "; ".join(str(each.series.means) for each in found)
        has = f"of that kind. There are: {known}" if found else "to report on yet"
        raise UserError(f"{profile.name} has no sessions {has}.")
    return fitting[-1]
