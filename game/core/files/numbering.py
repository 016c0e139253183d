"""Names for one more of something, when the plain name may be taken."""

from collections.abc import Iterator
from itertools import count


def numbered(stem: str, separator: str = "-") -> Iterator[str]:
    """``stem``, then ``stem-2``, ``stem-3`` and so on without end."""
    yield stem
    yield from (f"{stem}{separator}{number}" for number in count(2))
