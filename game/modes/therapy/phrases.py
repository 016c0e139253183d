"""Small pieces of wording that the report and the screens share."""

from collections.abc import Iterable, Sequence

from game.core.plurals import plural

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


def signed(value: float, places: int) -> str:
    return f"{value:+.{places}f}".replace("-", "−") if round(value, places) else f"{0:.{places}f}"
