"""What a participant has put in: turning up, and reaches made. It says nothing of recovery."""

from datetime import date
from typing import NamedTuple

from game.modes.therapy.records.corrections import LEFT_OUT
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.records.sessions import SessionRecord, Tally, all_sessions
from game.store.lists import CLINIC, is_at_home
from game.store.profiles import Profile


class Effort(NamedTuple):
    """What the garden shows.

    Attributes:
        sessions: How many had any attempt, however they ended, or were stopped by pain.
        today: Today's attempts.
        best: The most attempts in one session; and ``is_new_best``, whether the latest set that.
    """

    sessions: int
    today: int
    minutes_today: float
    best: int
    is_new_best: bool


def sessions_done(profile: Profile) -> list[tuple[SessionRecord, Tally]]:
    own = [each for each in all_sessions(profile) if not each.simulated and each.mark != LEFT_OUT]
    tallied = [(each, each.tally()) for each in own]
    return [(each, tally) for each, tally in tallied if tally.attempts or each.hurt]


def effort_of(profile: Profile, today: date) -> Effort:
    done = sessions_done(profile)
    count = len(done)
    if is_at_home(profile):  # the clinic's count stands in for any of its sessions that are here
        count = sum(each.place != CLINIC for each, _ in done)
        count += load_participant(profile).clinic_sessions
    todays = [tally for each, tally in done if each.day == today]
    *earlier, latest = [tally.attempts for _, tally in done] or [0]
    return Effort(
        count,
        sum(tally.attempts for tally in todays),
        sum(tally.minutes for tally in todays),
        max([*earlier, latest]),
        bool(earlier) and latest > max(earlier),
    )
