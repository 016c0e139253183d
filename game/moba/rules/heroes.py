"""How a hero obeys commands. Both sides go through exactly this code."""

from math import dist, hypot

from game.moba.choices import can_learn, cost_of, wares, why_not_buy
from game.moba.content.geometry import Point, gap_to_segment, sidestep
from game.moba.rules import spells
from game.moba.rules.combat import SLOWED_SPEED, hurt, strike
from game.moba.rules.physics import BUILDINGS, CREEPS
from game.moba.rules.units import Hero, Unit
from game.moba.rules.world import World
from game.moba.settings import TICKS_PER_SECOND, ticks
from game.moba.snapshot import BANNER, POTION, SPELLS, Command

# The figures in this file are judgements.
# A hero stands still this long after each attack, so that firing on the move has a price.
ATTACK_PAUSE_TICKS = 4
# How often an idle hero looks for a target, and a chasing one finds a new route.
LOOK_TICKS, REPLAN_TICKS = 3, 10
CORNER_REACHED = 14
# Close enough to a goal that a unit is standing on.
CROWDED_ARRIVAL = 24
UPKEEP_TICKS = 10
FOUNTAIN_SHARE_PER_SECOND = 0.25
FOUNTAIN_BURN_PER_SECOND = 0.25
# A hero starts to walk round a structure from this far off.
SWERVE_FROM = 50
# Left to itself, a melee hero steps this far beyond its range to reach a creep or a structure.
LUNGE = 120
# How much faster these effects make a hero walk, and attack.
HASTE, FRENZY = 1.35, 1.6


def obey(world: World, hero: Hero, command: Command) -> None:
    """Carry out whatever a command asks that can be done, and take up its order."""
    hero.goal = command.goal or hero.goal
    if command.learn is not None:
        _learn(world, hero, command.learn)
    if command.buy is not None:
        _buy(world, hero, command.buy)
    if not hero.alive or not command.is_sane:
        return
    if command.drink and hero.potions and world.tick >= hero.healing_until:
        hero.potions -= 1
        hero.healing_until = world.tick + ticks(world.level.shop.potion.seconds)
        world.announce("drink", hero)
    if command.order != "keep":
        _take_order(world, hero, command)
    if command.cast is not None and command.cast in SPELLS:
        spells.cast(world, hero, command.cast, command.aim)


def act(world: World, hero: Hero) -> None:
    """Carry the standing order on by one tick."""
    now, order = world.tick, hero.order
    if not hero.alive:
        if now >= hero.respawn_at:
            hero.health, hero.mana = hero.max_health, hero.max_mana
            _go_home(world, hero)
        return
    if now < hero.dashing_until:
        return
    hero.vx = hero.vy = 0.0
    if now < hero.stunned_until or now < hero.struck_at + ATTACK_PAUSE_TICKS:
        return
    if order == "move":
        _follow_route(world, hero)
    elif order == "attack":
        _chase(world, hero)
    elif order == "steer":
        _walk(world, hero, (hero.x + hero.heading[0], hero.y + hero.heading[1]))
    elif order == "recall":
        if now >= hero.recall_from + ticks(hero.character.recall_s):
            world.announce("vanish", hero)
            world.leave(hero)
            _go_home(world, hero)
    elif not _fight_whatever_is_near(world, hero) and order == "attack_move":
        _follow_route(world, hero)


def upkeep(world: World, hero: Hero) -> None:
    """Pay income, heal, and let the fountains act. It is called every ``UPKEEP_TICKS``."""
    level, seconds = world.level, UPKEEP_TICKS / TICKS_PER_SECOND
    hero.gold += level.shop.gold_per_second * level.map.pace * seconds
    if not hero.alive:
        return
    health, mana = hero.character.health_regen, hero.mana_regen
    if world.tick <= hero.healing_until:
        health += level.shop.potion.healing(hero.max_health) / level.shop.potion.seconds
    if world.at_fountain(hero, hero.team):
        health += FOUNTAIN_SHARE_PER_SECOND * hero.max_health
        mana += FOUNTAIN_SHARE_PER_SECOND * hero.max_mana
    hero.health = min(hero.max_health, hero.health + health * seconds)
    hero.mana = min(hero.max_mana, hero.mana + mana * seconds)
    if world.tick >= hero.shield_until:
        hero.shield = 0
    if world.at_fountain(hero, 1 - hero.team):
        hurt(world, hero, FOUNTAIN_BURN_PER_SECOND * hero.max_health * seconds, None, "fountain")


def _learn(world: World, hero: Hero, spell: int) -> None:
    if spell in SPELLS and can_learn(hero.character, hero.level, hero.ranks, spell):
        hero.ranks[spell] += 1
        world.announce("learn", hero, spell)


def _buy(world: World, hero: Hero, ware: int) -> None:
    shop = world.level.shop
    if ware not in wares(shop):
        return
    if why_not_buy(shop, ware, int(hero.gold), hero.items, hero.potions, world.is_home(hero)):
        return
    if ware == POTION:
        hero.potions += 1
    elif ware == BANNER:
        hero.banners += 1
    else:
        hero.items += (ware,)
        hero.refit(shop)
    cost = cost_of(shop, ware)
    hero.gold -= cost
    hero.spent += cost
    world.announce("buy", hero, ware)


