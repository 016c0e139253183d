"""What the player did in a round and what befell them, counted from its log."""

from collections import Counter
from typing import Any, NamedTuple

import numpy as np

from ddalib.mcts import Integers
from game.fighter.level import Level, Move
from game.fighter.rules import array_fields
from game.fighter.rules.state import starts, tracks


class Tally(NamedTuple):
    """Attributes:
    stopped: The player's blows that were blocked. ``blocks`` are those that the player blocked.
    punished_move: The move that the player was most often hit while recovering from.
    """

    attacks: int = 0
    hits: int = 0
    stopped: int = 0
    counters: int = 0
    longest_chain: int = 0
    best_chain_hp: int = 0
    blocks: int = 0
    escapes: int = 0
    hits_taken: int = 0
    lows_taken: int = 0
    highs_taken: int = 0
    shots_taken: int = 0
    throws_taken: int = 0
    punished_move: str = ""
    punished_uses: int = 0
    punished: int = 0


class _Touch(NamedTuple):
    """An attack reaching a fighter. ``combo`` is 0 unless it hit."""

    by: Move
    doing: int
    caught: int
    combo: int
    damage: int


def tally(level: Level, log: Integers) -> Tally:
    mine, theirs = tracks(log)
    given, taken = _touches(level, theirs), _touches(level, mine)
    used = Counter(row for row in starts(mine).tolist() if (m := level.move_at(row)) and m.damage)
    hits, hurts = ([each for each in touches if each.combo] for touches in (given, taken))
    openers = [each.by for each in hurts if each.combo == 1]
    heights = Counter("shot" if move.shot else move.height for move in openers)
    punished = Counter(each.doing for each in hurts if each.caught == array_fields.PUNISHED)
    row, times = max(punished.items(), key=lambda item: item[1], default=(array_fields.IDLE, 0))
    chain_hp = best_chain_hp = 0
    for hit in hits:
        chain_hp = hit.damage + chain_hp * (hit.combo > 1)
        best_chain_hp = max(best_chain_hp, chain_hp * (hit.combo > 1))
    escapes = sum(each.caught == array_fields.ESCAPED for each in taken)
    return Tally(
        attacks=used.total(),
        hits=len(hits),
        stopped=sum(not each.combo and each.caught != array_fields.ESCAPED for each in given),
        counters=sum(each.caught == array_fields.COUNTERED for each in hits),
        longest_chain=max((each.combo for each in hits), default=0),
        best_chain_hp=best_chain_hp,
        blocks=len(taken) - len(hurts) - escapes,
        escapes=escapes,
        hits_taken=len(hurts),
        lows_taken=heights["low"],
        highs_taken=heights["high"],
        shots_taken=heights["shot"],
        throws_taken=heights["throw"],
        punished_move=level.names[row] if times else "",
        punished_uses=used[row],
        punished=times,
    )


def _touches(level: Level, track: Any) -> list[_Touch]:
    found = []
    for tick in np.flatnonzero(np.diff(track["struck_at"])) + 1:
        now, damage = track[tick], int(track["hp"][tick - 1] - track["hp"][tick])
        hit = now["move"] not in (array_fields.BLOCK, array_fields.BLOCK_LOW)
        if by := level.move_at(now["struck_by"]):
            fields = (now["struck_in"], now["caught"], now["combo"] * hit)
            found.append(_Touch(by, int(fields[0]), int(fields[1]), int(fields[2]), damage))
    return found
