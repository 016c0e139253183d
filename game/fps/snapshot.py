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
PICKUP_REACH = 0.7
LATE_HP = 130  # once either side is down to this, a change of lead shows a duel in doubt

# The power-up, which the slides do not have. It first comes well within an ordinary duel, and the
# warning is long enough to cross a map.
POWER_FIRST_S, POWER_RETURN_S, POWER_WARNING_S = 12, 25, 5
POWER_S, POWER_FACTOR = 10, 2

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


class Tell(NamedTuple):
    """What the robot's body shows of its attack. The rules pass it on, and take no notice of it.

    Attributes:
        wind_up: Rises from 0 to 1 before an announced attack.
        reeling: A hit has broken that attack off.
    """

    wind_up: float = 0.0
    reeling: bool = False


NO_TELL = Tell()


class Act(NamedTuple):
    """One tick of the opponent: a command like anyone's, and what it shows meanwhile."""

    command: Command = Command()
    tell: Tell = NO_TELL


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


class Power(NamedTuple):
    """The power-up.

    Attributes:
        wait_s: Until it comes; 0 while it is there.
        held_s: For each side, how much longer it has the power.
    """

    place: Point
    wait_s: float
    held_s: tuple[float, float]


EventKind = Literal[
    "shot", "launch", "empty", "blast", "hurt", "health", "ammo",
    "power_soon", "power_here", "power", "power_over",
]  # fmt: skip
Weapon = Literal["", "gun", "rocket", "barrel"]


class Event(NamedTuple):
    """Something that ``side`` did or, for ``hurt``, suffered.

    The position is where a shot ended or where harm came from, and otherwise where it happened.
    ``amount`` is the damage dealt by a shot or suffered in a ``hurt``, which also names its
    ``weapon`` and says whether the side brought it on itself. ``power_soon`` and ``power_here``
    are nobody's doing, so their ``side`` means nothing.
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
        power: ``None`` if the map or the rules have no power-up.
    """

    round: int
    tick: int
    sides: tuple[Duellist, Duellist]
    rockets: tuple[Rocket, ...]
    waits: tuple[float, ...]
    barrels: tuple[Point, ...]
    heard: Contact | None
    events: tuple[Event, ...]
    power: Power | None = None
    tell: Tell = NO_TELL

    def power_s(self, side: int) -> float:
        """How much longer a side has the power."""
        return self.power.held_s[side] if self.power else 0.0
