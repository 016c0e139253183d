"""Rush's rules. Like the calm game's, they know no clock, window or file."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ddalib.targets import Cell, covers
from game.mole.rules.assist import Assist
from game.mole.rush.waves import WAVES, Wave
from game.mole.snapshot import TICK_S, Hand

Kind = Literal["mole", "golden", "hat", "bomb", "king"]

LIVES = 3
WAVE_BREAK_S, MERCY_S = 2.4, 1.3  # the board is empty before each wave, and after losing a life
SETTLE_S = 0.5  # a hole is not used again so soon, and a late swing at it is forgiven
GOLDEN_CHANCE, GOLDEN_STAY = 0.12, 0.6
SECOND_HIT = 0.35  # what it takes of a pace
KING_STAY = 2.6
# Points at a pace of one second. Twice the pace earns twice as much, so a slow start is no gain.
WORTH: dict[Kind, int] = {"mole": 50, "golden": 150, "hat": 80, "king": 120, "bomb": 0}
LIFE_WORTH = 2000
HITS_PER_STEP, TOP_MULTIPLIER = 6, 4
MUST_BE_HIT = ("mole", "hat", "king")


@dataclass
class Popup:
    """Something up in a hole. A ``dented`` hat has taken its first hit."""

    cell: Cell
    kind: Kind
    since_s: float
    stay_s: float
    dented: bool = False


class Happening(NamedTuple):
    """``what`` is one of appear, dent, hit, blast, escape, leave, swing, wave, won and lost."""

    what: str
    at_s: float
    popup: Popup | None = None
    points: int = 0


class RushRules:
    """Attributes:
    recent: What has happened in the last moments, oldest first.
    ending: ``won`` or ``lost``, once it is over.
    """

    def __init__(self, cells: Sequence[Cell], assist: Assist, pace_s: float, seed: int) -> None:
        self.pace_s = pace_s
        self.lives = LIVES
        self.score = self.combo = self.best_combo = self.ticks = 0
        self.raw = self.pointer = assist.mapped(2, 2)
        self.up: list[Popup] = []
        self.recent: list[Happening] = []
        self.ending = ""
        self._cells, self._assist, self._random = cells, assist, random.Random(seed)
        self._pressed = self._spent = False
        self._begin(0)

    @property
    def clock_s(self) -> float:
        return self.ticks * TICK_S

    @property
    def wave(self) -> Wave:
        return WAVES[self.wave_index]

    @property
    def multiplier(self) -> int:
        return min(TOP_MULTIPLIER, 1 + self.combo // HITS_PER_STEP)

    @property
    def progress(self) -> float:
        """Through this wave, from 0 to 1."""
        if self.wave.king_hits:
            return 1 - self.king_left / self.wave.king_hits
        waiting = self._to_come + sum(each.kind in MUST_BE_HIT for each in self.up)
        return 1 - waiting / self.wave.moles

    def step(self, hand: Hand, hold: bool = False) -> list[Happening]:
        """Advance one tick, and return what happened. With ``hold``, only the mallet moves."""
        self.raw, self.pointer = (hand.x, hand.y), self._assist.pointer(hand.x, hand.y)
        if hold:
            return []
        self.ticks += 1
        self.recent = [each for each in self.recent if self.clock_s - each.at_s < WAVE_BREAK_S]
        known = len(self.recent)
        if not self.ending:
            self._press(self._assist.pressed(hand.pressed, self.ticks))
        if not self.ending:
            self._expire()
        if not self.ending:
            self._supply()
        return self.recent[known:]

    def _begin(self, index: int) -> None:
        self.wave_index = index
        self._to_come, self.king_left = self.wave.moles, self.wave.king_hits
        self._clear(WAVE_BREAK_S)
        self._note("wave")

    def _clear(self, for_s: float) -> None:
        for popup in list(self.up):
            self._remove(popup, "leave")
        self._next_group_s = self._quiet_until_s = self.clock_s + for_s

    def _press(self, pressed: bool) -> None:
        """A press lands once. One made just short of a mole counts, but not of a bomb."""
        began, ended, self._pressed = pressed > self._pressed, pressed < self._pressed, pressed
        under = next((each for each in self.up if covers(each.cell, self.pointer)), None)
        if began:
            self._spent = any(covers(cell, self.pointer) for cell in self._settling())
            self._note("swing")
        if pressed and under and not self._spent and (began or under.kind != "bomb"):
            self._spent = True
            self._strike(under)
        elif ended and not self._spent and self.up:
            self.combo = 0

    def _strike(self, popup: Popup) -> None:
        if popup.kind == "bomb":
            self._remove(popup, "blast")
            self._lose_life()
        elif popup.kind == "hat" and not popup.dented:
            popup.dented = True
            self._note("dent", popup)
        else:
            self.combo += 1
            self.best_combo = max(self.best_combo, self.combo)
            self._remove(popup, "hit", self._earn(WORTH[popup.kind] * self.multiplier))
            self.king_left -= popup.kind == "king"
            if popup.kind == "king" and not self.king_left:
                self._clear(0)
                self.ending = "won"
                self._note("won", points=self._earn(LIFE_WORTH * self.lives))

    def _expire(self) -> None:
        for popup in [each for each in self.up if self.clock_s >= each.since_s + each.stay_s]:
            self._remove(popup, "escape" if popup.kind in MUST_BE_HIT else "leave")
            if popup.kind in MUST_BE_HIT:
                self._lose_life()
                return

    def _lose_life(self) -> None:
        self.lives, self.combo = self.lives - 1, 0
        self._clear(MERCY_S)
        if not self.lives:
            self.ending = "lost"
            self._note("lost")

    def _supply(self) -> None:
        if self.clock_s < self._quiet_until_s:
            return
        if self.progress == 1:
            self._begin(self.wave_index + 1)
            return
        if self.king_left and all(each.kind != "king" for each in self.up):
            self._raise("king", KING_STAY)
        if self.clock_s >= self._next_group_s and (self._to_come or self.king_left):
            self._raise_group(self.wave)

    def _raise_group(self, wave: Wave) -> None:
        draw, work = self._random, 0.0
        size = draw.randint(max(1, wave.together - 1), wave.together)
        for _ in range(size if self.king_left else min(size, self._to_come)):
            hat = draw.random() < wave.hats
            if self._raise("hat" if hat else "mole", wave.stay + hat * SECOND_HIT):
                self._to_come -= 1
                work += 1 + hat * SECOND_HIT
        for _ in range(int(wave.bombs + draw.random())):
            self._raise("bomb", wave.stay)
        if draw.random() < GOLDEN_CHANCE:
            self._raise("golden", wave.stay * GOLDEN_STAY)
        self._next_group_s = self.clock_s + work * wave.gap * self.pace_s

    def _raise(self, kind: Kind, paces: float) -> bool:
        taken = {*self._settling(), *(each.cell for each in self.up)}
        free = [
            cell for cell in self._cells if cell not in taken and not covers(cell, self.pointer)
        ]
        if free:
            self.up.append(
                Popup(self._random.choice(free), kind, self.clock_s, paces * self.pace_s)
            )
            self._note("appear", self.up[-1])
        return bool(free)

    def _settling(self) -> list[Cell]:
        return [
            each.popup.cell
            for each in self.recent
            if each.popup and each.popup not in self.up and self.clock_s - each.at_s < SETTLE_S
        ]

    def _earn(self, worth: int) -> int:
        points = round(worth / self.pace_s)
        self.score += points
        return points

    def _remove(self, popup: Popup, how: str, points: int = 0) -> None:
        self.up.remove(popup)
        self._note(how, popup, points)

    def _note(self, what: str, popup: Popup | None = None, points: int = 0) -> None:
        self.recent.append(Happening(what, self.clock_s, popup, points))
