"""What a hero may learn and buy, and what a newcomer is advised to."""

from collections.abc import Sequence

from game.moba.content.hero_files import Character
from game.moba.content.item_files import Shop
from game.moba.snapshot import BANNER, BOLT, DASH, FROST, METEOR, POTION

SPELL_PRIORITY = (METEOR, BOLT, FROST, DASH)


def can_learn(character: Character, hero_level: int, ranks: Sequence[int], spell: int) -> bool:
    """Whether a hero has a point to spend, and has grown enough for the spell's next rank."""
    needed, rank = character.spells[spell].levels, ranks[spell]
    return hero_level > sum(ranks) and rank < len(needed) and hero_level >= needed[rank]


def suggested_spell(character: Character, hero_level: int, ranks: Sequence[int]) -> int | None:
    """The spell on which to spend a point, or ``None`` if there is none that can be learnt.

    The ultimate comes whenever it is open, then one rank of each, and then the first spell first.
    """
    if hero_level <= sum(ranks):
        return None
    learnable = [each for each in SPELL_PRIORITY if can_learn(character, hero_level, ranks, each)]
    urgent = [each for each in learnable if each == METEOR or not ranks[each]]
    return next(iter(urgent or learnable), None)


def has_room_for(shop: Shop, owned: Sequence[int], item: int) -> bool:
    """Whether a hero has a free slot, and does not own the item already."""
    return item not in owned and len(owned) < shop.slots


def suggested_item(shop: Shop, owned: Sequence[int]) -> int | None:
    """The next item to save for, or ``None`` with a full pack.

    A level's shop follows the build of that level's hero.
    """
    if len(owned) < shop.slots:
        for item in shop.order:
            if item not in owned:
                return item
    return None


def suggested_ware(shop: Shop, owned: Sequence[int]) -> tuple[int, int]:
    """What to save for, and its cost: the next item or, with a full pack, a banner."""
    item = suggested_item(shop, owned)
    ware = BANNER if item is None else item
    return ware, cost_of(shop, ware)


def wares(shop: Shop) -> list[int]:
    """Everything that is on sale, as ``Command.buy`` calls it."""
    return [*range(len(shop.items)), POTION, BANNER]


def cost_of(shop: Shop, ware: int) -> int:
    """The price of one of :func:`wares`, in gold."""
    if ware == POTION:
        return shop.potion.cost
    return shop.banner.cost if ware == BANNER else shop.items[ware].cost


def why_not_buy(
    shop: Shop, ware: int, gold: int, owned: Sequence[int], potions: int, at_home: bool
) -> str:
    """Why a hero cannot buy one of :func:`wares`, or an empty string if it can."""
    if ware == POTION:
        if potions >= shop.potion.carried:
            return "You cannot carry more potions"
        if not at_home:
            return "Potions are sold at the fountain"
    elif ware == BANNER:
        if suggested_item(shop, owned) is not None:
            return "Banners are sold once your pack is full"
    elif ware in owned:
        return "You already own that"
    elif len(owned) >= shop.slots:
        return "Your pack is full"
    short = cost_of(shop, ware) - gold
    return f"You need {short} more gold" if short > 0 else ""