def _take_order(world: World, hero: Hero, command: Command) -> None:
    order = command.order
    if order == "attack":
        target = world.by_id.get(command.target)
        if target is None or not _can_attack(world, hero, target):
            return
        if target is not hero.target or hero.order != "attack":
            hero.target, hero.route = target, []
    elif order in ("move", "attack_move"):
        hero.target, hero.route = None, world.routes.between((hero.x, hero.y), command.to)
    else:
        hero.target, hero.route, hero.heading = None, [], command.to
        if order == "recall" and hero.order != "recall":
            hero.recall_from = world.tick
            world.announce("recall", hero)
    hero.order = order


def _can_attack(world: World, hero: Hero, target: Unit) -> bool:
    return target.exposed and target.team != hero.team and world.sees(hero.team, target)


def _go_home(world: World, hero: Hero) -> None:
    hero.x, hero.y = world.fountains[hero.team]
    hero.order, hero.vx, hero.vy, hero.dashing_until = "stop", 0.0, 0.0, 0
    world.enter(hero)
    world.announce("appear", hero)


def attack_wait(world: World, hero: Hero) -> int:
    """Ticks until its next attack can start."""
    period = round(hero.period / FRENZY) if world.tick < hero.frenzied_until else hero.period
    return max(0, hero.struck_at + period - world.tick)


def _attack(world: World, hero: Hero, target: Unit) -> None:
    if not attack_wait(world, hero):
        strike(world, hero, target)


def _chase(world: World, hero: Hero) -> None:
    target = hero.target
    if target is not None and target.alive and hero.gap_to(target) <= hero.range:
        hero.route = []
        _attack(world, hero, target)
    elif target is not None and _can_attack(world, hero, target):
        if not hero.route or world.tick % REPLAN_TICKS == 0:
            hero.route = world.routes.between((hero.x, hero.y), (target.x, target.y))
        _follow_route(world, hero)
    else:
        hero.order, hero.target, hero.route = "stop", None, []


def _fight_whatever_is_near(world: World, hero: Hero) -> bool:
    """Attack an enemy without being told to, and say whether there is one."""
    target = hero.target
    reach = hero.range + LUNGE if hero.character.melee else hero.range
    if target is None and world.tick % LOOK_TICKS:
        return False
    # Nobody follows a hero without being told to.
    pursuit = hero.range if target and target.kind == "hero" else reach
    if target is None or not target.alive or hero.gap_to(target) > pursuit:
        target = hero.target = _notice(world, hero, reach)
        if target is None:
            return False
    if hero.gap_to(target) <= hero.range:
        _attack(world, hero, target)
    else:
        _walk(world, hero, (target.x, target.y))
    return True


def _notice(world: World, hero: Hero, reach: float) -> Unit | None:
    """An enemy in reach. The other hero comes late, so that an idle hero provokes no tower."""
    here, foe, warden = (hero.x, hero.y), world.heroes[1 - hero.team], world.warden
    found = world.physics.nearest(here, reach, foe.team, CREEPS | BUILDINGS)
    if found is None or found.protected:
        found = world.physics.nearest(here, reach, foe.team, CREEPS)
    if found is not None:
        return found
    if foe.alive and hero.gap_to(foe) <= hero.range:
        return foe
    if warden and hero.order == "attack_move" and hero.gap_to(warden) <= reach:
        return warden
    return None


def _follow_route(world: World, hero: Hero) -> None:
    route, here = hero.route, (hero.x, hero.y)
    while route and dist(here, route[0]) <= CORNER_REACHED:
        del route[0]
    if not route:
        if hero.order != "attack":
            hero.order = "stop"
        return
    goal = route[0]
    wall = world.physics.any_structure(here, hero.radius + SWERVE_FROM)
    if wall is not None:
        centre, clearance = (wall.x, wall.y), wall.radius + hero.radius
        if dist(goal, centre) < clearance:
            if dist(here, centre) < clearance + CROWDED_ARRIVAL:
                del route[0]
                return
        elif gap_to_segment(centre, here, goal) < min(clearance, dist(here, centre)):
            goal = sidestep(centre, here, goal, -clearance - CORNER_REACHED)
    _walk(world, hero, goal)


def _walk(world: World, hero: Hero, goal: Point) -> None:
    dx, dy = goal[0] - hero.x, goal[1] - hero.y
    speed = hero.speed * (SLOWED_SPEED if world.tick < hero.slowed_until else 1)
    if world.tick < hero.hasted_until:
        speed *= HASTE
    scale = speed / (hypot(dx, dy) or 1.0)
    hero.vx, hero.vy = dx * scale, dy * scale
    if abs(dx) > abs(dy) / 4:  # walking nearly straight up or down, it keeps its facing
        hero.facing = 1 if dx > 0 else -1
