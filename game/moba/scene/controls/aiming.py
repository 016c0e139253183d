"""Choosing targets for a person: under the pointer, or for them when they play without one."""

from math import dist

from game.core.match.seats import PLAYER
from game.moba.content.geometry import Point
from game.moba.content.hero_files import Spell
from game.moba.rules.units import RADIUS, STRUCTURES
from game.moba.scene.sprites import height_of
from game.moba.snapshot import Snapshot, UnitState

# A click this near a unit's picture still picks it. Chosen by eye.
CLICK_SLACK = 8
# Automatic aim leads a walking hero by this share of a spell's flight. A judgement.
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

    def rank(unit: UnitState) -> tuple[bool, float]:
        middle = (unit.x, unit.y - height_of(unit.kind) / 2)
        return unit.kind in STRUCTURES, dist(point, middle)

    return min(under, key=rank, default=None)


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


def spell_target(snapshot: Snapshot, spell: Spell, foe_velocity: Point) -> Point | None:
    """Where the enemy hero is going, if it is in range, and otherwise the nearest creep."""
    hero = snapshot.heroes[PLAYER]

    def gap(unit: UnitState) -> float:
        return dist((hero.x, hero.y), (unit.x, unit.y))

    near = [unit for unit in enemies(snapshot) if gap(unit) <= spell.reach + spell.radius]
    for unit in near:
        if unit.kind == "hero":
            lead_s = LEAD_SHARE * spell.delay_s
            return unit.x + foe_velocity[0] * lead_s, unit.y + foe_velocity[1] * lead_s
    creep = min((unit for unit in near if unit.kind not in STRUCTURES), key=gap, default=None)
    return (creep.x, creep.y) if creep else None
