"""What one side knows at a moment. The opponent gets exactly the same kind of view."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.fps.content.terrain import Terrain
from game.fps.snapshot import MAX_HP, Contact, Duellist, Point, Rocket

FIELD_OF_VIEW = math.radians(90)  # the same as the screen shows by default


class Sighting(NamedTuple):
    """The other side, as seen at this moment."""

    x: float
    y: float
    heading: float
    vx: float
    vy: float

    @property
    def place(self) -> Point:
        return self.x, self.y


class Pickup(NamedTuple):
    """A pickup of ``health``, ``ammo`` or ``power``. ``wait_s`` is 0 while it is there."""

    kind: str
    place: Point
    wait_s: float


class View(NamedTuple):
    """Sight, hearing, and what the screen's health bars and radar show.

    Attributes:
        foe: The other side, if it is within the field of view and no wall hides it.
        heard: The cell in which it last fired, took a pickup or ran nearby. With the power, the
            cell in which it is now.
        rockets: Its rockets that are in sight.
        barrels: The barrels still standing.
        power_up: ``None`` if the map or the rules have none. It is not among ``pickups``.
        power_s: How much longer this side has the power, and ``foe_power_s`` the other.
        foe_winding_up: The other side is in sight, and its gun glows before an attack.
    """

    round: int
    seconds: float
    seconds_left: float
    me: Duellist
    foe: Sighting | None
    foe_hp: int
    heard: Contact | None
    rockets: tuple[Rocket, ...]
    pickups: tuple[Pickup, ...]
    barrels: tuple[Point, ...]
    terrain: Terrain
    power_up: Pickup | None = None
    power_s: float = 0.0
    foe_power_s: float = 0.0
    foe_winding_up: bool = False

    @property
    def place(self) -> Point:
        return self.me.x, self.me.y

    @property
    def progress(self) -> float:
        """How near its end the duel is, from 0 to 1, by the clock or the lower health bar."""
        clock = self.seconds / (self.seconds + self.seconds_left)
        return max(clock, 1 - min(self.me.hp, self.foe_hp) / MAX_HP)

    def turn_to(self, x: float, y: float) -> float:
        """The turn that would face a point, from -π to π."""
        return turn_towards(self.me, x, y)

    def nearest(self, kind: str) -> Pickup | None:
        """The nearest pickup of a kind on foot among those there now, or else the next one due."""
        return nearest_pickup(kind, self.pickups, self.place, self.terrain)


def nearest_pickup(
    kind: str, pickups: Iterable[Pickup], place: Point, terrain: Terrain
) -> Pickup | None:
    """As :meth:`View.nearest`, from any place."""
    return min(
        (pickup for pickup in pickups if pickup.kind == kind),
        key=lambda pickup: (pickup.wait_s, terrain.walk_length(place, pickup.place)),
        default=None,
    )


def turn_towards(one: Duellist | Rocket, x: float, y: float) -> float:
    """The turn that would bring a side or a rocket to face a point, from -π to π."""
    return turn_between(one.heading, math.atan2(y - one.y, x - one.x))


def turn_between(heading: float, wanted: float) -> float:
    """The shorter turn from one heading to another."""
    return math.remainder(wanted - heading, math.tau)
