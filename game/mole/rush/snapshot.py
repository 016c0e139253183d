"""What passes out of Rush's rules."""

from typing import Literal, NamedTuple

from ddalib.targets import Cell, Point
from game.mole.rush.waves import Wave

Kind = Literal["mole", "golden", "hat", "bomb", "king"]
What = Literal[
    "appear",
    "dent",
    "hit",
    "blast",
    "escape",
    "leave",
    "swing",
    "scan",
    "wave",
    "won",
    "lost",
    "wild",
    "too far",
]


class Popup(NamedTuple):
    """Something up in a hole, since that time on the run's clock.

    Attributes:
        dented: It is a hard hat that has taken its first hit.
    """

    cell: Cell
    kind: Kind
    since_s: float
    stay_s: float
    dented: bool = False

    @property
    def until_s(self) -> float:
        return self.since_s + self.stay_s

    @property
    def must_be_hit(self) -> bool:
        """Whether letting it go costs a life."""
        return self.kind in ("mole", "hat", "king")

    @property
    def looks_like(self) -> Kind:
        return "mole" if self.dented else self.kind


class Happening(NamedTuple):
    """One event. A popup that goes unhit is an ``escape`` if that costs a life, or a ``leave``.

    In the warm-up it may instead be ``too far``. ``won`` is each defeat of the King, ``lost`` is
    the end of the run, and ``wild`` is a swing or a sweep that was nowhere near a mole.
    """

    what: What
    at_s: float
    popup: Popup | None = None
    points: int = 0


class RushSnapshot(NamedTuple):
    """All that is needed to draw one tick. What the calm game's snapshot has too means the same.

    Attributes:
        clock_s: Time played, which stands still while ``held``.
        wave_number: Counted from 1.
        progress: Through the wave, from 0 to 1.
        recent: What has happened in the last moments, oldest first.
        events: What happened on this very tick.
        held: Play has come back from a pause, and only the mallet moves as yet. Nothing is up.
        winner: Empty until the run is over, and then ``player`` if the King was beaten, or
            else ``opponent``.
        kings: How many times the King has been beaten.
        mark: After a pause, where the mallet must go back to.
        readiness: How much of its wait there is done, from 0 to 1.
        pauses: How many there have been in this run.
        dizzy: The mallet has been too wild, and can hit nothing for the moment.
        dropped: The holes that the warm-up found to be out of range.
    """

    clock_s: float
    pointer: Point
    raw: Point
    dwell: float
    lit: tuple[Cell, ...]
    chosen_row: int | None
    wave: Wave
    wave_number: int
    progress: float
    lives: int
    score: int
    streak: int
    best_streak: int
    multiplier: int
    up: tuple[Popup, ...]
    recent: tuple[Happening, ...]
    events: tuple[Happening, ...]
    held: bool
    winner: str
    kings: int = 0
    mark: Point | None = None
    readiness: float = 0.0
    pauses: int = 0
    dizzy: bool = False
    dropped: tuple[Cell, ...] = ()
