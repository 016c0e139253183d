"""Telling an aimed hit from one that came of swinging everywhere, and timing both alike.

The referee bears only on points, streak and rank. It never turns a hit into a miss, so an engine
sees the same game with it or without. Therapy has none.
"""

import math
from collections import deque
from itertools import pairwise
from typing import NamedTuple

from ddalib.targets import HALF_CELL, Cell, Point, covers
from game.mole.rules.scoring import QUICKEST_S, few_holes_factor
from game.mole.settings import MoleSettings
from game.mole.snapshot import TICK_S, TICKS_PER_SECOND

# These are judgements, tried on simulated hands: `python -m measurements mole-score`.
BESIDE = 1 + HALF_CELL  # cells from a mole, along each axis, to the far edge of its neighbours
# Where a hole and its neighbours are more than this share of the board, forgiving them all would
# forgive clicking everywhere. There, a resting hand is allowed just short of their centres.
MOST_FORGIVEN, CRAMPED_BESIDE = 0.4, 0.9
LEFT_REST_SQUARES = 2  # pressed elsewhere, after which a hand is plainly no longer resting
WILD_SQUARES = 4
MASHING_TICKS = 24  # presses closer together than this are not each aimed
# A hand is in flight until it has come no nearer, by this many cells, for this many ticks.
NEARER, FLIGHT_TICKS = 0.02, 3
TREMOR_TICKS = 15  # a shake of 4 Hz or more turns back within this
# A hand comes to rest, and clicks, at up to this many times the time at which it enters the square.
TOUCH_FACTOR = 1.35
SHAKE = 0.6  # cells to each side; movement within this is not travel
MOST_SHAKE_GAIN = 2.0  # gain enlarges a shake, but beyond this it would hide a sweep
RUN_UP_TICKS = TICKS_PER_SECOND // 2  # travel in this much of the wait belongs to the mole
LUCKY_S = 2.0  # a hit that came too soon to have been aimed is scored as if it took this long
# The usual board's width. Longer reaches count as this, or a larger board would pay better.
LONGEST_CELLS = 4.0


class Call(NamedTuple):
    """What the referee made of one mole.

    Attributes:
        cells: How far the hand itself had to go, before any gain.
        seconds: The time that it is taken to have needed. For a miss, the least.
        ease: How many times longer that would have been by click, on the usual board.
        wild: The player swung or swept all over the board.
        lucky: It was hit sooner than anyone can react.
    """

    cells: float
    seconds: float
    ease: float = 1.0
    wild: bool = False
    lucky: bool = False


