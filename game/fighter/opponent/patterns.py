"""What the default opponent notices in the player's recent play: a trick, mashing or hiding."""

from collections import Counter, deque
from typing import Any

import numpy as np

from game.fighter.content.move_file import FIRST_MOVE, Move
from game.fighter.level import TICKS_PER_SECOND, Level
from game.fighter.rules import array_fields
from game.fighter.rules.state import starts

# These are all judgements, set between what blind loops do and what simulated people who watch do.
REMEMBERED, REPEATED = 8, 6  # a move is a trick once it is this many of the last attacks
MOVES_COUNTED, FEW_MOVES = 16, 6  # so few different ones among the last attacks can be learnt
TOUCHES_REMEMBERED, LEAST_TOUCHES = 30, 6
# Shares of time are of the latest ticks in which the player was free to choose.
LONG_TICKS, SHORT_TICKS = 20 * TICKS_PER_SECOND, 5 * TICKS_PER_SECOND
# Each pair runs from a first suspicion to a certainty.
LOOPING_SHARES = (0.58, 0.68)  # of the long time, spent on a few attacks
MASHING_SHARES = (0.78, 0.88)  # and on attacks of any kind
HIDING_SHARES = (0.7, 0.85)  # of the short time, spent guarding or backing away
WATCHING_SHARES = (0.04, 0.16)  # of attacks blocked, beyond what guarding at random would stop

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
        self._names: deque[str] = deque(maxlen=MOVES_COUNTED)
        self._doing = np.empty(0, int)
        self._blocked: deque[bool] = deque(maxlen=TOUCHES_REMEMBERED)

    def note(self, track: Any) -> None:
        """Take in more of the player's track. Its first tick has been seen before."""
        moves = track["move"][1:]
        kinds = self._kinds[moves]
        self._doing = np.append(self._doing, kinds[kinds != REELING])[-LONG_TICKS:]
        touched = moves[np.diff(track["struck_at"]) != 0].tolist()
        self._blocked.extend(row in array_fields.BLOCKING for row in touched)
        for row in starts(track).tolist():
            if self._kinds[row] == ATTACKING:
                self.attacks.append(self._moves[row - FIRST_MOVE])
                self._names.append(self.attacks[-1].name)
                self.trick = self._find_trick()

    def clearest(self) -> tuple[float, str]:
        """How sure it is, from 0 to 1, of the plainest pattern, and that pattern in words."""
        shares = np.bincount(self._doing, minlength=REELING) / max(SHORT_TICKS, len(self._doing))
        blocked = sum(self._blocked) / max(LEAST_TOUCHES, len(self._blocked))
        blind = 1 - _sureness(blocked - shares[DEFENDING], WATCHING_SHARES)
        hiding = np.count_nonzero(self._doing[-SHORT_TICKS:] == DEFENDING) / SHORT_TICKS
        found = [
            (blind * _sureness(shares[ATTACKING], MASHING_SHARES), "You only attack"),
            (_sureness(hiding, HIDING_SHARES), "You only defend"),
        ]
        if self.trick:
            found.append((blind, f"You keep using {self.trick.title}"))
        elif len(self._names) >= REMEMBERED and len(set(self._names)) <= FEW_MOVES:
            looping = blind * _sureness(shares[ATTACKING], LOOPING_SHARES)
            found.append((looping, "You keep to a few moves"))
        return max(found)

    def habit(self) -> dict[str, str | int]:
        """The commonest of the attacks that it remembers, for the overlay."""
        if not self.attacks:
            return {"move": "", "uses": 0, "attacks": 0}
        name, uses = Counter(move.name for move in self.attacks).most_common(1)[0]
        return {"move": name, "uses": uses, "attacks": len(self.attacks)}

    def _find_trick(self) -> Move | None:
        used = Counter(self.attacks)
        move, times = used.most_common(1)[0]
        alternates = len(used) == 2 and used.total() == REMEMBERED
        return move if times >= REPEATED or alternates else None


def _kind(move: Move) -> int:
    if move.damage:
        return ATTACKING
    return DEFENDING if move.group == "guard" or move.speed < 0 else OTHER


def _sureness(share: float, ends: tuple[float, float]) -> float:
    return min(1.0, max(0.0, float(share - ends[0]) / (ends[1] - ends[0])))
