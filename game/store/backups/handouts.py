"""The file that goes home: a backup's format, holding only a set-up and what is prescribed."""

import json
import sqlite3
import zipfile
from contextlib import suppress
from datetime import date
from pathlib import Path

from game.core.errors import UserError
from game.core.files.saving import Kind
from game.store.database import Database
from game.store.lists import CLINIC, HOME, clinic_participants, is_at_home
from game.store.prescriptions import prescriptions, prescriptions_in, replace_prescriptions
from game.store.profiles import Profile
from game.store.tables import copy_row

MARK = "home-practice.txt"
MARK_TEXT = (
    "In Evenmatch, choose Therapy, then Open a file, and choose the file that holds this.\n"
    "It was sent at {}.\n"
)
WANTED = "The file that is wanted comes from the therapist. Its name usually has 'programme' in it."
OWN_SET_UP = "therapy_before_home"  # a preference
IF_A_CLINIC = "If this is a clinic's computer, undo that with: evenmatch restore FILE --clinic"


def is_handout(archive: zipfile.ZipFile) -> bool:
    return MARK in archive.namelist()


def handout_kind(profile: Profile) -> Kind:
    def wrote(path: Path) -> bool:
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
            return is_handout(archive) and archive.comment == profile.uid.encode()
        return False

    return Kind(f"a file to send home with {profile.name}", wrote)


def renew(profile: Profile, rows: sqlite3.Connection, path: Path) -> Profile:
    """Take a later handout's set-up and programme. Sessions, and all else, stay.

    A handout lists every earlier one, so one that is known here and is not the last is older.
    """
    here, sent = prescriptions(profile), prescriptions_in(rows)
    known = [each.issued for each in here]
    if not is_at_home(profile) and (
        sent[-1].issued in known
        or any(each != profile for each in clinic_participants(profile.database))
    ):
        raise UserError(
            f"{path.name} is for {profile.name}'s own computer, and this one holds their full "
            "record. Nothing has changed. If this is their own computer, the next file that is "
            "sent home will make it a home copy."
        )
    if sent[-1].issued in known[:-1]:
        raise UserError(
            f"{path.name} is older than the programme that {profile.name} already has. "
            "Nothing has changed."
        )
    ((preferences,),) = rows.execute("SELECT preferences FROM profiles")
    opened = {each.issued: each.opened for each in here if each.opened}
    names = {each.issued for each in sent}
    with profile.database.transaction() as connection:
        if is_at_home(profile):
            connection.execute("DELETE FROM calibrations WHERE profile_id = ?", (profile.id,))
        else:
            _make_a_home_copy(profile)
        connection.execute(
            "UPDATE profiles SET preferences = json_patch(json_remove(preferences, '$.therapy'), ?)"
            " WHERE id = ?",
            (preferences, profile.id),
        )
        for row in rows.execute("SELECT * FROM calibrations"):
            copy_row(connection, "calibrations", row, profile_id=profile.id)
        replace_prescriptions(
            profile,
            [each for each in here if each.issued not in names]
            + [each._replace(opened=opened.get(each.issued, each.opened)) for each in sent],
        )
    return profile


def note_opening(rows: sqlite3.Connection) -> None:
    """Stamp an unpacked handout's own prescription with today."""
    rows.execute(
        "UPDATE prescriptions SET opened = ? WHERE id = (SELECT max(id) FROM prescriptions)",
        [date.today().isoformat()],
    )


def is_being_written(database: Database) -> bool:
    return bool(database.rows("SELECT 1 FROM prescriptions WHERE writing != ''"))


def settle_handouts(database: Database) -> None:
    """Keep each prescription whose file was written, and drop each whose file was not.

    If the disk has been taken away, it may have gone home, so the prescription stands.
    """
    query = "SELECT id, issued, writing FROM prescriptions WHERE writing != ''"
    for row, issued, name in database.rows(query):
        written = not Path(name).parent.is_dir()
        with suppress(OSError, KeyError, zipfile.BadZipFile), zipfile.ZipFile(name) as archive:
            written = issued.encode() in archive.read(MARK)
        if written:
            database.rows("UPDATE prescriptions SET writing = '' WHERE id = ?", row)
        else:
            database.rows("DELETE FROM prescriptions WHERE id = ?", row)


def put_back_set_up(profile: Profile) -> None:
    """Give a clinic's record the set-up that it had before a handout made it a home copy."""
    preferences = profile.preferences()
    if OWN_SET_UP in preferences:
        preferences["therapy"] = preferences.pop(OWN_SET_UP)
        profile.update(preferences=json.dumps(preferences))


def _make_a_home_copy(profile: Profile) -> None:
    """Make a clinic's record a home copy, keeping its set-up in case that was a mistake.

    This computer never sent the file and has no one else, so a wrong file made it a clinic.
    """
    profile.update(list=HOME)
    profile.prefer(OWN_SET_UP, profile.preferences().get("therapy", {}))
    query = "UPDATE sessions SET place = ? WHERE profile_id = ? AND place = ? AND computer = ?"
    profile.database.rows(query, HOME, profile.id, CLINIC, profile.database.uid)
