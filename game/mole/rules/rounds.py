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
from game.mole.rules.limits import Limits
from game.mole.rules.scanning import Scanner
from game.mole.rules.scoring import hit_points, multiplier
from game.mole.rules.trace import Trace, build_trace
from game.mole.rules.travel import Travel, travel
from game.mole.settings import MoleSettings
from game.mole.snapshot import TICK_S, TICKS_PER_SECOND, Departure, Hand, Mole, Placement, Snapshot
from game.mole.view import View

READY_S = 1.5  # the least wait before the first mole, and after a pause
GAP_JITTER = 0.5  # waits vary by this share, so that they cannot be timed
NOTICEABLE = 0.02  # cells; any less is not movement
DRIFT = 0.15  # cells; a hand that is keeping still may wander this far
STRETCH_STOPPED_S = 1.5  # longer than the pause between two pushes of one reach
GOLDEN_CHANCE = 0.1
DECOY_CLEARS = 1.0  # cells from the pointer
TOUCHING_TICKS = TICKS_PER_SECOND // 2  # passing over a decoy is not touching it
LONG_AGO = -10 * TICKS_PER_SECOND


class MoleRules:
    """Attributes:
    age: Ticks since the mole appeared or, with none up, since the wait began.
    due: A mole appears on the next tick, so the engine must now say where.
    scripted: This round's target, if the level has a script.
    attempt: How the round went, once it is over.
    granted_s: The part of the mole's time that was spent scanning, or waiting for cues.
    """

    def __init__(self, level: Level, settings: MoleSettings, seed: int) -> None:
        self.level = level
        self.settings = settings
        self.limits = Limits(level, settings)
        self.assist = Assist(level, settings.assist)
        self.raw: Point = level.centre
        self.pointer = self.assist.mapped(*self.raw)
        self.score = self.hits = self.streak = self.still = 0
        self.mole: Mole | None = None
        self.due = False
        self.age = self._wait_ticks = 0
        self._seed = seed
        self._tick = 0
        self._swung_at = self._departed_at = LONG_AGO
        self._departure: Departure | None = None
        self._was_pressed = False
        self._dwell_ticks = round(settings.dwell_s * TICKS_PER_SECOND)
        by_switch = settings.selection == "switch"
        self._scanner = (
            Scanner(self.limits.cells, settings.scan_s, settings.assist.debounce_s)
            if by_switch
            else None
        )
        self.start_round(0)

    @property
    def lead(self) -> float:
        return 0.0

    @property
    def multiplier(self) -> float:
        return multiplier(self.streak)

    @property
    def _lit(self) -> tuple[Cell, ...]:
        return self._scanner.lit if self._scanner and self.mole else ()

    def start_round(self, index: int) -> None:
        draw, script = random.Random(derive(self._seed, index)), self.level.script
        self.round = index
        self.outcome: Outcome | None = None
        self.attempt: Attempt | None = None
        self.scripted: ScriptedTarget | None = script[index % len(script)] if script else None
        gap_s = self.settings.limits.gap_s * (1 + GAP_JITTER * draw.random())
        self._wait_s = self.limits.wait_s(self.scripted.wait_s if self.scripted else gap_s)
        self._golden = draw.random() < GOLDEN_CHANCE and not script
        self._decoy_draw = draw.random(), draw.random()
        self._began_at = self._tick
        self._interrupted = False
        self._events: tuple[str, ...] = ()
        self._wait(READY_S if index == 0 else 0.0)

    def step(self, hand: Hand, placement: Placement) -> None:
        self._tick += 1
        self._events = ()
        if hand.resumed:
            # The hand has been to the pause menu and back, so the mole starts afresh.
            self._interrupted = self._tick > 1
            self._wait(READY_S)
        self.raw = (hand.x, hand.y)
        if self.due and self._appear(placement):
            # The pointer rests for this one tick, so it is just where the engine saw it.
            self._ticks.append((hand, self.pointer))
            return
        self.age += 1
        if not self._scanner:
            self.pointer = self.assist.pointer(hand.x, hand.y)
        self._ticks.append((hand, self.pointer))
        pressed = self.assist.pressed(hand.pressed, self._tick)
        if fresh := pressed and not self._was_pressed:
            self._swing()
        self._was_pressed = pressed
        if self.mole is None:
            self.due = self.age >= self._wait_ticks
        elif self._scanner:
            self._scan(self._scanner, self.mole, fresh)
        else:
            self._chase(self.mole, pressed)

    def view(self, side: int = PLAYER) -> View:
        """Nothing on the board is hidden, so both sides see the same."""
        mole, level = self.mole, self.level
        if mole is None:
            return View(self.pointer, None, 0.0, self.round, 0.0, level.columns, level.rows)
        age = self.age / TICKS_PER_SECOND
        left = max(0.0, mole.deadline_s - age)
        return View(
            self.pointer, mole.cell, age, self.round, left, level.columns, level.rows, self._lit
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
            self.round,
            self._tick * TICK_S,
            self.pointer,
            self.raw,
            self.mole,
            self.age * TICK_S,
            self._dwelt / self._dwell_ticks,
            self._departure,
            (self._tick - self._departed_at) * TICK_S,
            (self._tick - self._swung_at) * TICK_S,
            self.score,
            self.hits,
            self.streak,
            self.multiplier,
            self.still,
            self._events,
            self._lit,
            self._scanner.row if self._scanner and self.mole else None,
        )

    def _wait(self, at_least_s: float) -> None:
        self.mole = None
        self.due = False
        self.age = self._dwelt = self._on_decoy = 0
        self.granted_s = 0.0
        self._cueing: Cueing | None = None
        self._wait_ticks = math.ceil(max(at_least_s, self._wait_s) * TICKS_PER_SECOND) - 1
        self._ticks: list[tuple[Hand, Point]] = []

    def _appear(self, placement: Placement) -> bool:
        if script := self.scripted:
            placement = Placement((script.x, script.y), script.deadline_s)
        if placement.cell is None:
            return False
        cell = self.limits.cell(placement.cell, self.pointer)
        deadline_s = self.limits.deadline_s(placement.deadline_s)
        home = bool(script and script.home)
        if self._scanner:
            self._scanner.begin()
            self.granted_s = self._scanner.wait_s(cell)
        elif placement.cue_delay_s:
            self._cueing = Cueing(cell, self.pointer, deadline_s, placement.cue_delay_s)
        self._given_s, cue = deadline_s, 0 if self._cueing else None
        deadline_s += self.granted_s
        decoy = None if script else self._decoy_beside(cell)
        mole = Mole(cell, deadline_s, self._golden, home, placement.warm_up, cue, decoy)
        self.mole = mole._replace(stretch=bool(script and script.stretch))
        self.due, self.age, self._events = False, 0, ("appear",)
        self._start, self._swung = self.pointer, False
        self._nearest, self._nearer_at = math.dist(self.pointer, cell), 0
        return True

    def _swing(self) -> None:
        self._swung_at, self._events, self._swung = self._tick, ("swing",), True

    def _chase(self, mole: Mole, pressed: bool) -> None:
        pointer = self.pointer
        if (distance := math.dist(pointer, mole.cell)) < self._nearest - NOTICEABLE:
            self._nearest, self._nearer_at = distance, self.age
        if self._cueing:
            mole = self._cue(self._cueing, mole)
        if mole.decoy:
            self._on_decoy = self._on_decoy + 1 if covers(mole.decoy, pointer) else 0
            needed = {"dwell": self._dwell_ticks, "touch": TOUCHING_TICKS}.get(
                self.settings.selection
            )
            if self._on_decoy >= needed if needed else self._on_decoy and "swing" in self._events:
                mole = self._take_decoy(mole)
        selected = covers(mole.cell, pointer)
        if self.settings.selection == "click":
            selected = selected and pressed
        elif self.settings.selection == "dwell":
            self._dwelt = self._dwelt + 1 if selected else 0
            selected = self._dwelt >= self._dwell_ticks
        # A mole waits for a dwell that began in time.
        if selected or (self._is_late(mole) and not self._dwelt):
            self._finish(mole, selected or (mole.stretch and covers(mole.cell, pointer)))
        elif mole.stretch and not self._dwelt and self._has_stopped(mole):
            self._finish(mole, covers(mole.cell, pointer))

    def _has_stopped(self, mole: Mole) -> bool:
        gone = self.travel(mole)
        return gone.approach >= LEAST_APPROACH / 2 and gone.stopped_s >= STRETCH_STOPPED_S

    def _scan(self, scanner: Scanner, mole: Mole, pressed: bool) -> None:
        before, selected = scanner.lit, scanner.step(pressed)
        if scanner.lit and scanner.lit != before:
            self._events += ("scan",)
        if selected:
            self.pointer = (float(selected[0]), float(selected[1]))
            mole = self._take_decoy(mole) if selected == mole.decoy else mole
        if selected == mole.cell or self._is_late(mole):
            self._finish(mole, selected == mole.cell)

    def _is_late(self, mole: Mole) -> bool:
        return self.age >= math.floor(mole.deadline_s * TICKS_PER_SECOND + 1e-9)

    def _cue(self, cueing: Cueing, mole: Mole) -> Mole:
        if cueing.step(self.pointer, self.age - self._nearer_at):
            self._events += ("call",)
        deadline_s = self.limits.deadline_s(self._given_s + cueing.held_ticks * TICK_S)
        self.granted_s = deadline_s - self._given_s
        self.mole = mole._replace(cue=cueing.level, deadline_s=deadline_s)
        return self.mole

    def _decoy_beside(self, cell: Cell) -> Cell | None:
        chance, place = self._decoy_draw
        if chance >= self.settings.attention.decoys:
            return None
        cells = self.limits.cells
        free = [c for c in cells if c != cell and math.dist(c, self.pointer) >= DECOY_CLEARS]
        return free[int(place * len(free))] if free else None

    def _take_decoy(self, mole: Mole) -> Mole:
        if not mole.decoy_taken:
            self.streak, self._events = 0, (*self._events, "decoy")
        self.mole = mole._replace(decoy_taken=True)
        return self.mole

    def _finish(self, mole: Mole, hit: bool) -> None:
        seconds = (self.age - max(0, self._dwelt - 1)) * TICK_S if hit else mole.deadline_s
        gone = self.travel(mole) if mole.home or not hit else None
        moved = gone is None or hit or self._swung or gone.farthest > NOTICEABLE
        stalled_s = (self.age - self._nearer_at) * TICK_S
        self.attempt = Attempt(
            self._start, mole.cell, mole.deadline_s, hit, self.pointer, seconds, moved, stalled_s
        )._replace(approach=gone.approach if gone else None)
        points = 0
        if not mole.home and (hit or not mole.stretch):
            self.streak = self.streak + 1 if hit else 0
            self.hits += hit
            cells, own_s = math.dist(self._start, mole.cell), seconds
            if self._scanner:
                cells, own_s = 1.0, seconds - self.granted_s
            points = hit * hit_points(cells, own_s, self.streak, mole.golden, mole.warm_up)
        self.score += points
        if gone is None or self._swung or gone.farthest > DRIFT:
            self.still = 0
        elif not hit:  # a pointer that was left on the centre selects it, which shows nothing
            self.still += 1
        if hit:
            self._swung_at = self._tick
        self._events = ("hit" if hit else "stretched" if mole.stretch else "miss",)
        self.mole, self._dwelt = None, 0
        self._departure, self._departed_at = Departure(mole, hit, points), self._tick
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
        )
