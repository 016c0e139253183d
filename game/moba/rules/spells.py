"""Casting. A spell's shape finds whom it reaches, and each of its effects then acts on them.

No spell harms a structure.
"""

from collections.abc import Callable
from math import dist

from game.moba.content.geometry import Point, toward
from game.moba.content.hero_files import ON_ENEMIES, Effect, Shape
from game.moba.rules.combat import hurt
from game.moba.rules.physics import CREEPS, HEROES
from game.moba.rules.units import Blast, Bolt, Casting, Hero, Unit
from game.moba.rules.world import World
from game.moba.settings import ticks
from game.moba.snapshot import NEUTRAL, Event

# A dash is cut back by this much at a time until it ends short of a grove.
DASH_TRIM = 15
# A pull takes this long, and ends this far from the caster. Both are chosen by eye.
PULL_S, PULLED_TO = 0.25, 55


def cast(world: World, hero: Hero, slot: int, aim: Point) -> None:
    """Cast a spell if it is learnt, ready and affordable. A far aim is pulled into range."""
    spell, rank, now = hero.character.spells[slot], hero.ranks[slot], world.tick
    busy = now < max(hero.ready_at[slot], hero.stunned_until, hero.dashing_until)
    if busy or not rank or hero.mana < spell.mana:
        return
    hero.mana -= spell.mana
    hero.ready_at[slot] = now + ticks(spell.cooldown_s)
    hero.tally.casts += 1
    hero.charged = "spell" in hero.passives
    if hero.order == "recall":
        hero.order = "stop"
    if dist((hero.x, hero.y), aim) < 1 and spell.shape != "circle":
        aim = (hero.x + hero.facing, hero.y)
    hero.facing = 1 if aim[0] >= hero.x else -1
    power = spell.power_at(rank) * (1 + hero.spell_power)
    casting = Casting(hero, slot, spell, power, ticks(spell.seconds_at(rank)), now)
    SHAPES[spell.shape](world, casting, aim)
    for effect in spell.effects:
        if effect not in ON_ENEMIES:
            EFFECTS[effect](world, casting, hero)
    world.announce("cast", hero, detail=spell.look)


def advance(world: World) -> None:
    """Move bolts one tick on, and land the blasts that are due."""
    if world.bolts:
        world.bolts = [bolt for bolt in world.bolts if _fly(world, bolt)]
    for blast in list(world.blasts):
        casting = blast.casting
        if casting.spell.shape == "burst":
            blast.at = casting.caster.x, casting.caster.y
        if blast.lands_at <= world.tick:
            world.blasts.remove(blast)
            spell, team = casting.spell, casting.caster.team
            world.events.append(Event("blast", *blast.at, team, 0, spell.radius, spell.look))
            for unit in _reached(world, casting, blast.at):
                _afflict(world, casting, unit)


def _line(world: World, casting: Casting, aim: Point) -> None:
    here = casting.caster.x, casting.caster.y
    end = toward(here, aim, casting.spell.range)
    world.bolts.append(Bolt(next(world.ids), casting, here, end, at=here))


def _circle(world: World, casting: Casting, aim: Point) -> None:
    here, spell = (casting.caster.x, casting.caster.y), casting.spell
    at = toward(here, aim, min(spell.range, dist(here, aim)))
    world.blasts.append(Blast(casting, at, world.tick + ticks(spell.delay_s)))


def _burst(world: World, casting: Casting, aim: Point) -> None:
    _circle(world, casting, (casting.caster.x, casting.caster.y))


def _dash(world: World, casting: Casting, aim: Point) -> None:
    """Dash the spell's whole range, or only as far as the aim if it strikes where it lands."""
    hero, spell = casting.caster, casting.spell
    length = min(spell.range, dist((hero.x, hero.y), aim)) if spell.harms else spell.range
    end = _hurl(world, hero, aim, length, spell.delay_s)
    if spell.harms:
        _circle(world, casting, end)


def _hurl(world: World, hero: Hero, aim: Point, length: float, seconds: float) -> Point:
    """Send a hero flying toward ``aim``, and return where it will land."""
    here = hero.x, hero.y
    while length > 0 and not world.routes.is_clear(here, toward(here, aim, length)):
        length -= DASH_TRIM
    x, y = world.routes.standing_place(toward(here, aim, max(0.0, length)))
    hero.vx, hero.vy = (x - hero.x) / seconds, (y - hero.y) / seconds
    hero.dashing_until = world.tick + ticks(seconds)
    return x, y


def _fly(world: World, bolt: Bolt) -> bool:
    """Move a bolt one tick on, and say whether it is still flying."""
    casting = bolt.casting
    progress = (world.tick - casting.cast_at + 1) / ticks(casting.spell.delay_s)
    bolt.at = toward(bolt.origin, bolt.end, casting.spell.range * progress)
    for unit in _reached(world, casting, bolt.at):
        if unit.id not in bolt.hit:
            bolt.hit.add(unit.id)
            _afflict(world, casting, unit)
            if unit.kind == "hero":
                return False
    return progress < 1


def _reached(world: World, casting: Casting, at: Point) -> list[Unit]:
    radius = casting.spell.radius
    units = world.physics.within(at, radius, 1 - casting.caster.team, CREEPS | HEROES)
    if world.warden:
        units += world.physics.within(at, radius, NEUTRAL, CREEPS)
    return units


def _afflict(world: World, casting: Casting, unit: Unit) -> None:
    for effect in casting.spell.effects:
        if effect in ON_ENEMIES and unit.alive:
            EFFECTS[effect](world, casting, unit)


def _damage(world: World, casting: Casting, unit: Unit) -> None:
    hurt(world, unit, casting.power, casting.caster, casting.spell.look)


def _slow(world: World, casting: Casting, unit: Unit) -> None:
    unit.slowed_until = world.tick + casting.effect_ticks


def _stun(world: World, casting: Casting, unit: Unit) -> None:
    unit.stunned_until, unit.vx, unit.vy = world.tick + casting.effect_ticks, 0.0, 0.0


def _pull(world: World, casting: Casting, unit: Unit) -> None:
    if isinstance(unit, Hero):
        to = casting.caster.x, casting.caster.y
        _hurl(world, unit, to, dist(to, (unit.x, unit.y)) - PULLED_TO, PULL_S)
        unit.dashing_until += 1  # this tick's movement is already over


def _shield(world: World, casting: Casting, unit: Unit) -> None:
    casting.caster.shield, casting.caster.shield_until = (
        casting.power,
        world.tick + casting.effect_ticks,
    )


def _heal(world: World, casting: Casting, unit: Unit) -> None:
    unit.health = min(unit.max_health, unit.health + casting.power)


def _haste(world: World, casting: Casting, unit: Unit) -> None:
    casting.caster.hasted_until = world.tick + casting.effect_ticks


def _frenzy(world: World, casting: Casting, unit: Unit) -> None:
    casting.caster.frenzied_until = world.tick + casting.effect_ticks


SHAPES: dict[Shape, Callable[[World, Casting, Point], None]] = {
    "line": _line,
    "circle": _circle,
    "burst": _burst,
    "dash": _dash,
    "self": lambda world, casting, aim: None,
}
EFFECTS: dict[Effect, Callable[[World, Casting, Unit], None]] = {
    "damage": _damage,
    "slow": _slow,
    "stun": _stun,
    "pull": _pull,
    "shield": _shield,
    "heal": _heal,
    "haste": _haste,
    "frenzy": _frenzy,
}
