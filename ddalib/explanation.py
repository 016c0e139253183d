"""The one value with which every engine accounts for a decision."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

_FIGURES = ("observed", "estimate", "target", "changed")


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why an engine did what it did.

    Attributes:
        why: One plain sentence that a class can read off a projector.
        observed: What the engine measured, by name.
        estimate: What it believes as a result, by name.
        target: What it is aiming for, by name.
        changed: What it set, by name.
        detail: Anything more for this engine's own panel, such as root actions or weights. It is
            stored as JSON, so it holds only dictionaries, lists, text and finite numbers.
    """

    why: str
    observed: Mapping[str, float] = field(default_factory=dict)
    estimate: Mapping[str, float] = field(default_factory=dict)
    target: Mapping[str, float] = field(default_factory=dict)
    changed: Mapping[str, float] = field(default_factory=dict)
    detail: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for part in (*_FIGURES, "detail"):
            if not isinstance(getattr(self, part), Mapping):
                raise TypeError(f"an Explanation's {part} must be a dictionary of names and values")

    def numbers(self) -> dict[str, float]:
        """Every figure under a name such as ``observed.lead``, ready for a table."""
        return {
            f"{part}.{name}": value
            for part in _FIGURES
            for name, value in getattr(self, part).items()
        }
