"""Items and spells put into words, from the level's own figures."""

from game.moba.content.hero_files import Spell
from game.moba.content.item_files import Catalogue, Item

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
SPELL_EFFECTS = {
    "damage": "{power:.0f} damage",
    "slow": "{seconds:g} s slow",
    "stun": "{seconds:g} s stun",
    "pull": "a pull",
    "shield": "{power:.0f} shield",
    "heal": "{power:.0f} healing",
    "haste": "{seconds:g} s of speed",
    "frenzy": "{seconds:g} s of quick attacks",
}


def item_effects(item: Item) -> list[str]:
    figures = dict(item)
    return [words.format(figures[name]) for name, words in EFFECTS.items() if figures[name]]


def potion_effect(shop: Catalogue) -> str:
    return f"Heals {shop.potion.heals:g} in {shop.potion.seconds:g} s"


def spell_figures(spell: Spell, rank: int, spell_power: float) -> str:
    power = spell.power_at(rank) * (1 + spell_power)
    figures = {"power": power, "seconds": spell.seconds_at(rank)}
    does = ", ".join(SPELL_EFFECTS[each].format_map(figures) for each in spell.effects)
    price = f"{spell.mana:g} mana" if spell.mana else "no mana"
    return f"{does}; costs {price}, ready again in {spell.cooldown_s:g} s"


def banner_effect(shop: Catalogue) -> str:
    return f"Creeps {shop.banner.strength:.0%} stronger"
