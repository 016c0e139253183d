"""Prescribing practice, the file that takes it home, and how much of it was done."""

from collections.abc import Sequence
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from game.core.errors import UserError
from game.modes.therapy.participant import PREFERENCE, Participant, load_participant
from game.modes.therapy.plan import Plan
from game.modes.therapy.programme import Programme
from game.modes.therapy.stored_calibrations import add_calibration
from game.modes.therapy.stored_sessions import (
    COMPLETED,
    LEFT_OUT,
    TIME_LIMIT,
    SessionRecord,
)
from game.store.backup import pack
from game.store.database import Database
from game.store.handouts import handout_kind
from game.store.lists import HOME, is_at_home
from game.store.profiles import Profile, create_profile
from game.store.tables import insert

WEEK_DAYS = 7
# Choices that mean nothing at home, or that name the clinic's files.
STAYING = {"programme", "home_programme", "minutes", "rest_s", "hit_rate"}


class Prescription(NamedTuple):
    issued: str
    title: str
    weekly_sessions: int

    @property
    def day(self) -> date:
        return date.fromisoformat(self.issued[:10])


class Practice(NamedTuple):
    """Home sessions from ``first`` to ``last``, the latest day of which anything is known."""

    first: date
    last: date | None
    prescribed: int
    finished: int
    unfinished: int
    goal: int
    simulated: bool

    def __str__(self) -> str:
        now = f"The goal is {self.goal} a week." if self.goal else "It has ended."
        if self.last is None:
            return f"Prescribed on {self.first}, and nothing has been brought back yet. {now}"
        short = f", and {self.unfinished} more stopped early" * bool(self.unfinished)
        return (
            f"{'Simulated: ' * self.simulated}"
            f"{self.finished} finished of {self.prescribed} prescribed from {self.first} to "
            f"{self.last}{short}. Nothing later is known. {now}"
        )


def prescriptions(profile: Profile) -> list[Prescription]:
    query = "SELECT issued, title, weekly_sessions FROM prescriptions WHERE profile_id = ?"
    found = [Prescription(*row) for row in profile.database.rows(query, profile.id)]
    return sorted(found, key=lambda each: datetime.fromisoformat(each.issued))


def weekly_goal(profile: Profile) -> int:
    return next((each.weekly_sessions for each in prescriptions(profile)[::-1]), 0)


def at_home_now(profile: Profile) -> str:
    """What was last sent, in words."""
    sent = [each for each in prescriptions(profile)[-1:] if each.weekly_sessions]
    return "".join(f"{each.title}, {each.weekly_sessions} a week" for each in sent)


def send_home(
    profile: Profile, path: Path, programme: Programme | None = None, weekly: int | None = None
) -> Path:
    """Write the handout. It is built from nothing, so no record or note can be in it."""
    if is_at_home(profile):
        raise UserError(f"This is {profile.name}'s home copy. Programmes are sent from the clinic.")
    person = load_participant(profile)
    programme = person.playable(programme) if programme else person.programme_for_home()
    Plan(person, programme, person.comfortable_reach(profile)).stored()  # it must be playable
    prescription = _issued_now(programme.title, weekly or person.weekly_sessions)
    with closing(Database(None)) as spare:
        copy = create_profile(spare, profile.name, list=HOME)
        copy.update(uid=profile.uid)
        _set_up(copy, profile, person.model_copy(update={"sent_programme": programme}))
        _prescribe(copy, prescription)
        pack(profile, path, handout_kind(profile), copy, {})
    _prescribe(profile, prescription)
    return path


def end_home_practice(profile: Profile) -> None:
    _prescribe(profile, _issued_now("", 0))


def is_finished(record: SessionRecord) -> bool:
    return record.status in (COMPLETED, TIME_LIMIT)


def at_home(records: Sequence[SessionRecord]) -> list[SessionRecord]:
    return [each for each in records if each.place.startswith(HOME) and each.mark != LEFT_OUT]


def in_week(records: Sequence[SessionRecord], today: date) -> list[SessionRecord]:
    """Those since Monday."""
    return [each for each in records if monday_of(today) <= each.day <= today]


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def known_until(profile: Profile, today: date) -> date | None:
    """The last day for which this computer knows what was done at home."""
    if is_at_home(profile):
        return today
    brought = profile.column("brought_back")  # by the home computer's clock, which may be wrong
    return min(today, date.fromisoformat(brought)) if brought else None


def practice_of(profile: Profile, records: Sequence[SessionRecord], today: date) -> Practice | None:
    if not (given := prescriptions(profile)):
        return None
    first, last = given[0].day, known_until(profile, today)
    days = (first + timedelta(n) for n in range((last - first).days + 1 if last else 0))
    goals = ([each.weekly_sessions for each in given if each.day <= day][-1] for day in days)
    played = at_home(records)
    finished = sum(map(is_finished, played))
    prescribed = round(sum(goals) / WEEK_DAYS)
    return Practice(
        first,
        last,
        prescribed,
        finished,
        len(played) - finished,
        given[-1].weekly_sessions,
        any(each.simulated for each in played),
    )


def _set_up(copy: Profile, profile: Profile, person: Participant) -> None:
    copy.prefer(PREFERENCE, person.model_dump(mode="json", exclude=STAYING, exclude_none=True))
    if calibrated := person.calibration(profile):
        reach, left_out = calibrated
        add_calibration(copy, person.hand, person.device, person.mole.grid, reach, left_out or ())


def _issued_now(title: str, weekly_sessions: int) -> Prescription:
    moment = datetime.now().astimezone().isoformat(timespec="microseconds")
    return Prescription(moment, title, weekly_sessions)


def _prescribe(profile: Profile, prescription: Prescription) -> None:
    with profile.database.transaction() as connection:
        insert(connection, "prescriptions", {"profile_id": profile.id, **prescription._asdict()})
