"""Adding the sessions in a backup to the participant that they belong to, in one transaction."""

import sqlite3
from datetime import date
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.core.errors import UserError
from game.core.plurals import counted, plural
from game.core.work import steps
from game.store.backup import Unpacked, damaged, open_backup, unpacked
from game.store.database import Database
from game.store.home_clock import HomeClock
from game.store.lists import CLINIC, HOME, IS_A_SESSION, is_at_home
from game.store.prescriptions import learn_prescriptions, prescriptions, prescriptions_in
from game.store.profiles import Profile, find_profile, is_forgotten, profile_with
from game.store.tables import copy_row

ELSEWHERE = "another computer"
UNKNOWN = "unknown"  # the computer of a session from before they were recorded
NOTHING = "Nothing was added."


class Merged(NamedTuple):
    """``notices`` are what the therapist should know of the file: a wrong clock, say."""

    profile: Profile
    added: int
    known: int
    notices: tuple[str, ...] = ()

    def __str__(self) -> str:
        sentences = [
            f"Added {self.added or 'no'} {plural(self.added, 'session')} to {self.profile.name}."
        ]
        if self.known:
            sentences.append(f"{self.known} {'was' if self.known == 1 else 'were'} already here.")
        return " ".join((*sentences, *self.notices))


def merge(database: Database, path: Path, expected: Profile | None = None) -> Merged:
    """With ``expected``, a file for anyone else is refused."""
    with unpacked(database, open_backup(path)) as backup:
        profile = _owner(database, backup, expected)
        query = f"SELECT * FROM sessions WHERE {IS_A_SESSION} ORDER BY number"
        sessions, notices = backup.rows.execute(query).fetchall(), []
        try:
            with database.transaction():
                new = [
                    row
                    for row in steps(sessions, "Adding sessions")
                    if _merge_session(profile, backup.rows, row)
                ]
                learn_prescriptions(profile, prescriptions_in(backup.rows))
                if backup.is_from_home:
                    notices = _check_dates(profile, backup, new) + _check_programme(profile, backup)
        except sqlite3.IntegrityError:
            raise damaged(path) from None
    return Merged(profile, len(new), len(sessions) - len(new), tuple(notices))


def _check_dates(profile: Profile, backup: Unpacked, new: list[sqlite3.Row]) -> list[str]:
    """Note up to when practice is known, and give a likely day to each that cannot be right."""
    today, notices = date.today(), []
    clock = HomeClock.of(profile, backup.made, today)
    in_use = "".join(each.issued for each in prescriptions_in(backup.rows)[-1:])
    before = profile.column("brought_back")
    known = [date.fromisoformat(before)] if before else []
    if clock.allows(backup.made, in_use):
        known.append(backup.made)
    else:
        notices.append(
            f"The home computer's clock looks wrong: it says {backup.made}, and this one says "
            f"{today}. Please have it set."
        )
        if new:  # otherwise it may be an old file, brought back again
            known.append(today)
    if believed := [day for day in known if clock.allows(day)]:
        profile.update(brought_back=max(believed).isoformat())
    if clock.latest != today:
        notices.append(f"This computer's clock says {today}, which is before its own records.")
    estimated = 0
    for session in (each for each in new if each["place"].startswith(HOME)):
        day = date.fromisoformat(session["started"][:10])
        if not clock.allows(day, session["prescription"]):
            likely = clock.likely_day(day, session["prescription"], today).isoformat()
            query = "UPDATE sessions SET dated = ? WHERE profile_id = ? AND uid = ?"
            profile.database.rows(query, likely, profile.id, session["uid"])
            estimated += 1
    if estimated:
        notices.append(
            f"A wrong clock dated {counted(estimated, 'session')}, so "
            f"{'its day is' if estimated == 1 else 'their days are'} estimated."
        )
    return notices


def _check_programme(profile: Profile, backup: Unpacked) -> list[str]:
    sent = [each for each in prescriptions(profile) if each.weekly_sessions][-1:]
    known_there = {each.issued for each in prescriptions_in(backup.rows)}
    return [
        f"When this file was saved, the last programme sent ({each.title}) had not been opened."
        for each in sent
        if each.issued not in known_there
    ]


