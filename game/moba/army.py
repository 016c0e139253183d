"""Creeps, towers and the storm: everything that nobody controls."""

from math import hypot

from game.moba.combat import SLOWED_SPEED, hurt, strike
from game.moba.geometry import toward
from game.moba.physics import BUILDINGS, CREEPS
from game.moba.settings import TICKS_PER_SECOND
from game.moba.snapshot import Kind
from game.moba.units import Unit
from game.moba.world import TEAMS, World

# Creeps and towers decide five times a second, and keep their course in between.
THINK_TICKS = 4
NOTICE_RANGE = 170
GIVE_UP_RANGE = 240
# A creep that a hero has drawn this far from its lane goes back to it.
LEASH = 220
WAYPOINT_REACHED = 70
FILE_WIDTH, RANK_DEPTH, FILES = 38, 38, 3
SPAWN_JITTER = 6
MAX_CREEPS_A_SIDE = 300
# A creep that made less than this share of its step is blocked, and tries to go round.
BLOCKED = 0.5
STORM_EVERY_S = 4


def send_wave(world: World) -> None:
    waves = world.level.map.waves
    seconds = world.tick / TICKS_PER_SECOND
    growth = 1 + waves.growth_per_minute * seconds / 60
    golems = int(seconds >= waves.golems_from_s)
    counts: dict[Kind, int] = {"ranged": waves.ranged, "melee": waves.melee, "golem": golems}
    kinds = [kind for kind, count in counts.items() for _ in range(count)]
    for team in TEAMS:
        for lane in range(len(world.lanes[team])):
            for place, each in enumerate(kinds[: MAX_CREEPS_A_SIDE - len(world.creeps[team])]):
                _muster(world, each, team, lane, place, growth)


def think(world: World) -> None:
    for team in TEAMS:
        for creep in world.creeps[team]:
            _lead_creep(world, creep)
        for structure in world.structures[team]:
            if structure.alive and structure.damage:
                _aim_tower(world, structure)


def storm_strikes(world: World) -> None:
    """Hit both sides' exposed structures alike, the weakest first, until an ancient falls."""
    storm = world.level.map.storm
    minutes = (world.tick / TICKS_PER_SECOND - storm.start_s) / 60
    damage = storm.damage_per_second * STORM_EVERY_S * (1 + storm.growth_per_minute * minutes)
    exposed = [
        each for side in world.structures for each in side if each.alive and not each.protected
    ]
    world.random.shuffle(exposed)
    for structure in sorted(exposed, key=lambda each: each.health):
        if all(ancient.alive for ancient in world.ancients):
            share = storm.ancient_share if structure.kind == "ancient" else 1
            hurt(world, structure, damage * share, None, "storm")


def _muster(world: World, kind: Kind, team: int, lane: int, place: int, growth: float) -> None:
    path = world.lanes[team][lane]
    rank, file = divmod(place, FILES)
    (x0, y0), (x1, y1) = path.points[:2]
    x, y = path.at(rank * RANK_DEPTH)
    aside = (file - FILES // 2) * FILE_WIDTH + world.random.uniform(-SPAWN_JITTER, SPAWN_JITTER)
    at = toward((x, y), (x - (y1 - y0), y + (x1 - x0)), aside)
    sheet = getattr(world.level.army, kind)
    creep = Unit.from_sheet(next(world.ids), kind, team, at, sheet, growth)
    creep.lane = lane
    world.creeps[team].append(creep)
    world.enter(creep)


def _lead_creep(world: World, creep: Unit) -> None:
    if world.tick < creep.stunned_until:
        return
    target = creep.target
    if target is None or not target.alive or target.kind == "hero":
        target = creep.target = _notice(world, creep)
    if target is not None:
        gap = hypot(target.x - creep.x, target.y - creep.y) - target.radius
        if gap <= creep.range:
            creep.vx = creep.vy = 0.0
            if world.tick >= creep.struck_at + creep.period:
                strike(world, creep, target)
            return
        if gap > GIVE_UP_RANGE + creep.range:
            creep.target = None
        _walk(world, creep, target.x, target.y)
        return
    points = world.lanes[creep.team][creep.lane].points
    while creep.waypoint < len(points):
        (ax, ay), (x, y) = points[creep.waypoint - 1], points[creep.waypoint]
        passed = (creep.x - x) * (x - ax) + (creep.y - y) * (y - ay) > 0
        if not passed and hypot(x - creep.x, y - creep.y) > WAYPOINT_REACHED:
            _walk(world, creep, x, y)
            return
        creep.waypoint += 1
    # Past the lane's end, it goes for whichever structure can be hurt.
    goal = next(
        (each for each in reversed(world.structures[1 - creep.team]) if _can_be_hurt(each)), creep
    )
    _walk(world, creep, goal.x, goal.y)


def _can_be_hurt(structure: Unit) -> bool:
    return structure.alive and not structure.protected


def _notice(world: World, creep: Unit) -> Unit | None:
    """Creeps go for creeps and structures before heroes."""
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
    """A tower keeps its target, and takes a hero only when no creep is in range."""
    target = tower.target
    if target is None or not target.alive or tower.gap_to(target) > tower.range:
        target = world.physics.nearest((tower.x, tower.y), tower.range, 1 - tower.team, CREEPS)
        hero = world.heroes[1 - tower.team]
        if target is None and hero.alive and tower.gap_to(hero) <= tower.range:
            target = hero
        tower.target, tower.streak = target, 0
    if target is not None and world.tick >= tower.struck_at + tower.period:
        strike(world, tower, target)
