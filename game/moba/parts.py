"""What a map is played with: the hero, the items, the other units and the opponent's levels.

Lengths are in map units, which are pixels on the screen, and speeds in units a second. A range is
measured from the attacker's centre to the target's edge.
"""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.core.documents import Document

PAPER_LEVELS = ("easy", "regular", "hard")

Name = Annotated[str, Field(min_length=1, max_length=20)]
Gold = Annotated[int, Field(ge=0, le=10_000)]
Share = Annotated[float, Field(ge=0, le=1)]
Amount = Annotated[float, Field(ge=0, le=10_000)]


class Spell(Document):
    name: Name
    about: str = Field(max_length=120)
    mana: Amount
    cooldown_s: float = Field(ge=0.5, le=300)
    range: float = Field(ge=50, le=800)
    radius: float = Field(20, ge=5, le=300)
    power: Amount
    """Damage at rank 1; for the dash, the size of its shield."""
    power_per_rank: Amount
    delay_s: float = Field(ge=0.1, le=5)
    """Time to fly its whole range, or to land."""
    effect_s: float = Field(0, ge=0, le=10)
    """How long it slows, shields or stuns."""
    levels: list[Annotated[int, Field(ge=1, le=30)]] = Field(min_length=1, max_length=5)
    """The hero level at which each rank can be learnt."""

    def power_at(self, rank: int) -> float:
        return self.power + self.power_per_rank * (max(1, rank) - 1)


class HeroSheet(Document):
    name: Name
    health: float = Field(ge=1, le=10_000)
    health_per_level: Amount
    health_regen: Amount
    mana: float = Field(ge=1, le=10_000)
    mana_per_level: Amount
    mana_regen: Amount
    damage: float = Field(ge=1, le=10_000)
    damage_per_level: Amount
    attack_s: float = Field(ge=0.25, le=5)
    range: float = Field(ge=50, le=500)
    speed: float = Field(ge=50, le=300)
    sight: float = Field(ge=200, le=900)
    max_level: int = Field(ge=1, le=30)
    first_level_xp: float = Field(ge=1, le=10_000)
    extra_xp_per_level: Amount
    respawn_s: float = Field(ge=1, le=120)
    respawn_s_per_level: float = Field(ge=0, le=10)
    recall_s: float = Field(ge=0.5, le=20)
    gold: Gold
    """Paid for killing this hero."""
    xp: Amount
    bolt: Spell
    frost: Spell
    dash: Spell
    meteor: Spell

    @property
    def spells(self) -> tuple[Spell, Spell, Spell, Spell]:
        return self.bolt, self.frost, self.dash, self.meteor


class Item(Document):
    name: Name
    icon: Literal["blade", "boots", "heart", "shield", "bow", "orb", "fang", "crown"]
    cost: Gold
    damage: Amount = 0
    health: Amount = 0
    mana_regen: Amount = 0
    speed: float = Field(0, ge=0, le=40)
    attack_speed: Share = 0
    armour: Share = 0
    """Damage taken is divided by one plus this."""
    spell_power: Share = 0
    lifesteal: Share = 0


class Potion(Document):
    cost: Gold
    heals: Amount
    seconds: float = Field(ge=1, le=60)
    carried: int = Field(ge=1, le=9)


class Catalogue(Document):
    starting_gold: Gold
    gold_per_second: float = Field(ge=0, le=1000)
    slots: int = Field(ge=1, le=6)
    potion: Potion
    items: list[Item] = Field(min_length=1, max_length=8)
    """In the order in which they are suggested."""


class UnitSheet(Document):
    health: float = Field(ge=1, le=100_000)
    damage: Amount = 0
    attack_s: float = Field(1, ge=0.2, le=10)
    range: float = Field(40, ge=35, le=500)
    speed: float = Field(100, ge=20, le=200)
    gold: Gold = 0
    xp: Amount = 0


class Army(Document):
    sight: float = Field(ge=100, le=900)
    """How far creeps and structures see."""
    melee: UnitSheet
    ranged: UnitSheet
    golem: UnitSheet
    tower: UnitSheet
    ancient: UnitSheet


class Habits(Document):
    """One level of the opponent. Every field changes decisions; none changes the hero."""

    name: Name
    about: str = Field(max_length=44)
    reaction_s: float = Field(ge=0.15, le=2)
    hesitation: Share = 0
    """Chance of shifting its feet when it could have attacked."""
    shopping: Share = 0
    """Share of its gold that it is willing to spend."""
    potions: bool = False
    spells: Share = 0
    """Chance of taking an opening for a spell."""
    clears_waves: Share = 1
    """Chance that creeps count as such an opening."""
    aim_error: float = Field(0, ge=0, le=300)
    aggression: Share = 1
    """Chance of preferring a hero in range to a nearer creep."""
    retreat_below: Share = 0.3
    """Share of its health at which it turns for home. The default is the paper's."""
    hunts: bool = False
    """Whether it goes for a hero who comes near."""
    last_hits: Share = 0
    """Chance of picking the creep that one more hit will kill."""
    dodging: Share = 0
    judgement: Share = 0
    """Chance of weighing a fight, rather than taking it as it comes."""


class Opponents(Document):
    levels: list[Habits] = Field(min_length=5, max_length=9)
    """From weakest to strongest."""

    @model_validator(mode="after")
    def _holds_the_papers_levels(self) -> Self:
        names = [level.name for level in self.levels]
        if len(set(names)) < len(names):
            raise ValueError("each level needs a name of its own")
        if tuple(name for name in names if name in PAPER_LEVELS) != PAPER_LEVELS:
            raise ValueError("the levels must include easy, regular and hard, in that order")
        return self

    def index_of(self, name: str) -> int:
        return [level.name for level in self.levels].index(name)
