"""What a hero may learn and buy, and what a newcomer is advised to."""

from collections.abc import Sequence

from game.moba.content.hero_files import Character
from game.moba.content.parts import Catalogue
from game.moba.snapshot import BANNER, BOLT, DASH, FROST, METEOR

# The ultimate whenever it is open, one rank of everything, and then the first spell first.
SPELL_PRIORITY = (METEOR, BOLT, FROST, DASH)


def can_learn(character: Character, level: int, ranks: Sequence[int], spell: int) -> bool:
    needed = character.spells[spell].levels
    return level > sum(ranks) and ranks[spell] < len(needed) and level >= needed[ranks[spell]]


def suggested_spell(character: Character, level: int, ranks: Sequence[int]) -> int | None:
    if level <= sum(ranks):
        return None
    open_to = [spell for spell in SPELL_PRIORITY if can_learn(character, level, ranks, spell)]
    return min(open_to, key=lambda spell: spell != METEOR and ranks[spell] > 0, default=None)


def has_room_for(shop: Catalogue, owned: Sequence[int], item: int) -> bool:
    return item not in owned and len(owned) < shop.slots


def suggested_item(shop: Catalogue, owned: Sequence[int]) -> int | None:
    """The next item to save for."""
    return next((item for item in range(len(shop.items)) if has_room_for(shop, owned, item)), None)


def suggested_ware(shop: Catalogue, owned: Sequence[int]) -> tuple[int, int]:
    """What to save for, and its cost: the next item or, with a full pack, a banner."""
    item = suggested_item(shop, owned)
    return (BANNER, shop.banner.cost) if item is None else (item, shop.items[item].cost)
