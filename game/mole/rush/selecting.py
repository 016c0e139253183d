"""How a blow is struck in Rush, in each way of selecting, and the pace that each way allows."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ddalib.targets import Cell, Point, covers
from game.mole.rules.limits import Limits
from game.mole.rules.rounds import TOUCHING_TICKS
from game.mole.rules.scanning import Scanner
from game.mole.rush.level import STRANGER_REACH_S, RushLevel
from game.mole.rush.snapshot import Popup
from game.mole.settings import MoleSettings
from game.mole.snapshot import TICK_S, TICKS_PER_SECOND

# Each is a share of a reach, and a judgement.
SECOND_PRESS = 0.35
PASSING_OVER = 0.5  # no hand that is on its way elsewhere lies on one hole for so long


class Blow(NamedTuple):
    """What the mallet did on one tick.

    Attributes:
        swung: A press brought it down.
        struck: What it hit.
        wasted: A swing ended in an empty hole, while there was something to hit.
    """

    swung: bool = False
    struck: Popup | None = None
    wasted: bool = False


class Selector:
    """One way of selecting. Its pointer, dwell and lit holes are as a snapshot gives them.

    Attributes:
        pace_s: The player's usual time for one mole.
        second_hit: The paces that it takes them to hit the same hole again.
    """

    dwell = 0.0
    lit: tuple[Cell, ...] = ()
    chosen_row: int | None = None

    def __init__(self, pointer: Point, pace_s: float, second_hit: float) -> None:
        self.pointer, self.pace_s, self.second_hit = pointer, pace_s, second_hit

    def follow(self, pointer: Point) -> None:
        """Take the device's position, after assistance."""
        self.pointer = pointer

    def step(self, pressed: bool, up: Sequence[Popup], just_left: Sequence[Cell]) -> Blow:
        """Advance one tick. A swing at a hole that something has ``just_left`` is forgiven."""
        raise NotImplementedError

    def _under_pointer(self, up: Sequence[Popup]) -> Popup | None:
        return next((popup for popup in up if covers(popup.cell, self.pointer)), None)


class Clicking(Selector):
    """A press lands once. One made just short of a mole counts, but not one short of a bomb."""

    _was_pressed = _spent = False

    def step(self, pressed: bool, up: Sequence[Popup], just_left: Sequence[Cell]) -> Blow:
        began = pressed and not self._was_pressed
        ended = self._was_pressed and not pressed
        self._was_pressed = pressed
        if began:
            self._spent = any(covers(cell, self.pointer) for cell in just_left)
        under = self._under_pointer(up)
        if pressed and under and not self._spent and (began or under.kind != "bomb"):
            self._spent = True
            return Blow(began, under)
        return Blow(began, wasted=ended and not self._spent and bool(up))


class Resting(Selector):
    """Dwell and touch. By dwell every blow takes a rest; by touch, only on a bomb or dented hat."""

    def __init__(self, pointer: Point, pace_s: float, rest_s: float, by_touch: bool) -> None:
        super().__init__(pointer, pace_s, second_hit=rest_s / pace_s)
        self._rest_ticks, self._by_touch = round(rest_s * TICKS_PER_SECOND), by_touch
        self._on: Popup | None = None
        self._rested = 0

    def step(self, pressed: bool, up: Sequence[Popup], just_left: Sequence[Cell]) -> Blow:
        under = self._under_pointer(up)
        self._rested = self._rested + 1 if under == self._on else 1
        self._on, self.dwell = under, 0.0
        if under is None:
            return Blow()
        touch_is_enough = self._by_touch and under.kind != "bomb" and not under.dented
        if touch_is_enough or self._rested >= self._rest_ticks:
            return Blow(struck=under)
        self.dwell = self._rested / self._rest_ticks
        return Blow()


class Scanning(Selector):
    """One switch works the calm game's scan, which runs while anything is up."""

    def __init__(self, pointer: Point, cells: Sequence[Cell], settings: MoleSettings) -> None:
        self._scanner = Scanner(cells, settings.scan_s, settings.assist.debounce_s)
        self._was_pressed = False
        # Each of the two presses is allowed half a step, and a second hit takes a whole new scan.
        pace_s = fmean(map(self._scanner.wait_s, cells)) + settings.scan_s
        super().__init__(pointer, pace_s, second_hit=1.0)

    def follow(self, pointer: Point) -> None:
        """The mallet stays on the hole that was last chosen."""

    def step(self, pressed: bool, up: Sequence[Popup], just_left: Sequence[Cell]) -> Blow:
        began, self._was_pressed = pressed and not self._was_pressed, pressed
        if not up:
            self._scanner.begin()
        cell = self._scanner.step(began) if up else None
        self.lit, self.chosen_row = self._scanner.lit, self._scanner.row
        if cell is None:
            return Blow()
        self.pointer = (float(cell[0]), float(cell[1]))
        struck = self._under_pointer(up)
        return Blow(True, struck, wasted=struck is None and cell not in just_left)


def selector_for(level: RushLevel, settings: MoleSettings) -> Selector:
    """The selector for the way of selecting that the settings choose."""
    reach_s = level.reach_s or STRANGER_REACH_S
    if settings.selection == "switch":
        return Scanning(level.centre, Limits(level, settings).cells, settings)
    if settings.selection == "dwell":
        return Resting(level.centre, reach_s + settings.dwell_s, settings.dwell_s, by_touch=False)
    if settings.selection == "touch":
        rest_s = max(TOUCHING_TICKS * TICK_S, PASSING_OVER * reach_s)
        return Resting(level.centre, reach_s, rest_s, by_touch=True)
    return Clicking(level.centre, reach_s, SECOND_PRESS)
