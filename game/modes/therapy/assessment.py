"""One run of the fixed assessment: whether it can be used, and what each of its reaches shows.

A pause, an early stop or a stray press leaves a reach's true result unknown. Each reach therefore
has a best and a worst case, and a finding has to hold in whichever is less favourable to it.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from statistics import fmean, geometric_mean
from typing import NamedTuple

from ddalib.targets import CLEARANCE, HALF_CELL, Cell
from game.modes.therapy.programme import ASSESSMENT
from game.modes.therapy.stored_sessions import SessionRecord, Trial

LEAST_DONE = 2 / 3  # of its reaches, for an assessment to be used
FEWEST_ATTEMPTS = 3
NOT_ATTEMPTED, OFF_CENTRE = "not attempted", "not made from the centre"
UNFINISHED = "stopped too early"


class Result(NamedTuple):
    """``time_s`` is all the time allowed, for a miss."""

    hit: bool
    time_s: float


class Scored(NamedTuple):
    """One of an assessment's reaches. ``trial`` is ``None`` if it was never played to its end."""

    target: Cell
    best: Result
    worst: Result
    trial: Trial | None


@dataclass(frozen=True)
class Assessment:
    """``trials`` holds every target of the block that was shown, without returns to the centre."""

    record: SessionRecord
    block: int
    trials: Sequence[Trial]

    @property
    def planned(self) -> int:
        return int(self.record.plan["blocks"][self.block - 1]["reaches"])

    @property
    def date(self) -> str:
        return self.record.started[:10]

    @property
    def centre(self) -> int:
        return int(self.record.settings["grid"]) // 2

    @property
    def deadline_s(self) -> float:
        return self.trials[0].deadline_s

    @cached_property
    def targets(self) -> tuple[Cell, ...]:
        return tuple(sorted({trial.target for trial in self.trials}))

    @property
    def finished(self) -> int:
        return sum(trial.hit is not None for trial in self.trials)

    @property
    def pauses(self) -> int:
        """Targets that were withdrawn and then shown again."""
        return sum(trial.hit is None for trial in self.trials[:-1])

    @property
    def stray_presses(self) -> int:
        return sum(trial.stray_presses or 0 for trial in self.trials)

    @cached_property
    def absent(self) -> set[int]:
        """The trials in any stretch without movement that went through every direction."""
        ended = (trial for trial in self.trials if trial.hit is not None)
        stretches = (list(run) for moved, run in groupby(ended, lambda t: t.attempted) if not moved)
        whole = (run for run in stretches if len({t.target for t in run}) == len(self.targets))
        return {trial.number for run in whole for trial in run}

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
        central = len(self.reaches) >= self.planned / 2 and len(seen) == len(self.targets)
        return "" if central else OFF_CENTRE

    @cached_property
    def reaches(self) -> list[Scored]:
        """Those that say something of the hand."""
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
                worst = Result(bool(trial.hit), trial.time_s) if withdrawn_s is None else miss
                scored.append(
                    Scored(trial.target, Result(bool(trial.hit), as_pressed), worst, trial)
                )
            withdrawn_s = None
        return scored

    def by_target(self, worst: bool) -> list[list[Result]]:
        """The results for each target. In the worst case, one never seen equals its slowest."""
        groups = defaultdict(list)
        for reach in self.reaches:
            groups[reach.target].append(reach.worst if worst else reach.best)
        each = self.planned // len(self.targets)
        return [
            group + [max(group, key=lambda result: result.time_s)] * (each - len(group)) * worst
            for group in map(groups.__getitem__, self.targets)
        ]

    def log_time(self, worst: bool) -> float:
        """Every target weighs the same, however many of its reaches were seen."""
        return fmean(fmean(math.log(r.time_s) for r in group) for group in self.by_target(worst))

    def _is_central(self, trial: Trial) -> bool:
        return max(abs(part - self.centre) for part in trial.start) <= HALF_CELL + CLEARANCE

    def _usual_s(self, target: Cell) -> float:
        others = [t.time_s for t in self.trials if t.target == target and t.hit is not None]
        return geometric_mean(others or [self.deadline_s])


def assessments_in(record: SessionRecord, trials: Sequence[Trial]) -> list[Assessment]:
    shown = (trial for trial in trials if trial.kind == ASSESSMENT and not trial.home)
    return [
        Assessment(record, block, list(run)) for block, run in groupby(shown, lambda t: t.block)
    ]


def direction(target: Cell, centre: int) -> str:
    """Such as ``left`` or ``upper left``."""
    across, upright = (
        names[(part > centre) - (part < centre)]
        for part, names in zip(target, (("", "right", "left"), ("", "lower", "upper")), strict=True)
    )
    return f"{upright} {across}".strip() if across else {"upper": "up", "lower": "down"}[upright]
