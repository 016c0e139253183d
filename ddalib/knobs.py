"""A knob: two numbers to go smoothly between, or a set of steps, from easiest to hardest."""

import math
from collections.abc import Sequence
from numbers import Real
from typing import Any


def check_knob(name: str, knob: Sequence[Any]) -> None:
    """Raise ``ValueError`` unless this is a knob."""
    if isinstance(knob, str) or not isinstance(knob, Sequence) or len(knob) < 2:
        raise ValueError(f"Write the knob {name} as (easiest, hardest), not {knob!r}.")
    if _is_span(knob) and not all(map(math.isfinite, knob)):
        raise ValueError(f"The ends of the knob {name} must be finite, not {knob!r}.")


def turned(knob: Sequence[Any], strength: float) -> Any:
    """The knob's value at a strength from 0 to 1."""
    if _is_span(knob):
        return knob[0] + (knob[1] - knob[0]) * strength
    return knob[min(len(knob) - 1, int(strength * len(knob)))]


def _is_span(knob: Sequence[Any]) -> bool:
    """Whether a knob is two numbers to go smoothly between, and not a set of steps."""
    if len(knob) != 2 or isinstance(knob, range):
        return False
    return all(isinstance(end, Real) and not isinstance(end, bool) for end in knob)
