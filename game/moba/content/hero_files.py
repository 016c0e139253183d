"""A hero's file: its figures, and four spells that are each a shape and a list of effects.

Lengths are in map units, which are pixels on the screen, and speeds in units a second. A range is
measured from the attacker's centre to the target's edge.
"""

from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from game.core.config.documents import Document
from game.core.config.yaml_tree import plain_key

Name = Annotated[str, Field(min_length=1, max_length=20)]
Gold = Annotated[int, Field(ge=0, le=10_000)]
Share = Annotated[float, Field(ge=0, le=1)]
Amount = Annotated[float, Field(ge=0, le=10_000)]

HeroLook = Literal["mage", "bruiser", "archer"]
Shape = Literal["line", "circle", "burst", "dash", "self"]
Effect = Literal["damage", "slow", "stun", "pull", "shield", "heal", "haste", "frenzy"]
SpellLook = Literal[
    "bolt", "frost", "dash", "meteor",
    "cleave", "hook", "charge", "quake",
    "quickdraw", "snare", "tumble", "longshot",
]  # fmt: skip
ON_ENEMIES = frozenset({"damage", "slow", "stun", "pull"})
# A hero with no more range than this swings a weapon, and throws nothing. A judgement.
MELEE_RANGE = 90


class Spell(Document):
    name: Name
    about: str = Field(max_length=120)
    shape: Shape
    """Whom it reaches: along a line, in a circle at the aim, round the hero, or where it lands."""
    effects: list[Effect] = Field(min_length=1, max_length=4)
    look: SpellLook = "bolt"
    """Its icon, colour and sound."""
    mana: Amount
    cooldown_s: float = Field(ge=0.5, le=300)
    range: float = Field(200, ge=50, le=800)
    radius: float = Field(20, ge=5, le=300)
    power: Amount = 0
    """Its damage, shield or healing at rank 1."""
    power_per_rank: Amount = 0
    delay_s: float = Field(0.1, ge=0.1, le=5)
    """Time to fly its whole range, or to land."""
    effect_s: float = Field(0, ge=0, le=10)
    """How long its effects last."""
    effect_s_per_rank: float = Field(0, ge=0, le=5)
    levels: list[Annotated[int, Field(ge=1, le=30)]] = Field(min_length=1, max_length=5)
    """The hero level at which each rank can be learnt."""

    @model_validator(mode="after")
    def _can_do_what_it_lists(self) -> Self:
        if self.shape == "self" and self.harms:
            raise ValueError("a spell of shape self reaches no enemy: use burst")
        return self

    @property
    def harms(self) -> bool:
        return not ON_ENEMIES.isdisjoint(self.effects)

    @property
    def reach(self) -> float:
        """How near an enemy must be for it to be of use."""
        return self.radius if self.shape == "burst" else self.range

    def power_at(self, rank: int) -> float:
        """Its damage, shield or healing at a rank. Rank 0, not yet learnt, counts as 1."""
        return self.power + self.power_per_rank * (max(1, rank) - 1)

    def seconds_at(self, rank: int) -> float:
        """How long its effects last at a rank."""
        return self.effect_s + self.effect_s_per_rank * (max(1, rank) - 1)


class Character(Document):
    """A hero that can be picked, such as the mage, as its file describes it."""

    name: Name
    about: str = Field("", max_length=120)
    """Its way to win, for the pick screen."""
    look: HeroLook = "mage"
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
    spells: tuple[Spell, ...] = Field(min_length=4, max_length=4)
    """In the order of their keys. The last is the ultimate."""
    build: tuple[Name, ...] = Field((), max_length=8)
    """The items that are suggested to it, in order. Without it, the shop's own order is used."""

    @field_validator("build")
    @classmethod
    def _names_each_item_once(cls, build: tuple[str, ...]) -> tuple[str, ...]:
        keys = [plain_key(name) for name in build]
        for place, name in enumerate(build):
            if keys[place] in keys[:place]:
                raise ValueError(f"it names '{name}' twice, and a hero can own only one")
        return build

    @property
    def melee(self) -> bool:
        return self.range <= MELEE_RANGE

    @property
    def escape(self) -> int | None:
        """The slot of its dash, if it has one."""
        return next((slot for slot, each in enumerate(self.spells) if each.shape == "dash"), None)

    # The four slots by the mage's names for them, which users' players use.
    @property
    def bolt(self) -> Spell:
        return self.spells[0]

    @property
    def frost(self) -> Spell:
        return self.spells[1]

    @property
    def dash(self) -> Spell:
        return self.spells[2]

    @property
    def meteor(self) -> Spell:
        return self.spells[3]
