"""What the player did in a round and what befell them, counted from its log."""

from collections import Counter
from typing import Any, NamedTuple

import numpy as np

from ddalib.mcts import Integers
from game.fighter.level import FIRST_MOVE, Level, Move
from game.fighter.rules import array_fields
from game.fighter.rules.state import starts, tracks


class Tally(NamedTuple):
    """A round in counts. ``Outcome.notes`` holds them by these names.

    Attributes:
        stopped: The player's blows that the opponent blocked.
        blocks: The opponent's blows that the player blocked.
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
    attacks = {row for row, move in enumerate(level.moves, FIRST_MOVE) if move.damage}
    used = Counter(row for row in starts(mine).tolist() if row in attacks)
    hits = [each for each in given if each.combo]
    hurts = [each for each in taken if each.combo]
    openers = [each.by for each in hurts if each.combo == 1]
    heights = Counter("shot" if move.shot else move.height for move in openers)
    punished = Counter(each.doing for each in hurts if each.caught == array_fields.PUNISHED)
    row, times = max(punished.items(), key=lambda item: item[1], default=(array_fields.IDLE, 0))
    escapes = sum(each.caught == array_fields.ESCAPED for each in taken)
    return Tally(
        attacks=used.total(),
        hits=len(hits),
        stopped=sum(not each.combo and each.caught != array_fields.ESCAPED for each in given),
        counters=sum(each.caught == array_fields.COUNTERED for each in hits),
        longest_chain=max((each.combo for each in hits), default=0),
        best_chain_hp=_best_chain_hp(hits),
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
    found = []
    for tick in np.flatnonzero(np.diff(track["struck_at"])) + 1:
        now, damage = track[tick], int(track["hp"][tick - 1] - track["hp"][tick])
        combo = 0 if now["move"] in array_fields.BLOCKING else int(now["combo"])
        if by := level.move_at(now["struck_by"]):
            found.append(_Touch(by, int(now["struck_in"]), int(now["caught"]), combo, damage))
    return found
