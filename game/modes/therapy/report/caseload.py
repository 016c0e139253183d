"""Each participant in one line: what their report says, this week's practice, and flags."""

import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game import __version__
from game.core.errors import UserError
from game.core.plurals import counted
from game.core.work import steps
from game.modes.therapy.home import adherence
from game.modes.therapy.home.prescribing import weekly_goal
from game.modes.therapy.measures import pain
from game.modes.therapy.records.participant import PREFERENCE
from game.modes.therapy.records.sessions import SessionRecord, reported_sessions
from game.store.database import Database
from game.store.identity import digest
from game.store.lists import participants
from game.store.prescriptions import day_added, days_sent
from game.store.profiles import Profile

BACKUP_WITHIN_DAYS, NEWS_WITHIN_DAYS = 7, 14  # judgements
GRAVEST_FIRST = ("Pain", "Worse", "Unreadable", "Check", "Unseen", "Clock", "No news", "Backup")
BY_A_PROGRAM = "A program played these sessions, not a person."
SUMMARIES = 2  # raise it whenever the same records would get another summary
_SOURCE = (
    "SELECT uid, number, player, hand, device, place, mark, new_baseline, started, ended, "
    "(SELECT max(number) FROM trials WHERE session_id = sessions.id) "
    "FROM sessions WHERE profile_id = ? ORDER BY number"
)


class Summary(NamedTuple):
    """What takes every trial to work out, and so is kept until the records change."""

    verdict: str = ""
    headline: str = ""
    cautions: Sequence[str] = ()
    flags: Sequence[tuple[str, str]] = ()


class Case(NamedTuple):
    """One participant's line. ``flags`` gives a sentence for each short name."""

    profile: Profile
    last_session: str
    this_week: str
    verdict: str
    headline: str
    cautions: Sequence[str]
    flags: dict[str, str]

    @property
    def details(self) -> str:
        said = " ".join(self.flags.values())
        return " ".join([said, *(each for each in self.cautions if each not in said)]).strip()


def caseload(database: Database, today: date) -> list[Case]:
    """Every participant's line, with the gravest flags first."""
    cases = []
    for profile in steps(participants(database), "Reading participants"):
        try:
            cases.append(case_of(profile, today))
        except UserError as error:  # one unreadable record must not hide the rest
            cases.append(Case(profile, "", "", "", "", (), {"Unreadable": str(error)}))
    return sorted(
        cases,
        key=lambda case: min(map(GRAVEST_FIRST.index, case.flags), default=len(GRAVEST_FIRST)),
    )


def case_of(profile: Profile, today: date) -> Case:
    records, goal, summary = reported_sessions(profile), weekly_goal(profile), _summary(profile)
    known, added = adherence.known_until(profile, records, today), day_added(profile)
    dated = (each for each in records if adherence.is_possible(each.day, added, today))
    days = {each.number: each.day for each in dated}
    seen_to = profile.column("seen_to")
    unseen = [each for each in records if each.number > seen_to]
    flags = {
        "Pain": pain.pain_words(pain.unresolved(records)),
        **dict(summary.flags),
        "Clock": adherence.clock_words(profile, unseen, today) if unseen or not records else "",
    }
    if goal:
        heard = known or min(days_sent(profile, today).values())
        if (today - heard).days > NEWS_WITHIN_DAYS:
            flags["No news"] = f"Nothing has come back from home since {heard}."
    saved = profile.column("backed_up_to")
    oldest = min((day for number, day in days.items() if number > saved), default=today)
    if (today - oldest).days > BACKUP_WITHIN_DAYS:
        flags["Backup"] = f"A backup is overdue: a session of {oldest} is in none."
    painful = pain.pain_words(pain.reported(records))
    return Case(
        profile,
        str(max(days.values(), default="Not known" if records else "None yet")),
        _week(records, goal, known, today),
        summary.verdict,
        summary.headline,
        [painful, *summary.cautions] if painful else list(summary.cautions),
        {name: flags[name] for name in GRAVEST_FIRST if flags.get(name)},
    )


def _summary(profile: Profile) -> Summary:
    database = profile.database
    affected = profile.preferences().get(PREFERENCE, {}).get("affected")
    sessions = [tuple(row) for row in database.rows(_SOURCE, profile.id)]
    source = digest(__version__, SUMMARIES, affected, profile.column("seen_to"), sessions)
    query = "SELECT summary FROM summaries WHERE profile_id = ? AND source = ?"
    for (kept,) in database.rows(query, profile.id, source):
        return Summary(*json.loads(kept))
    summary = _work_out(profile)
    with suppress(UserError), database.locked():  # a read-only store is only slower
        query = "INSERT OR REPLACE INTO summaries VALUES (?, ?, ?)"
        database.rows(query, profile.id, source, json.dumps(summary))
    return summary


def _work_out(profile: Profile) -> Summary:
    # These bring in scipy, which takes a moment to load.
    from game.modes.therapy.report.cautions import SIMULATED, cautions, warnings
    from game.modes.therapy.report.progress import every_progress

    if not (found := every_progress(profile)):
        return Summary()
    lead, flags = found[-1], dict[str, str]()
    for progress in found[::-1]:
        where = "" if progress is lead else f"{str(progress.series.key).capitalize()}: "
        for flag, words, _ in warnings(progress):
            flags[flag] = f"{flags.get(flag, '')} {where}{words}".strip()
    flags["Unseen"] = lead.unseen_words
    said = [BY_A_PROGRAM if each == SIMULATED else each for each in cautions(lead)]
    return Summary(lead.verdict, lead.marked_headline, said, list(flags.items()))


def _week(records: Sequence[SessionRecord], goal: int, known: date | None, today: date) -> str:
    week = adherence.in_week(records, today)
    if not goal:
        return counted(len(week), "session")
    if known is None or known < adherence.monday_of(today):
        return f"? of {goal} at home"
    return f"{sum(map(adherence.is_finished, adherence.at_home(week)))} of {goal} at home"