class Referee:
    """Watches the pointer and its presses, from the wait before a mole until that mole has gone.

    Attributes:
        wild: This round's mole has been spoilt, even if it is not yet up.
        entered_at: The mole's age in ticks when the pointer first came into its square.
    """

    def __init__(self, holes: tuple[Cell, ...], settings: MoleSettings, pointer: Point) -> None:
        self._by_click = settings.selection == "click"
        self._by_dwell = settings.selection == "dwell"
        self._gain = (settings.assist.gain_x, settings.assist.gain_y)
        self._shake = [SHAKE * min(gain, MOST_SHAKE_GAIN) for gain in self._gain]
        self._ease = few_holes_factor(len(holes)) * (1.0 if self._by_click else TOUCH_FACTOR)
        # A hand may go half the board's width and half its height out of its way.
        self._detour = sum(max(axis) - min(axis) for axis in zip(*holes, strict=True)) / 2
        self._steadied = list(pointer)
        self._holes = holes
        self._rests: list[tuple[Point, float]] = []  # where the hand may be waiting, and how near
        self.begin()

    def begin(self) -> None:
        """A wait begins."""
        self.wild = False
        self.entered_at: int | None = None
        self._mole: Cell | None = None
        self._squares: set[Cell] = set()
        self._run_up: deque[float] = deque(maxlen=RUN_UP_TICKS)

    def raise_mole(self, cell: Cell, pointer: Point) -> None:
        self._mole, self._start = cell, pointer
        self._travelled = sum(self._run_up)
        self._age = self._nearer_at = 0
        self._nearest = math.dist(pointer, cell)
        self._distances = deque([self._nearest], maxlen=TREMOR_TICKS)
        self._presses: list[int] = []
        self._has_landed = False
        self.entered_at = None

    def watch(self, pointer: Point, swings: bool) -> bool:
        """Take in one tick. Returns whether it was this tick's swing that spoilt the mole."""
        step = self._steady(pointer)
        swings = swings and self._by_click
        is_forgiven = self._is_resting(pointer) or (self._mole and is_beside(self._mole, pointer))
        if self._by_click and is_forgiven:
            step = 0.0
        if self._mole is None:
            self._run_up.append(step)
        else:
            self._travelled += step
            self._follow(self._mole, pointer, swings)
        if not swings or self.wild or is_forgiven:
            return False
        self._squares.add((round(pointer[0]), round(pointer[1])))
        if len(self._squares) >= LEFT_REST_SQUARES:
            self._rests = []
        self.wild = len(self._squares) >= WILD_SQUARES
        return self.wild

    def call(self, hit: bool, seconds: float) -> Call:
        """Judge the mole that has just gone. ``seconds`` is the hit's time, or the deadline."""
        assert self._mole
        self._rests = [self._rest_at(self._mole)]
        if not (hit or self._squares):  # the hand may have stopped short, or never set off
            self._rests.append(self._rest_at((self._steadied[0], self._steadied[1])))
        gaps = [abs(end - start) for end, start in zip(self._mole, self._start, strict=True)]
        moved = (gap / gain for gap, gain in zip(gaps, self._gain, strict=True))
        cells = min(LONGEST_CELLS, math.hypot(*moved))
        if covers(self._mole, self._start):  # evolution put it there, so there was nothing to aim
            return Call(cells, seconds, wild=self.wild)
        if hit and self._was_only_reached() and not self._by_dwell:
            self.wild = self.wild or self._travelled > sum(gaps) + self._detour
        if hit and seconds < QUICKEST_S:
            return Call(cells, LUCKY_S, wild=self.wild, lucky=True)
        if hit and self._by_click and self._was_only_reached() and not self._has_landed:
            seconds = max(seconds, TOUCH_FACTOR * (self.entered_at or 0) * TICK_S)
        return Call(cells, seconds, self._ease, self.wild)

    def _follow(self, mole: Cell, pointer: Point, swings: bool) -> None:
        """Note when the hand gets to the mole, and whether it stops there before pressing."""
        self._age += 1
        if (distance := math.dist(pointer, mole)) < self._nearest - NEARER:
            self._nearest, self._nearer_at = distance, self._age
        if self.entered_at is None and covers(mole, pointer):
            self.entered_at = self._age
        self._distances.append(distance)
        if swings:
            if covers(mole, pointer) or not self._is_resting(pointer) or self._has_set_off():
                self._presses.append(self._age)
            has_come = is_beside(mole, pointer) and math.dist(pointer, self._start) > HALF_CELL
            if has_come and self._age - self._nearer_at >= FLIGHT_TICKS:
                self._has_landed = True

    def _rest_at(self, place: Point) -> tuple[Point, float]:
        share = sum(is_beside(place, hole) for hole in self._holes) / len(self._holes)
        return place, BESIDE if share <= MOST_FORGIVEN else CRAMPED_BESIDE

    def _is_resting(self, pointer: Point) -> bool:
        """Whether the pointer is still about where the last mole left it."""
        return any(is_beside(place, pointer, within) for place, within in self._rests)

    def _has_set_off(self) -> bool:
        """Whether the hand is in steady flight to the mole, which a shaking one is not."""
        gains = [before - after for before, after in pairwise(self._distances)]
        is_steady = len(self._distances) == TREMOR_TICKS and min(gains) > -NEARER
        return is_steady and min(gains[-FLIGHT_TICKS:]) > 0

    def _was_only_reached(self) -> bool:
        """Whether the hit took no press of its own: the button was down, mashed or not needed."""
        recent = [age for age in self._presses if self._age - age < MASHING_TICKS]
        return recent != [self._age]

    def _steady(self, pointer: Point) -> float:
        """Drag a point after the pointer on a slack lead, and return how far that point went."""
        step = 0.0
        for axis, (at, slack) in enumerate(zip(pointer, self._shake, strict=True)):
            dragged = min(at + slack, max(at - slack, self._steadied[axis]))
            step += abs(dragged - self._steadied[axis])
            self._steadied[axis] = dragged
        return step


def is_beside(place: Point, point: Point, within: float = BESIDE) -> bool:
    """Whether two places are ``within`` so many cells of each other along each axis."""
    return abs(point[0] - place[0]) <= within and abs(point[1] - place[1]) <= within
