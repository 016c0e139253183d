"""Rush's rules. A round is a whole run, which goes on, ever faster, until the lives are gone."""

import random

from ddalib.strength import SUCCESS, Winner
from ddalib.targets import Cell, Point
from game.core.match.rounds import Outcome
from game.core.match.seats import PLAYER
from game.core.match.seeds import derive
from game.mole.rules.assist import Assist
from game.mole.rules.limits import Limits
from game.mole.rush import warm_up
from game.mole.rush.aim import Aim
from game.mole.rush.holes import free_holes
from game.mole.rush.level import GRID, RushLevel
from game.mole.rush.resuming import FREE_PAUSES, Resuming
from game.mole.rush.selecting import selector_for
from game.mole.rush.snapshot import Happening, Kind, Popup, RushSnapshot, What
from game.mole.rush.waves import wave_at
from game.mole.settings import MoleSettings
from game.mole.snapshot import TICK_S, Hand
from game.mole.view import Seen, View

# Each of these is a judgement.
LIVES = 3
WAVE_BREAK_S, MERCY_S = 2.4, 1.3  # the board is empty before each wave, and after losing a life
SETTLE_S = 0.5  # a hole is not used again so soon, and a late swing at it is forgiven
CHEERING_S = 2.4  # after the King is beaten, before the next wave is announced
GOLDEN_CHANCE = 0.12  # with each group
GOLDEN_STAY = 0.6  # of a mole's stay
KING_STAY = 3.3  # paces
# Points at a pace of one second, with every hole in play. Twice as quick a pace brings twice the
# moles, each worth twice as much, which outweighs the waves that a slow start would add.
WORTH: dict[Kind, int] = {"mole": 50, "golden": 150, "hat": 80, "king": 120}
LIFE_WORTH = 300
HITS_PER_STEP, TOP_MULTIPLIER = 6, 4

REMEMBERED_S = WAVE_BREAK_S  # a happening is kept for as long as its longest animation
GOINGS = ("hit", "blast", "escape", "leave", "too far")


