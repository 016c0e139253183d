"""The rules. A round is one wait and one mole; the pointer, score and streak carry over."""

import math
import random

from ddalib.targets import LEAST_APPROACH, Attempt, Cell, Point, covers
from game.core.match.rounds import Outcome
from game.core.match.seats import PLAYER
from game.core.match.seeds import derive
from game.mole.level import Level, ScriptedTarget
from game.mole.rules.assist import Assist
from game.mole.rules.cues import Cueing
from game.mole.rules.easing import Easing
from game.mole.rules.limits import Limits
from game.mole.rules.referee import Call, Referee
from game.mole.rules.scanning import Scanner
from game.mole.rules.scoring import QUICKEST_S, ease_worth, hit_points, multiplier
from game.mole.rules.trace import Trace, build_trace
from game.mole.rules.travel import Travel, travel
from game.mole.settings import MoleSettings
from game.mole.snapshot import (
    TICK_S,
    TICKS_PER_SECOND,
    Departure,
    Hand,
    Mole,
    Placement,
    Snapshot,
    whole_ticks,
)
from game.mole.view import View

# Each of these is a judgement.
READY_S = 1.5  # the least wait before the first mole, and after a pause
GAP_JITTER = 0.5  # waits vary by this share, so that they cannot be timed
NOTICEABLE = 0.02  # cells; any less is not movement
DRIFT = 0.15  # cells; a hand that is keeping still may wander this far
STRETCH_STOPPED_S = 1.5  # longer than the pause between two pushes of one reach
GOLDEN_CHANCE = 0.1
DECOY_CLEARS = 1.0  # cells from the pointer
TOUCHING_TICKS = TICKS_PER_SECOND // 2  # passing over a decoy is not touching it
SWITCH_REACH_CELLS = 1.0  # a switch crosses no holes, so every hit is scored as this far

LONG_AGO = -10 * TICKS_PER_SECOND  # a tick by which any animation has ended


