"""Items' passives. A trigger sets one off, and each of its effects then acts."""

from collections.abc import Callable
from typing import NamedTuple

from game.moba.content.item_files import ON_THE_OWNER, Passive, PassiveEffect, Trigger
from game.moba.rules.physics import CREEPS, HEROES
from game.moba.rules.units import Hero, Unit
from game.moba.rules.world import World
from game.moba.settings import ticks

# Whom a passive hurts, and by how much.
Wounds = list[tuple[Unit, float]]
# The effects that are shown where their owner stands.
AT_THE_OWNER = ON_THE_OWNER | {"splash"}


class Firing(NamedTuple):
    """A passive as it goes off. ``other`` took or dealt the blow, whose size is ``damage``."""

    passive: Passive
    owner: Hero
    other: Unit
    damage: float


def fire(world: World, owner: Hero, when: Trigger, other: Unit, damage: float = 0.0) -> Wounds:
    """Set off a hero's passives of one trigger. The caller deals the wounds."""
    wounds: Wounds = []
    for item, passive in owner.passives.get(when, ()):
        owner.occasions[item] += 1
        if owner.occasions[item] % passive.every:
            continue
        for effect in passive.effects:
            world.announce("passive", owner if effect in AT_THE_OWNER else other, item, effect)
            wounds += EFFECTS[effect](world, Firing(passive, owner, other, damage))
    return wounds


def _damage(world: World, firing: Firing) -> Wounds:
    return [(firing.other, firing.damage * firing.passive.share)]


def _splash(world: World, firing: Firing) -> Wounds:
    passive, owner, other, damage = firing
    near = world.physics.within((owner.x, owner.y), passive.radius, 1 - owner.team, CREEPS | HEROES)
    return [(unit, damage * passive.share) for unit in near if unit is not other]


def _slow(world: World, firing: Firing) -> Wounds:
    other = firing.other
    if other.alive:
        other.slowed_until = max(other.slowed_until, world.tick + ticks(firing.passive.effect_s))
    return []


def _refresh(world: World, firing: Firing) -> Wounds:
    owner = firing.owner
    owner.ready_at = [at - ticks(firing.passive.effect_s) for at in owner.ready_at]
    return []


def _haste(world: World, firing: Firing) -> Wounds:
    owner = firing.owner
    owner.hasted_until = max(owner.hasted_until, world.tick + ticks(firing.passive.effect_s))
    return []


EFFECTS: dict[PassiveEffect, Callable[[World, Firing], Wounds]] = {
    "damage": _damage,
    "splash": _splash,
    "slow": _slow,
    "refresh": _refresh,
    "haste": _haste,
}
