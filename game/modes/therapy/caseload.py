"""Each participant in one line: their last session, this week's practice, verdict and flags."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game.core.errors import UserError
from game.core.plurals import counted
from game.modes.therapy import home_practice, pain
from game.modes.therapy.findings import LOST, SLOWER
from game.modes.therapy.progress import every_progress
from game.modes.therapy.stored_sessions import SessionRecord, reported_sessions
from game.store.database import Database
from game.store.lists import participants
from game.store.profiles import Profile

BACKUP_WITHIN_DAYS = 7
NEWS_WITHIN_DAYS = 14


class Case(NamedTuple):
    """``flags`` gives a sentence for each short name."""

    profile: Profile
    last_session: str
    this_week: str
    verdict: str
    flags: dict[str, str]


def caseload(database: Database, today: date) -> list[Case]:
    """Those with flags come first."""
    cases = []
    for profile in participants(database):
        try:
            cases.append(case_of(profile, today))
        except UserError as error:  # one unreadable record must not hide the rest
            cases.append(Case(profile, "", "", "", {"Unreadable": str(error)}))
    return sorted(cases, key=lambda case: ("Pain" not in case.flags, not case.flags))


def case_of(profile: Profile, today: date) -> Case:
    records, goal = reported_sessions(profile), home_practice.weekly_goal(profile)
    known, flags, verdict = home_practice.known_until(profile, today), {}, ""
    if high := pain.unresolved(records):
        flags["Pain"] = pain.pain_words(high)
    for progress in every_progress(profile):
        verdict = f"{'simulated: ' * progress.simulated}{progress.verdict}".capitalize()
        if progress.verdict in (LOST, SLOWER):
            flags["Worse"] = f"{progress.headline} ({progress.series.means})."
    if (oldest := _not_backed_up(profile, records)) and (today - oldest).days > BACKUP_WITHIN_DAYS:
        flags["Backup"] = f"A backup is overdue: a session of {oldest} is in none."
    if goal:
        heard = known or home_practice.prescriptions(profile)[0].day
        if (today - heard).days > NEWS_WITHIN_DAYS:
            flags["No news"] = f"Nothing has come back from home since {heard}."
    last = str(max((each.day for each in records), default="None yet"))
    return Case(profile, last, _week(records, goal, known, today), verdict, flags)


def _week(records: Sequence[SessionRecord], goal: int, known: date | None, today: date) -> str:
    week = home_practice.in_week(records, today)
    if not goal:
        return counted(len(week), "session")
    if known is None or known < home_practice.monday_of(today):
        return f"? of {goal} at home"
    return f"{sum(map(home_practice.is_finished, home_practice.at_home(week)))} of {goal} at home"


def _not_backed_up(profile: Profile, records: Sequence[SessionRecord]) -> date | None:
    saved = profile.column("backed_up_to")
    return min((each.day for each in records if each.number > saved), default=None)
