"""Commands, snapshots and the numbers that both sides play by.

Lengths are in cells, with x to the right of the map and y down it. A heading is in radians: 0
faces along x, and it grows as one turns right.
"""

from typing import Literal, NamedTuple

TICKS_PER_SECOND = 60
TICK_S = 1 / TICKS_PER_SECOND

# From the slides.
MAX_HP = 200
BULLET_DAMAGE = 5
BLAST_DAMAGE = 100

# The slides give none of these. They are judgements.
MAX_BULLETS = 150
MAX_ROCKETS = 4
BODY_RADIUS = 0.36
RUN_SPEED = 4.2
ROCKET_SPEED = 11.0
BLAST_RADIUS = 1.8
RELOAD_TICKS = 90
RESPAWN_S = {"health": 30, "ammo": 10}

Point = tuple[float, float]


class Command(NamedTuple):
    """One tick of input, from a person, a simulated player or the opponent alike.

    Attributes:
        forward: From -1 (back) to 1.
        strafe: From -1 (left) to 1. Moving both ways at once is no faster.
        turn: Radians to the right.
        gun: Hold the machine gun's trigger.
        rocket: Hold the launcher's trigger.
    """

    forward: float = 0.0
    strafe: float = 0.0
    turn: float = 0.0
    gun: bool = False
    rocket: bool = False


class Duellist(NamedTuple):
    """One side of the duel. ``reload_ticks`` counts down to its next rocket."""

    x: float
    y: float
    heading: float
    vx: float
    vy: float
    hp: int
    bullets: int
    rockets: int
    reload_ticks: int

    @property
    def place(self) -> Point:
        return self.x, self.y


class Rocket(NamedTuple):
    """A rocket in flight, which ``side`` fired."""

    x: float
    y: float
    heading: float
    side: int


class Contact(NamedTuple):
    """Roughly where the other side was when it was last heard, and when in the duel that was."""

    x: float
    y: float
    seconds: float

    @property
    def place(self) -> Point:
        return self.x, self.y


EventKind = Literal["shot", "launch", "empty", "blast", "hurt", "health", "ammo"]
Weapon = Literal["", "gun", "rocket", "barrel"]


class Event(NamedTuple):
    """Something that ``side`` did or, for ``hurt``, suffered.

    The position is where a shot ended or where harm came from, and otherwise where it happened.
    ``amount`` is the damage dealt by a shot or suffered in a ``hurt``, which also names its
    ``weapon`` and says whether the side brought it on itself.
    """

    kind: EventKind
    side: int
    x: float
    y: float
    amount: int = 0
    weapon: Weapon = ""
    own: bool = False


class Snapshot(NamedTuple):
    """The arena after a tick.

    Attributes:
        waits: For each of the map's pickups, the seconds until it is back; 0 if it is there.
        barrels: The barrels still standing.
        heard: What the player last heard of the opponent.
    """

    round: int
    tick: int
    sides: tuple[Duellist, Duellist]
    rockets: tuple[Rocket, ...]
    waits: tuple[float, ...]
    barrels: tuple[Point, ...]
    heard: Contact | None
    events: tuple[Event, ...]
