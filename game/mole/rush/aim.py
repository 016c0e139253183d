"""Telling a shaky hand, which is forgiven, from one that flails at the whole board."""

import math
from collections.abc import Sequence

from ddalib.targets import Cell, Point
from game.mole.rules.referee import is_beside
from game.mole.rush.snapshot import Popup

# Each of these is a judgement.
NEAR = 1.25  # cells along each axis: the widest tremor that can play, and an ordinary slip besides
STRAYING = 2.0  # cells back from every mole, which is more than a tremor or an overshoot
WILD_SWINGS, WILD_SWEEPS, WILD_WITHIN_S = 3, 2, 1.5  # so many so soon make the mallet dizzy
DIZZY_S = 1.0


def is_near(place: Point, pointer: Point) -> bool:
    return is_beside(place, pointer, NEAR)


class Aim:
    """What the mallet has been going for, and how wildly."""

    def __init__(self) -> None:
        self._last_hit: Cell | None = None  # until the mallet has moved on from it
        self._nearest: dict[Cell, float] = {}  # how close it has come to each mole
        self._wild_at_s: list[float] = []
        self._dizzy_until_s = 0.0

    def is_dizzy(self, now_s: float) -> bool:
        """Whether the mallet has been so wild that it can hit nothing for the moment."""
        return now_s < self._dizzy_until_s

    def follow(self, pointer: Point) -> None:
        if self._last_hit and not is_near(self._last_hit, pointer):
            self._last_hit = None

    def forgives(self, pointer: Point, up: Sequence[Popup], just_left: Sequence[Cell]) -> bool:
        """Whether a blow here is beside a mole, or beside where one has just been."""
        aims = [*just_left, *(popup.cell for popup in up if popup.kind != "bomb")]
        return self._last_hit is not None or any(is_near(cell, pointer) for cell in aims)

    def has_strayed(self, pointer: Point, up: Sequence[Popup]) -> bool:
        """Whether the mallet has just gone well away from every mole, as a blind sweep does."""
        gaps = {each.cell: math.dist(each.cell, pointer) for each in up if each.kind != "bomb"}
        nearest = {cell: min(gap, self._nearest.get(cell, gap)) for cell, gap in gaps.items()}
        strayed = bool(gaps) and all(gaps[cell] - nearest[cell] >= STRAYING for cell in gaps)
        self._nearest = gaps if strayed else nearest
        return strayed

    def hit(self, cell: Cell) -> None:
        self._last_hit, self._nearest = cell, {}

    def went_wild(self, now_s: float, by_sweeping: bool) -> None:
        lately = [at_s for at_s in self._wild_at_s if now_s - at_s < WILD_WITHIN_S]
        self._wild_at_s = [*lately, now_s]
        if len(self._wild_at_s) >= (WILD_SWEEPS if by_sweeping else WILD_SWINGS):
            self._dizzy_until_s = now_s + DIZZY_S
