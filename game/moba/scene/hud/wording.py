"""Items and spells put into words, from the level's own figures."""

import re

from game.moba.content.hero_files import Spell
from game.moba.content.item_files import Catalogue, Item, Passive

EFFECTS = {
    "damage": "+{:g} damage",
    "speed": "+{:g} walking speed",
    "attack_speed": "+{:.0%} attack speed",
    "armour": "+{:.0%} toughness",
    "spell_power": "+{:.0%} spell power",
    "health": "+{:g} health",
    "mana_regen": "+{:g} mana a second",
    "lifesteal": "+{:.0%} life steal",
}
# What sets a passive off: each time, and every so many times.
TRIGGERS = {
    "blow": ("each blow", "every {nth} blow"),
    "spell": ("your first blow after a spell", "every {nth} blow that follows a spell"),
    "struck": ("each melee blow on you", "every {nth} melee blow on you"),
    "last_hit": ("each last hit", "every {nth} last hit"),
}
ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
PASSIVE_EFFECTS = {
    "damage": "deals {share:.0%} more damage",
    "splash": "deals {share:.0%} of its damage to other enemies near you",
    "slow": "slows for {effect_s:g} s",
    "refresh": "takes {effect_s:g} s off every spell's wait",
    "haste": "makes you run faster for {effect_s:g} s",
}
# These read differently when it is the owner who was struck.
ANSWERS = {
    "damage": "hurts the attacker for {share:.0%} of its damage",
    "slow": "slows the attacker for {effect_s:g} s",
}
# A passive in a few words, for a card: its last effect, with its trigger where both fit.
BRIEF_EFFECTS = {
    "damage": "Blows hit harder",
    "splash": "Hurts foes near you",
    "slow": "Slows enemies",
    "refresh": "Recharges spells",
    "haste": "Speeds you up",
}
BRIEFS = {
    ("blow", "splash"): "Blows splash",
    ("spell", "damage"): "Spells boost a blow",
    ("struck", "damage"): "Hurts attackers",
    ("struck", "slow"): "Slows attackers",
    ("last_hit", "refresh"): "Last hits recharge",
    ("last_hit", "haste"): "Last hits speed you",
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
    """All that an item does, in phrases: its figures, and then its passive."""
    return item_figures(item) + ([passive_effect(item.passive)] if item.passive else [])


def item_figures(item: Item) -> list[str]:
    figures = dict(item)
    return [words.format(figures[name]) for name, words in EFFECTS.items() if figures[name]]


def passive_effect(passive: Passive) -> str:
    always, sometimes = TRIGGERS[passive.when]
    when = always if passive.every == 1 else sometimes.format(nth=ORDINALS[passive.every - 2])
    words = PASSIVE_EFFECTS | ANSWERS if passive.when == "struck" else PASSIVE_EFFECTS
    does = " and ".join(words[each].format_map(dict(passive)) for each in passive.effects)
    return f"{when} {does}"


def passive_in_brief(passive: Passive) -> str:
    when, effect = passive.when, passive.effects[-1]
    return BRIEFS.get((when, effect), BRIEF_EFFECTS[effect])


def potion_effect(shop: Catalogue) -> str:
    potion = shop.potion
    share = f"{potion.heals_share:.0%}" if potion.heals_share else ""
    fixed = f"{potion.heals:g}" if potion.heals or not share else ""
    return f"Heals {' + '.join(filter(None, (share, fixed)))} in {potion.seconds:g} s"


def in_sentences(phrases: list[str]) -> str:
    """Phrases as text to be wrapped, in which no line parts a number from its seconds."""
    text = " ".join(f"{phrase[0].upper()}{phrase[1:]}." for phrase in phrases)
    return re.sub(r"(?<=\d) s\b", "\N{NO-BREAK SPACE}s", text)


def spell_figures(spell: Spell, rank: int, spell_power: float) -> str:
    power = spell.power_at(rank) * (1 + spell_power)
    figures = {"power": power, "seconds": spell.seconds_at(rank)}
    does = ", ".join(SPELL_EFFECTS[each].format_map(figures) for each in spell.effects)
    price = f"{spell.mana:g} mana" if spell.mana else "no mana"
    return f"{does}; costs {price}, ready again in {spell.cooldown_s:g} s"


def banner_effect(shop: Catalogue) -> str:
    return f"Creeps {shop.banner.strength:.0%} stronger"
