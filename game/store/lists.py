"""The arcade's players and therapy's participants. One with both kinds of record is in both."""

from game.store.database import Database
from game.store.profiles import Profile, all_profiles

THERAPY, HOME = "therapy", "home"
CLINIC = "clinic"  # the place of a session that was not played at ``HOME``
# A row of sessions is one if it showed a target, or was stopped for pain before it could.
IS_A_SESSION = "(hurt OR EXISTS (SELECT 1 FROM trials WHERE session_id = sessions.id))"
LATEST_SESSION = f"SELECT coalesce(max(number), 0) FROM sessions WHERE {IS_A_SESSION}"
_PLAYED = "id IN (SELECT profile_id FROM rounds UNION SELECT profile_id FROM participants)"
_TREATED = (
    f"list IN ('{THERAPY}', '{HOME}') "
    "OR id IN (SELECT profile_id FROM sessions UNION SELECT profile_id FROM calibrations)"
)


def players(database: Database) -> list[Profile]:
    return all_profiles(database, f"NOT ({_TREATED}) OR {_PLAYED}")


def participants(database: Database) -> list[Profile]:
    """Therapy's list. It includes anyone from before there were two lists who has no records."""
    return all_profiles(database, f"{_TREATED} OR (list = '' AND NOT {_PLAYED})")


def is_participant(profile: Profile) -> bool:
    return profile in all_profiles(profile.database, _TREATED)


def is_at_home(profile: Profile) -> bool:
    """Whether this is the copy that was sent home."""
    return bool(profile.column("list") == HOME)


def home_copies(database: Database) -> list[Profile]:
    return all_profiles(database, f"list = '{HOME}'")


def clinic_participants(database: Database) -> list[Profile]:
    """Those who have had a session or a programme here, and have not only been added."""
    seen = "id IN (SELECT profile_id FROM sessions UNION SELECT profile_id FROM prescriptions)"
    return all_profiles(database, f"{seen} AND list != '{HOME}'")


def is_a_home_computer(database: Database) -> bool:
    """Whether home copies are all that therapy has here."""
    others = all_profiles(database, f"({_TREATED}) AND list != '{HOME}'")
    return bool(home_copies(database)) and not others


def latest_session(profile: Profile) -> int:
    """The number of their latest session, or 0 if there is none."""
    return int(profile.database.rows(f"{LATEST_SESSION} AND profile_id = ?", profile.id)[0][0])


def enrol(profile: Profile) -> None:
    if profile.column("list") not in (THERAPY, HOME):
        profile.update(list=THERAPY)


def last_treated(database: Database) -> Profile | None:
    """Whom Therapy opens with: the last one chosen there, or else a home copy."""
    chosen = all_profiles(database, "last_treated") or home_copies(database)
    return next(iter(chosen), None)


def remember_treated(profile: Profile) -> None:
    with profile.database.transaction() as connection:
        connection.execute("UPDATE profiles SET last_treated = (id = ?)", (profile.id,))
