"""High ratings of pain, which are flagged whichever hand, device or place they came from."""

from collections.abc import Sequence

from game.core.plurals import counted
from game.modes.therapy.stored_sessions import SessionRecord, place_of
from game.store.merging import CLINIC

HIGH_PAIN = 7  # of 10
REPORTED_SESSIONS = 10


def unresolved(records: Sequence[SessionRecord]) -> list[SessionRecord]:
    """High ratings since, and including, the latest session that was rated on this computer."""
    here = place_of(records[0].profile) if records else ""
    rated = [record for record in records if record.pain is not None]
    latest = max((index for index, each in enumerate(rated) if each.place == here), default=0)
    return _high(rated[latest:])


def reported(records: Sequence[SessionRecord]) -> list[SessionRecord]:
    """Those, and any in the latest sessions."""
    flagged = {
        each.number: each for each in unresolved(records) + _high(records[-REPORTED_SESSIONS:])
    }
    return [flagged[number] for number in sorted(flagged)]


def pain_words(flagged: Sequence[SessionRecord]) -> str:
    if not flagged:
        return ""
    worst, others = max(flagged[::-1], key=lambda each: each.pain or 0), len(flagged) - 1
    where = f", {worst.place}" * (worst.place != CLINIC)
    also = f", and {HIGH_PAIN} or more after {counted(others, 'other')}" * bool(others)
    return f"High pain: {worst.pain} of 10 after session {worst.number} ({worst.day}{where}){also}."


def _high(records: Sequence[SessionRecord]) -> list[SessionRecord]:
    return [record for record in records if (record.pain or 0) >= HIGH_PAIN]
