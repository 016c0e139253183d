"""Pain that needs a word: high, rising, or bad enough to stop a session. Each hand has its own."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.modes.therapy.phrases import counted
from game.modes.therapy.records.sessions import SessionRecord, place_of, reported_sessions
from game.store.lists import CLINIC
from game.store.profiles import Profile

HIGH_PAIN = 7  # of 10; where "severe" usually starts on this scale
RISE, RISE_WITHIN = 3, 5  # points, above the lowest of so many ratings before; a judgement
REPORTED_SESSIONS = 10  # a judgement


class Painful(NamedTuple):
    """A flagged session. ``rose_from`` is the lowest recent rating, if its own is well above."""

    record: SessionRecord
    rose_from: int | None

    @property
    def is_high(self) -> bool:
        return (self.record.pain or 0) >= HIGH_PAIN

    def __str__(self) -> str:
        record = self.record
        where = "" if record.place == CLINIC else f", {record.place}"
        when = f"session {record.number} ({record.hand} hand, {record.day}{where})"
        if self.is_high:
            stopped = ", when they said “It hurts”" if record.hurt else ""
            return f"High pain: {record.pain} of 10 after {when}{stopped}"
        if record.hurt:
            rated = "" if record.pain is None else f", and rated it {record.pain} of 10"
            return f"Said “It hurts” in {when}{rated}"
        return f"Rising pain: from {self.rose_from} to {record.pain} of 10 by {when}"


def unresolved(records: Sequence[SessionRecord], hand: str | None = None) -> list[Painful]:
    """Pain in or since each hand's latest session that was rated on this computer."""
    here = place_of(records[0].profile) if records else ""
    rated_here = (each for each in records if each.pain is not None and each.place == here)
    rated = {each.hand: each.number for each in rated_here}
    return [
        each
        for each in _painful(records)
        if each.record.number >= rated.get(each.record.hand, 0) and hand in (None, each.record.hand)
    ]


def unresolved_words(profile: Profile, hand: str | None = None) -> str:
    """A participant's unresolved pain as the therapist is told it, or nothing."""
    return pain_words(unresolved(reported_sessions(profile), hand))


def reported(records: Sequence[SessionRecord]) -> list[Painful]:
    """Pain that is unresolved, and any in the latest sessions."""
    numbers = {each.number for each in records[-REPORTED_SESSIONS:]}
    numbers |= {each.record.number for each in unresolved(records)}
    return [each for each in _painful(records) if each.record.number in numbers]


def pain_words(flagged: Sequence[Painful]) -> str:
    """A sentence for each hand: its gravest session, and how many others there are."""
    sentences = []
    for hand in sorted({each.record.hand for each in flagged}):
        own = [each for each in flagged if each.record.hand == hand]
        also = f", and pain in {counted(len(own) - 1, 'other session')}" if own[1:] else ""
        sentences.append(f"{_gravest(own)}{also}.")
    return " ".join(sentences)


def told_to_them(flagged: Sequence[Painful]) -> str:
    """One hand's gravest pain as the participant is told it, or nothing."""
    if not flagged:
        return ""
    worst = _gravest(flagged)
    if worst.is_high:
        return f"You rated your pain {worst.record.pain} of 10."
    if worst.record.hurt:
        return "You stopped a session because it hurt."
    return f"Your pain has risen from {worst.rose_from} to {worst.record.pain} of 10."


def _gravest(flagged: Sequence[Painful]) -> Painful:
    """The highest of any high ratings, or else one that was stopped; and of equals, the latest."""

    def gravity(each: Painful) -> tuple[bool, bool, int]:
        return each.is_high, each.is_high or bool(each.record.hurt), each.record.pain or 0

    return max(flagged[::-1], key=gravity)


def _painful(records: Sequence[SessionRecord]) -> Iterator[Painful]:
    ratings: dict[str, list[int]] = {}
    for record in records:
        before, rose_from = ratings.setdefault(record.hand, []), None
        if record.pain is not None:
            lowest = min(before[-RISE_WITHIN:], default=record.pain)
            rose_from = lowest if record.pain >= lowest + RISE else None
            before.append(record.pain)
        found = Painful(record, rose_from)
        if found.is_high or record.hurt or rose_from is not None:
            yield found
