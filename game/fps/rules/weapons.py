"""All that does harm in a duel: bullets, rockets, barrels and their blasts."""

import math
import random
from dataclasses import dataclass, field

import pymunk

from game.fps.content.terrain import Terrain
from game.fps.rules.physics import BARREL_RADIUS, Physics
from game.fps.rules.rulesets import Ruleset
from game.fps.rules.side import Side
from game.fps.snapshot import (
    BLAST_DAMAGE,
    BLAST_RADIUS,
    BODY_RADIUS,
    BULLET_DAMAGE,
    POWER_FACTOR,
    RELOAD_TICKS,
    ROCKET_SPEED,
    RUN_SPEED,
    TICK_S,
    Command,
    Event,
    Point,
    Rocket,
    Weapon,
)

# The slides give none of these. They are judgements.
GUN_TICKS = 6  # between bullets
GUN_PAUSE_TICKS = 30  # after a rocket, so that the weapons are a choice and not a sum
EMPTY_TICKS = 24  # between the clicks of an empty weapon
SPARE_TICKS = 120  # for an empty gun to reload
GUN_SPREAD = math.radians(1.0)
BLAST_PUSH = 9.0  # cells a second, from a blast of ``BLAST_DAMAGE``
BARREL_HP = 15
UNMOVING_SPEED = RUN_SPEED / 3  # across the line of fire; anything slower is no sidestep
FAR_SHOT = 5.0  # cells, for the review: from here the robot is a narrow mark

GUN_RANGE = 50.0  # longer than any arena's diagonal
WALL_GAP = 0.03  # a rocket bursts this far short of a wall, so that its blast is on the near side


