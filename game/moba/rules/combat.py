"""Attacks, damage, deaths and what they pay."""

from math import hypot

from game.moba.content.item_files import Trigger
from game.moba.rules import passives, spawning
from game.moba.rules.physics import CREEPS
from game.moba.rules.units import GOLEMS, STRUCTURES, Blow, Hero, Unit
from game.moba.rules.world import World
from game.moba.settings import TICKS_PER_SECOND, ticks
from game.moba.snapshot import BY_ITEM, NEUTRAL, Event

# The figures in this file are judgements.
MISSILE_SPEED = 640
SWING_TICKS = 3
# An attack's damage varies by this share either way.
DAMAGE_SPREAD = 0.1
# Each further tower shot at the same hero hurts this much more, so that nobody can stand under one.
TOWER_RAMP = 0.25
GOLEM_SIEGE_BONUS = 3.0
# A hero with no creeps near a structure does it this share of the damage: no sneaking a win.
UNESCORTED_DAMAGE = 0.4
ESCORT_RANGE = 350
XP_RADIUS = 520
# A slowing spell leaves a unit this share of its speed.
SLOWED_SPEED = 0.55
# A death is the other hero's kill if it hurt the victim this recently.
KILL_CREDIT_TICKS = ticks(8)
# Each death since a hero's last kill leaves it worth this share, down to a floor: a beginner who
# keeps falling does not feed the enemy for ever.
BOUNTY_DECAY, LEAST_BOUNTY = 0.75, 0.3


def swings(unit: Unit) -> bool:
    """Whether it strikes by hand, and throws nothing."""
    return unit.character.melee if isinstance(unit, Hero) else unit.kind in ("melee", *GOLEMS)


def strike(world: World, source: Unit, target: Unit) -> None:
    """Start an attack, which lands after a swing or a missile's flight."""
    damage = source.damage * (1 + DAMAGE_SPREAD * (2 * world.random.random() - 1))
    if source.kind in STRUCTURES and target.kind == "hero":
        damage *= 1 + TOWER_RAMP * source.shots_at_hero
        source.shots_at_hero += 1
    elif source.kind in GOLEMS and target.kind in STRUCTURES:
        damage *= GOLEM_SIEGE_BONUS
    elif source.kind == "hero" and target.kind in STRUCTURES:
        escort = world.physics.nearest((target.x, target.y), ESCORT_RANGE, source.team, CREEPS)
        if escort is None:
            damage *= UNESCORTED_DAMAGE
    if target.kind in STRUCTURES:
        damage *= world.surge
    flight = SWING_TICKS
    if not swings(source):
        gap = hypot(target.x - source.x, target.y - source.y)
        flight = 1 + int(gap * TICKS_PER_SECOND / MISSILE_SPEED)
    source.struck_at = world.tick
    source.facing = 1 if target.x >= source.x else -1
    blow = Blow(next(world.ids), source, target, damage, (source.x, source.y), world.tick)
    world.blows[world.tick + flight].append(blow)


def land_blows(world: World) -> None:
    for blow in world.blows.pop(world.tick, ()):
        source, target = blow.source, blow.target
        if target.alive:
            if isinstance(source, Hero) and source.alive:
                healed = source.health + blow.damage * source.lifesteal
                source.health = min(source.max_health, healed)
            hurt(world, target, blow.damage, source, source.kind)
            if source.kind == "hero" or target.kind == "hero":
                _set_off_passives(world, blow)


def _set_off_passives(world: World, blow: Blow) -> None:
    """Let the items of both parties answer a blow. What they deal sets off no more of the kind."""
    source, target = blow.source, blow.target
    if source.kind in STRUCTURES or target.kind in STRUCTURES:
        return

    def fire(owner: Hero, when: Trigger, other: Unit) -> None:
        for unit, damage in passives.fire(world, owner, when, other, blow.damage):
            hurt(world, unit, damage, owner, BY_ITEM)

    if isinstance(source, Hero) and source.alive:
        fire(source, "blow", target)
        if source.charged:
            source.charged = False
            fire(source, "spell", target)
    if isinstance(target, Hero) and target.alive and source.alive and swings(source):
        fire(target, "struck", source)


