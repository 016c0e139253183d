"""Creeps, towers and the storm: everything that nobody controls."""

from math import hypot

from game.moba.rules.combat import SLOWED_SPEED, hurt, strike
from game.moba.rules.physics import BUILDINGS, CREEPS
from game.moba.rules.units import Unit
from game.moba.rules.world import TEAMS, World
from game.moba.settings import TICKS_PER_SECOND, ticks

# The figures in this file are judgements.
# Creeps and towers decide five times a second, and keep their course in between.
THINK_TICKS = 4
# A creep goes for an enemy this near, and gives up on one that is this far out of its range.
NOTICE_RANGE, GIVE_UP_RANGE = 170, 240
# A creep that a hero has drawn this far from its lane goes back to it.
LEASH = 220
WAYPOINT_REACHED = 70
# A creep that made less than this share of its step is blocked, and tries to go round.
BLOCKED = 0.5
STORM_EVERY_S = 4
# A neutral warden hits back this far and for this long. Left alone, it mends this share a second.
WARDEN_REACH, WARDEN_ANGER_TICKS, WARDEN_MENDING = 260, ticks(4), 0.1


def think(world: World) -> None:
    """Let each creep, tower and warden choose its target and its course."""
    for team in TEAMS:
        for creep in world.creeps[team]:
            _lead_creep(world, creep)
        for structure in world.structures[team]:
            if structure.alive and structure.damage:
                _aim_tower(world, structure)
    if world.warden:
        _guard_lair(world, world.warden)


def storm_strikes(world: World) -> None:
    """Hit both sides' exposed structures alike, the weakest first, until an ancient falls."""
    storm = world.level.map.storm
    minutes = (world.tick / TICKS_PER_SECOND - storm.start_s) / 60
    damage = storm.damage_per_second * STORM_EVERY_S * (1 + storm.growth_per_minute * minutes)
    exposed = [each for side in world.structures for each in side if each.exposed]
    world.random.shuffle(exposed)
    for structure in sorted(exposed, key=lambda each: each.health):
        if all(ancient.alive for ancient in world.ancients):
            share = storm.ancient_share if structure.kind == "ancient" else 1
            hurt(world, structure, damage * share, None, "storm")


def _guard_lair(world: World, warden: Unit) -> None:
    warden.target = None
    if world.tick > warden.hurt_at + WARDEN_ANGER_TICKS:
        mended = WARDEN_MENDING * warden.max_health * THINK_TICKS / TICKS_PER_SECOND
        warden.health = min(warden.max_health, warden.health + mended)
        return
    near = [each for each in world.heroes if each.alive and warden.gap_to(each) <= WARDEN_REACH]
    if near and world.tick >= warden.stunned_until:
        warden.target = min(near, key=warden.gap_to)
        if world.tick >= warden.struck_at + warden.period:
            strike(world, warden, warden.target)


def _lead_creep(world: World, creep: Unit) -> None:
    if world.tick < creep.stunned_until:
        return
    target = creep.target
    if target is None or not target.alive or target.kind == "hero":
        target = creep.target = _notice(world, creep)
    if target is not None:
        gap = creep.gap_to(target)
        if gap <= creep.range:
            creep.vx = creep.vy = 0.0
            if world.tick >= creep.struck_at + creep.period:
                strike(world, creep, target)
            return
        if gap > GIVE_UP_RANGE + creep.range:
            creep.target = None
        _walk(world, creep, target.x, target.y)
        return
    _march(world, creep)


def _march(world: World, creep: Unit) -> None:
    """Walk down the lane and, past its end, to whichever structure can be hurt."""
    points = world.lanes[creep.team][creep.lane].points
    while creep.waypoint < len(points):
        (ax, ay), (x, y) = points[creep.waypoint - 1], points[creep.waypoint]
        passed = (creep.x - x) * (x - ax) + (creep.y - y) * (y - ay) > 0
        if not passed and hypot(x - creep.x, y - creep.y) > WAYPOINT_REACHED:
            aside = creep.aside / hypot(x - ax, y - ay)
            _walk(world, creep, x - (y - ay) * aside, y + (x - ax) * aside)
            return
        creep.waypoint += 1
    structures = reversed(world.structures[1 - creep.team])
    goal = next((each for each in structures if each.exposed), creep)
    _walk(world, creep, goal.x, goal.y)


def _notice(world: World, creep: Unit) -> Unit | None:
    """The enemy that a creep goes for: a creep or a structure, and only then a hero."""
    reach = max(NOTICE_RANGE, creep.range)
    found = world.physics.nearest((creep.x, creep.y), reach, 1 - creep.team, CREEPS | BUILDINGS)
    if found is not None and not found.protected:
        return found
    hero = world.heroes[1 - creep.team]
    if hero.alive and creep.gap_to(hero) <= reach:
        off_lane, _ = world.lanes[creep.team][creep.lane].locate((hero.x, hero.y))
        return hero if off_lane <= LEASH else None
    return None


def _walk(world: World, creep: Unit, x: float, y: float) -> None:
    speed = creep.speed * (SLOWED_SPEED if world.tick < creep.slowed_until else 1)
    dx, dy = x - creep.x, y - creep.y
    scale = speed / (hypot(dx, dy) or 1.0)
    creep.facing = 1 if dx >= 0 else -1
    made = hypot(creep.x - creep.last_place[0], creep.y - creep.last_place[1])
    if made < BLOCKED * hypot(creep.vx, creep.vy) * THINK_TICKS / TICKS_PER_SECOND:
        dx, dy = (-dy, dx) if world.random.random() < 0.5 else (dy, -dx)
    creep.vx, creep.vy, creep.last_place = dx * scale, dy * scale, (creep.x, creep.y)


def _aim_tower(world: World, tower: Unit) -> None:
    """Shoot at the same target while it can, and at a hero only when no creep is in range."""
    target = tower.target
    if target is None or not target.alive or tower.gap_to(target) > tower.range:
        target = world.physics.nearest((tower.x, tower.y), tower.range, 1 - tower.team, CREEPS)
        hero = world.heroes[1 - tower.team]
        if target is None and hero.alive and tower.gap_to(hero) <= tower.range:
            target = hero
        tower.target, tower.shots_at_hero = target, 0
    if target is not None and world.tick >= tower.struck_at + tower.period:
        strike(world, tower, target)
