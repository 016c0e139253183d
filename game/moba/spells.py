"""The hero's four spells. None of them harms a structure."""

from math import dist

from game.moba.combat import hurt
from game.moba.geometry import Point, toward
from game.moba.physics import CREEPS, HEROES
from game.moba.settings import ticks
from game.moba.snapshot import BOLT, DASH, FROST, Event
from game.moba.units import Blast, Bolt, Hero
from game.moba.world import World

SPELL_NAMES = ("bolt", "frost", "dash", "meteor")
# A dash is cut back by this much at a time until it ends short of a grove.
DASH_TRIM = 15


def cast(world: World, hero: Hero, slot: int, aim: Point) -> None:
    """Cast a spell if it is learnt, ready and affordable. A far aim is pulled into range."""
    spell, now, here = world.spells[slot], world.tick, (hero.x, hero.y)
    busy = now < max(hero.ready_at[slot], hero.stunned_until, hero.dashing_until)
    if busy or not hero.ranks[slot] or hero.mana < spell.mana:
        return
    hero.mana -= spell.mana
    hero.ready_at[slot] = now + ticks(spell.cooldown_s)
    if hero.order == "recall":
        hero.order = "stop"
    if dist(here, aim) < 1 and slot in (BOLT, DASH):
        aim = (hero.x + hero.facing, hero.y)
    hero.facing = 1 if aim[0] >= hero.x else -1
    power = spell.power_at(hero.ranks[slot]) * (1 + hero.spell_power)
    if slot == BOLT:
        end = toward(here, aim, spell.range)
        world.bolts.append(Bolt(next(world.ids), hero, power, here, end, now, at=here))
    elif slot == DASH:
        _dash(world, hero, aim)
        hero.shield, hero.shield_until = power, now + ticks(spell.effect_s)
    else:
        at = toward(here, aim, min(spell.range, dist(here, aim)))
        world.blasts.append(Blast(slot, hero, power, at, now, now + ticks(spell.delay_s)))
    world.announce("cast", hero, detail=SPELL_NAMES[slot])


def advance(world: World) -> None:
    if world.bolts:
        world.bolts = [bolt for bolt in world.bolts if _fly(world, bolt)]
    for blast in [each for each in world.blasts if each.lands_at <= world.tick]:
        world.blasts.remove(blast)
        _land(world, blast)


def _dash(world: World, hero: Hero, aim: Point) -> None:
    spell, here = world.spells[DASH], (hero.x, hero.y)
    length = spell.range
    while length > 0 and not world.routes.is_clear(here, toward(here, aim, length)):
        length -= DASH_TRIM
    x, y = world.routes.standing_place(toward(here, aim, max(0.0, length)))
    hero.vx, hero.vy = (x - hero.x) / spell.delay_s, (y - hero.y) / spell.delay_s
    hero.dashing_until = world.tick + ticks(spell.delay_s)


def _fly(world: World, bolt: Bolt) -> bool:
    """Move a bolt one tick on, and say whether it is still flying."""
    spell = world.spells[BOLT]
    progress = (world.tick - bolt.cast_at + 1) / ticks(spell.delay_s)
    bolt.at = toward(bolt.origin, bolt.end, spell.range * progress)
    for unit in world.physics.within(bolt.at, spell.radius, 1 - bolt.caster.team, CREEPS | HEROES):
        if unit.id not in bolt.hit:
            bolt.hit.add(unit.id)
            hurt(world, unit, bolt.damage, bolt.caster, "bolt")
            if unit.kind == "hero":
                return False
    return progress < 1


def _land(world: World, blast: Blast) -> None:
    spell, name, team = world.spells[blast.spell], SPELL_NAMES[blast.spell], blast.caster.team
    world.events.append(Event("blast", *blast.at, team, amount=spell.radius, detail=name))
    until = world.tick + ticks(spell.effect_s)
    for unit in world.physics.within(blast.at, spell.radius, 1 - team, CREEPS | HEROES):
        if blast.spell == FROST:
            unit.slowed_until = until
        else:
            unit.stunned_until, unit.vx, unit.vy = until, 0.0, 0.0
        hurt(world, unit, blast.damage, blast.caster, name)
