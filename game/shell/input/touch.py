"""Fingers as one pointer. The newest has it, so a resting palm blocks nothing."""

import math
from dataclasses import dataclass

Point = tuple[float, float]

TAP_WITHIN = 24  # canvas pixels; a finger that strays further is dragging
SCROLL_STEP = 54  # a menu's row and its gap


@dataclass
class _Finger:
    start: Point
    scrolled_to: float
    taps: bool = True


class Touches:
    def __init__(self) -> None:
        self._fingers: dict[int, _Finger] = {}
        self._leading: int | None = None

    def land(self, finger: int, at: Point) -> None:
        for other in self._fingers.values():
            other.taps = False
        self._fingers[finger], self._leading = _Finger(at, at[1]), finger

    def move(self, finger: int, at: Point) -> int | None:
        """Rows to scroll down by, or ``None`` if this finger does not have the pointer."""
        if (own := self._fingers.get(finger)) is None:
            return None
        if math.dist(own.start, at) > TAP_WITHIN and (own.taps or self._leading is None):
            own.taps, self._leading = False, finger
        rows = math.trunc((own.scrolled_to - at[1]) / SCROLL_STEP)
        own.scrolled_to -= rows * SCROLL_STEP
        return rows if finger == self._leading else None

    def lift(self, finger: int) -> Point | None:
        """Where it tapped, if it did."""
        own = self._fingers.pop(finger, None)
        self._leading = None if finger == self._leading else self._leading
        return own.start if own and own.taps else None
