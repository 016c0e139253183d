"""How a blow is struck in Rush, in each way of selecting, and the pace that each way allows."""

import math
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from ddalib.targets import Cell, Point, covers
from game.mole.rules.limits import Limits
from game.mole.rules.rounds import TOUCHING_TICKS
from game.mole.rules.scanning import Scanner
from game.mole.rush.aim import is_near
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
        wasted: A swing ended in an empty hole, far from anything that there was to hit.
    """

    swung: bool = False
    struck: Popup | None = None
    wasted: bool = False


class Selector:
    """One way of selecting. Its pointer, dwell and lit holes are as a snapshot gives them.

    Attributes:
        pace_s: The player's usual time for one mole.
        second_hit: The paces that it takes them to hit the same hole again.
        sweeps: Passing over a mole is enough to hit it.
    """

    sweeps = False
    dwell = 0.0
    lit: tuple[Cell, ...] = ()
    chosen_row: int | None = None

    def __init__(self, pointer: Point, reach_s: float) -> None:
        self.pointer = pointer
        self.fit(reach_s)

    def fit(self, reach_s: float) -> None:
        """Set the pace from the player's usual time from hole to hole."""
        self.pace_s, self.second_hit = reach_s, SECOND_PRESS

    def effort(self, cell: Cell) -> float:
        """A figure that grows with the time that it would take to select a hole."""
        return math.dist(self.pointer, cell)

    def follow(self, pointer: Point) -> None:
        """Take the device's position, after assistance."""
        self.pointer = pointer

    def step(self, pressed: bool, up: Sequence[Popup], forgiven: Callable[[], bool]) -> Blow:
        """Advance one tick. Where the mallet is ``forgiven``, no blow is wasted or hits a bomb."""
        raise NotImplementedError

    def _under_pointer(self, up: Sequence[Popup]) -> Popup | None:
        return next((popup for popup in up if covers(popup.cell, self.pointer)), None)


class Clicking(Selector):
    """A press lands once. One made just short of a mole counts, but not one short of a bomb."""

    _was_pressed = _spent = _harmless = False

    def step(self, pressed: bool, up: Sequence[Popup], forgiven: Callable[[], bool]) -> Blow:
        began = pressed and not self._was_pressed
        ended = self._was_pressed and not pressed
        self._was_pressed = pressed
        if began:
            self._spent, self._harmless = False, not up or forgiven()
        under = self._under_pointer(up) if pressed and not self._spent else None
        if under and (under.kind != "bomb" or (began and not self._harmless)):
            self._spent = True
            return Blow(began, under)
        return Blow(began, wasted=ended and not (self._spent or self._harmless))


class Dwelling(Selector):
    """Every blow takes a rest on the hole."""

    def __init__(self, pointer: Point, reach_s: float, rest_s: float) -> None:
        self._rest_s = rest_s
        self._on: Popup | None = None
        self._rested = 0
        super().__init__(pointer, reach_s)

    def fit(self, reach_s: float) -> None:
        self.pace_s = reach_s + self._rest_s
        self.second_hit = self._rest_s / self.pace_s

    def step(self, pressed: bool, up: Sequence[Popup], forgiven: Callable[[], bool]) -> Blow:
        under = self._under_pointer(up)
        if under and under.kind == "bomb" and forgiven():
            under = None
        if self._has_wobbled_off(under, up):
            return Blow()
        self._rested = self._rested + 1 if under == self._on else 1
        self._on, self.dwell = under, 0.0
        if under is None:
            return Blow()
        rest_ticks = round(self._rest_s * TICKS_PER_SECOND)
        touch_is_enough = self.sweeps and under.kind != "bomb" and not under.dented
        if touch_is_enough or self._rested >= rest_ticks:
            return Blow(struck=under)
        self.dwell = self._rested / rest_ticks
        return Blow()

    def _has_wobbled_off(self, under: Popup | None, up: Sequence[Popup]) -> bool:
        """Whether a rest waits for the mallet to come back, and does not start again."""
        return False


class Touching(Dwelling):
    """Only a bomb or a dented hat takes a rest."""

    sweeps = True

    def fit(self, reach_s: float) -> None:
        self._rest_s = max(TOUCHING_TICKS * TICK_S, PASSING_OVER * reach_s)
        self.pace_s, self.second_hit = reach_s, self._rest_s / reach_s

    def _has_wobbled_off(self, under: Popup | None, up: Sequence[Popup]) -> bool:
        """Touch is chosen by people who cannot hold still, so a hat's rest may be broken."""
        hat = self._on
        if under or hat is None or not hat.dented or hat not in up:
            return False
        return is_near(hat.cell, self.pointer)


class Scanning(Selector):
    """One switch works the calm game's scan, which runs while anything is up."""

    def __init__(self, pointer: Point, cells: Sequence[Cell], settings: MoleSettings) -> None:
        self._scanner = Scanner(cells, settings.scan_s, settings.assist.debounce_s)
        self._was_pressed = False
        # Each of the two presses is allowed half a step, and a second hit takes a whole new scan.
        super().__init__(pointer, fmean(map(self._scanner.wait_s, cells)) + settings.scan_s)
        self.second_hit = 1.0

    def effort(self, cell: Cell) -> float:
        return self._scanner.wait_s(cell)

    def follow(self, pointer: Point) -> None:
        """The mallet stays on the hole that was last chosen."""

    def step(self, pressed: bool, up: Sequence[Popup], forgiven: Callable[[], bool]) -> Blow:
        began, self._was_pressed = pressed and not self._was_pressed, pressed
        if not up:
            self._scanner.begin()
        cell = self._scanner.step(began) if up else None
        self.lit, self.chosen_row = self._scanner.lit, self._scanner.row
        if cell is None:
            return Blow()
        self.pointer = (float(cell[0]), float(cell[1]))
        struck = self._under_pointer(up)
        if (struck is None or struck.kind == "bomb") and forgiven():
            return Blow(True)
        return Blow(True, struck, wasted=struck is None)


def selector_for(level: RushLevel, settings: MoleSettings) -> Selector:
    """The selector for the way of selecting that the settings choose."""
    reach_s = level.reach_s or STRANGER_REACH_S
    if settings.selection == "switch":
        return Scanning(level.centre, Limits(level, settings).cells, settings)
    if settings.selection == "dwell":
        return Dwelling(level.centre, reach_s, settings.dwell_s)
    if settings.selection == "touch":
        return Touching(level.centre, reach_s, rest_s=0)
    return Clicking(level.centre, reach_s)
