"""Adding the sessions in a backup to the participant that they belong to, in one transaction."""

import sqlite3
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.core.errors import UserError
from game.core.plurals import plural
from game.store.backup import Unpacked, damaged, open_backup, unpacked
from game.store.database import Database
from game.store.handouts import add_prescriptions
from game.store.lists import HOME, is_at_home
from game.store.profiles import Profile, find_profile, is_forgotten, profile_with
from game.store.tables import copy_row

CLINIC, ELSEWHERE = "clinic", "another computer"
UNKNOWN = "unknown"  # the computer of a session from before they were recorded
_UNREADABLE = "SELECT 1 FROM sessions WHERE NOT (json_valid(plan) AND json_valid(settings))"
NOTHING = "Nothing was added."


class Merged(NamedTuple):
    profile: Profile
    added: int
    known: int

    def __str__(self) -> str:
        added = f"{self.added or 'no'} {plural(self.added, 'session')}"
        known = f" {self.known} {'was' if self.known == 1 else 'were'} already here."
        return f"Added {added} to {self.profile.name}.{known * bool(self.known)}"


def merge(database: Database, path: Path, expected: Profile | None = None) -> Merged:
    """With ``expected``, a file for anyone else is refused."""
    with unpacked(database, open_backup(path)) as backup:
        profile = _owner(database, backup, expected)
        query = "SELECT * FROM sessions WHERE id IN (SELECT session_id FROM trials) ORDER BY number"
        if backup.rows.execute(_UNREADABLE).fetchone():
            raise damaged(path)
        try:
            with database.transaction():
                new = [
                    _merge_session(profile, backup.rows, row) for row in backup.rows.execute(query)
                ]
                add_prescriptions(profile, backup.rows)
                if backup.rows.execute("SELECT list FROM profiles").fetchone()[0] == HOME:
                    profile.update(brought_back=max(backup.made, profile.column("brought_back")))
        except sqlite3.IntegrityError:
            raise damaged(path) from None
    return Merged(profile, sum(new), len(new) - sum(new))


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
        "UPDATE sessions SET ended = :ended, status = :status, rests_offered = :rests_offered "
        "WHERE id = :own AND ended IS NULL AND :ended IS NOT NULL",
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
