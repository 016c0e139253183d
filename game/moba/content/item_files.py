"""An items file: the shop's wares, and passives that are each a trigger and a list of effects."""

from collections.abc import Sequence
from typing import Literal, Self

from pydantic import Field, model_validator

from game.core.config.documents import Document
from game.core.config.yaml_tree import plain_key
from game.moba.content.hero_files import Amount, Gold, Name, Share

Trigger = Literal["blow", "spell", "struck", "last_hit"]
PassiveEffect = Literal["damage", "splash", "slow", "refresh", "haste"]
# The key that gives each effect its size.
SIZED_BY: dict[PassiveEffect, str] = {
    "damage": "share",
    "splash": "share",
    "slow": "effect_s",
    "refresh": "effect_s",
    "haste": "effect_s",
}
ON_THE_OWNER = frozenset({"refresh", "haste"})


class Passive(Document):
    """What an item does by itself. No passive acts on a structure, or is set off by one."""

    when: Trigger
    """Its owner lands a blow, or its first after a spell, is struck by hand, or kills a creep."""
    effects: list[PassiveEffect] = Field(min_length=1, max_length=2)
    every: int = Field(1, ge=1, le=9)
    """It fires on one in this many of those occasions."""
    share: float = Field(0, ge=0, le=5)
    """Its damage or splash, as a share of the blow that set it off."""
    radius: float = Field(120, ge=20, le=300)
    """How far from its owner a splash reaches."""
    effect_s: float = Field(0, ge=0, le=10)
    """How long a slow or a haste lasts, or what a refresh takes off each spell's wait."""

    @model_validator(mode="after")
    def _can_do_what_it_lists(self) -> Self:
        for effect in self.effects:
            if self.when == "last_hit" and effect not in ON_THE_OWNER:
                raise ValueError(f"a last hit leaves nobody to {effect}: use refresh or haste")
            if not getattr(self, SIZED_BY[effect]):
                raise ValueError(f"the effect {effect} needs {SIZED_BY[effect]} to be above 0")
        return self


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
    passive: Passive | None = None


class Potion(Document):
    cost: Gold
    heals: Amount = 0
    heals_share: Share = 0
    """Share of its drinker's full health that it heals, besides ``heals``."""
    seconds: float = Field(ge=1, le=60)
    carried: int = Field(ge=1, le=9)

    @model_validator(mode="after")
    def _says_what_it_heals(self) -> Self:
        if self.model_fields_set.isdisjoint({"heals", "heals_share"}):
            raise ValueError("a potion needs heals, heals_share or both")
        return self

    def healing(self, max_health: float) -> float:
        """All that it heals a hero of that much health."""
        return self.heals + self.heals_share * max_health


class Banner(Document):
    """Sold again and again to a hero whose pack is full."""

    cost: Gold = Field(300, ge=1)
    strength: Share = 0.1
    """Share of health and damage that each one adds to its side's new creeps."""


class Catalogue(Document):
    starting_gold: Gold
    gold_per_second: float = Field(ge=0, le=1000)
    slots: int = Field(ge=1, le=6)
    potion: Potion
    items: list[Item] = Field(min_length=1, max_length=8)
    """In the order in which they are suggested to a hero with no build."""
    banner: Banner = Banner()

    def place_of(self, name: str) -> int | None:
        """The place of the item of that name, if there is one."""
        names = [plain_key(item.name) for item in self.items]
        return names.index(plain_key(name)) if plain_key(name) in names else None

    def suggesting(self, build: Sequence[str]) -> "Shop":
        """These wares, with a build suggested before the rest, as far as it is on sale."""
        first = [place for name in build if (place := self.place_of(name)) is not None]
        order = tuple(dict.fromkeys([*first, *range(len(self.items))]))
        return Shop.model_validate({**dict(self), "order": order})


class Shop(Catalogue):
    """A catalogue as it is offered to one hero."""

    order: tuple[int, ...] = Field((), exclude=True)
    """The items' places, as they are suggested. The hero's build gives it, so it is not stored."""
