"""Long work that shows how far it has got, and can be cancelled between its steps."""

from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


class Cancelled(Exception):
    """Raised within the work, so that whatever it had half written is cleared away."""


@dataclass
class Work:
    """What one job is doing. Another thread may read it, and set ``cancelled``.

    Attributes:
        share: How much of ``doing`` is done, from 0 to 1.
        moved: Called after each change.
        counting: Whether a loop is already reporting, so that one within it does not.
    """

    doing: str = ""
    share: float = 0.0
    cancelled: bool = False
    moved: Callable[["Work"], object] = lambda work: None
    counting: bool = False


_current: ContextVar[Work | None] = ContextVar("work", default=None)


@contextmanager
def watched(work: Work) -> Iterator[None]:
    """Report to ``work`` every loop over :func:`steps` that this thread makes meanwhile."""
    token = _current.set(work)
    try:
        yield
    finally:
        _current.reset(token)


def steps(items: Iterable[T], doing: str, count: int = 0) -> Iterator[T]:
    """Yield ``items``, of which there are ``count`` if they have no length.

    A loop within another can be cancelled too, but only the outer one counts as progress.
    """
    work = _current.get()
    if work is None:
        yield from items
        return
    outermost, work.counting = not work.counting, True
    count = len(items) if isinstance(items, Sized) else count
    try:
        for done, item in enumerate(items):
            if work.cancelled:
                raise Cancelled
            if outermost:
                work.doing, work.share = doing, done / max(1, count)
                work.moved(work)
            yield item
    finally:
        if outermost:
            work.counting, work.share = False, 1.0
            work.moved(work)
