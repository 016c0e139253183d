"""Bringing what 0.1.0 wrote into today's form, as a hero's file or a replay is opened."""

from typing import Any

from game.core.config.yaml_tree import plain_key

# A hero from 0.1.0 has these four keys in place of a list, and each stands for one kind of spell.
NAMED_SPELLS = {
    "bolt": {"shape": "line", "effects": ["damage"]},
    "frost": {"shape": "circle", "effects": ["slow", "damage"]},
    "dash": {"shape": "dash", "effects": ["shield"]},
    "meteor": {"shape": "circle", "effects": ["stun", "damage"]},
}


def migrate_hero(stored: Any) -> Any:
    """A hero's values with its spells as a list. Any other form is returned as it is."""
    if not isinstance(stored, dict):
        return stored
    hero = {plain_key(key): value for key, value in stored.items()}
    if "spells" in hero or not all(isinstance(hero.get(name), dict) for name in NAMED_SPELLS):
        return stored
    hero["spells"] = [
        {**kind, "look": name, **hero.pop(name)} for name, kind in NAMED_SPELLS.items()
    ]
    return hero
