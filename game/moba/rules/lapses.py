"""The chances that the player lets slip, counted for the tips. Nothing here changes the game."""

from dataclasses import dataclass

from game.core.match.seats import OPPONENT, PLAYER
from game.moba.choices import suggested_spell, suggested_ware
from game.moba.content.hero_files import Spell
from game.moba.rules.physics import CREEPS, HEROES
from game.moba.rules.units import Hero
from game.moba.rules.world import World
from game.moba.settings import ticks
from game.moba.snapshot import BANNER

# These are judgements. A hero is badly hurt below this share of its health, and a person needs
# this long to notice.
BADLY_HURT, NOTICE_TICKS = 1 / 3, ticks(1)
# Longer than a trip home takes. A player who has struck nothing for this long is idle or hiding.
AWAY_TICKS = ticks(30)


@dataclass(slots=True)
class Lapses:
    """One match's lapses. ``Outcome.notes`` holds them by these names.

    Attributes:
        away_s: Time alive, over and above ``AWAY_TICKS`` since the hero's last attack.
        unspent_s: Time with the gold for the suggested ware.
        idle_gold_s: The same, with each moment weighted by the share of all its gold left unspent.
        unlearnt_s: Time with a spell point that could be spent.
        uncast_s: Time with full mana, and an enemy within reach of a ready spell that does damage.
        uncast_spell: The first such spell, when there last was one.
        stubborn_deaths: Deaths before which the hero went on attacking while badly hurt.
    """

    away_s: float = 0.0
    unspent_s: float = 0.0
    idle_gold_s: float = 0.0
    unlearnt_s: float = 0.0
    uncast_s: float = 0.0
    uncast_spell: int = 0
    stubborn_deaths: int = 0


class LapseCounter:
    """Looks at the player's hero at a steady rate, and adds to ``lapses``."""

    def __init__(self, world: World) -> None:
        self.lapses = Lapses()
        self._world = world
        self._hurt_since: int | None = None

    def look(self, seconds: float) -> None:
        """Count the ``seconds`` since the last look as having been like this moment."""
        world, lapses = self._world, self.lapses
        hero = world.heroes[PLAYER]
        if hero.alive and world.tick - max(0, hero.struck_at) > AWAY_TICKS:
            lapses.away_s += seconds
        if self._can_buy(hero):
            lapses.unspent_s += seconds
            lapses.idle_gold_s += seconds * hero.gold / max(1.0, hero.gold + hero.spent)
        if suggested_spell(hero.character, hero.level, hero.ranks) is not None:
            lapses.unlearnt_s += seconds
        if (slot := self._idle_spell(hero)) is not None:
            lapses.uncast_s += seconds
            lapses.uncast_spell = slot
        self._watch_health(hero)

    def _can_buy(self, hero: Hero) -> bool:
        shop = self._world.level.shop
        ware, cost = suggested_ware(shop, hero.items)
        is_of_use = ware != BANNER or shop.banner.strength > 0
        return is_of_use and hero.gold >= cost

    def _idle_spell(self, hero: Hero) -> int | None:
        if not hero.alive or hero.mana < hero.max_mana:
            return None
        for slot, spell in enumerate(hero.character.spells):
            learnt, cool = hero.ranks[slot], self._world.tick >= hero.ready_at[slot]
            if learnt and cool and hero.mana >= spell.mana and self._has_a_target(hero, spell):
                return slot
        return None

    def _has_a_target(self, hero: Hero, spell: Spell) -> bool:
        if "damage" not in spell.effects or spell.shape == "dash":
            return False
        here, reach = (hero.x, hero.y), min(spell.reach, hero.character.sight)
        return self._world.physics.nearest(here, reach, OPPONENT, CREEPS | HEROES) is not None

    def _watch_health(self, hero: Hero) -> None:
        if not hero.alive:
            if self._hurt_since is not None and hero.struck_at >= self._hurt_since + NOTICE_TICKS:
                self.lapses.stubborn_deaths += 1
            self._hurt_since = None
        elif hero.health >= BADLY_HURT * hero.max_health:
            self._hurt_since = None
        elif self._hurt_since is None:
            self._hurt_since = self._world.tick
