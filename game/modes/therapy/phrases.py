"""Small pieces of wording that every room shares."""

from collections.abc import Iterable, Sequence

from game.core.plurals import plural

MOST_NUMBERS = 6  # of sessions, that are listed one by one
SIMULATED_MARK = "Simulated: "


def counted(count: int, noun: str) -> str:
    """A number and its noun, with commas between the thousands."""
    return f"{count:,} {plural(count, noun)}"


def listed(words: Sequence[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def sessions(numbers: Iterable[int]) -> str:
    each = list(map(str, dict.fromkeys(numbers)))
    if len(each) > MOST_NUMBERS:
        return f"{len(each)} sessions from {each[0]} to {each[-1]}"
    return f"{plural(len(each), 'session')} {listed(each)}"


def signed(value: float, places: int) -> str:
    return f"{value:+.{places}f}".replace("-", "−") if round(value, places) else f"{0:.{places}f}"
