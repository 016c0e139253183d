"""The things that live and die in a match. Times are ticks."""

from collections import Counter
from dataclasses import dataclass, field
from math import hypot

from game.moba.content.geometry import Point
from game.moba.content.hero_files import Character, Spell
from game.moba.content.item_files import Catalogue, Passive, Trigger
from game.moba.content.parts import UnitStats
from game.moba.settings import ticks
from game.moba.snapshot import Kind, Order, Score

# Sizes are chosen by eye, to suit the art.
RADIUS: dict[Kind, float] = {
    "hero": 21,
    "melee": 17,
    "ranged": 16,
    "golem": 27,
    "tower": 32,
    "ancient": 52,
    "warden": 32,
}
STRUCTURES = ("tower", "ancient")
GOLEMS = ("golem", "warden")
FOUNTAIN_RADIUS = 150
LONG_AGO = -10_000


@dataclass(slots=True, eq=False)
class Unit:
    """A creep or a structure, and the part of a hero that is like them.

    Attributes:
        period: The ticks from one attack to the next.
        aside: How far to one side of its lane a creep marches.
        last_place: Where a creep was when it last chose its course.
    """

    id: int
    kind: Kind
    team: int
    x: float
    y: float
    radius: float
    health: float = 1.0
    max_health: float = 1.0
    damage: float = 0.0
    range: float = 0.0
    speed: float = 0.0
    period: int = 1
    gold_value: float = 0.0
    xp_value: float = 0.0
    lane: int = 0
    alive: bool = True
    protected: bool = False
    vx: float = 0.0
    vy: float = 0.0
    facing: int = 1
    target: "Unit | None" = None
    struck_at: int = LONG_AGO
    hurt_at: int = LONG_AGO
    slowed_until: int = 0
    stunned_until: int = 0
    waypoint: int = 1
    aside: float = 0.0
    shots_at_hero: int = 0
    last_place: Point = (0.0, 0.0)

    @classmethod
    def from_stats(
        cls, id: int, kind: Kind, team: int, at: Point, stats: UnitStats, growth: float = 1.0
    ) -> "Unit":
        health = stats.health * growth
        return cls(
            id,
            kind,
            team,
            *at,
            RADIUS[kind],
            health=health,
            max_health=health,
            damage=stats.damage * growth,
            range=stats.range,
            speed=stats.speed,
            period=ticks(stats.attack_s),
            gold_value=stats.gold,
            xp_value=stats.xp,
            facing=-1 if team else 1,
        )

    @property
    def exposed(self) -> bool:
        """Whether it can be hurt."""
        return self.alive and not self.protected

    def gap_to(self, other: "Unit") -> float:
        """The distance from its centre to the other's edge, which is how ranges are measured."""
        return hypot(other.x - self.x, other.y - self.y) - other.radius


@dataclass(slots=True)
class Tally:
    """What a hero has done in a match. None of it changes the game."""

    kills: int = 0
    tower_deaths: int = 0
    creeps_near: int = 0
    casts: int = 0
    wardens: int = 0
    siege_damage: float = 0.0


@dataclass(slots=True, eq=False)
class Hero(Unit):
    """One side's hero.

    Attributes:
        duelled_at: When the other hero last hurt it.
        passives: Its items' places and passives, by their trigger.
        occasions: How often each item's trigger has come.
        charged: Whether it has cast a spell since it last landed a blow.
    """

    character: Character = field(kw_only=True)
    pick: int | None = None
    tally: Tally = field(default_factory=Tally)
    banners: int = 0
    deaths_since_kill: int = 0
    duelled_at: int = LONG_AGO
    hasted_until: int = 0
    frenzied_until: int = 0
    level: int = 1
    xp: float = 0.0
    deaths: int = 0
    towers: int = 0
    last_hits: int = 0
    gold: float = 0.0
    spent: int = 0
    mana: float = 1.0
    max_mana: float = 1.0
    mana_regen: float = 0.0
    armour: float = 0.0
    spell_power: float = 0.0
    lifesteal: float = 0.0
    items: tuple[int, ...] = ()
    passives: dict[Trigger, list[tuple[int, Passive]]] = field(default_factory=dict)
    occasions: Counter[int] = field(default_factory=Counter)
    charged: bool = False
    potions: int = 0
    ranks: list[int] = field(default_factory=lambda: [0, 0, 0, 0])
    ready_at: list[int] = field(default_factory=lambda: [0, 0, 0, 0])
    shield: float = 0.0
    shield_until: int = 0
    healing_until: int = 0
    dashing_until: int = 0
    respawn_at: int = 0
    recall_from: int = 0
    order: Order = "stop"
    heading: Point = (0.0, 0.0)
    route: list[Point] = field(default_factory=list)
    goal: str = ""

    @property
    def points(self) -> int:
        """Spell points not yet spent."""
        return self.level - sum(self.ranks)

    @property
    def score(self) -> Score:
        return Score(self.level, self.deaths, self.towers)

    @property
    def xp_needed(self) -> float:
        return self.character.first_level_xp + self.character.extra_xp_per_level * (self.level - 1)

    def refit(self, shop: Catalogue) -> None:
        """Work out every figure from hero level and items. New health and mana arrive filled."""
        base, gained = self.character, self.level - 1

        def from_items(figure: str) -> float:
            return sum(getattr(shop.items[item], figure) for item in self.items)

        health = base.health + base.health_per_level * gained + from_items("health")
        mana = base.mana + base.mana_per_level * gained
        if self.alive:
            self.health += health - self.max_health
        self.mana += mana - self.max_mana
        self.max_health, self.max_mana = health, mana
        self.damage = base.damage + base.damage_per_level * gained + from_items("damage")
        self.period = max(1, ticks(base.attack_s / (1 + from_items("attack_speed"))))
        self.speed = base.speed + from_items("speed")
        self.mana_regen = base.mana_regen + from_items("mana_regen")
        self.armour = from_items("armour")
        self.spell_power = from_items("spell_power")
        self.lifesteal = from_items("lifesteal")
        self.range, self.gold_value, self.xp_value = base.range, base.gold, base.xp
        self.passives = {}
        for item in self.items:
            if passive := shop.items[item].passive:
                self.passives.setdefault(passive.when, []).append((item, passive))


@dataclass(slots=True)
class Blow:
    """An attack on its way. It follows its target, so only the time it takes matters."""

    id: int
    source: Unit
    target: Unit
    damage: float
    origin: Point
    thrown_at: int


@dataclass(frozen=True, slots=True)
class Casting:
    """A spell as it was cast, at the caster's rank and power of that moment."""

    caster: Hero
    slot: int
    spell: Spell
    power: float
    effect_ticks: int
    cast_at: int


@dataclass(slots=True)
class Bolt:
    """A line spell in flight. It passes through creeps and stops at a hero."""

    id: int
    casting: Casting
    origin: Point
    end: Point
    hit: set[int] = field(default_factory=set)
    at: Point = (0.0, 0.0)


@dataclass(slots=True)
class Blast:
    """An area spell between its warning and its landing."""

    casting: Casting
    at: Point
    lands_at: int
