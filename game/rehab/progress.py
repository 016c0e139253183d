"""Whether reaching has changed: the summary that the report and the launcher both show."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from game.core.errors import UserError
from game.rehab import wording
from game.rehab.assessment import Assessment, direction
from game.rehab.change import MEASURES, Row, row_of
from game.rehab.conditions import differences
from game.rehab.figures import SessionFigures
from game.rehab.series import (
    COUNTED,
    FAMILIARISING,
    OTHER_SET_UP,
    Means,
    Series,
    all_series,
    case_of,
)
from game.rehab.verdict import FEWEST_FOR_TARGETS, FEWEST_FOR_TIME, Judgement, judge
from game.rehab.wording import IMPROVED, LOST, NO_CHANGE, NOT_COMPARABLE, SLOWER, TOO_FEW, counted
from game.store.profiles import Profile
from game.store.sessions import LEFT_OUT, all_sessions


@dataclass(frozen=True)
class Progress:
    """One series' progress.

    Attributes:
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
        if found := self.judgement:
            if found.lost:
                return LOST
            if found.improved:
                return IMPROVED
            if found.slower:
                return SLOWER
        if not self.needed:
            return NO_CHANGE
        return NOT_COMPARABLE if self.series.having(OTHER_SET_UP) else TOO_FEW

    @property
    def lost_directions(self) -> list[str]:
        return _lost(self.judgement, self.assessed[-1]) if self.judgement else []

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


def _judge(series: Sequence[Assessment]) -> Judgement:
    strays = np.array([each.stray_presses / len(each.trials) for each in series])
    tries = min(each.planned for each in series)
    return judge(case_of(series, worst=False), case_of(series, worst=True), strays, tries)


def _lost(found: Judgement, latest: Assessment) -> list[str]:
    pairs = zip(latest.targets, found.lost_directions, strict=True)
    return [direction(target, latest.centre) for target, lost in pairs if lost]
