"""Prescribing practice, and the file that takes it home."""

from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from game.core.errors import UserError
from game.core.files import disk, saving
from game.core.files.paths import real
from game.modes.therapy.home.effort import sessions_done
from game.modes.therapy.measures import pain
from game.modes.therapy.records.calibrations import add_calibration
from game.modes.therapy.records.participant import (
    PREFERENCE,
    WEEK_DAYS,
    Participant,
    load_participant,
)
from game.modes.therapy.records.sessions import reported_sessions
from game.modes.therapy.session.plan import Plan
from game.modes.therapy.setup.programme import FIRST_VISIT, STANDARD, TRAINING_ONLY, Programme
from game.modes.therapy.setup.programme_files import load_named
from game.store.backups.handouts import handout_kind
from game.store.backups.packing import pack
from game.store.database import Database
from game.store.lists import CLINIC, HOME, is_at_home
from game.store.prescriptions import Prescription, prescribe, prescriptions, replace_prescriptions
from game.store.profiles import Profile, create_profile
from game.store.saved_files import check_for

# Choices that mean nothing at home, or that name the clinic's files.
STAYING = {"programme", "home_programme", "home_hand", "minutes", "rest_s", "hit_rate"}


def weekly_goal(profile: Profile) -> int:
    sent = prescriptions(profile)
    return sent[-1].weekly_sessions if sent else 0


def at_home_now(profile: Profile) -> str:
    """What was last sent, in words, unless home practice has ended."""
    goal = weekly_goal(profile)
    return f"{prescriptions(profile)[-1].title}, {goal} a week" if goal else ""


def as_for_home(profile: Profile) -> Participant:
    """Their set-up, with the hand that is to practise."""
    person = load_participant(profile)
    return load_participant(profile, hand=person.home_hand or person.usual_hand)


def programme_for_home(profile: Profile) -> Programme:
    """The one that was chosen for home, or else that of their sessions here, or at first Practice.

    Standard is selected without anyone choosing it, so it goes home only once it has been played.
    """
    person = as_for_home(profile)
    if person.home_programme:
        return person.playable(load_named(person.home_programme))
    if person.programme != FIRST_VISIT:
        usual = person.chosen_programme()
        played = (
            each.plan["title"] for each in reported_sessions(profile) if each.tally().attempts
        )
        if person.programme != STANDARD or usual.title in played:
            return usual
    return person.playable(load_named(TRAINING_ONLY))


def check_sending(profile: Profile, path: Path | None = None) -> None:
    """Refuse now whatever :func:`send_home` would."""
    if is_at_home(profile):
        raise UserError(f"This is {profile.name}'s home copy. Programmes are sent from the clinic.")
    person = as_for_home(profile)
    if person.weekly_sessions > WEEK_DAYS * person.most_a_day:
        raise UserError(
            f"{person.weekly_sessions} sessions a week cannot be done at {person.most_a_day} "
            "a day. Lower the goal, or raise the daily limit."
        )
    Plan(person, programme_for_home(profile), person.comfortable_reach(profile)).stored()
    check_for(profile, path, handout_kind(profile))


def send_home(profile: Profile, path: Path) -> Path:
    """Write the handout. It is built from nothing, so no record or note can be in it.

    The prescription is recorded first, so that no file goes home that the clinic knows nothing of.
    """
    check_sending(profile, path)
    person, database, kind = as_for_home(profile), profile.database, handout_kind(profile)
    programme = programme_for_home(profile)
    person = person.model_copy(update={"sent_programme": programme})
    with saving.explaining(path):  # so that a missing folder can only mean a missing disk
        disk.make_folder(real(path).parent)
    row = prescribe(profile, _issued_now(programme.title, person.weekly_sessions), str(real(path)))
    try:
        with closing(Database(None)) as spare:
            pack(profile, path, kind, _home_copy(spare, profile, person), {})
    except BaseException:
        with suppress(UserError):  # the next start drops it
            database.rows("DELETE FROM prescriptions WHERE id = ?", row)
        raise
    database.rows("UPDATE prescriptions SET writing = '' WHERE id = ?", row)
    return path


def end_home_practice(profile: Profile) -> None:
    prescribe(profile, _issued_now("", 0))


def _home_copy(database: Database, profile: Profile, person: Participant) -> Profile:
    copy = create_profile(database, profile.name, list=HOME)
    copy.update(uid=profile.uid)
    stored = profile.preferences().get(PREFERENCE, {})
    decided = person.model_dump(mode="json", include={"hand", "weekly_sessions", "sent_programme"})
    told = {
        "sent_pain": pain.told_to_them(pain.unresolved(reported_sessions(profile), person.hand)),
        "clinic_sessions": sum(each.place == CLINIC for each, _ in sessions_done(profile)),
    }
    copy.prefer(PREFERENCE, {key: stored[key] for key in stored.keys() - STAYING} | decided | told)
    if calibrated := person.calibration(profile):
        reach, left_out = calibrated
        add_calibration(copy, person.hand, person.device, person.mole.grid, reach, left_out or ())
    replace_prescriptions(copy, prescriptions(profile))
    return copy


def _issued_now(title: str, weekly_sessions: int) -> Prescription:
    moment = datetime.now().astimezone().isoformat(timespec="microseconds")
    return Prescription(moment, title, weekly_sessions)
