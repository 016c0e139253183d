"""Items and spells put into words, from the level's own figures."""

from game.moba.parts import Catalogue, HeroSheet, Item
from game.moba.snapshot import DASH

EFFECTS = {
    "damage": "+{:g} damage",
    "health": "+{:g} health",
    "speed": "+{:g} walking speed",
    "attack_speed": "+{:.0%} attack speed",
    "armour": "+{:.0%} toughness",
    "spell_power": "+{:.0%} spell power",
    "mana_regen": "+{:g} mana a second",
    "lifesteal": "+{:.0%} life steal",
}


def item_effects(item: Item) -> list[str]:
    return [
        words.format(value) for name, words in EFFECTS.items() if (value := getattr(item, name))
    ]


def potion_effect(shop: Catalogue) -> str:
    return f"Heals {shop.potion.heals:g} in {shop.potion.seconds:g} s"


def spell_figures(sheet: HeroSheet, slot: int, rank: int, spell_power: float) -> str:
    spell = sheet.spells[slot]
    power = spell.power_at(rank) * (1 + spell_power)
    what = "shield" if slot == DASH else "damage"
    return f"{power:.0f} {what}, {spell.mana:g} mana, every {spell.cooldown_s:g} s"
