"""One run of the fixed assessment: whether it can be used, and what each of its reaches shows.

A pause, an early stop or a stray press leaves a reach's true result unknown. Each reach therefore
has a best and a worst case, and a finding has to hold in whichever is less favourable to it.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from statistics import fmean, geometric_mean
from typing import NamedTuple

from ddalib.reach.sides import LEFT, RIGHT, side_of
from ddalib.targets import CLEARANCE, HALF_CELL, Cell, Point
from game.modes.therapy.measures.conditions import Conditions, conditions_of
from game.modes.therapy.records.sessions import SessionRecord
from game.modes.therapy.records.trials import Trial
from game.modes.therapy.setup.programme import ASSESSMENT

# The thresholds are judgements.
LEAST_DONE = 2 / 3  # of its reaches, for an assessment to be used
LEAST_CENTRAL = 1 / 2  # and the share that must have begun at the centre
FEWEST_ATTEMPTS = 3
INATTENTIVE_SHARE = 1 / 6  # of its reaches; people let about a tenth go by on an ordinary day
FEWEST_IGNORED = 2  # one is only a lapse, however short the assessment
ONE_SIDE = ({LEFT}, {RIGHT})
BRISK_SHARE = 5 / 8  # of the time allowed; a reach that takes longer may miss on a slow day
NOT_ATTEMPTED, OFF_CENTRE = "not attempted", "not made from the centre"
UNFINISHED = "stopped too early"


class Result(NamedTuple):
    """How one reach ended. For a miss, ``time_s`` is all the time allowed."""

    hit: bool
    time_s: float


class Scored(NamedTuple):
    """One of an assessment's reaches. ``trial`` is ``None`` if it was never played to its end."""

    target: Cell
    best: Result
    worst: Result
    trial: Trial | None


class ByTarget(NamedTuple):
    """What the tries at one target add up to.

    Attributes:
        log_time: The mean log of their seconds.
        reached: The share that hit; and ``brisk``, the share that hit with time to spare.
        time_scatter: The variance of their log times; and ``hit_scatter``, of their hits.
    """

    log_time: float
    reached: float
    brisk: float
    time_scatter: float
    hit_scatter: float


