"""Advice for someone who has never played the genre: one line, when it matters."""

from collections import defaultdict
from collections.abc import Iterator
from math import dist

from game.core.seats import OPPONENT, PLAYER
from game.moba.choices import suggested_item, suggested_spell
from game.moba.level import Level
from game.moba.scene.interface import SPELL_ACTIONS
from game.moba.settings import TICKS_PER_SECOND
from game.moba.snapshot import BOLT, Snapshot
from game.moba.units import STRUCTURES
from game.shell.presentation import Context

# Seconds for which each hint may be shown in a match before it retires.
PATIENCE_S = {"tower": 20, "hurt": 20, "move": 90, "learn": 25, "buy": 20, "upgrade": 20}
USUAL_PATIENCE_S = 8
# A hint stays at least this long, so that it can be read, unless it is a chore that has been done.
SHORTEST_S = 1.5
CHORES = ("learn", "buy", "upgrade", "potions")
LOW_HEALTH = 0.35
NEARBY = 420


class Coach:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._shown_s: defaultdict[str, float] = defaultdict(float)
        self._current = ("", "")
        self._held_s = SHORTEST_S
        self._tick = 0

    def advice(self, snapshot: Snapshot, dt: float) -> str:
        """The most urgent hint that applies and has not been shown enough."""
        self._held_s += dt
        follows = 0 <= snapshot.tick - self._tick <= TICKS_PER_SECOND
        self._tick = snapshot.tick
        if self._held_s >= SHORTEST_S or self._current[0] in CHORES or not follows:
            fresh = (hint for hint in self._hints(snapshot) if self._is_fresh(hint[0]))
            hint = next(fresh, ("", ""))
            if hint[0] not in ("", self._current[0]):
                self._held_s = 0.0
            self._current = hint
        self._shown_s[self._current[0]] += dt
        return self._current[1]

    def _is_fresh(self, name: str) -> bool:
        return self._shown_s[name] < PATIENCE_S.get(name, USUAL_PATIENCE_S)

    def _hints(self, snapshot: Snapshot) -> Iterator[tuple[str, str]]:
        context, hero = self._context, snapshot.heroes[PLAYER]
        level: Level = context.level
        key, here = context.input.prompt, (hero.x, hero.y)
        near = [
            unit
            for unit in snapshot.units
            if unit.team == OPPONENT and unit.seen and dist(here, (unit.x, unit.y)) < NEARBY
        ]
        towers = [unit for unit in near if unit.kind in STRUCTURES]
        on_pad = context.input.devices.device == "pad"
        by_mouse = context.settings.scheme == "mouse" and not on_pad
        if hero.respawn_s:
            yield (
                "dead",
                f"Dying pays the enemy. Turn back sooner, and shop ({key('shop')}) while you wait.",
            )
        elif any(tower.target == hero.id for tower in towers):
            yield (
                "tower",
                "A tower is shooting you! Leave its ring, and let your creeps go in first.",
            )
        elif hero.health < LOW_HEALTH * hero.max_health and not (hero.at_fountain or hero.healing):
            cure = (
                f"drink a potion ({key('drink')})" if hero.potions else f"go home ({key('recall')})"
            )
            yield "hurt", f"You are badly hurt. Back away and {cure}."
        spell = suggested_spell(level.hero, hero.score.level, hero.ranks)
        if spell is not None and not any(hero.ranks):
            name = level.hero.spells[spell].name
            yield "learn", f"Press {key(SPELL_ACTIONS[spell])} to learn your first spell, {name}."
        item = suggested_item(level.shop, hero.items)
        if item is not None and hero.gold >= level.shop.items[item].cost:
            yield (
                "buy",
                f"Press {key('buy')} to buy {level.shop.items[item].name}. It makes you stronger.",
            )
        if hero.score.level == 1 and not near and not hero.respawn_s:
            how = (
                f"{key('order')} the ground"
                if by_mouse
                else "Use the stick"
                if on_pad
                else "Use the arrow keys"
            )
            yield "move", f"{how} to walk. Follow your creeps down the lane."
        if spell is not None:
            yield (
                "upgrade",
                f"A spell point! Press {key('learn')} for {level.hero.spells[spell].name}.",
            )
        if any(unit.kind == "hero" for unit in near):
            if hero.ranks[BOLT] and not hero.cooldowns_s[BOLT]:
                aim = " where you point" if by_mouse else ""
                yield (
                    "cast",
                    f"The enemy hero! Hold {key('bolt')} to aim a bolt{aim}, and let go to fire.",
                )
            how = f"{key('order')} the enemy hero" if by_mouse else f"Hold {key('attack')}"
            yield "duel", f"{how} to attack, but only while you have the better health bar."
        if any(unit.kind not in ("hero", *STRUCTURES) for unit in near):
            yield "fight", "Stand behind your creeps. Your hero attacks whatever is in range."
            how = f"{key('order')} it" if by_mouse else f"Press {key('attack')}"
            yield "last hit", f"A creep with a coin is one hit from death. {how} to take its gold."
        if towers and towers[0].protected:
            yield "shielded", "This one is shielded until the tower in front of it falls."
        elif towers:
            yield "siege", "Attack a tower only while your creeps are inside its ring."
        for slot, sheet in enumerate(level.hero.spells):
            if hero.ranks[slot] and slot != BOLT:
                yield sheet.name, f"{sheet.name} ({key(SPELL_ACTIONS[slot])}): {sheet.about}"
        if hero.at_fountain and not hero.potions and hero.gold >= level.shop.potion.cost:
            yield (
                "potions",
                f"The fountain heals you, and sells potions: press {key('drink')} to buy one.",
            )
