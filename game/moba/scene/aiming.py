"""Choosing targets for a person: under the pointer, or for them when they play without one."""

from math import dist

from game.core.match.seats import PLAYER
from game.moba.content.geometry import Point
from game.moba.level import Level
from game.moba.rules.units import RADIUS, STRUCTURES
from game.moba.scene.sprites import height_of
from game.moba.snapshot import Snapshot, UnitState

# A click this near a unit's picture still picks it.
CLICK_SLACK = 8
# The attack button reaches this far beyond the hero's range, and walks the rest.
ATTACK_PULL = 70
# Automatic aim leads a walking hero by this share of a spell's flight.
LEAD_SHARE = 0.5


def enemies(snapshot: Snapshot) -> list[UnitState]:
    return [unit for unit in snapshot.units if unit.team != PLAYER and unit.seen]


def enemy_at(snapshot: Snapshot, point: Point) -> UnitState | None:
    """The enemy whose picture is under a point on the map."""
    x, y = point
    under = [
        unit
        for unit in enemies(snapshot)
        if abs(x - unit.x) <= RADIUS[unit.kind] + CLICK_SLACK
        and -2 * CLICK_SLACK <= unit.y - y <= height_of(unit.kind) + CLICK_SLACK
    ]
    return min(
        under,
        key=lambda unit: (
            unit.kind in STRUCTURES,
            dist(point, (unit.x, unit.y - height_of(unit.kind) / 2)),
        ),
        default=None,
    )


def best_target(snapshot: Snapshot, reach: float) -> UnitState | None:
    """A last hit, else the enemy hero, else the weakest creep, else a structure."""
    hero = snapshot.heroes[PLAYER]

    def rank(unit: UnitState) -> tuple[bool, bool, bool, int]:
        return unit.health > hero.damage, unit.kind != "hero", unit.kind in STRUCTURES, unit.health

    within = [
        unit
        for unit in enemies(snapshot)
        if not unit.protected
        and dist((hero.x, hero.y), (unit.x, unit.y)) - RADIUS[unit.kind] <= reach
    ]
    return min(within, key=rank, default=None)


def automatic_aim(level: Level, snapshot: Snapshot, slot: int, foe_velocity: Point) -> Point | None:
    """At the enemy hero if in range, and otherwise at the nearest creep."""
    hero, spell = snapshot.heroes[PLAYER], level.hero.spells[slot]
    gaps = [
        (unit.kind != "hero", dist((hero.x, hero.y), (unit.x, unit.y)), unit)
        for unit in enemies(snapshot)
        if unit.kind not in STRUCTURES
    ]
    within = [each for each in gaps if each[1] <= spell.reach + spell.radius]
    if not within:
        return None
    target = min(within)[2]
    lead_s = LEAD_SHARE * spell.delay_s * (target.kind == "hero")
    return target.x + foe_velocity[0] * lead_s, target.y + foe_velocity[1] * lead_s
