"""Advice for someone who has never played the genre: one line, when it matters."""

from collections import Counter
from math import dist, inf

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
# A hint stays long enough for a slow reader, if it applies for that long.
NOTICE_S, LETTERS_PER_S, LONGEST_S = 1.5, 20, 10
PAUSE_S = 1.5
# Most hints are given once. These are given again, but not soon.
REPEATS = {"tower": 4, "hurt": 4, "move": 3, "learn": 4, "buy": 3, "upgrade": 3, "warden": 2}
REPEAT_AFTER_S, RETRY_AFTER_S = 25, 10
# A warning need not wait out the pause after the last hint.
URGENT = ("tower", "hurt")
LOW_HEALTH = 0.35
NEARBY = 420


class Coach:
    def __init__(self, context: Context, interface: Interface) -> None:
        self._context, self._interface = context, interface
        self._given: Counter[str] = Counter()
        self._given_at: dict[str, float] = {}
        self._name = ""
        self._now, self._shown_s, self._ended_at = 0.0, 0.0, -PAUSE_S

    def advice(self, snapshot: Snapshot, dt: float, seen: bool = True) -> str:
        """The hint being read, or else the most urgent that applies and is due.

        A hint goes the moment that it no longer applies. ``seen`` says whether the last one
        found room on the screen, for only then was it being read.
        """
        self._now += dt
        hints = self._hints(snapshot)
        if self._name:
            self._shown_s += dt if seen else 0.0
            if self._stays(hints):
                return hints[self._name]
            self.end_hint()
        rested = self._now - self._ended_at >= PAUSE_S
        for name, words in hints.items():
            if (rested or name in URGENT) and self._is_due(name):
                self._name, self._shown_s, self._given_at[name] = name, 0.0, self._now
                return words
        return ""

    def end_hint(self) -> None:
        """Drop the hint being read. One that went before it could be noticed is not counted."""
        if not self._name:
            return
        if self._shown_s >= NOTICE_S:
            self._given[self._name] += 1
        self._name, self._ended_at = "", self._now

    def _stays(self, hints: dict[str, str]) -> bool:
        name = self._name
        if name not in hints or any(map(self._is_due, (hints.keys() & URGENT) - {name})):
            return False
        reading_s = NOTICE_S + len(hints[name]) / LETTERS_PER_S
        return self._shown_s < (LONGEST_S if name in REPEATS else reading_s)

    @property
    def _by_mouse(self) -> bool:
        return self._interface.by_mouse and self._context.input.devices.device != "pad"

    def _key(self, action: str) -> str:
        return keyed(self._context.input.prompt(action))

    def _is_due(self, name: str) -> bool:
        wait_s = REPEAT_AFTER_S if self._given[name] else RETRY_AFTER_S
        lately = self._now - self._given_at.get(name, -inf) < wait_s
        return not lately and self._given[name] < REPEATS.get(name, 1)

    def _hints(self, snapshot: Snapshot) -> dict[str, str]:
        """The words of every hint that applies, by its name, the most urgent first."""
        hero = snapshot.heroes[PLAYER]
        near = [
            unit
            for unit in snapshot.units
            if unit.team == OPPONENT and unit.seen and not hero.respawn_s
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
        mending = hero.at_fountain or hero.healing or hero.recall_share
        if hero.health < LOW_HEALTH * hero.max_health and not mending:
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
        if any(unit.kind == "hero" for unit in near):
            if hero.ranks[BOLT] and not hero.cooldowns_s[BOLT]:
                name = self._context.level.hero.spells[BOLT].name
                hints["cast"] = f"The enemy hero! Press {key('bolt')} for {name}."
            how = f"{key('order')} the enemy hero" if self._by_mouse else f"Hold {key('attack')}"
            hints["duel"] = f"{how} to attack, but only while you have the better health bar."
        if any(unit.kind not in ("hero", *STRUCTURES) for unit in near):
            hints["fight"] = "Stand behind your creeps. Your hero attacks whatever is in range."
            how = f"{key('order')} it" if self._by_mouse else f"Press {key('attack')}"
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
            if hero.ranks[slot] and slot != BOLT and not (hero.cooldowns_s[slot] or hero.respawn_s):
                hints[spell.name] = f"{key(SPELL_ACTIONS[slot])} {spell.name}: {spell.about}"
        if hero.at_fountain and not hero.potions and hero.gold >= level.shop.potion.cost:
            hints["potions"] = f"The fountain heals you. Press {key('shop')} to buy potions here."
        if hero.score.level > 1:
            how = f"Hold {key('look')} and steer to look around. Let go to come back."
            if self._by_mouse:
                how = "Click the map, or point at the screen's edge, to look around."
            hints["look"] = how
        return hints
