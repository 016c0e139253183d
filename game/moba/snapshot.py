"""What goes into the rules each tick, and what comes out for a scene."""

from typing import Literal, NamedTuple

from game.moba.content.geometry import Point

# Any hero's four spells, by the mage's names for them.
BOLT, FROST, DASH, METEOR = SPELLS = range(4)
# In ``Command.buy``, after the places of the items.
POTION, BANNER = 8, 9
# The team of a warden that nobody has felled yet.
NEUTRAL = 2
# The ``detail`` of a hit that an item's passive dealt.
BY_ITEM = "item"
# Far outside any map.
FARTHEST = 1e9

Kind = Literal["hero", "melee", "ranged", "golem", "tower", "ancient", "warden"]
Order = Literal["keep", "stop", "move", "steer", "attack", "attack_move", "recall"]


class Command(NamedTuple):
    """One tick's wishes. Whatever cannot be done is ignored.

    Attributes:
        order: ``keep`` carries on with the last order. ``move`` and ``attack_move`` go to ``to``,
            ``steer`` walks in the direction ``to``, and ``attack`` chases the unit ``target``.
        cast: The spell to cast at ``aim``.
        learn: The spell on which to spend a point.
        buy: An item's place in the shop, ``POTION`` or ``BANNER``.
        goal: A few words for the overlay. They change nothing in the game.
        pick: The opponent's hero, by its place in the roster. It counts on the first tick only.
        surrender: The player gives up, and loses on this tick. The opponent cannot.
    """

    order: Order = "keep"
    to: Point = (0.0, 0.0)
    target: int = 0
    cast: int | None = None
    aim: Point = (0.0, 0.0)
    learn: int | None = None
    buy: int | None = None
    drink: bool = False
    goal: str = ""
    pick: int | None = None
    surrender: bool = False

    @property
    def is_sane(self) -> bool:
        """Whether its points are numbers that arithmetic is safe on."""
        (x, y), (aim_x, aim_y) = self.to, self.aim
        return abs(x) + abs(y) + abs(aim_x) + abs(aim_y) < FARTHEST


KEEP = Command()
SURRENDER = Command(surrender=True)


class Score(NamedTuple):
    """One side's terms in Silva et al.'s performance, equation 1. ``level`` is the hero's."""

    level: int
    deaths: int
    towers: int

    @property
    def performance(self) -> int:
        return self.level - self.deaths + self.towers


class Event(NamedTuple):
    """Something to show and sound. ``team`` is that of ``unit``, to which it happened."""

    kind: str
    x: float
    y: float
    team: int
    unit: int = 0
    amount: float = 0
    detail: str = ""


class UnitState(NamedTuple):
    """A unit. ``seen`` is by the player's side, and ``struck`` is ticks since it attacked."""

    id: int
    kind: Kind
    team: int
    x: float
    y: float
    health: int
    max_health: int
    facing: int
    moving: bool
    struck: int
    target: int
    seen: bool
    protected: bool
    slowed: bool


class HeroState(NamedTuple):
    """A hero, alive or dead. ``kills`` is ``None`` in a replay from 0.1.0.

    It is ``charged`` while an item waits for its first blow after a spell.
    """

    id: int
    x: float
    y: float
    health: int
    max_health: int
    mana: int
    max_mana: int
    shield: int
    damage: int
    attack_in_s: float
    spell_power: float
    score: Score
    xp_share: float
    gold: int
    last_hits: int
    points: int
    ranks: tuple[int, ...]
    cooldowns_s: tuple[float, ...]
    items: tuple[int, ...]
    potions: int
    respawn_s: float
    recall_share: float
    stunned: bool
    healing: bool
    at_fountain: bool
    route: tuple[Point, ...]
    goal: str
    pick: int | None = None
    kills: int | None = None
    banners: int = 0
    quickened: bool = False
    charged: bool = False


class MissileState(NamedTuple):
    """An attack in flight, or a spell, whose look is then its kind."""

    id: int
    kind: str
    team: int
    x: float
    y: float
    heading: float
    progress: float


class BlastState(NamedTuple):
    """An area spell that is about to land."""

    spell: int
    team: int
    x: float
    y: float
    progress: float


class Snapshot(NamedTuple):
    round: int
    tick: int
    units: tuple[UnitState, ...]
    heroes: tuple[HeroState, HeroState]
    missiles: tuple[MissileState, ...]
    blasts: tuple[BlastState, ...]
    events: tuple[Event, ...]
    standing: tuple[float, float]
    winner: str
    warden_in_s: int = 0
    surrendered: bool = False
