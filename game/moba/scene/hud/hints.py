"""Advice for someone who has never played the genre: one line, when it matters."""

from collections import Counter
from math import dist

from game.core.match.seats import OPPONENT, PLAYER
from game.moba.actions import SPELL_ACTIONS
from game.moba.choices import suggested_spell, suggested_ware
from game.moba.rules.units import STRUCTURES
from game.moba.scene.hud.shop import label_of
from game.moba.scene.interface import Interface
from game.moba.snapshot import BOLT, NEUTRAL, HeroState, Snapshot, UnitState
from game.shell.match.presentation import Context
from game.shell.ui.text import keyed

# The figures in this file are judgements.
# A hint stays long enough for a slow reader, and longer while it still applies.
NOTICE_S, LETTERS_PER_S, LONGEST_S = 1.5, 20, 10
PAUSE_S = 1.5
# Most hints are given once. These are given again, but not soon.
REPEATS = {"tower": 4, "hurt": 4, "move": 3, "learn": 4, "buy": 3, "upgrade": 3, "warden": 2}
REPEAT_AFTER_S = 25
# A warning need not wait out the pause after the last hint.
URGENT = ("tower", "hurt")
LOW_HEALTH = 0.35
NEARBY = 420


class Coach:
    def __init__(self, context: Context, interface: Interface) -> None:
        self._context, self._interface = context, interface
        self._given: Counter[str] = Counter()
        self._given_at: dict[str, float] = {}
        self._name = self._words = ""
        self._now, self._ended_at = 0.0, -PAUSE_S

    def advice(self, snapshot: Snapshot, dt: float) -> str:
        """The hint being read, or else the most urgent that applies and is due."""
        self._now += dt
        hints = self._hints(snapshot)
        if self._name:
            self._words = hints.get(self._name, self._words)
            shown_s = self._now - self._given_at[self._name]
            read = shown_s >= NOTICE_S + len(self._words) / LETTERS_PER_S
            wanted = self._name in hints and self._name in REPEATS and shown_s < LONGEST_S
            if not read or (wanted and not any(map(self._is_due, hints.keys() & URGENT))):
                return self._words
            self._name, self._words, self._ended_at = "", "", self._now
        rested = self._now - self._ended_at >= PAUSE_S
        for name, words in hints.items():
            if (rested or name in URGENT) and self._is_due(name):
                self._name, self._words, self._given_at[name] = name, words, self._now
                self._given[name] += 1
                break
        return self._words

    def _key(self, action: str) -> str:
        return keyed(self._context.input.prompt(action))

    def _is_due(self, name: str) -> bool:
        lately = self._given[name] and self._now - self._given_at[name] < REPEAT_AFTER_S
        return not lately and self._given[name] < REPEATS.get(name, 1)

    def _hints(self, snapshot: Snapshot) -> dict[str, str]:
        """The words of every hint that applies, by its name, the most urgent first."""
        hero = snapshot.heroes[PLAYER]
        near = [
            unit
            for unit in snapshot.units
            if unit.team == OPPONENT and unit.seen
            if dist((hero.x, hero.y), (unit.x, unit.y)) < NEARBY
        ]
        return {
            **self._warning(hero, near),
            **self._next_steps(snapshot),
            **self._about_enemies(hero, near),
            **self._asides(hero),
        }

    def _warning(self, hero: HeroState, near: list[UnitState]) -> dict[str, str]:
        key = self._key
        if hero.respawn_s:
            shop = f"press {key('shop')} to shop while you wait"
            return {"dead": f"Dying pays the enemy. Turn back sooner, and {shop}."}
        if any(unit.kind in STRUCTURES and unit.target == hero.id for unit in near):
            advice = "Leave its ring, and let your creeps go in first."
            return {"tower": f"A tower is shooting you! {advice}"}
        if hero.health < LOW_HEALTH * hero.max_health and not (hero.at_fountain or hero.healing):
            cure, action = ("drink a potion", "drink") if hero.potions else ("go home", "recall")
            return {"hurt": f"You are badly hurt. Back away and press {key(action)} to {cure}."}
        return {}

    def _next_steps(self, snapshot: Snapshot) -> dict[str, str]:
        level, key, hero = self._context.level, self._key, snapshot.heroes[PLAYER]
        hints = {}
        if hero.score.level == 1 and hero.at_fountain and not hero.respawn_s:
            how = f"{key('order')} the ground, or use the arrow keys,"
            if self._context.input.devices.device == "pad":
                how = "Use the stick"
            hints["move"] = f"{how} to walk. Follow your creeps down the lane."
        slot = suggested_spell(level.hero, hero.score.level, hero.ranks)
        if slot is not None and not any(hero.ranks):
            name = level.hero.spells[slot].name
            hints["learn"] = f"Press {key(SPELL_ACTIONS[slot])} to learn your first spell, {name}."
        ware = label_of(level.shop, suggested_ware(level.shop, hero.items)[0])
        if hero.gold >= ware.cost and ware.effects:
            effects = ", ".join(ware.effects).lower()
            hints["buy"] = f"Press {key('buy')} to buy {ware.name}: {effects}."
        if any(unit.team == NEUTRAL for unit in snapshot.units):
            advice = "Land the last blow on it, and it marches for you."
            hints["warden"] = f"The warden is the violet diamond on the map. {advice}"
        if slot is not None and any(hero.ranks):
            name = level.hero.spells[slot].name
            hints["upgrade"] = f"A spell point! Press {key('learn')} for {name}."
        return hints

    def _about_enemies(self, hero: HeroState, near: list[UnitState]) -> dict[str, str]:
        key, hints = self._key, {}
        by_mouse = self._interface.by_mouse and self._context.input.devices.device != "pad"
        if any(unit.kind == "hero" for unit in near):
            if hero.ranks[BOLT] and not hero.cooldowns_s[BOLT]:
                name = self._context.level.hero.spells[BOLT].name
                hints["cast"] = f"The enemy hero! Press {key('bolt')} for {name}."
            how = f"{key('order')} the enemy hero" if by_mouse else f"Hold {key('attack')}"
            hints["duel"] = f"{how} to attack, but only while you have the better health bar."
        if any(unit.kind not in ("hero", *STRUCTURES) for unit in near):
            hints["fight"] = "Stand behind your creeps. Your hero attacks whatever is in range."
            how = f"{key('order')} it" if by_mouse else f"Press {key('attack')}"
            hints["coin"] = f"A creep with a coin is one hit from death. {how} to take its gold."
        towers = [unit for unit in near if unit.kind in STRUCTURES]
        if towers and towers[0].protected:
            hints["shielded"] = "This one is shielded until the tower in front of it falls."
        elif towers:
            hints["siege"] = "Attack a tower only while your creeps are inside its ring."
        return hints

    def _asides(self, hero: HeroState) -> dict[str, str]:
        level, key, hints = self._context.level, self._key, {}
        for slot, spell in enumerate(level.hero.spells):
            if hero.ranks[slot] and slot != BOLT:
                hints[spell.name] = f"{key(SPELL_ACTIONS[slot])} {spell.name}: {spell.about}"
        if hero.at_fountain and not hero.potions and hero.gold >= level.shop.potion.cost:
            hints["potions"] = f"The fountain heals you. Press {key('shop')} to buy potions here."
        return hints
