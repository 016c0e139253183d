"""What has been prescribed for home, in the order of sending. That order rests on no clock."""

import sqlite3
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from game.store.profiles import Profile

SLACK = timedelta(1)  # by which two right clocks may differ, across time zones
# A clock that has been reset is out by years, and a mistyped one by a year. Nobody waits half as
# long to open a file.
FAR_BEHIND = timedelta(180)
_ROWS = "SELECT issued, title, weekly_sessions, opened FROM prescriptions"


class Prescription(NamedTuple):
    """One programme that was sent home.

    Attributes:
        issued: By the clinic's clock, to the microsecond. It serves as a name on every computer.
        weekly_sessions: The goal. 0 ends home practice.
        opened: The day on which its file was opened, by the home's clock, if that is known.
    """

    issued: str
    title: str
    weekly_sessions: int
    opened: str = ""

    @property
    def day(self) -> date:
        return date.fromisoformat(self.issued[:10])


def prescriptions(profile: Profile) -> list[Prescription]:
    rows = profile.database.rows(f"{_ROWS} WHERE profile_id = ? ORDER BY id", profile.id)
    return [Prescription(*row) for row in rows]


def prescriptions_in(backup: sqlite3.Connection) -> list[Prescription]:
    return [Prescription(*row) for row in backup.execute(f"{_ROWS} ORDER BY id")]


def prescribe(profile: Profile, prescription: Prescription, writing: str = "") -> int:
    """Add it as the latest, and return its row. ``writing`` is a file that is not yet whole."""
    values = {"profile_id": profile.id, **prescription._asdict(), "writing": writing}
    return profile.database.insert("prescriptions", values)


def replace_prescriptions(profile: Profile, in_order: Sequence[Prescription]) -> None:
    with profile.database.transaction() as connection:
        connection.execute("DELETE FROM prescriptions WHERE profile_id = ?", (profile.id,))
        for each in in_order:
            prescribe(profile, each)


def learn_prescriptions(profile: Profile, theirs: Sequence[Prescription]) -> None:
    """Take in when each was opened at home, and any that a restored clinic has lost."""
    ours, place = prescriptions(profile), 0
    for each in theirs:
        if each.opened > (date.today() + SLACK).isoformat():
            each = each._replace(opened="")
        names = [own.issued for own in ours]
        if each.issued in names:
            place = names.index(each.issued)
            ours[place] = ours[place]._replace(opened=ours[place].opened or each.opened)
        else:
            ours.insert(place, each)
        place += 1
    replace_prescriptions(profile, ours)


def days_sent(profile: Profile, today: date) -> dict[Prescription, date]:
    """The day on which each was sent, or a likelier one where the clinic's clock cannot be right.

    It cannot be right if the day is still to come, is after that of a later file, or is far
    behind the day on which the participant was added or the file was opened.
    """
    days, latest, added = {}, today, day_added(profile)
    for each in prescriptions(profile)[::-1]:
        opened = date.fromisoformat(each.opened) if each.opened else latest
        witnesses = [added, opened] if each.opened else [added]
        is_behind = any(each.day + FAR_BEHIND < day <= today for day in witnesses)
        if not (is_behind or each.day > latest + SLACK):
            latest = each.day
        elif added - FAR_BEHIND <= opened or added > today:
            latest = min(latest, opened)
        days[each] = latest
    return dict(reversed(days.items()))


def day_added(profile: Profile) -> date:
    return date.fromisoformat(profile.column("created")[:10])
