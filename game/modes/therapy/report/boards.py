"""The report's pictures of the board: heat maps, and sample paths."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from ddalib.targets import Cell
from game.modes.therapy.measures.assessment import Assessment
from game.modes.therapy.measures.session_measures import SessionMeasures
from game.modes.therapy.records.trials import Trial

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
    times = {
        name: {
            cell: math.exp(tries.log_time)
            for cell, tries in end.at_worst.items()
            if cell not in end.stretches
        }
        for name, end in ends.items()
    }
    seconds = [time_s for by_cell in times.values() for time_s in by_cell.values()]
    least = min(seconds, default=1.0)
    span = max([*seconds, least * LEAST_SPAN]) - least
    drawn = [
        Board(
            name,
            "time (s), range" if ends[name].stretches else "time (s)",
            2 * ends[name].record.centre + 1,
            [
                Patch(cell, "miss", 1.0)
                if math.isclose(s, ends[name].deadline_s)
                else Patch(cell, f"{s:.1f}", (s - least) / span)
                for cell, s in by_cell.items()
            ]
            + _stretches(ends[name]),
        )
        for name, by_cell in times.items()
    ]
    drawn += [_sample_paths(name, session) for name, session in ends.items()]
    trained = [session for session in sessions if session.training]
    return [*drawn, _training_map(trained)] if trained else drawn


def _stretches(end: Assessment) -> list[Patch]:
    shares = {cell: end.covered[cell] for cell in sorted(end.stretches)}
    return [Patch(cell, f"{share:.0%}", 1 - share) for cell, share in shares.items()]


def _training_map(trained: Sequence[SessionMeasures]) -> Board:
    last = trained[-1]
    alike = [s for s in trained if s.record.centre == last.record.centre]
    trials = [trial for session in alike[-RECENT_SESSIONS:] for trial in session.training]
    rates = {
        cell: fmean(bool(trial.hit) for trial in group)
        for cell, group in _by_target(trials).items()
    }
    patches = [Patch(cell, f"{100 * rate:.0f}", 1 - rate) for cell, rate in rates.items()]
    return Board("Recent training", "hits (%)", 2 * last.record.centre + 1, patches)


def _sample_paths(name: str, session: Assessment) -> Board:
    """The raw path of the reach to each target that took the middling time.

    It is enlarged by the gain, so that it meets its target, but is not filtered.
    """
    centre, assist = session.record.centre, session.record.settings["assist"]
    gains = (assist["gain_x"], assist["gain_y"])
    stored, lines = session.record.paths(), []
    groups = _by_target([reach.trial for reach in session.reaches if reach.trial])
    for trials in groups.values():
        raw = stored[sorted(trials, key=lambda t: t.time_s)[len(trials) // 2].number].raw
        shown = raw[max(0, int((raw[:, 0] < 0).sum()) - 1) :, 1:]
        points = (centre + (shown - centre) * gains).tolist()
        kept = [*points[:: len(points) // MOST_POINTS + 1], points[-1]]
        lines.append(" ".join(f"{x:.2f},{y:.2f}" for x, y in kept))
    targets = [Patch(cell, "", 0.0) for cell in groups]
    return Board(name, "typical paths", 2 * centre + 1, targets, lines)


def _by_target(trials: Sequence[Trial]) -> dict[Cell, list[Trial]]:
    groups = defaultdict(list)
    for trial in trials:
        groups[trial.target].append(trial)
    return groups