@dataclass
class Weapons:
    """Both sides' weapons in one duel. What they do is added to ``events``.

    Attributes:
        rockets: Those in flight.
        barrels: The health of each that is still standing, by its place.
    """

    terrain: Terrain
    physics: Physics
    sides: tuple[Side, Side]
    ruleset: Ruleset
    chance: random.Random
    events: list[Event]
    rockets: list[Rocket] = field(default_factory=list)
    barrels: dict[Point, int] = field(init=False)

    def __post_init__(self) -> None:
        self.barrels = dict.fromkeys(self.physics.barrels, BARREL_HP)

    def put_back_barrels(self) -> None:
        self.physics.put_back_barrels()
        self.barrels = dict.fromkeys(self.physics.barrels, BARREL_HP)

    def pull_triggers(self, side: Side, command: Command, tick: int) -> None:
        """Fire whichever is held and ready, the launcher first."""
        gun, rocket = command.gun, command.rocket
        if tick == side.spare_at and not side.bullets:
            side.bullets = self.ruleset.spare_bullets
        if rocket and side.rockets and tick >= side.rocket_at:
            self._launch(side, tick)
        elif (gun or rocket) and tick >= side.gun_at:
            if gun and side.bullets:
                self._shoot(side, tick)
            elif gun or not side.rockets:
                side.gun_at = tick + EMPTY_TICKS
                self.events.append(Event("empty", side.index, side.x, side.y))

    def fly_rockets(self) -> None:
        """Move each rocket on by a tick, and burst those that meet something."""
        flying = []
        for x, y, heading, owner in self.rockets:
            struck, x, y = self._trace(owner, x, y, heading, ROCKET_SPEED * TICK_S)
            if struck is None:
                flying.append(Rocket(x, y, heading, owner))
            else:
                self._blast(x, y, owner, "rocket")
        self.rockets = flying

    def _shoot(self, side: Side, tick: int) -> None:
        foe = self.sides[1 - side.index]
        side.bullets -= 1
        side.tally.shots += 1
        if not side.bullets:
            side.spare_at = tick + SPARE_TICKS
            side.tally.reloads += 1
        side.gun_at = tick + GUN_TICKS
        foe.hear(side, tick)
        aim = side.heading + self.chance.gauss(0, GUN_SPREAD)
        struck, x, y = self._trace(side.index, side.x, side.y, aim, GUN_RANGE)
        hit = struck is self.physics.shapes[foe.index]
        self.events.append(Event("shot", side.index, x, y, BULLET_DAMAGE if hit else 0))
        if not hit and math.dist(side.place, foe.place) > FAR_SHOT:
            side.far_misses += self.terrain.clear(side.place, foe.place)
        if hit:
            side.tally.hits += 1
            self._hurt(foe, BULLET_DAMAGE, side.index, side.place, "gun")
        elif isinstance(struck, pymunk.Circle):  # a barrel, whose offset is its place
            self._hurt_barrel((struck.offset.x, struck.offset.y), BULLET_DAMAGE, side.index)

    def _launch(self, side: Side, tick: int) -> None:
        side.rockets -= 1
        side.tally.rockets += 1
        side.rocket_at = tick + RELOAD_TICKS
        side.gun_at = tick + GUN_PAUSE_TICKS
        self.sides[1 - side.index].hear(side, tick)
        self.rockets.append(Rocket(side.x, side.y, side.heading, side.index))
        self.events.append(Event("launch", side.index, side.x, side.y))

    def _trace(
        self, shooter: int, x: float, y: float, heading: float, length: float
    ) -> tuple[pymunk.Shape | None, float, float]:
        """The first thing along a line, and the point at which the line stops."""
        dx, dy = math.cos(heading), math.sin(heading)
        end = (x + dx * length, y + dy * length)
        hit = self.physics.first_hit(shooter, (x, y), end)
        if hit is None:
            return None, *end
        length *= hit.alpha
        if isinstance(hit.shape, pymunk.Poly):  # only walls are
            length -= WALL_GAP
        return hit.shape, x + dx * length, y + dy * length

    def _blast(self, x: float, y: float, cause: int, weapon: Weapon) -> None:
        """Hurt and push all that is near. ``cause`` is the side that set it off."""
        self.events.append(Event("blast", cause, x, y))
        for side in self.sides:
            if damage := self._blast_damage((x, y), side.place, BODY_RADIUS):
                away = pymunk.Vec2d(side.x - x, side.y - y).normalized()
                self._hurt(side, damage, cause, (x, y), weapon)
                self.physics.knock(side.index, away * (BLAST_PUSH * damage / BLAST_DAMAGE))
                if weapon == "rocket" and cause != side.index:
                    self.sides[cause].tally.rocket_hits += 1
        for place in list(self.barrels):
            self._hurt_barrel(place, self._blast_damage((x, y), place, BARREL_RADIUS), cause)

    def _blast_damage(self, origin: Point, target: Point, radius: float) -> int:
        """The damage: full on contact, falling evenly to nothing, and stopped by walls."""
        gap = max(0.0, math.dist(origin, target) - radius)
        if gap >= BLAST_RADIUS or not self.terrain.clear(origin, target):
            return 0
        return round(self.ruleset.blast_damage * (1 - gap / BLAST_RADIUS))

    def _hurt(self, side: Side, damage: int, cause: int, source: Point, weapon: Weapon) -> None:
        own = cause == side.index
        if self.sides[cause].power_ticks and not own:
            damage *= POWER_FACTOR
        damage = min(damage, side.hp)
        if not damage:
            return
        side.hp -= damage
        side.tally.taken += damage
        if own:
            side.tally.taken_own += damage
        else:
            self.sides[cause].dealt += damage
            if weapon != "gun":
                side.tally.taken_blasts += damage
            if _speed_across(side, self.sides[cause]) < UNMOVING_SPEED:
                side.tally.taken_unmoving += damage
        self.events.append(Event("hurt", side.index, *source, damage, weapon, own))

    def _hurt_barrel(self, place: Point, damage: int, cause: int) -> None:
        if place not in self.barrels:  # another's blast has just set it off
            return
        self.barrels[place] -= damage
        if self.barrels[place] <= 0:
            del self.barrels[place]
            self.physics.remove_barrel(place)
            self._blast(*place, cause, "barrel")


def _speed_across(side: Side, foe: Side) -> float:
    """How fast a side is crossing the line to its foe."""
    line = pymunk.Vec2d(foe.x - side.x, foe.y - side.y).normalized()
    return abs(line.cross(side.body.velocity))
