"""The report's pictures of the board: heat maps, and sample paths."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from ddalib.targets import Cell
from game.modes.therapy.measures.assessment import Assessment, timed_targets
from game.modes.therapy.measures.session_measures import SessionMeasures
from game.modes.therapy.records.trials import Trial

# These were chosen by eye.
RECENT_SESSIONS = 5
MOST_POINTS = 400  # in one drawn path
LEAST_SPAN = 1.5  # the darkest shade is at least this many times the lightest's time


class Patch(NamedTuple):
    """One cell of a heat map. ``shade`` runs from 0 to 1, and darker is harder."""

    cell: Cell
    text: str
    shade: float


class Board(NamedTuple):
    title: str
    caption: str
    grid: int
    patches: Sequence[Patch] = ()
    paths: Sequence[str] = ()


def boards(ends: Mapping[str, Assessment], sessions: Sequence[SessionMeasures]) -> list[Board]:
    """Times and typical paths at each of the named assessments, and hits in recent training."""
    seconds = [time_s for end in ends.values() for time_s in _times(end).values()]
    least = min(seconds, default=1.0)
    span = max([*seconds, least * LEAST_SPAN]) - least
    drawn = [_time_map(name, end, least, span) for name, end in ends.items()]
    drawn += [_sample_paths(name, end) for name, end in ends.items()]
    trained = [session for session in sessions if session.training]
    return [*drawn, _training_map(trained)] if trained else drawn


def _times(end: Assessment) -> dict[Cell, float]:
    return {cell: math.exp(end.at_worst[cell].log_time) for cell in timed_targets([end])}


def _time_map(name: str, end: Assessment, least_s: float, span_s: float) -> Board:
    patches = []
    for cell, time_s in _times(end).items():
        if math.isclose(time_s, end.deadline_s):
            patches.append(Patch(cell, "miss", 1.0))
        else:
            patches.append(Patch(cell, f"{time_s:.1f}", (time_s - least_s) / span_s))
    for cell in sorted(end.stretches):
        patches.append(Patch(cell, f"{end.covered[cell]:.0%}", 1 - end.covered[cell]))
    return Board(name, "time (s), range" if end.stretches else "time (s)", end.record.grid, patches)


def _training_map(trained: Sequence[SessionMeasures]) -> Board:
    grid = trained[-1].record.grid
    alike = [session for session in trained if session.record.grid == grid]
    trials = [trial for session in alike[-RECENT_SESSIONS:] for trial in session.training]
    rates = {
        cell: fmean(bool(trial.hit) for trial in group)
        for cell, group in _by_target(trials).items()
    }
    patches = [Patch(cell, f"{100 * rate:.0f}", 1 - rate) for cell, rate in rates.items()]
    return Board("Recent training", "hits (%)", grid, patches)


def _sample_paths(name: str, end: Assessment) -> Board:
    """The raw path of the reach to each target that took the middling time.

    It is enlarged by the gain, so that it meets its target, but is not filtered.
    """
    record, lines = end.record, []
    centre, stored = record.centre, record.paths()
    groups = _by_target([reach.trial for reach in end.reaches if reach.trial])
    for trials in groups.values():
        middling = sorted(trials, key=lambda trial: trial.time_s)[len(trials) // 2]
        raw = stored[middling.number].raw
        shown = raw[max(0, int((raw[:, 0] < 0).sum()) - 1) :, 1:]
        points = (centre + (shown - centre) * record.gains).tolist()
        kept = [*points[:: len(points) // MOST_POINTS + 1], points[-1]]
        lines.append(" ".join(f"{x:.2f},{y:.2f}" for x, y in kept))
    targets = [Patch(cell, "", 0.0) for cell in groups]
    return Board(name, "typical paths", record.grid, targets, lines)


def _by_target(trials: Sequence[Trial]) -> dict[Cell, list[Trial]]:
    groups = defaultdict(list)
    for trial in trials:
        groups[trial.target].append(trial)
    return groups
