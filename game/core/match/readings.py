"""Typed values out of an explanation, which is stored as plain JSON and may be anyone's.

A panel declares what it needs as a :class:`Reading`. An explanation from a student's engine, an old
replay or an edited one may lack it, and then the panel is given nothing, never a wrong type.
"""

from contextlib import suppress
from typing import Any, Self

from pydantic import AliasPath, BaseModel, ConfigDict, Field, ValidationError

from ddalib import Explanation
from game.core.match.rounds import History


def at(*path: str, default: Any = ...) -> Any:
    """A field that is read from a part of the explanation, such as ``at("estimate", "skill")``."""
    return Field(default, validation_alias=AliasPath(*path))


class Reading(BaseModel):
    """The values that one panel needs from an explanation, each declared with :func:`at`."""

    model_config = ConfigDict(frozen=True, from_attributes=True, defer_build=True)

    @classmethod
    def of(cls, explanation: Explanation | None) -> Self | None:
        """The reading from this explanation, or ``None`` if it lacks any of the values."""
        with suppress(ValidationError):
            return cls.model_validate(explanation) if explanation else None
        return None

    @classmethod
    def through(cls, history: History) -> list[tuple[float, Self]]:
        """Every reading in the latest round, with its time. A moment is read only once."""
        moments, count, found = history.read.get(cls, (None, 0, []))
        if moments is not history.moments:
            count, found = 0, []
        fresh = ((each.seconds, cls.of(each.explanation)) for each in history.moments[count:])
        found += [(seconds, reading) for seconds, reading in fresh if reading]
        history.read[cls] = (history.moments, len(history.moments), found)
        return found


class Figures(Reading):
    """What any engine may report."""

    lead: float | None = at("observed", "lead", default=None)
    skill: float | None = at("estimate", "skill", default=None)
    uncertainty: float | None = at("estimate", "uncertainty", default=None)
    win_share: float | None = at("target", "win_share", default=None)
    strength: float | None = at("changed", "strength", default=None)

    @classmethod
    def known(cls, explanation: Explanation | None) -> Self:
        """The figures of an explanation, with ``None`` for whatever it does not say."""
        return cls.of(explanation) or cls.model_validate({})
