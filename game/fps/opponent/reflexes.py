"""All that strength changes about the robot's play within a duel."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple


class Reflexes(NamedTuple):
    """How sharp the robot is.

    Attributes:
        reaction_s: How long it takes to notice the foe or a rocket.
        aim_error: Standard deviation of its aim to either side of the target, in cells. After a
            wind-up, it errs only as far as the target is moving across its line.
        turn_speed: Radians a second.
        snap: The share of the remaining turn that it makes in a tick.
        burst_gap_s: Its pause between bursts of gunfire.
        rocket_gap_s: How long it dithers over each rocket. Below 0, it does not.
        footwork: The chance that it remembers to step sideways in a fight.
        stride_s: How long it keeps to one direction in a fight. Short strides are hard to read.
        announces: The chance that it comes close, into view, and winds up before it fires.
        wind_up_s: How long that wind-up lasts.
        heal_gap_s: How long it takes to think of a health pack, from the start or the last one.
        greed: How many cells it will walk for the power-up in the middle of a fight.
    """

    reaction_s: float
    aim_error: float
    turn_speed: float
    snap: float
    burst_gap_s: float
    rocket_gap_s: float
    footwork: float
    stride_s: float
    announces: float
    wind_up_s: float
    heal_gap_s: float
    greed: float


# The reflexes at each of several strengths. The values are judgements, spaced so that a step of
# strength costs simulated players about the same share of wins all the way up.
STEPS = {
    0.0: Reflexes(0.9, 1.2, 2.4, 0.45, 1.3, 40.0, 0.0, 1.1, 1.0, 2.2, 120, 2),
    0.08: Reflexes(0.8, 1.2, 2.8, 0.45, 1.2, 24.0, 0.1, 1.1, 1.0, 1.7, 70, 2.5),
    0.18: Reflexes(0.7, 1.2, 3.5, 0.45, 1.1, 10.0, 0.25, 1.0, 0.75, 1.2, 35, 3),
    0.36: Reflexes(0.55, 1.15, 6.3, 0.45, 0.85, 4.0, 0.5, 0.88, 0.25, 0.7, 10, 4),
    0.58: Reflexes(0.37, 0.76, 9.5, 0.45, 0.47, 1.0, 0.73, 0.69, 0.0, 0.5, 0, 7),
    0.88: Reflexes(0.19, 0.27, 12.5, 0.45, 0.14, -0.5, 0.92, 0.5, 0.0, 0.5, 0, 9),
    1.0: Reflexes(0.0, 0.0, 20.0, 0.9, 0.0, -1.0, 1.0, 0.3, 0.0, 0.5, 0, 9),
}
WEAKEST = STEPS[0.0]


@lru_cache(maxsize=4)
def reflexes_at(strength: float) -> Reflexes:
    """The reflexes at a strength, on straight lines between those of ``STEPS``."""
    marks = list(STEPS)
    above = min(bisect_right(marks, strength), len(marks) - 1)
    low, high = marks[above - 1], marks[above]
    share = (strength - low) / (high - low)
    pairs = zip(STEPS[low], STEPS[high], strict=True)
    return Reflexes(*(weaker + (stronger - weaker) * share for weaker, stronger in pairs))
