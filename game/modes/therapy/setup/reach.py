"""A hand's comfortable reach, and which holes and gains follow from it."""

import math
from typing import NamedTuple

from ddalib.targets import HALF_CELL, Cell
from game.mole.settings import MoleSettings

WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
LEAST_REACH = 0.2  # cells; any less is no reach. A judgement
MOST_GAIN = 5.0  # the most that the game's settings allow
ROUNDING = 1e-9


class Reach(NamedTuple):
    """How far from the centre the device goes in each direction, in cells before any gain."""

    left: float
    right: float
    up: float
    down: float


class Calibrated(NamedTuple):
    """A measured reach, and the directions with none that the therapist does not want trained.

    ``left_out`` is ``None`` until they have been asked.
    """

    reach: Reach
    left_out: tuple[str, ...] | None


def without_reach(reach: Reach, settings: MoleSettings) -> list[str]:
    """The directions in play in which the hand touched no hole. It may be neglect, not weakness."""
    return [
        way
        for way, gain in gains_of(settings).items()
        if gain and getattr(settings.limits, way) >= 1 and getattr(reach, way) * gain < HALF_CELL
    ]


def to_train(calibrated: Calibrated, settings: MoleSettings) -> Reach:
    """How far training goes. A way with no reach goes as far as the best, unless left out."""
    reach, gains = calibrated.reach, gains_of(settings)
    best = max(1.0, *(getattr(reach, way) * gain for way, gain in gains.items()))
    kept = set(without_reach(reach, settings)).difference(calibrated.left_out or ())
    return reach._replace(**{way: best / gains[way] for way in kept})


def gains_of(settings: MoleSettings) -> dict[str, float]:
    """The gain in each direction, which is 0 along an axis that is not in play."""
    assist = settings.assist
    across = 0.0 if assist.axis == "vertical" else assist.gain_x
    upright = 0.0 if assist.axis == "horizontal" else assist.gain_y
    return {"left": across, "right": across, "up": upright, "down": upright}


def touches(reach: Reach, settings: MoleSettings, cell: Cell) -> bool:
    """Whether any of a hole lies within the oval through the four reaches."""
    gains, share = gains_of(settings), 0.0
    for part, (back, forth) in zip(cell, (("left", "right"), ("up", "down")), strict=True):
        if offset := part - settings.grid // 2:
            way = forth if offset > 0 else back
            radius = max(ROUNDING, getattr(reach, way) * gains[way])
            share += ((abs(offset) - HALF_CELL) / radius) ** 2
    return share <= 1 + ROUNDING


def gains_to_fill(reach: Reach, grid: int) -> tuple[float, float]:
    """The gain across and up that takes the shorter reach on each axis into the corner holes."""
    needed = max(grid // 2, math.sqrt(2) * (grid // 2 - HALF_CELL))

    def gain(*cells: float) -> float:
        shorter = min((each for each in cells if each >= LEAST_REACH), default=math.inf)
        return min(MOST_GAIN, max(1.0, math.ceil(10 * needed / shorter) / 10))

    return gain(reach.left, reach.right), gain(reach.up, reach.down)
