"""Checking the dates in a file from home against what the clinic knows."""

from dataclasses import dataclass
from datetime import date, timedelta

from game.store.prescriptions import FAR_BEHIND, SLACK, day_added, days_sent
from game.store.profiles import Profile


@dataclass(frozen=True)
class HomeClock:
    """Nothing at home can be dated before its programme was sent, or after today.

    Attributes:
        saved: The day on which the file was saved, by the home's clock.
        earliest: For each prescription's ``issued``, the first day on which it can have been used.
        latest: Today, unless this computer's own clock is behind its records.
    """

    saved: date
    earliest: dict[str, date]
    latest: date

    @classmethod
    def of(cls, profile: Profile, saved: date, today: date) -> "HomeClock":
        added, sent = day_added(profile), days_sent(profile, today)
        is_behind = today + SLACK < min([added, *(each.day for each in sent)])
        latest = date.max - SLACK if is_behind else today
        unsure = min(added, today) - FAR_BEHIND
        earliest = {each.issued: day if day == each.day else unsure for each, day in sent.items()}
        return cls(saved, {"": min(earliest.values(), default=unsure), **earliest}, latest)

    def allows(self, day: date, prescription: str = "") -> bool:
        earliest = self.earliest.get(prescription, self.earliest[""])
        return earliest - SLACK <= day <= self.latest + SLACK

    def likely_day(self, day: date, prescription: str, today: date) -> date:
        """For a day that cannot be right: as long before today as it was before the saving."""
        earliest = min(today, self.earliest.get(prescription, self.earliest[""]))
        before = max(timedelta(0), self.saved - day)
        return earliest if before > today - earliest else today - before
