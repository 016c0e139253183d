"""The default opponent's answers to what it has seen or felt: chains, guards and punishes."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from game.fighter.level import Level
from game.fighter.opponent.attacks import Attack, Standoff, attacks_of
from game.fighter.opponent.patterns import Patterns
from game.fighter.opponent.strength import Abilities
from game.fighter.rules import array_fields
from game.fighter.rules.move_table import BLOCK_STUN_SHARE

# These are all judgements. The distances are in arena units.
THREAT_MARGIN = 20
SHOT_WARNING, JUMP_WARNING, GUARD_WITHIN = 260, 230, 210
ANTI_AIR_REACH, ANTI_AIR_HEIGHT = 150, 240
JUMP_TICKS = 36  # for which a jump is surely off the ground
CHAIN_PUSH = 18  # roughly how far a blow moves the foe before the next lands
CHAIN_WORTH = 20  # in HP, of a move that can be chained on
QUICKEST_REPLY_TICKS = 4  # a blocked foe needs more than this to hit again

HELPLESS = (array_fields.HIT, array_fields.HIT_LOW, array_fields.TUMBLE)


class Answer(NamedTuple):
    row: int
    why: str


class Reflexes:
    def __init__(self, level: Level, patterns: Patterns, chance: random.Random) -> None:
        self._attacks, self._patterns, self._chance = attacks_of(level), patterns, chance
        self._rows = level.rows

    def escapes(self, abilities: Abilities) -> bool:
        """Whether it breaks the throw that has hold of it."""
        expected = self._patterns.trick and self._patterns.trick.height == "throw"
        return self._happens(max(abilities.escaping, abilities.reading if expected else 0))

    def chain(self, standoff: Standoff) -> Answer | None:
        """A follow-up to a blow that has just connected. It cannot yet see whether that hit."""
        landed = self._attacks.get(standoff.me.move)
        if not self._happens(standoff.abilities.chaining) or not landed:
            return None
        gap = min(standoff.gap, landed.reach) + CHAIN_PUSH
        return _best(standoff.attacks, gap, landed.move.stun - 1, "I follow up")

    def answer(self, standoff: Standoff) -> Answer | None:
        """A blow for an opening, or a guard for a threat, if it notices one."""
        me, abilities = standoff.me, standoff.abilities
        noticing = abilities.alertness
        if me.move in array_fields.BLOCKING:
            noticing = max(noticing, abilities.countering)
        if me.y or not self._happens(noticing):
            return None
        return self._punish(standoff) or self._defend(standoff)

    def heed_a_tell(self, standoff: Standoff) -> Answer | None:
        """The answer to a super's flash or an armoured tell, which are too long to overlook."""
        foe, blow = standoff.foe, self._attacks.get(standoff.foe.move)
        if not blow or not (blow.move.is_super or blow.move.armour) or standoff.me.y:
            return None
        coming = foe.age < blow.move.spent and not foe.connected
        if not coming or standoff.gap > blow.reach + THREAT_MARGIN:
            return None
        if not self._happens(standoff.abilities.reading):
            return None
        if blow.move.height != "throw":
            return Answer(self._guard(blow.move.height), "I see it coming")
        in_time = blow.move.spent - foe.age <= JUMP_TICKS
        return Answer(self._rows["jump" if in_time else "stand"], "I see it coming")

    def brace(self, standoff: Standoff) -> Answer | None:
        """A guard, just in case."""
        threatened = standoff.foe.move not in HELPLESS and standoff.gap < GUARD_WITHIN
        if threatened and not standoff.me.y and self._happens(standoff.abilities.guarding):
            return Answer(self._guard(), "You are in reach")
        return None

    def _guard(self, height: str = "mid") -> int:
        """The guard for an attack of that height or, if either will do, for the likelier next."""
        if height not in ("high", "low"):
            heights = [move.height for move in self._patterns.attacks]
            lows, highs = heights.count("low") + 1, heights.count("high") + 1
            height = "low" if self._happens(lows / (lows + highs)) else "high"
        return self._rows[f"{height}_guard"]

    def _punish(self, standoff: Standoff) -> Answer | None:
        me, foe = standoff.me, standoff.foe
        blocked, blow = self._attacks.get(me.struck_by), self._attacks.get(foe.move)
        open_ticks = 0
        if me.move in array_fields.BLOCKING and blocked and not blocked.move.shot:
            move = blocked.move
            open_ticks = move.ticks - move.startup - round(move.stun * BLOCK_STUN_SHARE)
            open_ticks += QUICKEST_REPLY_TICKS
        elif blow and foe.age >= blow.move.spent and not foe.y:
            open_ticks = foe.left
        return _best(standoff.attacks, standoff.gap, open_ticks, "You are open")

    def _defend(self, standoff: Standoff) -> Answer | None:
        me, foe, gap = standoff.me, standoff.foe, standoff.gap
        shot_has_to_go = me.x - foe.shot_x if foe.shot_vx > 0 else foe.shot_x - me.x
        if foe.shot_move and 0 < shot_has_to_go < SHOT_WARNING:
            return Answer(self._guard(self._attacks[foe.shot_move].move.height), "I see it coming")
        blow = self._attacks.get(foe.move)
        if blow and foe.age < blow.move.spent and not foe.connected:
            if gap <= blow.reach + THREAT_MARGIN and blow.move.height != "throw":
                return Answer(self._guard(blow.move.height), "I see it coming")
        elif foe.y and foe.move != array_fields.TUMBLE and gap < JUMP_WARNING:
            rising = [each for each in standoff.attacks if each.box.high >= ANTI_AIR_HEIGHT]
            if rising and gap < ANTI_AIR_REACH and foe.vy > 0:
                return Answer(self._chance.choice(rising).row, "You jumped")
            return Answer(self._guard("high"), "You jumped")
        return None

    def _happens(self, chance: float) -> bool:
        return self._chance.random() < chance


def _best(able: Sequence[Attack], gap: float, within_ticks: float, why: str) -> Answer | None:
    """The most rewarding blow that lands in time."""
    timely = [
        each
        for each in able
        if each.reach >= gap
        and each.ticks_to_land(gap) <= within_ticks
        and each.move.height != "throw"
    ]
    return Answer(max(timely, key=_worth).row, why) if timely else None


def _worth(attack: Attack) -> int:
    return attack.move.damage + (CHAIN_WORTH if attack.move.cancels else 0)
