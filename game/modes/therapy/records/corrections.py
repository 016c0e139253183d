"""The marks that a therapist can put on a session, and the log of their changes."""

from typing import NamedTuple

REHEARSAL, LEFT_OUT = "practice", "left out"  # as they are stored and exported


def mark_words(mark: str) -> str:
    """A mark as screens and the report say it."""
    return "a rehearsal" if mark == REHEARSAL else mark


class Correction(NamedTuple):
    """A change that a therapist made to ``what``, a field of a session."""

    made: str
    what: str
    was: str
    now: str
    reason: str

    def __str__(self) -> str:
        if self.what == "hand":
            words = f"hand corrected from {self.was} to {self.now}"
        elif self.what == "new_baseline":
            words = "made a new baseline" if self.now == "1" else "no longer a new baseline"
        elif self.now:
            words = f"marked {mark_words(self.now)}"
        else:
            words = f"no longer {mark_words(self.was)}"
        return f"{words}: {self.reason}" if self.reason else words
