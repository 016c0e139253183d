"""The raw and assisted paths of one mole, for measuring movement."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from ddalib.targets import Point
from game.mole.snapshot import Hand

TimedPoint = tuple[float, float, float]


@dataclass(frozen=True)
class Trace:
    """Paths as (seconds, x, y) in cells. Time is real time, and 0 on the tick the mole appeared.

    Attributes:
        raw: Every report of the device, from the wait before the mole (negative times) to the hit
            or miss. A device at rest sends none, so each position holds until the next.
        assisted: The pointer on every tick. Its times show how evenly the ticks came.
        presses: When the button went down, before any debounce.
        interrupted: Play was paused during this round. The paths begin after the pause.
    """

    raw: tuple[TimedPoint, ...]
    assisted: tuple[TimedPoint, ...]
    presses: tuple[float, ...]
    interrupted: bool


def build_trace(ticks: Sequence[tuple[Hand, Point]], appeared: int, interrupted: bool) -> Trace:
    """The trace of ``ticks``, each a command and the pointer after it, timed from ``appeared``."""
    clock = list(accumulate(hand.elapsed_s for hand, _ in ticks))
    raw: list[TimedPoint] = []
    assisted, presses, was_down = [], [], False
    for (hand, pointer), clock_s in zip(ticks, clock, strict=True):
        now = clock_s - clock[appeared]
        begins_at_rest = not raw and not hand.samples
        if hand.samples is None or begins_at_rest:
            raw.append((now, hand.x, hand.y))
        else:
            raw += [(now - ago_s, x, y) for ago_s, x, y in hand.samples]
        assisted.append((now, *pointer))
        if hand.pressed and not was_down:
            presses.append(now)
        was_down = hand.pressed
    return Trace(tuple(raw), tuple(assisted), tuple(presses), interrupted)
