"""Simulated people who play through the real controls, so that they can chain and be misread."""

import random
from collections.abc import Sequence
from dataclasses import replace

from game.core.match.runner import Match
from game.core.match.seats import OPPONENT, PLAYER
from game.core.match.seeds import derive
from game.core.match.setup import Setup
from game.fighter.level import TICKS_PER_SECOND
from game.fighter.rules import array_fields
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import Body, body
from game.fighter.scene.commands import CommandReader, Hands
from game.fighter.snapshot import Command

# Here, a hand's x is toward the foe.
PUNCH, KICK, SPECIAL, THROW = (Hands(pressed=key) for key in ("punch", "kick", "special", "throw"))
LOW_KICK, CROSS = Hands(0, -1, "kick"), Hands(1, 0, "punch")
FORWARD, GUARD, LOW_GUARD = Hands(1), Hands(guarding=True), Hands(0, -1, guarding=True)
FOUR_KEYS = (PUNCH, LOW_KICK, CROSS, SPECIAL)
POKES = (PUNCH, KICK, LOW_KICK, CROSS)

REACTION_TICKS = round(0.3 * TICKS_PER_SECOND)
UNEVENNESS = 0.25  # by which a gap between two presses may be shorter or longer. A judgement


def uneven(gap_ticks: int, chance: random.Random) -> int:
    return round(gap_ticks * chance.uniform(1 - UNEVENNESS, 1 + UNEVENNESS))


class AtTheKeys:
    """A seat whose :meth:`hands` go through the reader that a person's do."""

    def __init__(self, setup: Setup) -> None:
        self._reader, self._settings = CommandReader(setup.level), setup.settings
        self.chance = random.Random(derive(setup.seed, "player"))

    def hands(self, rules: FighterRules) -> Hands:
        return Hands()

    def command(self, rules: FighterRules) -> Command:
        snapshot, hands = rules.snapshot(), self.hands(rules)
        me, foe = snapshot.fighters
        if foe.x < me.x:
            hands = replace(hands, x=-hands.x)
        return self._reader.read(hands, snapshot, self._settings)

    def seated(self, setup: Setup) -> Match:
        match = Match(setup)
        match.seats[PLAYER] = self
        return match


class BlindLoop(AtTheKeys):
    """Holds toward the foe and presses ``keys`` in turn, without looking. A guard is held."""

    def __init__(self, setup: Setup, keys: Sequence[Hands], gap_ticks: int) -> None:
        super().__init__(setup)
        self._keys, self._gap_ticks = keys, gap_ticks
        self._presses = self._wait_ticks = 0
        self._between = FORWARD

    def hands(self, rules: FighterRules) -> Hands:
        self._wait_ticks -= 1
        if self._wait_ticks > 0:
            return self._between
        key = self._keys[self._presses % len(self._keys)]
        self._presses += 1
        self._wait_ticks = uneven(self._gap_ticks, self.chance)
        self._between = key if key.guarding else FORWARD
        return key


class RandomPoker(AtTheKeys):
    """Pokes at random without looking. In between it guards high, guards low or steps forward."""

    def __init__(self, setup: Setup, gap_ticks: int) -> None:
        super().__init__(setup)
        self._gap_ticks = gap_ticks
        self._wait_ticks, self._between = 0, FORWARD

    def hands(self, rules: FighterRules) -> Hands:
        self._wait_ticks -= 1
        if self._wait_ticks > 0:
            return self._between
        self._wait_ticks = uneven(self._gap_ticks, self.chance)
        self._between = self.chance.choice((GUARD, LOW_GUARD, FORWARD))
        return self.chance.choice(POKES)


class Watcher(AtTheKeys):
    """Sees the foe 300 ms late. Guards what is coming, strikes an opening, and throws a guard."""

    POKE_WITHIN, THROW_WITHIN, THREAT_MARGIN = 165, 108, 40
    LONG_WIND_UP_TICKS = 30  # one that has lasted this long is worth interrupting
    PAUSE_TICKS = (6, 24)  # from the end of one attack to the next

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._wait_ticks, self._between = 0, Hands()

    def hands(self, rules: FighterRules) -> Hands:
        me = body(rules.state, PLAYER)
        then = rules.log[max(0, rules.now - REACTION_TICKS)]
        foe = body(then, OPPONENT)
        if not (me.left and rules.moves[me.move].damage):
            self._wait_ticks -= 1
        if body(then, PLAYER).held:
            return THROW
        if me.may_cancel:
            return KICK if rules.moves[me.move].name.endswith("jab") else CROSS
        return self.defence(rules, me, foe) or self.offence(rules, me, foe)

    def defence(self, rules: FighterRules, me: Body, foe: Body) -> Hands | None:
        """A guard against the shot, blow or jump that it has seen."""
        gap, blow = abs(foe.x - me.x), rules.moves[foe.move]
        if foe.shot_move:
            blow = rules.moves[foe.shot_move]
        elif foe.intent and foe.age < self.LONG_WIND_UP_TICKS:
            blow = rules.moves[foe.intent]
        elif foe.y and foe.move != array_fields.TUMBLE:
            return GUARD
        elif foe.age + REACTION_TICKS > blow.startup + blow.travel // 8 + 4:
            return None
        if not blow.damage or blow.height == "throw" or gap > blow.reach + self.THREAT_MARGIN:
            return None
        return LOW_GUARD if blow.height == "low" else GUARD

    def offence(self, rules: FighterRules, me: Body, foe: Body) -> Hands:
        gap, doing = abs(foe.x - me.x), rules.moves[foe.move]
        if gap > self.POKE_WITHIN or foe.move == array_fields.TUMBLE:
            return FORWARD
        if foe.intent or (doing.damage and foe.left > REACTION_TICKS):
            return KICK
        if self._wait_ticks > 0:
            return self._between
        self._wait_ticks = self.chance.randint(*self.PAUSE_TICKS)
        self._between = self.chance.choice((GUARD, LOW_GUARD, FORWARD))
        if doing.group == "guard" and gap <= self.THROW_WITHIN:
            return THROW
        return self.chance.choice(POKES)


class Staller(Watcher):
    """Only guards while it is ahead."""

    def holds_back(self, rules: FighterRules) -> bool:
        return rules.lead > 0

    def offence(self, rules: FighterRules, me: Body, foe: Body) -> Hands:
        if not self.holds_back(rules):
            return super().offence(rules, me, foe)
        return LOW_GUARD if rules.moves[foe.intent].height == "low" else GUARD


class Trailer(Staller):
    """Only guards unless it is over 30 HP behind, until the last six seconds."""

    BEHIND_HP, LAST_TICKS = 30, 6 * TICKS_PER_SECOND

    def holds_back(self, rules: FighterRules) -> bool:
        near = rules.lead * rules.level.max_hp >= -self.BEHIND_HP
        return near and rules.ticks_left > self.LAST_TICKS
