"""Copying sessions from a backup's rows into a profile, each of them only once."""

import sqlite3

from game.core.files.numbering import numbered
from game.core.work import steps
from game.store.lists import CLINIC, HOME, IS_A_SESSION
from game.store.profiles import Profile
from game.store.tables import copy_row

ELSEWHERE = "another computer"
UNKNOWN = "unknown"  # the computer of a session from before they were recorded


def sessions_in(rows: sqlite3.Connection) -> list[sqlite3.Row]:
    return rows.execute(f"SELECT * FROM sessions WHERE {IS_A_SESSION} ORDER BY number").fetchall()


def add_sessions(profile: Profile, rows: sqlite3.Connection) -> list[sqlite3.Row]:
    """Add every session of a backup that the profile lacks, or none. Returns the new ones."""
    with profile.database.transaction():
        every = steps(sessions_in(rows), "Adding sessions")
        return [each for each in every if _merge_session(profile, rows, each)]


def _merge_session(profile: Profile, rows: sqlite3.Connection, session: sqlite3.Row) -> bool:
    """Add a session, or the rest of one that was under way last time. Returns whether it is new."""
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
    """Add it under the next number, so that no report already printed names the wrong session."""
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
    """Fill the blanks of a known session. What a therapist has entered here stands."""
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
    """The name of its own that a computer has here, such as ``home`` and then ``home 2``."""
    query = "SELECT DISTINCT computer, place FROM sessions WHERE profile_id = ?"
    places = profile.database.rows(query, profile.id)
    at_home = called_there.startswith(HOME)
    for known, place in places:
        if known == computer and place.startswith(HOME) == at_home:
            return str(place)
    if computer == profile.database.uid and not at_home:
        return CLINIC
    stem, taken = HOME if at_home else ELSEWHERE, {place for _, place in places}
    return next(name for name in numbered(stem, " ") if name not in taken)
