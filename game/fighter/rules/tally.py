"""What the player did in a round and what befell them, counted from its log."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ddalib.mcts import Integers
from game.core.match.seats import PLAYER
from game.fighter.content.move_file import Move
from game.fighter.level import Level
from game.fighter.rules import array_fields
from game.fighter.rules.state import starts, tracks


class Tally(NamedTuple):
    """A round in counts. ``Outcome.notes`` holds them by these names.

    Attributes:
        hits: The player's attacks that landed, on armour too.
        blocks: The opponent's blows that the player blocked.
        lows_taken: Low blows and shots that found the player on the ground and free to guard.
            The next three count likewise: high ones, mid blows, and mid shots.
        throws_taken: Those that could have been broken.
        favourite: The attack that the player began most often.
        supers: Those that the player began.
        charged_ticks: For which the player had the energy for a super.
    """

    attacks: int = 0
    hits: int = 0
    counters: int = 0
    longest_chain: int = 0
    best_chain_hp: int = 0
    blocks: int = 0
    escapes: int = 0
    hits_taken: int = 0
    lows_taken: int = 0
    highs_taken: int = 0
    mids_taken: int = 0
    shots_taken: int = 0
    throws_taken: int = 0
    favourite: str = ""
    favourite_uses: int = 0
    supers: int = 0
    charged_ticks: int = 0


class _Touch(NamedTuple):
    """An attack reaching a fighter. ``combo`` is 0 unless it hit. A flurry is one touch."""

    tick: int
    by: Move
    doing: int
    caught: int
    combo: int
    damage: int
    blocked: bool


def tally(level: Level, log: Integers) -> Tally:
    mine, theirs = tracks(log)
    given, taken = _touches(level, theirs), _touches(level, mine)
    attacks = {row: move for row, move in level.moves_of(PLAYER).items() if move.damage}
    super_cost = min((move.cost for move in attacks.values() if move.is_super), default=np.inf)
    used = Counter(row for row in starts(mine).tolist() if row in attacks)
    hits = [each for each in given if each.combo]
    hurts = [each for each in taken if each.combo]
    unguarded = [each.by for each in hurts if _was_free(level, mine, each)]
    heights = Counter(move.height for move in unguarded)
    mid_shots = sum(move.height == "mid" for move in unguarded if move.shot)
    favourite, uses = max(used.items(), key=lambda item: item[1], default=(array_fields.IDLE, 0))
    escapes = sum(each.caught == array_fields.ESCAPED for each in taken)
    return Tally(
        attacks=used.total(),
        hits=len(hits) + sum(each.caught == array_fields.ARMOURED for each in given),
        counters=sum(each.caught == array_fields.COUNTERED for each in hits),
        longest_chain=max((each.combo for each in hits), default=0),
        best_chain_hp=_best_chain_hp(hits),
        blocks=sum(each.blocked for each in taken),
        escapes=escapes,
        hits_taken=len(hurts),
        lows_taken=heights["low"],
        highs_taken=heights["high"],
        mids_taken=heights["mid"] - mid_shots,
        shots_taken=mid_shots,
        throws_taken=sum(each.by.is_breakable for each in hurts),
        favourite=level.names[favourite] if uses else "",
        favourite_uses=uses,
        supers=sum(used[row] for row, move in attacks.items() if move.is_super),
        charged_ticks=int((mine["energy"] >= super_cost).sum()),
    )


def total_of(rounds: Sequence[Tally]) -> Tally:
    """Each count, added up over the rounds."""
    counts: dict[str, Any] = {
        name: sum(getattr(each, name) for each in rounds)
        for name in Tally._fields
        if name != "favourite"
    }
    return Tally(**counts)


def _was_free(level: Level, track: Any, touch: _Touch) -> bool:
    """Whether a fighter was on the ground, and doing nothing that a guard could not cut short."""
    doing = level.move_at(touch.doing)
    free = doing.yields if doing else touch.doing == array_fields.IDLE
    return free and not track["y"][touch.tick - 1]


def _best_chain_hp(hits: list[_Touch]) -> int:
    """The most damage that two or more hits in a row did."""
    chain_hp = best = 0
    for hit in hits:
        if hit.combo == 1:
            chain_hp = hit.damage
        else:
            chain_hp += hit.damage
            best = max(best, chain_hp)
    return best


def _touches(level: Level, track: Any) -> list[_Touch]:
    found, hp = [], int(track["hp"][0])
    doing, caught, first_hit = array_fields.IDLE, array_fields.PLAINLY, 0
    for tick in np.flatnonzero(np.diff(track["struck_at"])) + 1:
        now = track[tick]
        if not first_hit:
            doing, caught, first_hit = int(now["struck_in"]), int(now["caught"]), int(tick)
        if now["held"]:  # the rest of the flurry is still to come
            continue
        guarding = now["move"] in array_fields.BLOCKING
        combo, damage = 0 if guarding else int(now["combo"]), hp - int(now["hp"])
        if by := level.move_at(now["struck_by"]):
            blocked = guarding and caught != array_fields.ESCAPED
            found.append(_Touch(first_hit, by, doing, caught, combo, damage, blocked))
        hp, first_hit = int(now["hp"]), 0
    return found
