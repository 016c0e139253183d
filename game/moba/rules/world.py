"""Everything on the map in one match, and what each side can see of it."""

import random
from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from math import hypot

from game.moba.content.geometry import Lane, Point
from game.moba.level import Level
from game.moba.rules.physics import BUILDINGS, CREEPS, Physics
from game.moba.rules.routes import routes_for
from game.moba.rules.units import FOUNTAIN_RADIUS, RADIUS, STRUCTURES, Blast, Blow, Bolt, Hero, Unit
from game.moba.settings import TICKS_PER_SECOND, ticks
from game.moba.snapshot import NEUTRAL, Event, Kind

TEAMS = (0, 1)


class World:
    """The state of one match. Lists of two are by team.

    Attributes:
        levels: The level as each side knows it, with that side's own hero.
        towers: By team and lane, from the outermost inward.
        blows: The attacks under way, by the tick on which they land.
        warden: The neutral one, while it is awake.
    """

    def __init__(self, level: Level, seed: int) -> None:
        plan = level.map
        self.level = level
        self.levels = [level, level]
        self.random = random.Random(seed)
        self.tick = 0
        self.ids = count(1)
        self.physics = Physics(plan)
        self.routes = routes_for(plan.width, plan.height, tuple(plan.all_groves()))
        self.lanes = [
            tuple(Lane([plan.turned(point, team) for point in lane.path]) for lane in plan.lanes)
            for team in TEAMS
        ]
        self.fountains = [plan.turned(plan.fountain, team) for team in TEAMS]
        self.heroes = [self._new_hero(team) for team in TEAMS]
        self.ancients = [self._build("ancient", team, plan.ancient, 0) for team in TEAMS]
        self.towers = [
            [
                [self._build("tower", team, place, index) for place in lane.towers]
                for index, lane in enumerate(plan.lanes)
            ]
            for team in TEAMS
        ]
        self.structures = [
            [*(tower for lane in self.towers[team] for tower in lane), self.ancients[team]]
            for team in TEAMS
        ]
        self.creeps: list[list[Unit]] = [[], []]
        self.by_id: dict[int, Unit] = {}
        for team in TEAMS:
            self.expose(team)
            for unit in (self.heroes[team], *self.structures[team]):
                self.enter(unit)
        self.blows: defaultdict[int, list[Blow]] = defaultdict(list)
        self.bolts: list[Bolt] = []
        self.blasts: list[Blast] = []
        self.events: list[Event] = []
        self.warden: Unit | None = None
        self.warden_due = ticks(plan.warden.first_s) if plan.warden else None
        self.lair_side = self.random.choice(TEAMS)

    @property
    def minutes(self) -> float:
        return self.tick / TICKS_PER_SECOND / 60

    @property
    def surge(self) -> float:
        """How much stronger a late push is, which is what ends a stalemate."""
        waves = self.level.map.waves
        return 1 + waves.surge_per_minute * max(0.0, self.minutes - waves.surge_s / 60)

    def pick(self, hero: Hero, choice: int) -> None:
        """Give a side another hero from the roster."""
        hero.pick, hero.character = choice, self.level.picked(choice)
        self.levels[hero.team] = self.level.played_by(hero.character)
        hero.refit(self.level.shop)

    def enter(self, unit: Unit) -> None:
        unit.alive = True
        self.by_id[unit.id] = unit
        self.physics.add(unit)

    def leave(self, unit: Unit) -> None:
        unit.alive = False
        unit.target = None
        del self.by_id[unit.id]
        self.physics.remove(unit)

    def announce(self, kind: str, unit: Unit, amount: float = 0, detail: str = "") -> None:
        self.events.append(Event(kind, unit.x, unit.y, unit.team, unit.id, amount, detail))

    def expose(self, team: int) -> None:
        """Shield each tower behind another, and the ancient until a whole lane has fallen."""
        for lane in self.towers[team]:
            for index, tower in enumerate(lane):
                tower.protected = any(outer.alive for outer in lane[:index])
        self.ancients[team].protected = all(lane[-1].alive for lane in self.towers[team])

    def standing(self, team: int) -> float:
        """The share of its structures' health that a side has left."""
        return _health_left(self.structures[team])

    def defence(self, team: int) -> float:
        """The share of health left on the weakest way to a side's ancient, that included."""
        return min(_health_left((*lane, self.ancients[team])) for lane in self.towers[team])

    def at_fountain(self, hero: Hero, team: int) -> bool:
        x, y = self.fountains[team]
        return hypot(hero.x - x, hero.y - y) <= FOUNTAIN_RADIUS

    def is_home(self, hero: Hero) -> bool:
        """Whether a hero is at its own fountain, or is dead and will return there."""
        return not hero.alive or self.at_fountain(hero, hero.team)

    def sees(self, team: int, unit: Unit) -> bool:
        """Whether a side can see a unit. Structures and a neutral warden are always on the map."""
        known = unit.team in (team, NEUTRAL) or unit.kind in STRUCTURES
        return known or self.lights(team, (unit.x, unit.y))

    def lights(self, team: int, point: Point) -> bool:
        """Whether a point is out of a side's fog of war."""
        hero = self.heroes[team]
        if hero.alive and hypot(point[0] - hero.x, point[1] - hero.y) <= hero.character.sight:
            return True
        sight = self.level.army.sight
        return self.physics.nearest(point, sight, team, CREEPS | BUILDINGS) is not None

    def _new_hero(self, team: int) -> Hero:
        at = self.fountains[team]
        hero = Hero(next(self.ids), "hero", team, *at, RADIUS["hero"], character=self.level.hero)
        hero.gold = self.level.shop.starting_gold
        hero.facing = -1 if team else 1
        hero.refit(self.level.shop)
        return hero

    def _build(self, kind: Kind, team: int, place: Point, lane: int) -> Unit:
        at = self.level.map.turned(place, team)
        unit = Unit.from_stats(next(self.ids), kind, team, at, getattr(self.level.army, kind))
        unit.lane = lane
        return unit


def _health_left(units: Sequence[Unit]) -> float:
    return sum(unit.health for unit in units) / sum(unit.max_health for unit in units)
