"""What the default opponent notices in the player's recent play: a trick, a loop or a wall."""

from collections import Counter, deque
from typing import Any

import numpy as np

from game.fighter.content.move_file import FIRST_MOVE, Move
from game.fighter.level import TICKS_PER_SECOND, Level
from game.fighter.rules import array_fields
from game.fighter.rules.state import start_ticks

# These are all judgements, set between what blind loops do and what simulated people who watch do.
REMEMBERED, REPEATED = 8, 6  # a move is a trick once it is this many of the last attacks
FORECASTS_REMEMBERED = 16
TOUCHES_REMEMBERED, LEAST_TOUCHES, LUCKY_BLOCKS = 30, 8, 1
# Shares of time are of the latest ticks in which the player was free to choose.
LONG_TICKS, SHORT_TICKS = 20 * TICKS_PER_SECOND, 5 * TICKS_PER_SECOND
# Each pair runs from a first suspicion to a certainty.
MASHING_SHARES = (0.8, 0.85)  # of the long time, spent attacking
BUSY_SHARES = (0.58, 0.68)  # the same, for someone who has one of the habits below
CARELESS_SHARES = (0.03, 0.01)  # of the long time, spent guarding or backing away
RESTLESS_SHARES = (0.89, 0.93)  # of the long time, spent either attacking or defending
HIDING_SHARES = (0.7, 0.85)  # of the short time spent defending, apart from in its wind-ups
FORESEEN_SHARES = (0.4, 0.6)  # of attacks, that followed the same one as the time before
WATCHING_SHARES = (0.06, 0.18)  # of attacks blocked, beyond what guarding at random would stop

OTHER, ATTACKING, DEFENDING, REELING = range(4)


class Patterns:
    """The player's recent play, as far as it has been seen.

    Attributes:
        attacks: The last few that they began.
        trick: The one that they keep repeating, if any.
    """

    def __init__(self, level: Level) -> None:
        self._moves = level.every_move
        free = (array_fields.IDLE, array_fields.LANDING)
        conditions = [OTHER if row in free else REELING for row in range(FIRST_MOVE)]
        self._kinds = np.array(conditions + [_kind(move) for move in self._moves])
        self.forget()

    def forget(self) -> None:
        self.attacks: deque[Move] = deque(maxlen=REMEMBERED)
        self.trick: Move | None = None
        self._doing = self._unwarned = np.empty(0, int)
        self._blocks: deque[bool] = deque(maxlen=TOUCHES_REMEMBERED)
        self._foreseen: deque[bool] = deque(maxlen=FORECASTS_REMEMBERED)
        self._came_after: dict[int, int] = {}
        self._opener = array_fields.NOTHING

    def note(self, track: Any, own_track: Any) -> None:
        """Take in more of the player's track, and its own. Their first tick was seen before."""
        moves = track["move"][1:]
        kinds = self._kinds[moves]
        self._doing = np.append(self._doing, kinds[kinds != REELING])[-LONG_TICKS:]
        unwarned = kinds[(kinds != REELING) & (own_track["intent"][1:] == 0)]
        self._unwarned = np.append(self._unwarned, unwarned)[-SHORT_TICKS:]
        touched = moves[np.diff(track["struck_at"]) != 0].tolist()
        self._blocks.extend(row in array_fields.BLOCKING for row in touched)
        for tick in start_ticks(track):
            row, before = int(track[tick]["move"]), track[tick - 1]
            if self._kinds[row] == ATTACKING:
                self._note_attack(row, is_chained=bool(before["connected"] and before["left"]))

    def clearest(self) -> tuple[float, str]:
        """How sure it is, from 0 to 1, of the plainest pattern, and that pattern in words."""
        shares = np.bincount(self._doing, minlength=REELING) / max(SHORT_TICKS, len(self._doing))
        blocked = (sum(self._blocks) - LUCKY_BLOCKS) / max(LEAST_TOUCHES, len(self._blocks))
        blind = 1 - _sureness(blocked - shares[DEFENDING], WATCHING_SHARES)
        busy = blind * _sureness(shares[ATTACKING], BUSY_SHARES)
        foreseen = sum(self._foreseen) / max(REMEMBERED, len(self._foreseen))
        hiding = np.count_nonzero(self._unwarned == DEFENDING) / SHORT_TICKS
        found = [
            (blind * _sureness(shares[ATTACKING], MASHING_SHARES), "You only attack"),
            (busy * _sureness(shares[DEFENDING], CARELESS_SHARES), "You never guard"),
            (busy * _sureness(foreseen, FORESEEN_SHARES), "You keep to one order"),
            (busy * _sureness(1 - shares[OTHER], RESTLESS_SHARES), "You never wait for an opening"),
            (_sureness(hiding, HIDING_SHARES), "You only defend"),
        ]
        if self.trick:
            found.insert(0, (blind, f"You keep using {self.trick.title}"))
        return max(found, key=lambda each: each[0])

    def habit(self) -> dict[str, str | int]:
        """The commonest of the attacks that it remembers, for the overlay."""
        if not self.attacks:
            return {"move": "", "uses": 0, "attacks": 0}
        name, uses = Counter(move.name for move in self.attacks).most_common(1)[0]
        return {"move": name, "uses": uses, "attacks": len(self.attacks)}

    def _note_attack(self, row: int, is_chained: bool) -> None:
        self.attacks.append(self._moves[row - FIRST_MOVE])
        used = Counter(self.attacks)
        move, times = used.most_common(1)[0]
        alternates = len(used) == 2 and used.total() == REMEMBERED
        self.trick = move if times >= REPEATED or alternates else None
        if not is_chained:  # a good chain is always in the same order
            if self._opener in self._came_after:
                self._foreseen.append(self._came_after[self._opener] == row)
            self._came_after[self._opener], self._opener = row, row


def _kind(move: Move) -> int:
    if move.damage:
        return ATTACKING
    return DEFENDING if move.group == "guard" or move.speed < 0 else OTHER


def _sureness(share: float, ends: tuple[float, float]) -> float:
    return min(1.0, max(0.0, float(share - ends[0]) / (ends[1] - ends[0])))