def hurt(world: World, target: Unit, damage: float, source: Unit | None, cause: str) -> None:
    """Deal damage, and perhaps kill.

    ``cause`` is a kind of unit, a spell's look, a hazard or ``BY_ITEM``.
    """
    if not target.exposed:
        return
    if isinstance(target, Hero):
        damage = _wound_hero(world, target, damage, source, cause)
    elif isinstance(source, Hero) and target.kind in STRUCTURES:
        source.tally.siege_damage += min(damage, target.health)
    target.health -= damage
    if source is not None:
        target.hurt_at = world.tick
    world.announce("hit", target, damage, cause)
    if target.health <= 0:
        _kill(world, target, source)


def earn_gold(world: World, hero: Hero, gold: float, at: Unit) -> None:
    gold *= world.level.map.pace
    hero.gold += gold
    if gold:
        world.events.append(Event("gold", at.x, at.y, 1 - hero.team, at.id, gold))


def earn_xp(world: World, hero: Hero, xp: float) -> None:
    character = hero.character
    hero.xp += xp * world.level.map.pace
    while hero.level < character.max_level and hero.xp >= hero.xp_needed:
        hero.xp -= hero.xp_needed
        hero.level += 1
        hero.refit(world.level.shop)
        world.announce("level", hero, hero.level)
    if hero.level == character.max_level:
        hero.xp = 0


def _wound_hero(world: World, hero: Hero, damage: float, source: Unit | None, cause: str) -> float:
    """Break a recall and call the towers. Returns the damage left after armour and shield."""
    if hero.order == "recall":
        hero.order = "stop"
    if isinstance(source, Hero):
        idling_at_home = source.order == "stop" and world.at_fountain(source, source.team)
        if not idling_at_home:
            hero.duelled_at = world.tick
        # Nobody chooses whom an item hurts, so towers forgive it.
        if source.alive and cause != BY_ITEM:
            _call_towers(world, hero, source)
    damage /= 1 + hero.armour
    absorbed = min(hero.shield, damage)
    hero.shield -= absorbed
    return damage - absorbed


def _call_towers(world: World, hero: Hero, attacker: Hero) -> None:
    for tower in world.structures[hero.team]:
        armed = tower.alive and tower.damage
        if armed and tower.target is not attacker and tower.gap_to(attacker) <= tower.range:
            tower.target, tower.shots_at_hero = attacker, 0


def _kill(world: World, victim: Unit, source: Unit | None) -> None:
    victim.health = 0
    world.leave(victim)
    world.announce("death", victim, detail=victim.kind)
    if victim.team == NEUTRAL:
        assert isinstance(source, Hero)
        source.tally.wardens += 1
        _pay(world, source, victim)
        spawning.enlist_warden(world, victim, source.team)
        return
    # A hero or a structure pays the other side, whoever lands the blow.
    winner = world.heroes[1 - victim.team]
    if isinstance(victim, Hero):
        _pay(world, winner, victim, max(LEAST_BOUNTY, BOUNTY_DECAY**victim.deaths_since_kill))
        _bury(world, victim, winner, source)
    elif victim.kind in STRUCTURES:
        if victim.kind == "tower":
            winner.towers += 1
        world.expose(victim.team)
        _pay(world, winner, victim)
    else:
        world.creeps[victim.team].remove(victim)
        if source is winner:
            winner.last_hits += 1
            earn_gold(world, winner, victim.gold_value, victim)
            if winner.alive:
                passives.fire(world, winner, "last_hit", victim)
        near = winner.alive and winner.gap_to(victim) <= XP_RADIUS
        if near or source is winner:
            winner.tally.creeps_near += 1
        if near:
            earn_xp(world, winner, victim.xp_value)


def _pay(world: World, hero: Hero, victim: Unit, share: float = 1.0) -> None:
    earn_gold(world, hero, victim.gold_value * share, victim)
    earn_xp(world, hero, victim.xp_value * share)


def _bury(world: World, victim: Hero, winner: Hero, source: Unit | None) -> None:
    if world.tick - victim.duelled_at <= KILL_CREDIT_TICKS:
        winner.tally.kills += 1
        winner.deaths_since_kill = 0
    victim.deaths += 1
    victim.deaths_since_kill += 1
    if source is not None and source.kind in STRUCTURES:
        victim.tally.tower_deaths += 1
    character = victim.character
    wait_s = character.respawn_s + character.respawn_s_per_level * (victim.level - 1)
    victim.respawn_at = world.tick + ticks(wait_s)
    victim.order, victim.route = "stop", []
    victim.shield = victim.healing_until = victim.stunned_until = victim.slowed_until = 0
    victim.hasted_until = victim.frenzied_until = 0
    victim.charged = False
