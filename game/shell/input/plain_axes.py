"""Which axes of a joystick with no known layout are its sticks.

What one reports before it is first moved may be false. So an axis is only proved a stick by coming
back to the middle and resting there, and one that lies at an end without that proof is set aside.
"""

from collections.abc import Sequence
from dataclasses import dataclass

# Shares of an axis's travel, and times. All are judgements, tried on virtual joysticks.
AT_AN_END, IN_THE_MIDDLE = 0.9, 0.25
PROVED_AFTER_S, SET_ASIDE_AFTER_S = 0.25, 1.0
STICK_AXES = 4
LEFT_STICK = (0, 1)  # on nearly every device


@dataclass
class _Axis:
    value: float
    end: float  # where it would rest, if it were a trigger, a pedal or a throttle
    aside: bool
    moved: bool = False
    proved: bool = False
    still_s: float = 0.0

    @property
    def place(self) -> str:
        if abs(self.value) < IN_THE_MIDDLE:
            return "middle"
        return "end" if self.value * self.end > AT_AN_END else "between"


class PlainAxes:
    """The axes of one such joystick.

    Attributes:
        chosen: The player's own set-up: each axis counted from 1, and negative if reversed.
    """

    def __init__(self, first: Sequence[float]) -> None:
        self._axes = [_Axis(at, 1 if at > AT_AN_END else -1, abs(at) > AT_AN_END) for at in first]
        self.chosen: Sequence[int] = ()

    def report(self, index: int, value: float) -> None:
        axis = self._axes[index]
        before, axis.value, axis.moved = axis.place, value, True
        if axis.place != before:
            axis.still_s = 0.0
        if index in LEFT_STICK and axis.place != "end":
            axis.aside = False

    def age(self, dt: float) -> bool:
        """Let time pass, and return whether an axis has just been set aside."""
        doubted = False
        for axis in self._axes:
            axis.still_s += dt
            if axis.place == "middle" and axis.moved and axis.still_s >= PROVED_AFTER_S:
                axis.proved, axis.aside = True, False
            elif axis.place == "end" and axis.still_s >= SET_ASIDE_AFTER_S:
                doubted |= not (axis.proved or axis.aside)
                axis.aside = not axis.proved
        return doubted and not self.chosen

    def sticks(self) -> list[float]:
        """Across and down, for the left stick and then the right."""
        if self.chosen:
            axes = {number + 1: axis.value for number, axis in enumerate(self._axes)}
            values = [axes.get(abs(each), 0.0) * (-1 if each < 0 else 1) for each in self.chosen]
        else:
            left, rest = self._axes[: len(LEFT_STICK)], self._axes[len(LEFT_STICK) :]
            values = [0.0 if axis.aside else axis.value for axis in left]
            values += [axis.value for axis in rest if not axis.aside]
        return [*values, *[0.0] * STICK_AXES][:STICK_AXES]
