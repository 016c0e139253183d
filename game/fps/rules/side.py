"""One side of a duel: its body, its stocks, its counts, and what it has heard."""

import math
from dataclasses import dataclass, field

import pymunk

from game.fps.rules.physics import GLIDE, NO_FORCE, Physics
from game.fps.snapshot import (
    MAX_BULLETS,
    MAX_HP,
    MAX_ROCKETS,
    RUN_SPEED,
    TICK_S,
    TICKS_PER_SECOND,
    Command,
    Contact,
    Duellist,
    Point,
)

RUN_FORCE = RUN_SPEED * (1 - GLIDE) / TICK_S


@dataclass(slots=True)
class Tally:
    """One side's counts. The player's are columns of ``simulate``, and the review reads them.

    Attributes:
        rocket_hits: Rockets whose own blast hurt the other side.
        taken: All damage suffered. The next three are parts of it, and may overlap.
        taken_own: From blasts that it set off itself.
        taken_blasts: From the other side's rockets and the barrels that it set off.
        taken_unmoving: From the other side, while not moving across its line of fire.
        reloads: Times that the gun ran dry.
    """

    shots: int = 0
    hits: int = 0
    rockets: int = 0
    rocket_hits: int = 0
    taken: int = 0
    taken_own: int = 0
    taken_blasts: int = 0
    taken_unmoving: int = 0
    packs: int = 0
    reloads: int = 0
    power_ups: int = 0


@dataclass(slots=True)
class Side:
    """One side's state.

    Attributes:
        physics: It comes before ``body``, so that a copy has the body in its own space.
        gun_at: The tick from which the gun can fire.
        rocket_at: The tick from which the launcher can.
        spare_at: The tick on which an empty gun reloads.
        power_ticks: How much longer it has the power.
        dealt: The damage that it has done to the other side, barrels included.
        far_misses: Bullets that missed the other side while it was far off and not behind a wall.
    """

    physics: Physics
    index: int
    x: float
    y: float
    heading: float
    hp: int = MAX_HP
    bullets: int = MAX_BULLETS
    rockets: int = MAX_ROCKETS
    gun_at: int = 0
    rocket_at: int = 0
    spare_at: int = 0
    power_ticks: int = 0
    dealt: int = 0
    far_misses: int = 0
    heard: Contact | None = None
    tally: Tally = field(default_factory=Tally)
    body: pymunk.Body = field(init=False)

    def __post_init__(self) -> None:
        self.body = self.physics.bodies[self.index]

    @property
    def place(self) -> Point:
        return self.x, self.y

    def steer(self, command: Command) -> Point:
        """Turn, and return the force for the coming tick. No command outruns ``RUN_SPEED``."""
        forward, strafe, turn, _, _ = command
        if not math.isfinite(forward + strafe + turn):
            forward = strafe = turn = 0.0
        self.heading = heading = (self.heading + turn) % math.tau
        if forward or strafe:
            push = RUN_FORCE / max(1.0, math.hypot(forward, strafe))
            cos, sin = push * math.cos(heading), push * math.sin(heading)
            return forward * cos - strafe * sin, forward * sin + strafe * cos
        return NO_FORCE

    def hear(self, other: "Side", tick: int) -> None:
        """Note a noise that the other side made. Ears place it only to the nearest cell."""
        self.heard = Contact(other.x // 1 + 0.5, other.y // 1 + 0.5, tick / TICKS_PER_SECOND)

    def duellist(self, tick: int) -> Duellist:
        """This side as views and snapshots show it."""
        vx, vy = self.body.velocity
        reload = max(0, self.rocket_at - tick)
        return Duellist(
            self.x, self.y, self.heading, vx, vy, self.hp, self.bullets, self.rockets, reload
        )
