"""Turning the world into what one side can know of it."""

from math import hypot

from game.moba.rules.heroes import attack_wait
from game.moba.rules.units import Hero, Unit
from game.moba.rules.world import World
from game.moba.settings import TICKS_PER_SECOND, ticks
from game.moba.view import Creep, Danger, Foe, Me, Structure, View, Warden

# A structure counts as under attack for this long after a hit. A judgement.
ALARM_TICKS = ticks(3)


def take_view(world: World, team: int, round_index: int) -> View:
    other = 1 - team
    foe, warden = world.heroes[other], None
    if neutral := world.warden:
        warden = Warden(neutral.id, (neutral.x, neutral.y), neutral.health, neutral.max_health)
    return View(
        round_index,
        world.tick / TICKS_PER_SECOND,
        _me(world, world.heroes[team]),
        _foe(world, foe) if foe.alive and world.sees(team, foe) else None,
        _creeps(world, world.creeps[team]),
        _creeps(world, [each for each in world.creeps[other] if world.sees(team, each)]),
        _structures(world, team),
        _structures(world, other),
        _dangers(world, team) if world.bolts or world.blasts else (),
        world.fountains[team],
        world.lanes[team],
        world.levels[team],
        warden,
    )


def _me(world: World, hero: Hero) -> Me:
    now = world.tick
    spells = zip(hero.character.spells, hero.ranks, hero.ready_at, strict=True)
    ready = [rank > 0 and now >= at and hero.mana >= spell.mana for spell, rank, at in spells]
    return Me(
        hero.id,
        hero.alive,
        (hero.x, hero.y),
        hero.health,
        hero.max_health,
        hero.mana,
        hero.max_mana,
        hero.level,
        hero.damage,
        hero.range,
        attack_wait(world, hero) / TICKS_PER_SECOND,
        hero.gold,
        hero.spent,
        hero.items,
        hero.potions,
        tuple(hero.ranks),
        tuple(ready),
        now < hero.healing_until,
        hero.order == "recall",
        world.is_home(hero),
    )


def _foe(world: World, hero: Hero) -> Foe:
    return Foe(
        hero.id,
        (hero.x, hero.y),
        (hero.vx, hero.vy) if world.tick > hero.dashing_until else (0.0, 0.0),
        hero.health,
        hero.max_health,
        hero.mana,
        hero.level,
        hero.items,
        world.tick < max(hero.stunned_until, hero.slowed_until),
        hero.character,
    )


def _creeps(world: World, creeps: list[Unit]) -> tuple[Creep, ...]:
    seen = []
    for creep in creeps:
        lane = world.lanes[creep.team][creep.lane]
        along = lane.length
        if creep.waypoint < len(lane.points):
            x, y = lane.points[creep.waypoint]
            along = lane.marks[creep.waypoint] - hypot(x - creep.x, y - creep.y)
        target = creep.target.id if creep.target else 0
        at = (creep.x, creep.y)
        seen.append(Creep(creep.id, creep.kind, at, creep.health, creep.lane, along, target))
    return tuple(seen)


def _structures(world: World, team: int) -> tuple[Structure, ...]:
    alarm_from = world.tick - ALARM_TICKS
    standing = [
        Structure(
            each.id,
            each.kind,
            (each.x, each.y),
            each.health,
            each.max_health,
            each.range if each.damage else 0.0,
            each.lane,
            each.protected,
            each.hurt_at > alarm_from,
            each.target.id if each.target else 0,
        )
        for each in world.structures[team]
        if each.alive
    ]
    return tuple(standing)


def _dangers(world: World, team: int) -> tuple[Danger, ...]:
    dangers = [
        Danger(bolt.at, bolt.end, bolt.casting.spell.radius, 0.0)
        for bolt in world.bolts
        if bolt.casting.caster.team != team
    ]
    for blast in world.blasts:
        if blast.casting.caster.team != team:
            lands_in_s = (blast.lands_at - world.tick) / TICKS_PER_SECOND
            dangers.append(Danger(blast.at, blast.at, blast.casting.spell.radius, lands_in_s))
    return tuple(danger for danger in dangers if world.lights(team, danger.start))
