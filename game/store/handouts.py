"""The file that goes home: a backup's format, holding only a set-up and what is prescribed."""

import sqlite3
import zipfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.core.errors import UserError
from game.core.saving import Kind
from game.store.lists import is_at_home
from game.store.profiles import Profile
from game.store.tables import copy_row

MARK = "home-practice.txt"
MARK_TEXT = "In Evenmatch, choose Therapy, then Open a file, and choose the file that holds this.\n"


def is_handout(archive: zipfile.ZipFile) -> bool:
    return MARK in archive.namelist()


def handout_kind(profile: Profile) -> Kind:
    def wrote(path: Path) -> bool:
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
            return is_handout(archive) and archive.comment == profile.uid.encode()
        return False

    return Kind(f"a file to send home with {profile.name}", wrote)


def renew(profile: Profile, rows: sqlite3.Connection, path: Path) -> Profile:
    """Take a later handout's set-up and programme. Sessions, and all else, stay."""
    if not is_at_home(profile):
        raise UserError(
            f"{path.name} is for {profile.name}'s own computer, and this one holds their full "
            "record. Nothing has changed. If this is their own computer, back up their "
            "sessions for the clinic, delete them here, and open the file again."
        )
    query = "SELECT issued FROM prescriptions"
    here = [row[0] for row in profile.database.rows(f"{query} WHERE profile_id = ?", profile.id)]
    sent = [row[0] for row in rows.execute(query)]
    if _latest(sent) < _latest(here):
        raise UserError(
            f"{path.name} is older than the programme that {profile.name} already has. "
            "Nothing has changed."
        )
    ((preferences,),) = rows.execute("SELECT preferences FROM profiles")
    with profile.database.transaction() as connection:
        connection.execute(
            "UPDATE profiles SET preferences = json_patch(json_remove(preferences, '$.therapy'), ?)"
            " WHERE id = ?",
            (preferences, profile.id),
        )
        connection.execute("DELETE FROM calibrations WHERE profile_id = ?", (profile.id,))
        for row in rows.execute("SELECT * FROM calibrations"):
            copy_row(connection, "calibrations", row, profile_id=profile.id)
        add_prescriptions(profile, rows)
    return profile


def add_prescriptions(profile: Profile, rows: sqlite3.Connection) -> None:
    """Copy those that the profile lacks."""
    query = "SELECT 1 FROM prescriptions WHERE profile_id = ? AND issued = ?"
    with profile.database.transaction() as connection:
        for row in rows.execute("SELECT * FROM prescriptions"):
            if not profile.database.rows(query, profile.id, row["issued"]):
                copy_row(connection, "prescriptions", row, profile_id=profile.id)


def _latest(moments: list[str]) -> float:
    return max((datetime.fromisoformat(each).timestamp() for each in moments), default=0.0)