class RushRules:
    """Waves of moles, timed by the player's pace. The rules raise them, and no engine does.

    Attributes:
        cells: The holes in use.
        ticks: Those played in this run, not counting any that were held after a pause.
        kings: How many times the King has been beaten.
        warm_up: It lasts for the first wave, if the player's reach is not known.
    """

    lead = 0.0  # no dial is turned by it

    def __init__(self, level: RushLevel, settings: MoleSettings, seed: int) -> None:
        self.level, self.settings, self._seed = level, settings, seed
        self._allowed = Limits(level, settings).cells
        self._dwell_s = settings.dwell_s if settings.selection == "dwell" else 0.0
        self.start_round(0)

    @property
    def clock_s(self) -> float:
        return self.ticks * TICK_S

    @property
    def multiplier(self) -> int:
        return min(TOP_MULTIPLIER, 1 + self.streak // HITS_PER_STEP)

    @property
    def progress(self) -> float:
        """How far this wave has gone, from 0 to 1."""
        if self.wave.king_hits:
            return 1 - self._king_left / self.wave.king_hits
        waiting = self._to_come + sum(popup.must_be_hit for popup in self.up)
        return 1 - waiting / self.wave.moles

    @property
    def shown(self) -> tuple[Popup, ...]:
        """What can be seen to be up. After a pause, everything hides until play goes on."""
        return () if self._resuming.held else tuple(self.up)

    @property
    def most_urgent(self) -> Popup | None:
        """Whatever would be the first to cost a life."""
        threats = (popup for popup in self.shown if popup.must_be_hit)
        return min(threats, key=lambda popup: popup.until_s, default=None)

    def seconds(self, paces: float) -> float:
        """How long so many paces last in this wave."""
        return paces * self.selector.pace_s / self.wave.speed

    def start_round(self, index: int) -> None:
        self.round = index
        self.outcome: Outcome | None = None
        self.assist = Assist(self.level, self.settings.assist)
        self.selector = selector_for(self.level, self.settings)
        self.raw: Point = self.level.centre
        self.lives = LIVES
        self.score = self.streak = self.best_streak = self.ticks = self.kings = 0
        self.up: list[Popup] = []
        self._recent: list[Happening] = []
        self._events: list[Happening] = []
        self._aim, self._resuming = Aim(), Resuming()
        self._random = random.Random(derive(self._seed, index))
        self.cells = self._allowed
        is_known = self.level.reach_s or self.settings.selection == "switch"
        self.warm_up = None if is_known else warm_up.WarmUp(self.cells, self._random)
        self._begin_wave(1)

    def step(self, hand: Hand, gives_up: bool = False) -> None:
        """Advance one tick. The engine's command says whether the player has ended the run."""
        self._events = []
        if gives_up:
            self._resuming = Resuming()
            self._clear(0)
            self._end()
            return
        if hand.resumed and self.ticks:
            self._resume()
        self.raw = (hand.x, hand.y)
        self.selector.follow(self.assist.pointer(hand.x, hand.y))
        was_held = self._resuming.held
        self._resuming.step(self.selector.pointer)
        if was_held:
            if not self._resuming.held:
                self._change_holes()
            return
        self.ticks += 1
        self._recent = [each for each in self._recent if self.clock_s - each.at_s < REMEMBERED_S]
        self._expire()  # first, so that at last the moles are too quick even for a script
        if self.outcome is None:
            self._select(self.assist.pressed(hand.pressed, self.ticks))
        if self.outcome is None and self.clock_s >= self._quiet_until_s:
            self._supply()

    def view(self, side: int = PLAYER) -> View:
        """The calm game's view of the most urgent popup, with everything else that is up."""
        now_s, urgent = self.clock_s, self.most_urgent
        return View(
            pointer=self.selector.pointer,
            target=urgent.cell if urgent else None,
            age=now_s - urgent.since_s if urgent else 0.0,
            round=self.round,
            time_left=urgent.until_s - now_s if urgent else 0.0,
            columns=self.level.columns,
            rows=self.level.rows,
            lit=self.selector.lit,
            up=tuple(Seen(each.cell, each.looks_like, each.until_s - now_s) for each in self.shown),
        )

    def snapshot(self) -> RushSnapshot:
        return RushSnapshot(
            clock_s=self.clock_s,
            pointer=self.selector.pointer,
            raw=self.raw,
            dwell=self.selector.dwell,
            lit=self.selector.lit,
            chosen_row=self.selector.chosen_row,
            wave=self.wave,
            wave_number=self.wave_number,
            progress=self.progress,
            lives=self.lives,
            score=self.score,
            streak=self.streak,
            best_streak=self.best_streak,
            multiplier=self.multiplier,
            up=self.shown,
            recent=tuple(self._recent),
            events=tuple(self._events),
            held=self._resuming.held,
            winner=(self.outcome and self.outcome.winner) or "",
            kings=self.kings,
            mark=self._resuming.mark,
            readiness=self._resuming.readiness,
            pauses=self._resuming.pauses,
            dizzy=self._aim.is_dizzy(self.clock_s),
            dropped=tuple(cell for cell in self._allowed if cell not in self.cells),
        )

    def _resume(self) -> None:
        self._resuming.begin(self.selector, self.up)
        if self._resuming.pauses > FREE_PAUSES:
            self.streak = 0

    def _change_holes(self) -> None:
        self.up = self._resuming.dealt_again(self.up, self.cells, self.selector, self._random)
        for popup in self.up:
            self._note("appear", popup)

    def _select(self, pressed: bool) -> None:
        selector, aim, lit_before = self.selector, self._aim, self.selector.lit
        aim.follow(selector.pointer)
        blow = selector.step(pressed, self.up, self._is_forgiven)
        if selector.lit and selector.lit != lit_before:
            self._note("scan")
        if blow.swung:
            self._note("swing")
        if blow.wasted or (selector.sweeps and aim.has_strayed(selector.pointer, self.up)):
            self.streak = 0
            aim.went_wild(self.clock_s, selector.sweeps)
            self._note("wild")
        if blow.struck and not (self._resuming.mark or aim.is_dizzy(self.clock_s)):
            self._strike(blow.struck)

    def _is_forgiven(self) -> bool:
        return self._aim.forgives(self.selector.pointer, self.up, self._just_left())

    def _strike(self, popup: Popup) -> None:
        self._aim.hit(popup.cell)
        if popup.kind == "bomb":
            self._remove(popup, "blast")
            self._lose_life()
        elif popup.kind == "hat" and not popup.dented:
            self.up[self.up.index(popup)] = popup._replace(dented=True)
            self._note("dent", popup)
        else:
            if self.warm_up:
                self.warm_up.hit(popup.cell, self.clock_s - popup.since_s - self._dwell_s)
                self.selector.fit(self.warm_up.reach_s)
                self._quiet_until_s = self.clock_s + warm_up.REST_S
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
            self._remove(popup, "hit", self._earn(WORTH[popup.kind] * self.multiplier))
            if popup.kind == "king":
                self._king_left -= 1
                if self._king_left == 0:
                    self._beat_the_king()

    def _expire(self) -> None:
        for popup in [each for each in self.up if self.clock_s >= each.until_s]:
            if self.warm_up and self.warm_up.excuses(popup.cell, self.selector.pointer):
                self.cells = self.warm_up.cells
                self._remove(popup, "too far")
                self._clear(MERCY_S)
            elif popup.must_be_hit:
                self._remove(popup, "escape")
                self._lose_life()  # which clears the board, so any others cost nothing
                return
            else:
                self._remove(popup, "leave")

    def _lose_life(self) -> None:
        self.lives -= 1
        self.streak = 0
        self._clear(MERCY_S)
        if self.lives == 0:
            self._end()

    def _beat_the_king(self) -> None:
        self.kings += 1
        self._clear(CHEERING_S)
        self._note("won", points=self._earn(LIFE_WORTH * self.lives))

    def _end(self) -> None:
        self._note("lost")
        winner: Winner = "player" if self.kings else "opponent"
        fields = {
            "pace_s": self.selector.pace_s,
            "wave": self.wave_number,
            "lives": self.lives,
            "best_streak": self.best_streak,
            "score": self.score,
            "kings": self.kings,
            "holes": len(self.cells),
        }
        self.outcome = Outcome(self.clock_s, SUCCESS[winner], winner, fields=fields)

    def _begin_wave(self, number: int) -> None:
        if number > 1:
            self.warm_up = None
        self.wave_number = number
        self.wave = warm_up.WAVE if self.warm_up else wave_at(number, self.selector.pace_s)
        self._to_come, self._king_left = self.wave.moles, self.wave.king_hits
        self._clear(WAVE_BREAK_S)
        self._note("wave")

    def _clear(self, for_s: float) -> None:
        """Send everything down, and keep the board empty for a time."""
        for popup in list(self.up):
            self._remove(popup, "leave")
        self._next_group_s = self._quiet_until_s = self.clock_s + for_s

    def _supply(self) -> None:
        """Raise whatever is due, or begin the next wave."""
        if self.progress == 1:
            self._begin_wave(self.wave_number + 1)
        elif self.warm_up:
            if not self.up and (free := self._free_holes("mole")):
                cell = self.warm_up.choose(free, self.selector.pointer)
                self._put(Popup(cell, "mole", self.clock_s, warm_up.STAY_S + self._dwell_s))
                self._to_come -= 1
        else:
            if self._king_left and all(popup.kind != "king" for popup in self.up):
                self._raise("king", KING_STAY)
            if self.clock_s >= self._next_group_s and (self._to_come or self._king_left):
                self._raise_group()

    def _raise_group(self) -> None:
        wave, draw = self.wave, self._random
        size = draw.randint(max(1, wave.together - 1), wave.together)
        if not self._king_left:  # his guards never run out
            size = min(size, self._to_come)
        hits_needed = 0.0
        for _ in range(size):
            kind: Kind = "hat" if draw.random() < wave.hats else "mole"
            second_hit = self.selector.second_hit if kind == "hat" else 0.0
            if self._raise(kind, wave.stay + second_hit):
                self._to_come -= 1
                hits_needed += 1 + second_hit
        if not hits_needed:  # there was no room, so the whole group waits
            return
        if draw.random() < GOLDEN_CHANCE:
            self._raise("golden", wave.stay * GOLDEN_STAY)
        for _ in range(int(wave.bombs + draw.random())):
            self._raise("bomb", wave.stay)
        self._next_group_s = self.clock_s + self.seconds(hits_needed * wave.gap)

    def _raise(self, kind: Kind, paces: float) -> bool:
        """Put it in any free hole. Returns whether there was one."""
        free = self._free_holes(kind)
        if free:
            self._put(Popup(self._random.choice(free), kind, self.clock_s, self.seconds(paces)))
        return bool(free)

    def _put(self, popup: Popup) -> None:
        self.up.append(popup)
        self._note("appear", popup)

    def _free_holes(self, kind: Kind) -> list[Cell]:
        return free_holes(self.cells, kind, self.up, self._just_left(), self.selector.pointer)

    def _just_left(self) -> list[Cell]:
        """The holes that something has only just gone from."""
        return [
            each.popup.cell
            for each in self._recent
            if each.popup and each.what in GOINGS and self.clock_s - each.at_s < SETTLE_S
        ]

    def _earn(self, worth: int) -> int:
        share_in_play = min(1, len(self.cells) / GRID**2)
        points = max(1, round(worth * share_in_play / self.selector.pace_s))
        self.score += points
        return points

    def _remove(self, popup: Popup, how: What, points: int = 0) -> None:
        self.up.remove(popup)
        self._note(how, popup, points)

    def _note(self, what: What, popup: Popup | None = None, points: int = 0) -> None:
        happening = Happening(what, self.clock_s, popup, points)
        self._recent.append(happening)
        self._events.append(happening)
