"""What one side knows. Opponents and simulated players get this and nothing else."""

from typing import NamedTuple

from game.moba.content.geometry import Lane, Point
from game.moba.content.hero_files import Character
from game.moba.level import Level
from game.moba.snapshot import Kind


class Creep(NamedTuple):
    """A creep. ``along`` is how far it has come down its own side's lane number ``lane``."""

    id: int
    kind: Kind
    at: Point
    health: float
    lane: int
    along: float
    target: int


class Structure(NamedTuple):
    """A tower or an ancient. ``target`` is the id of the unit that it is shooting at, or 0."""

    id: int
    kind: Kind
    at: Point
    health: float
    max_health: float
    range: float
    lane: int
    protected: bool
    under_attack: bool
    target: int


class Foe(NamedTuple):
    """The other side's hero. ``hindered`` says whether it is slowed or stunned."""

    id: int
    at: Point
    velocity: Point
    health: float
    max_health: float
    mana: float
    level: int
    items: tuple[int, ...]
    hindered: bool
    hero: Character


class Warden(NamedTuple):
    """The neutral warden. Once felled, it is among its side's creeps."""

    id: int
    at: Point
    health: float
    max_health: float


class Me(NamedTuple):
    """One's own hero. ``ready`` says which of its spells can be cast now."""

    id: int
    alive: bool
    at: Point
    health: float
    max_health: float
    mana: float
    max_mana: float
    level: int
    damage: float
    range: float
    attack_in_s: float
    gold: float
    spent: int
    items: tuple[int, ...]
    potions: int
    ranks: tuple[int, ...]
    ready: tuple[bool, ...]
    healing: bool
    recalling: bool
    at_fountain: bool


class Danger(NamedTuple):
    """An enemy spell about to hit everything within ``radius`` of a line, or of one point."""

    start: Point
    end: Point
    radius: float
    lands_in_s: float


class View(NamedTuple):
    """What one side knows. ``foe`` is ``None`` when dead or in the fog.

    Fallen structures are left out, and each side's ancient is its last.
    """

    round: int
    seconds: float
    me: Me
    foe: Foe | None
    allies: tuple[Creep, ...]
    enemies: tuple[Creep, ...]
    structures: tuple[Structure, ...]
    enemy_structures: tuple[Structure, ...]
    dangers: tuple[Danger, ...]
    fountain: Point
    lanes: tuple[Lane, ...]
    level: Level
    warden: Warden | None = None
