"""How an item's passive looks and sounds as it fires."""

from collections.abc import Callable

from game.moba.content.item_files import Catalogue
from game.moba.scene.actors import CHEST
from game.moba.scene.effects import Effects
from game.moba.scene.looks import FIRE, ICE, STAR, STEEL
from game.moba.scene.sprites import icon
from game.moba.settings import ticks
from game.moba.snapshot import Event, UnitState
from game.shell.ui import theme

# Sizes and times here are chosen by eye.
EMBLEM_SIZE, EMBLEM_ASIDE = 26, 48
# Some passives fire at every blow, so an item shows its icon only this often.
EMBLEM_EVERY_TICKS = ticks(5)
GLITTER_EVERY_TICKS = 3


class ItemCues:
    def __init__(
        self, shop: Catalogue, effects: Effects, sound: Callable[[str, float, float], None]
    ) -> None:
        self._shop, self._effects, self._sound = shop, effects, sound
        self._emblem_due: dict[tuple[int, int], int] = {}

    def show(self, event: Event, tick: int) -> None:
        """Answer one effect of a passive. The event's amount is its item's place in the shop."""
        place, effects = int(event.amount), self._effects
        item = self._shop.items[place]
        assert item.passive
        feet, chest = (event.x, event.y), (event.x, event.y - CHEST)
        match event.detail:
            case "damage" if item.passive.when == "struck":
                effects.ring(feet, STEEL, 30, 0.25)
                effects.sparks(chest, STEEL, 4, 150)
            case "damage":
                effects.ring(chest, STAR, 44, 0.3)
                effects.sparks(chest, STAR, 10, 190)
                self._sound("smite", *feet)
            case "splash":
                effects.ring(feet, FIRE, item.passive.radius, 0.25)
            case "slow":
                effects.ring(feet, ICE, 36, 0.5)
            case "refresh":
                effects.ring(feet, theme.VIOLET, 50)
                effects.sparks(chest, theme.VIOLET, 8, 60, rise=190)
                self._sound("renew", *feet)
            case "haste":
                effects.sparks(feet, theme.GOOD, 8, 130, rise=20)
        if tick >= self._emblem_due.get((event.team, place), 0):
            self._emblem_due[event.team, place] = tick + EMBLEM_EVERY_TICKS
            effects.emblem((event.x - EMBLEM_ASIDE, event.y), icon(item.icon, EMBLEM_SIZE))

    def glitter(self, hero: UnitState, tick: int) -> None:
        """Mark a hero whose next blow is charged."""
        if tick % GLITTER_EVERY_TICKS == 0:
            self._effects.sparks((hero.x, hero.y - CHEST), STAR, 2, 70, rise=130)
