"""New creeps: the waves, and the warden that wakes in the river and marches for its victor."""

from bisect import bisect_right

from game.moba.content.geometry import Point, toward
from game.moba.rules.units import Unit
from game.moba.rules.world import TEAMS, World
from game.moba.settings import ticks
from game.moba.snapshot import NEUTRAL, Kind

# How a wave forms up, chosen by eye.
FILE_WIDTH, RANK_DEPTH, FILES = 52, 52, 3
SPAWN_JITTER = 6
# A bound on what a user's map can cost a tick. A judgement.
MAX_CREEPS_A_SIDE = 300


def send_wave(world: World) -> None:
    waves = world.level.map.waves
    golems = 1 if world.tick >= ticks(waves.golems_from_s) else 0
    counts: dict[Kind, int] = {"ranged": waves.ranged, "melee": waves.melee, "golem": golems}
    kinds = [kind for kind, count in counts.items() for _ in range(count)]
    for team in TEAMS:
        for lane in range(len(world.lanes[team])):
            room = MAX_CREEPS_A_SIDE - len(world.creeps[team])
            for place, kind in enumerate(kinds[:room]):
                _fall_in(world, kind, team, lane, place)


def wake_warden(world: World) -> None:
    plan = world.level.map
    assert plan.warden
    at = plan.turned(plan.warden.at, world.lair_side)
    stats = world.level.army.warden
    world.warden = Unit.from_stats(next(world.ids), "warden", NEUTRAL, at, stats, _growth(world))
    world.warden_due, world.lair_side = None, 1 - world.lair_side
    world.enter(world.warden)
    world.announce("wake", world.warden)


def enlist_warden(world: World, fallen: Unit, team: int) -> None:
    """Raise a felled warden, whole, for ``team``, on the lane that is nearest to its lair."""
    lair = world.level.map.warden
    assert lair
    world.warden, world.warden_due = None, world.tick + ticks(lair.again_s)
    places = [lane.locate((fallen.x, fallen.y)) for lane in world.lanes[team]]
    lane = places.index(min(places))
    path, along = world.lanes[team][lane], places[lane][1]
    warden = enlist(world, "warden", team, lane, path.at(along))
    warden.waypoint = bisect_right(path.marks, along)
    world.announce("enlist", warden)


def _growth(world: World) -> float:
    return (1 + world.level.map.waves.growth_per_minute * world.minutes) * world.surge


def _fall_in(world: World, kind: Kind, team: int, lane: int, place: int) -> None:
    path = world.lanes[team][lane]
    rank, file = divmod(place, FILES)
    (x0, y0), (x1, y1) = path.points[:2]
    x, y = path.at(rank * RANK_DEPTH)
    aside = (file - FILES // 2) * FILE_WIDTH + world.random.uniform(-SPAWN_JITTER, SPAWN_JITTER)
    at = toward((x, y), (x - (y1 - y0), y + (x1 - x0)), aside)
    enlist(world, kind, team, lane, at).aside = aside


def enlist(world: World, kind: Kind, team: int, lane: int, at: Point) -> Unit:
    """Put a new creep on the map, as strong as the time and its side's banners make it."""
    growth = _growth(world) * (1 + world.level.shop.banner.strength * world.heroes[team].banners)
    stats = getattr(world.level.army, kind)
    creep = Unit.from_stats(next(world.ids), kind, team, at, stats, growth)
    creep.lane = lane
    world.creeps[team].append(creep)
    world.enter(creep)
    return creep
