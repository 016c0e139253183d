"""Parameters that carry their own meaning and limits, from which a game can make its settings."""

from dataclasses import field
from typing import Any


def tunable(default: float, low: float, high: float, about: str, **shown: Any) -> Any:
    """A dataclass field with limits. ``shown`` may give a ``title`` and a slider's ``step``."""
    return field(default=default, metadata={"low": low, "high": high, "about": about, **shown})