@dataclass(frozen=True)
class Assessment:
    """One assessment block, with every target that was shown but the returns to the centre."""

    record: SessionRecord
    block: int
    trials: Sequence[Trial]

    @property
    def planned(self) -> int:
        return int(self.record.plan["blocks"][self.block - 1]["reaches"])

    @property
    def deadline_s(self) -> float:
        return self.trials[0].deadline_s

    @cached_property
    def targets(self) -> tuple[Cell, ...]:
        return tuple(sorted({trial.target for trial in self.trials}))

    @cached_property
    def conditions(self) -> Conditions:
        return conditions_of(self.record, self.block, self.trials)

    @cached_property
    def stretches(self) -> set[Cell]:
        """The targets that asked only for as far as the hand could go."""
        return {trial.target for trial in self.trials if trial.stretch}

    @cached_property
    def finished(self) -> int:
        return sum(trial.hit is not None for trial in self.trials)

    @property
    def pauses(self) -> int:
        """Targets that were withdrawn and then shown again."""
        return sum(trial.hit is None for trial in self.trials[:-1])

    @cached_property
    def stray_presses(self) -> int:
        """Presses that selected nothing. One at the end of a stretch is not stray."""
        return sum(trial.stray_presses or 0 for trial in self.trials if not trial.stretch)

    @cached_property
    def absent(self) -> set[int]:
        """The trials in any spell without an attempt that went through every direction."""
        ended = (trial for trial in self.trials if trial.hit is not None)
        absent: set[int] = set()
        for attempted, run in groupby(ended, lambda trial: trial.attempted):
            spell = list(run)
            if not attempted and len({trial.target for trial in spell}) == len(self.targets):
                absent.update(trial.number for trial in spell)
        return absent

    @cached_property
    def problem(self) -> str:
        """Why it cannot be used, or nothing if it can."""
        attempts = sum(trial.attempted for trial in self.trials)
        if attempts < min(FEWEST_ATTEMPTS, self.finished):
            return NOT_ATTEMPTED
        if self.finished < LEAST_DONE * self.planned:
            return UNFINISHED
        if self.finished - len(self.absent) < LEAST_DONE * self.planned:
            return NOT_ATTEMPTED
        seen = {reach.target for reach in self.reaches}
        central = len(self.reaches) >= LEAST_CENTRAL * self.planned and len(seen) == len(
            self.targets
        )
        return "" if central else OFF_CENTRE

    @cached_property
    def is_inattentive(self) -> bool:
        """Whether many targets went by that were attempted at another try.

        If they all lie on one side, that may be neglect, which is the very thing to be measured.
        """
        ended = [trial for trial in self.trials if trial.hit is not None]
        tried = {trial.target for trial in ended if trial.attempted}
        ignored = [each.target for each in ended if each.target in tried and not each.attempted]
        sides = {side_of(target, (self.record.centre,) * 2) for target in ignored}
        many = max(FEWEST_IGNORED, INATTENTIVE_SHARE * self.planned)
        return len(ignored) >= many and sides not in ONE_SIDE

    @cached_property
    def reaches(self) -> list[Scored]:
        """The reaches that say something of the hand, each at its best and its worst."""
        scored, withdrawn_s = [], None
        for trial in self.trials:
            miss = Result(False, trial.deadline_s)
            if trial.hit is None:
                withdrawn_s = max(withdrawn_s or 0.0, trial.shown_s or 0.0)
                if trial is self.trials[-1]:
                    best = Result(True, max(withdrawn_s, self._usual_s(trial.target)))
                    scored.append(Scored(trial.target, best, miss, None))
                continue
            if trial.number not in self.absent and (self._is_central(trial) or not trial.hit):
                as_pressed = min(trial.deadline_s, max(withdrawn_s or 0, trial.reach_s or math.inf))
                best = Result(bool(trial.hit), as_pressed)
                worst = Result(bool(trial.hit), trial.time_s) if withdrawn_s is None else miss
                scored.append(Scored(trial.target, best, worst, trial))
            withdrawn_s = None
        return scored

    @cached_property
    def at_best(self) -> dict[Cell, ByTarget]:
        return {
            target: self._add_up([each.best for each in self.reaches if each.target == target])
            for target in self.targets
        }

    @cached_property
    def at_worst(self) -> dict[Cell, ByTarget]:
        """Each target in the worst case, in which a try that was never seen equals its slowest."""
        tries, found = self.planned // len(self.targets), {}
        for target in self.targets:
            results = [each.worst for each in self.reaches if each.target == target]
            slowest = max(results, key=lambda result: result.time_s)
            found[target] = self._add_up(results + [slowest] * (tries - len(results)))
        return found

    @cached_property
    def covered(self) -> dict[Cell, float]:
        """The share of the way to each target that the hand went, at its best try."""
        shares = dict.fromkeys(self.targets, 0.0)
        for reach in self.reaches:
            shares[reach.target] = max(shares[reach.target], self._covered(reach))
        return shares

    def _add_up(self, results: Sequence[Result]) -> ByTarget:
        logs, hits = [math.log(each.time_s) for each in results], [each.hit for each in results]
        brisk = fmean(each.hit and each.time_s <= BRISK_SHARE * self.deadline_s for each in results)
        return ByTarget(fmean(logs), fmean(hits), brisk, _scatter(logs), _scatter(hits))

    def _covered(self, reach: Scored) -> float:
        """The share of the way to the hole's edge. A reach not played out might get there."""
        trial = reach.trial
        if trial is None or trial.hit:
            return 1.0
        if trial.nearest_x is None or trial.nearest_y is None or not trial.attempted:
            return 0.0
        centre, (gain_x, gain_y) = self.record.centre, self.record.gains
        axis = self.record.settings["assist"]["axis"]
        x = centre if axis == "vertical" else centre + (trial.nearest_x - centre) * gain_x
        y = centre if axis == "horizontal" else centre + (trial.nearest_y - centre) * gain_y
        return max(0.0, 1 - _gap((x, y), trial.target) / _gap((centre, centre), trial.target))

    def _is_central(self, trial: Trial) -> bool:
        return max(abs(part - self.record.centre) for part in trial.start) <= HALF_CELL + CLEARANCE

    def _usual_s(self, target: Cell) -> float:
        ended = (trial for trial in self.trials if trial.hit is not None)
        others = [trial.time_s for trial in ended if trial.target == target]
        return geometric_mean(others or [self.deadline_s])


def _gap(point: Point, cell: Cell) -> float:
    """The distance from a point to the nearest edge of a hole."""
    return math.hypot(*(max(0, abs(a - b) - HALF_CELL) for a, b in zip(point, cell, strict=True)))


def _scatter(values: Sequence[float]) -> float:
    mean = fmean(values)
    return sum((value - mean) ** 2 for value in values) / max(1, len(values) - 1)


def assessments_in(record: SessionRecord, trials: Sequence[Trial]) -> list[Assessment]:
    shown = (trial for trial in trials if trial.kind == ASSESSMENT and not trial.home)
    blocks = groupby(shown, lambda trial: trial.block)
    return [Assessment(record, block, list(run)) for block, run in blocks]


def direction(target: Cell, centre: int) -> str:
    """The name of a target's direction, such as ``left`` or ``upper left``."""
    x, y = target
    if x == centre:
        return "up" if y < centre else "down"
    side = "left" if x < centre else "right"
    if y == centre:
        return side
    return f"upper {side}" if y < centre else f"lower {side}"


def timed_targets(compared: Sequence[Assessment]) -> list[Cell]:
    """The latest's targets that were a stretch in none of them."""
    stretches = set().union(*(each.stretches for each in compared))
    return [target for target in compared[-1].targets if target not in stretches]
