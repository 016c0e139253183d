"""Adding the sessions in a backup to the participant that they belong to, in one transaction."""

import sqlite3
from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.core.errors import UserError
from game.core.plurals import counted, plural
from game.store.backups.adding_sessions import add_sessions, sessions_in
from game.store.backups.home_clock import HomeClock
from game.store.backups.unpacking import Unpacked, damaged, open_backup, unpacked
from game.store.database import Database
from game.store.lists import HOME, is_at_home
from game.store.prescriptions import learn_prescriptions, prescriptions, prescriptions_in
from game.store.profiles import Profile, find_profile, is_forgotten, profile_with
from game.store.saved_files import note_opened

NOTHING = "Nothing was added."


class Merged(NamedTuple):
    """What a merge did. ``notices`` are what the therapist should know: a wrong clock, say."""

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
    """Add a backup's sessions to its owner's. With ``expected``, anyone else's is refused."""
    with unpacked(database, open_backup(path)) as backup:
        profile = _owner(database, backup, expected)
        sessions, notices = sessions_in(backup.rows), []
        try:
            with database.transaction():
                new = add_sessions(profile, backup.rows)
                learn_prescriptions(profile, prescriptions_in(backup.rows))
                if backup.is_from_home:
                    notices = _check_dates(profile, backup, new) + _check_programme(profile, backup)
        except sqlite3.IntegrityError:
            raise damaged(path) from None
    note_opened(profile, path)
    return Merged(profile, len(new), len(sessions) - len(new), tuple(notices))


def _check_dates(profile: Profile, backup: Unpacked, new: list[sqlite3.Row]) -> list[str]:
    """Note up to when practice is known, and give a likely day to each that cannot be right."""
    today, notices = date.today(), []
    clock = HomeClock.of(profile, backup.made, today)
    sent = prescriptions_in(backup.rows)
    in_use = sent[-1].issued if sent else ""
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
    """Say so if the home computer had not opened the last programme that was sent to it."""
    sent = [each for each in prescriptions(profile) if each.weekly_sessions]
    known_there = {each.issued for each in prescriptions_in(backup.rows)}
    if not sent or sent[-1].issued in known_there:
        return []
    title = sent[-1].title
    return [f"When this file was saved, the last programme sent ({title}) had not been opened."]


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
