"""How far a pointer really went for one mole, with any tremor left out."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ddalib.targets import Cell, Point
from game.mole.snapshot import TICKS_PER_SECOND

# Before the mole, the hand shows its own shaking for this long. It holds a whole swing at 3 Hz.
RESTING_TICKS = TICKS_PER_SECOND // 3
SHAKING_MARGIN = 2  # times the shaking that it showed, since swings vary. A judgement
# Averaging over half a second leaves under a twentieth of a tremor of 4 Hz or more.
STEADYING = np.hanning(TICKS_PER_SECOND // 2 + 1) / (TICKS_PER_SECOND // 4)
STEADYING_LAG_S = len(STEADYING) // 2 / TICKS_PER_SECOND  # by which a stop is noticed late
LEFT_BY_STEADYING = 0.08  # cells; that much of the widest tremor that a board can be played with
CREEP = 0.05  # cells; coming no nearer than this is stopping. A judgement


class Travel(NamedTuple):
    """How far a pointer went, in cells.

    Attributes:
        farthest: From where it began, in any direction.
        approach: How much nearer to the mole it came, at its nearest.
        stopped_s: How long ago it last came any nearer.
    """

    farthest: float
    approach: float
    stopped_s: float


def travel(pointers: Sequence[Point], appeared: int, cell: Cell) -> Travel:
    """The travel towards ``cell`` since tick ``appeared``, from the pointer on every tick.

    A still hand's path is taken as it is. A shaky one's is believed only beyond its shaking, or
    else once it has been steadied.
    """
    path = np.array(pointers[max(0, appeared - RESTING_TICKS) :])
    appeared = min(appeared, RESTING_TICKS)
    shaking = SHAKING_MARGIN * float(_distances(path[: appeared + 1], path[appeared]).max())
    raw = _along(path[appeared:], cell)
    half = len(STEADYING) // 2
    if appeared < half or len(path) - appeared <= half:
        return Travel(max(0.0, raw.farthest - shaking), max(0.0, raw.approach - shaking), 0.0)
    course = np.column_stack([np.convolve(axis, STEADYING, "valid") for axis in path.T])
    steady = _along(course[appeared - half :], cell)
    return Travel(
        max(0.0, raw.farthest - shaking, steady.farthest - LEFT_BY_STEADYING),
        max(0.0, raw.approach - shaking, steady.approach - LEFT_BY_STEADYING),
        steady.stopped_s,
    )


def _along(path: NDArray[np.float64], cell: Cell) -> Travel:
    """The travel of a path that is believed just as it is."""
    left = _distances(path, np.array(cell, float))
    arrived = int(np.argmax(left <= left.min() + CREEP))
    return Travel(
        float(_distances(path, path[0]).max()),
        float(left[0] - left.min()),
        (len(path) - 1 - arrived) / TICKS_PER_SECOND,
    )


def _distances(path: NDArray[np.float64], point: NDArray[np.float64]) -> NDArray[np.float64]:
    distances: NDArray[np.float64] = np.hypot(*(path - point).T)
    return distances