def _owner(database: Database, backup: Unpacked, expected: Profile | None) -> Profile:
    file, name = backup.path.name, backup.name
    profile = profile_with(database, "uid", backup.uid)
    if backup.is_handout:
        raise UserError(f"{file} is the file that was sent home with {name}. It holds no sessions.")
    if profile and is_at_home(profile):
        raise UserError(f"This is {name}'s home copy. Bring {file} back at the clinic. {NOTHING}")
    if profile and expected in (None, profile):
        return profile
    if not profile and find_profile(database, name):
        whose = f"another {name}, not the one on this computer"
    elif expected:
        whose = f"{name}, not {expected.name}"
    elif is_forgotten(database, backup.uid):
        whose = f"{name}, who was deleted here"
    else:
        whose = f"{name}, who is not a participant here"
    raise UserError(f"{file} belongs to {whose}. {NOTHING}")


def _merge_session(profile: Profile, rows: sqlite3.Connection, session: sqlite3.Row) -> bool:
    """Whether it is new. One that was still under way last time gains the rest of its trials."""
    database = profile.database
    query = "SELECT id FROM sessions WHERE profile_id = ? AND uid = ?"
    with database.transaction() as connection:
        if known := database.rows(query, profile.id, session["uid"]):
            own = known[0][0]
            _complete(connection, own, session)
        else:
            own = _add_session(profile, rows, session)
        query = "SELECT coalesce(max(number), 0) FROM trials WHERE session_id = ?"
        ((last,),) = database.rows(query, own)
        query = "SELECT * FROM trials WHERE session_id = ? AND number > ? ORDER BY number"
        for trial in rows.execute(query, (session["id"], last)):
            copied = copy_row(connection, "trials", trial, session_id=own)
            paths = rows.execute("SELECT * FROM paths WHERE trial_id = ?", [trial["id"]]).fetchone()
            if paths is None:
                raise sqlite3.IntegrityError("a trial has no path")
            copy_row(connection, "paths", paths, trial_id=copied)
    return not known


def _add_session(profile: Profile, rows: sqlite3.Connection, session: sqlite3.Row) -> int:
    """It takes the next number, so that no report already printed names the wrong session."""
    query = "SELECT coalesce(max(number), 0) + 1 FROM sessions WHERE profile_id = ?"
    ((number,),) = profile.database.rows(query, profile.id)
    computer = session["computer"] or UNKNOWN
    where = {"computer": computer, "place": _place(profile, computer, session["place"])}
    with profile.database.transaction() as connection:
        own = copy_row(
            connection, "sessions", session, profile_id=profile.id, number=number, **where
        )
        for row in rows.execute("SELECT * FROM corrections WHERE session_id = ?", [session["id"]]):
            copy_row(connection, "corrections", row, session_id=own)
    return own


def _complete(connection: sqlite3.Connection, own: int, session: sqlite3.Row) -> None:
    """Only blanks are filled: what a therapist has entered here stands."""
    connection.execute(
        "UPDATE sessions SET ended = :ended, status = :status, rests_offered = :rests_offered, "
        "hurt = :hurt WHERE id = :own AND ended IS NULL AND :ended IS NOT NULL",
        {**session, "own": own},
    )
    connection.execute(
        "UPDATE sessions SET effort = coalesce(effort, :effort), pain = coalesce(pain, :pain) "
        "WHERE id = :own AND place != :clinic",
        {**session, "own": own, "clinic": CLINIC},
    )


def _place(profile: Profile, computer: str, called_there: str) -> str:
    """Each computer has a name of its own, such as ``home`` and then ``home 2``."""
    query = "SELECT DISTINCT computer, place FROM sessions WHERE profile_id = ?"
    places = profile.database.rows(query, profile.id)
    at_home = called_there.startswith(HOME)
    for known, place in places:
        if known == computer and place.startswith(HOME) == at_home:
            return str(place)
    if computer == profile.database.uid and not at_home:
        return CLINIC
    stem, taken = HOME if at_home else ELSEWHERE, {place for _, place in places}
    names = (stem + f" {number}" * (number > 1) for number in count(1))
    return next(name for name in names if name not in taken)
