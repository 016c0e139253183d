"""Commands and snapshots: all that passes into and out of the rules."""

import math
from typing import NamedTuple

from ddalib.targets import Cell, Point

TICKS_PER_SECOND = 60
TICK_S = 1 / TICKS_PER_SECOND
ROUNDING = 1e-9  # so that a deadline of a whole number of ticks does not lose one


def whole_ticks(deadline_s: float) -> int:
    """For how many ticks a mole with this deadline stays up."""
    return math.floor(deadline_s * TICKS_PER_SECOND + ROUNDING)


class Hand(NamedTuple):
    """The player's command: the device's position in cells, before any assistance.

    Attributes:
        samples: (seconds before this tick, x, y) for each report of the device since the last
            tick, untouched even by the dead zone. ``None`` when (x, y) is the only one.
        elapsed_s: Real time since the last tick, which pauses do not add to.
        resumed: Play has just come back from a pause.
    """

    x: float
    y: float
    pressed: bool = False
    samples: tuple[tuple[float, float, float], ...] | None = None
    elapsed_s: float = TICK_S
    resumed: bool = False


class Placement(NamedTuple):
    """The engine's command. The rules take it up only on the tick when a mole is due.

    Attributes:
        warm_up: The engine is still finding a new player's pace, and is generous meanwhile.
        cue_delay_s: The wait before each cue, or ``None`` for a mole that has none.
        hit_rate: The share of hits that the engine is holding the player to, if it has one.
        chance: The engine's own estimate that this mole will be hit, if it has one.
    """

    cell: Cell | None = None
    deadline_s: float = 0.0
    warm_up: bool = False
    cue_delay_s: float | None = None
    hit_rate: float | None = None
    chance: float | None = None


NO_PLACEMENT = Placement()


class Mole(NamedTuple):
    """A target that is up, or was.

    Attributes:
        home: It is a scripted return to the centre.
        cue: The strongest cue so far, from 0 to 3, or ``None`` if it has none.
        decoy: Where the hedgehog that came with it is.
        stretch: It asks only for as far as the hand can go.
        wild: The player has swung all over the board, so it is worth nothing.
    """

    cell: Cell
    deadline_s: float
    golden: bool = False
    home: bool = False
    warm_up: bool = False
    cue: int | None = None
    decoy: Cell | None = None
    decoy_taken: bool = False
    stretch: bool = False
    wild: bool = False


class Departure(NamedTuple):
    """How the last mole went.

    Attributes:
        paused: It got away during a pause.
        eased: It was given so much time that it earned less, or did not lengthen the streak.
    """

    mole: Mole
    hit: bool
    points: int
    paused: bool = False
    eased: bool = False


class Snapshot(NamedTuple):
    """All that is needed to draw one tick.

    Attributes:
        raw: The device's position, before assistance.
        age_s: Time since the mole appeared or, with none up, since the wait began.
        dwell: How much of the dwell is done, from 0 to 1.
        departed_s: Time since the last mole went.
        swing_s: Time since the mallet last came down.
        still: Moles in a row that have passed with no press, and no movement beyond a tremor.
        events: Any of ``appear``, ``swing``, ``hit``, ``miss``, ``stretched``, ``call``,
            ``decoy``, ``wild`` and ``scan``.
        lit: In switch play, the holes that a press would choose.
        chosen_row: In switch play, the row that has been chosen, if any.
        wild: The mole that is up, or the next, has been spoilt by swinging all over the board.
    """

    round: int
    clock_s: float
    pointer: Point
    raw: Point
    mole: Mole | None
    age_s: float
    dwell: float
    departure: Departure | None
    departed_s: float
    swing_s: float
    score: int
    hits: int
    streak: int
    multiplier: float
    still: int
    events: tuple[str, ...]
    lit: tuple[Cell, ...] = ()
    chosen_row: int | None = None
    wild: bool = False
