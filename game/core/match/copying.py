"""What a copy of a match shares with the original, because it never changes."""

from collections.abc import Iterator
from typing import Any, Self

from pydantic import BaseModel

# The second argument of ``copy.deepcopy``: each object's copy, by the ``id`` of the object.
Memo = dict[int, Any]


class Shared:
    """Something that never changes, so that ``copy.deepcopy`` returns it as it is."""

    __slots__ = ()

    def __deepcopy__(self, memo: Memo) -> Self:
        return self


def documents_in(value: object) -> Iterator[BaseModel]:
    """Every document within a level, a rival or the settings, however deep."""
    if isinstance(value, BaseModel):
        yield value
        value = vars(value)
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        for part in value:
            yield from documents_in(part)
