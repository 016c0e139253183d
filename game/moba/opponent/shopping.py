"""What the opponent buys."""

import random

from game.moba.choices import has_room_for, suggested_ware
from game.moba.opponent.moment import Moment
from game.moba.snapshot import BANNER, POTION


class Purse:
    """Picks an item, and saves for it."""

    def __init__(self, dice: random.Random) -> None:
        self._dice = dice
        self._wanted: int | None = None

    def purchase(self, now: Moment) -> int | None:
        me, shop, habits = now.view.me, now.view.level.shop, now.habits
        budget = min(me.gold, habits.shopping * (me.gold + me.spent) - me.spent)
        wants_potion = habits.potions and me.potions < shop.potion.carried
        if wants_potion and me.at_fountain and budget >= shop.potion.cost:
            return POTION
        ware, cost = suggested_ware(shop, me.items)
        if ware != BANNER:
            if self._wanted is None or self._wanted in me.items:
                items = range(len(shop.items))
                others = [item for item in items if has_room_for(shop, me.items, item)]
                self._wanted = ware if now.chance(habits.taste) else self._dice.choice(others)
            ware, cost = self._wanted, shop.items[self._wanted].cost
        return ware if budget > 0 and cost <= budget else None
