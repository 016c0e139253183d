"""Small pieces of wording that the report and the screens share."""

from collections.abc import Iterable, Sequence

from game.core.plurals import plural
from game.modes.therapy.records.sessions import Correction

MOST_NUMBERS = 6


def counted(count: int, noun: str) -> str:
    """With commas between the thousands."""
    return f"{count:,} {plural(count, noun)}"


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def sessions(numbers: Iterable[int]) -> str:
    each = list(map(str, dict.fromkeys(numbers)))
    if len(each) > MOST_NUMBERS:
        return f"{len(each)} sessions from {each[0]} to {each[-1]}"
    return f"{plural(len(each), 'session')} {listed(each)}"


def correction_words(correction: Correction) -> str:
    if correction.what == "hand":
        words = f"hand corrected from {correction.was} to {correction.now}"
    elif correction.what == "new_baseline":
        words = "made a new baseline" if correction.now == "1" else "no longer a new baseline"
    else:
        words = f"marked {correction.now}" if correction.now else f"no longer {correction.was}"
    return f"{words}: {correction.reason}" if correction.reason else words
