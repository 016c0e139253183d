"""How much of the practice that was prescribed was done, and whether its dates can be believed."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from game.modes.therapy.phrases import sessions
from game.modes.therapy.records.corrections import LEFT_OUT
from game.modes.therapy.records.participant import WEEK_DAYS
from game.modes.therapy.records.sessions import COMPLETED, TIME_LIMIT, SessionRecord
from game.store.lists import HOME, is_at_home
from game.store.prescriptions import FAR_BEHIND, SLACK, day_added, days_sent
from game.store.profiles import Profile

LEAST_ATTEMPTED = 1 / 3  # of its targets. A judgement: someone who overlooks a side still does more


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
        who = "Simulated: " if self.simulated else ""
        short = f", and {self.unfinished} more not finished" if self.unfinished else ""
        if self.last is None and (self.finished or self.unfinished):
            return f"{who}{self.finished} finished{short}, over days that are not known. {now}"
        if self.last is None:
            return f"Prescribed on {self.first}, and nothing has been brought back yet. {now}"
        return (
            f"{who}{self.finished} finished of {self.prescribed} prescribed from {self.first} to "
            f"{self.last}{short}. Nothing later is known. {now}"
        )


def is_finished(record: SessionRecord) -> bool:
    """Whether it ran to its end or its time limit, with someone really playing."""
    if record.status not in (COMPLETED, TIME_LIMIT):
        return False
    shown, attempts, _ = record.tally()
    return attempts >= LEAST_ATTEMPTED * shown


def at_home(records: Sequence[SessionRecord]) -> list[SessionRecord]:
    return [each for each in records if each.place.startswith(HOME) and each.mark != LEFT_OUT]


def in_week(records: Sequence[SessionRecord], today: date) -> list[SessionRecord]:
    """The sessions since Monday."""
    return [each for each in records if monday_of(today) <= each.day <= today]


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def known_until(profile: Profile, records: Sequence[SessionRecord], today: date) -> date | None:
    """The last day for which this computer knows what was done at home."""
    if is_at_home(profile):
        return today
    if not (brought := profile.column("brought_back")):
        return None
    days = [date.fromisoformat(brought), *(each.day for each in at_home(records))]
    added = day_added(profile)
    latest = max((day for day in days if is_possible(day, added, today)), default=None)
    return latest and min(latest, today)


def is_possible(day: date, added: date, today: date) -> bool:
    """Whether a participant who was ``added`` then can have done anything on that day."""
    return min(added, today) - FAR_BEHIND <= day <= today + SLACK


def practice_of(profile: Profile, records: Sequence[SessionRecord], today: date) -> Practice | None:
    """Practice done and prescribed, or ``None`` if none was ever sent."""
    if not (sent := days_sent(profile, today)):
        return None
    played, last = at_home(records), known_until(profile, records, today)
    first = min(*sent.values(), last or today)
    goals = [each.weekly_sessions for each in sent]
    goal_days = 0
    for offset in range((last - first).days + 1 if last else 0):
        sent_by_then = sum(day <= first + timedelta(offset) for day in sent.values())
        goal_days += goals[max(0, sent_by_then - 1)]
    prescribed = round(goal_days / WEEK_DAYS)
    finished = sum(map(is_finished, played))
    simulated = any(each.simulated for each in played)
    return Practice(first, last, prescribed, finished, len(played) - finished, goals[-1], simulated)


def clock_words(profile: Profile, records: Sequence[SessionRecord], today: date) -> str:
    """A sentence for each date that cannot be right. Verdicts rest on no date, so they stand."""
    added, sentences = day_added(profile), []
    if doubted := [each for each, day in days_sent(profile, today).items() if day != each.day]:
        sentences.append(f"A programme is dated {doubted[-1].day}, so its day is estimated.")
    if estimated := [each.number for each in records if each.dated]:
        sentences.append(f"The day of {sessions(estimated)} is estimated.")
    if odd := [each for each in records if not is_possible(each.day, added, today)]:
        which = sessions(each.number for each in odd)
        sentences.append(f"The date of {which} cannot be right ({odd[-1].day}).")
    brought = profile.column("brought_back")
    if brought and not is_possible(date.fromisoformat(brought), added, today):
        sentences.append(f"The last file from home is dated {brought}.")
    return " ".join(["A computer's clock has been wrong.", *sentences]) if sentences else ""