class MoleRules:
    """The calm game: one mole at a time, wherever the engine puts it.

    Attributes:
        age: Ticks since the mole appeared or, with none up, since the wait began.
        due: A mole appears on the next tick, so the engine must now say where.
        scripted: This round's target, if the level has a script.
        attempt: How the round went, once it is over.
        call: What the referee made of it, on a board that has one. A switch needs none.
        rested: Play was paused before this round's mole came up.
        departure: The last mole to have gone, in this round or an earlier one.
        granted_s: The part of the mole's time that was spent scanning, or waiting for cues.
        still: Moles in a row that have passed with no press, and no movement beyond a tremor.
    """

    lead = 0.0  # there is nobody to beat

    def __init__(self, level: Level, settings: MoleSettings, seed: int) -> None:
        self.level = level
        self.settings = settings
        self.limits = Limits(level, settings)
        self.assist = Assist(level, settings.assist)
        self.raw: Point = level.centre
        self.pointer = self.assist.mapped(*self.raw)
        self.score = self.hits = self.streak = self.still = 0
        self.mole: Mole | None = None
        self.departure: Departure | None = None
        self.due = False
        self.age = self._wait_ticks = 0
        self._seed = seed
        self._tick = 0
        self._swung_at = self._departed_at = LONG_AGO
        self._was_pressed = False
        self._dwell_ticks = round(settings.dwell_s * TICKS_PER_SECOND)
        self._scanner: Scanner | None = None
        if settings.selection == "switch":
            self._scanner = Scanner(self.limits.cells, settings.scan_s, settings.assist.debounce_s)
        self._referee: Referee | None = None
        if level.refereed and not self._scanner:
            self._referee = Referee(self.limits.cells, settings, self.pointer)
        self._easing = Easing()
        self.start_round(0)

    @property
    def multiplier(self) -> float:
        return multiplier(self.streak)

    @property
    def lit(self) -> tuple[Cell, ...]:
        """In switch play, the holes that a press would choose."""
        return self._scanner.lit if self._scanner and self.mole else ()

    def start_round(self, index: int) -> None:
        draw, script = random.Random(derive(self._seed, index)), self.level.script
        self.round = index
        self._easing.start_round(index)
        self.outcome: Outcome | None = None
        self.attempt: Attempt | None = None
        self.call: Call | None = None
        self.rested = bool(self.departure and self.departure.paused)
        self.scripted: ScriptedTarget | None = script[index % len(script)] if script else None
        gap_s = self.settings.limits.gap_s * (1 + GAP_JITTER * draw.random())
        self._wait_s = self.limits.wait_s(self.scripted.wait_s if self.scripted else gap_s)
        self._golden = draw.random() < GOLDEN_CHANCE and not script
        self._decoy_draw = draw.random(), draw.random()
        self._began_at = self._tick
        self._interrupted = self._eased = False
        self._events: tuple[str, ...] = ()
        self._wait(READY_S if index == 0 or self.rested else 0.0)

    def step(self, hand: Hand, placement: Placement) -> None:
        self._tick += 1
        self._events = ()
        self.raw = (hand.x, hand.y)
        if hand.resumed:
            self._resume()
        if self.outcome:
            return
        if self.due and self._appear(placement):
            # The pointer rests for this one tick, so it is just where the engine saw it.
            self._ticks.append((hand, self.pointer))
            return
        self.age += 1
        if not self._scanner:
            self.pointer = self.assist.pointer(hand.x, hand.y)
        self._ticks.append((hand, self.pointer))
        pressed = self.assist.pressed(hand.pressed, self._tick)
        swings = pressed and not self._was_pressed
        if swings:
            self._swung_at, self._events, self._swung = self._tick, ("swing",), True
        self._was_pressed = pressed
        self._watch(swings)
        if self.mole is None:
            self.due = self.age >= self._wait_ticks
        elif self._scanner:
            self._scan(self._scanner, self.mole, swings)
        else:
            self._chase(self.mole, pressed, swings)

    def view(self, side: int = PLAYER) -> View:
        """The board as it is. Nothing on it is hidden, so both sides see the same."""
        mole, level = self.mole, self.level
        if mole is None:
            return View(self.pointer, None, 0.0, self.round, 0.0, level.columns, level.rows)
        age = self.age / TICKS_PER_SECOND
        left = max(0.0, mole.deadline_s - age)
        return View(
            self.pointer, mole.cell, age, self.round, left, level.columns, level.rows, self.lit
        )

    def trace(self) -> Trace:
        """This round's paths so far. Ask once it is over, before the next one starts."""
        appeared = len(self._ticks) - 1 - (self.age if self.mole or self.outcome else 0)
        return build_trace(self._ticks, appeared, self._interrupted)

    def travel(self, mole: Mole) -> Travel:
        """How far the pointer has gone since ``mole`` came up."""
        pointers = [pointer for _, pointer in self._ticks]
        return travel(pointers, len(pointers) - 1 - self.age, mole.cell)

    def snapshot(self) -> Snapshot:
        return Snapshot(
            round=self.round,
            clock_s=self._tick * TICK_S,
            pointer=self.pointer,
            raw=self.raw,
            mole=self.mole,
            age_s=self.age * TICK_S,
            dwell=self._dwelt / self._dwell_ticks,
            departure=self.departure,
            departed_s=(self._tick - self._departed_at) * TICK_S,
            swing_s=(self._tick - self._swung_at) * TICK_S,
            score=self.score,
            hits=self.hits,
            streak=self.streak,
            multiplier=self.multiplier,
            still=self.still,
            events=self._events,
            lit=self.lit,
            chosen_row=self._scanner.row if self._scanner and self.mole else None,
            wild=bool(self._referee and self._referee.wild and not self.outcome),
        )

    def _resume(self) -> None:
        """Come back from a pause, which in the arcade ends the streak and lets a mole get away.

        Were the mole withdrawn, as it is in therapy, a pause would be a way to refuse a hard one.
        """
        self._interrupted = self._tick > 1
        if self.level.refereed:
            self.streak = 0
            if self.mole:
                self._finish(self.mole, hit=False, paused=True)
                return
        self.rested = self._interrupted
        self._wait(READY_S)

    def _watch(self, swings: bool) -> None:
        """Show the referee this tick. While getting ready, a player may swing as they like."""
        counts = swings and (self.mole is not None or not self._getting_ready)
        self._swings += swings and self.mole is not None
        if self._referee and self._referee.watch(self.pointer, counts):
            self.streak, self._events = 0, ("wild",)

    def _wait(self, at_least_s: float) -> None:
        """Empty the board, and begin the wait for this round's mole."""
        self.mole = None
        self.due = False
        self.age = self._dwelt = self._on_decoy = self._swings = 0
        self._getting_ready = at_least_s > 0
        if self._referee:
            self._referee.begin()
        self.granted_s = 0.0
        self._cueing: Cueing | None = None
        self._wait_ticks = math.ceil(max(at_least_s, self._wait_s) * TICKS_PER_SECOND) - 1
        self._ticks: list[tuple[Hand, Point]] = []

    def _appear(self, placement: Placement) -> bool:
        """Raise the script's mole, or else the engine's. Returns whether there was one."""
        script = self.scripted
        if script:
            placement = Placement((script.x, script.y), script.deadline_s)
        if placement.cell is None:
            return False
        cell = self.limits.cell(placement.cell, self.pointer)
        self._given_s = self.limits.deadline_s(placement.deadline_s)
        self._held_up = QUICKEST_S < self._given_s == self.settings.limits.shortest_s
        hit_rate = 1.0 if self._held_up else placement.hit_rate
        self._worth = ease_worth(hit_rate) if hit_rate and self.level.refereed else 1.0
        if self._referee:
            self._referee.raise_mole(cell, self.pointer)
            self._easing.raise_mole(None if self._held_up else placement)
        if self._scanner:
            self._scanner.begin()
            self.granted_s = self._scanner.wait_s(cell)
        elif placement.cue_delay_s:
            self._cueing = Cueing(cell, self.pointer, self._given_s, placement.cue_delay_s)
        self.mole = Mole(
            cell,
            deadline_s=self._given_s + self.granted_s,
            golden=self._golden,
            home=bool(script and script.home),
            warm_up=placement.warm_up,
            cue=0 if self._cueing else None,
            decoy=None if script else self._decoy_beside(cell),
            stretch=bool(script and script.stretch),
        )
        self.due, self.age, self._events = False, 0, ("appear",)
        self._start, self._swung = self.pointer, False
        self._nearest, self._nearer_at = math.dist(self.pointer, cell), 0
        return True

    def _chase(self, mole: Mole, pressed: bool, swings: bool) -> None:
        """Play one tick with a mole up, by click, touch or dwell."""
        distance = math.dist(self.pointer, mole.cell)
        if distance < self._nearest - NOTICEABLE:
            self._nearest, self._nearer_at = distance, self.age
        if self._cueing:
            mole = self._cue(self._cueing, mole)
        if mole.decoy and self._selects_decoy(mole.decoy, swings):
            mole = self._take_decoy(mole)
        selected = on_it = covers(mole.cell, self.pointer)
        if self.settings.selection == "click":
            selected = on_it and pressed
        elif self.settings.selection == "dwell":
            self._dwelt = self._dwelt + 1 if on_it else 0
            selected = self._dwelt >= self._dwell_ticks
        if selected:
            self._finish(mole, hit=True)
        elif self._dwelt:
            return  # a mole waits for a dwell that began in time
        elif self._is_late(mole) or (mole.stretch and self._has_stopped(mole)):
            self._finish(mole, hit=mole.stretch and on_it)

    def _selects_decoy(self, decoy: Cell, swings: bool) -> bool:
        self._on_decoy = self._on_decoy + 1 if covers(decoy, self.pointer) else 0
        if self.settings.selection == "dwell":
            return self._on_decoy >= self._dwell_ticks
        if self.settings.selection == "touch":
            return self._on_decoy >= TOUCHING_TICKS
        return swings and self._on_decoy > 0

    def _has_stopped(self, mole: Mole) -> bool:
        gone = self.travel(mole)
        return gone.approach >= LEAST_APPROACH / 2 and gone.stopped_s >= STRETCH_STOPPED_S

    def _scan(self, scanner: Scanner, mole: Mole, pressed: bool) -> None:
        """Play one tick with a mole up, by switch."""
        lit_before = scanner.lit
        selected = scanner.step(pressed)
        if scanner.lit and scanner.lit != lit_before:
            self._events += ("scan",)
        if selected:
            self.pointer = (float(selected[0]), float(selected[1]))
            if selected == mole.decoy:
                mole = self._take_decoy(mole)
        if selected == mole.cell or self._is_late(mole):
            self._finish(mole, hit=selected == mole.cell)

    def _is_late(self, mole: Mole) -> bool:
        return self.age >= whole_ticks(mole.deadline_s)

    def _cue(self, cueing: Cueing, mole: Mole) -> Mole:
        if cueing.step(self.pointer, self.age - self._nearer_at):
            self._events += ("call",)
        deadline_s = self.limits.deadline_s(self._given_s + cueing.held_ticks * TICK_S)
        self.granted_s = deadline_s - self._given_s
        self.mole = mole._replace(cue=cueing.cue, deadline_s=deadline_s)
        return self.mole

    def _decoy_beside(self, cell: Cell) -> Cell | None:
        chance, place = self._decoy_draw
        if chance >= self.settings.attention.decoys:
            return None
        free = [
            hole
            for hole in self.limits.cells
            if hole != cell and math.dist(hole, self.pointer) >= DECOY_CLEARS
        ]
        return free[int(place * len(free))] if free else None

    def _take_decoy(self, mole: Mole) -> Mole:
        if not mole.decoy_taken:
            self.streak, self._events = 0, (*self._events, "decoy")
        self.mole = mole._replace(decoy_taken=True)
        return self.mole

    def _finish(self, mole: Mole, hit: bool, paused: bool = False) -> None:
        # A dwell's time runs to its start.
        seconds = (self.age - max(0, self._dwelt - 1)) * TICK_S if hit else mole.deadline_s
        moved, approach = True, None
        if hit and not mole.home:
            self.still = 0
        else:
            gone = self.travel(mole)
            moved, approach = hit or self._swung or gone.farthest > NOTICEABLE, gone.approach
            if self._swung or gone.farthest > DRIFT:
                self.still = 0
            elif not (hit or paused):  # a pointer left on the centre selects it, showing nothing
                self.still += 1
        stalled_s = (self.age - self._nearer_at) * TICK_S
        self.attempt = Attempt(
            self._start,
            mole.cell,
            mole.deadline_s,
            hit,
            self.pointer,
            seconds,
            moved,
            stalled_s,
            approach,
        )
        if self._referee:
            self.call = self._referee.call(hit, seconds)
            mole = mole._replace(wild=self.call.wild)
        points = self._score(mole, hit, seconds)
        self._easing.finish(hit)
        if hit:
            self._swung_at, self._events = self._tick, ("wild" if mole.wild else "hit",)
        else:
            self._events = ("stretched",) if mole.stretch else ("miss",)
        self.mole, self._dwelt = None, 0
        self.departure = Departure(mole, hit, points, paused, self._eased)
        self._departed_at = self._tick
        entered_at = self._referee.entered_at if self._referee else None
        self.outcome = Outcome(
            (self._tick - self._began_at) / TICKS_PER_SECOND,
            float(hit),
            fields={
                "hit": hit,
                "start": list(self._start),
                "target": list(mole.cell),
                "deadline": mole.deadline_s,
                "reach_s": seconds if hit else None,
                "moved": moved,
                "home": mole.home,
                "score": self.score,
                "streak": self.streak,
                "points": points,
                "cue": mole.cue,
                "decoy_taken": mole.decoy_taken if mole.decoy else None,
            },
            notes={
                "wild": mole.wild,
                "counted_s": self.call.seconds if self.call else seconds,
                "paused": paused,
                "rested": self.rested,
                "warm_up": mole.warm_up,
                "golden": mole.golden,
                "eased": self._eased,
                "held_up": self._held_up,
                "swings": self._swings,
                "came_nearer": self._nearer_at > 0,
                "entered_s": None if entered_at is None else entered_at * TICK_S,
            },
        )

    def _score(self, mole: Mole, hit: bool, seconds: float) -> int:
        """Bring the score and the streak up to date, and return what this mole earned."""
        if mole.home:
            return 0
        if not hit:
            if not mole.stretch:
                self.streak = 0
            return 0
        self.hits += 1
        call = self.call or Call(math.dist(self._start, mole.cell), seconds)
        if self._scanner:
            call = Call(SWITCH_REACH_CELLS, seconds - self.granted_s)
        if call.wild:
            self.streak = 0
            return 0
        is_surplus = self._easing.is_surplus(call.seconds)
        holds_streak = self._easing.holds_streak(call.seconds, self.streak)
        self._eased = is_surplus or holds_streak
        if not (call.lucky or holds_streak):
            self.streak += 1
        worth = ease_worth(1.0) if is_surplus else self._worth
        fair_s = call.seconds * call.ease
        points = hit_points(call.cells, fair_s, self.streak, mole.golden, mole.warm_up, worth)
        self.score += points
        return points
