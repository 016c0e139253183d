"""Attention to each side of the board: omissions, reaction times, and the cues that were needed."""

import math
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from ddalib.targets import SET_OFF
from game.modes.therapy.assessment import Assessment
from game.modes.therapy.figures import FEWEST_REACHES, SessionFigures
from game.modes.therapy.stored_sessions import SessionRecord, Trial
from game.mole.cues import CUES

SIDES = {"left": -1, "right": 1}


class Side(NamedTuple):
    """``reaction_s`` is the median with no cue. ``cues`` counts the reaches that needed each."""

    shown: int
    omitted: int
    reaction_s: float | None
    cues: dict[str, int]


class SideRow(NamedTuple):
    title: str
    sides: dict[str, Side]
    decoys: int
    decoys_taken: int


def is_omitted(trial: Trial, record: SessionRecord) -> bool | None:
    """Whether a target passed without the pointer setting off towards it."""
    if trial.hit is None:
        return None
    if trial.hit or not trial.attempted or trial.nearest_x is None or trial.nearest_y is None:
        return not trial.attempted and not trial.hit
    centre, assist = record.settings["grid"] // 2, record.settings["assist"]
    x = centre + (trial.nearest_x - centre) * assist["gain_x"] * (assist["axis"] != "vertical")
    y = centre + (trial.nearest_y - centre) * assist["gain_y"] * (assist["axis"] != "horizontal")
    return math.dist(trial.start, trial.target) - math.dist((x, y), trial.target) < SET_OFF


def side_rows(ends: dict[str, Assessment], sessions: Sequence[SessionFigures]) -> list[SideRow]:
    """For each of the assessments, and for the latest training."""
    rows = [
        _row(name, end.record, [t for t in end.trials if t.number not in end.absent])
        for name, end in ends.items()
    ]
    trained = [session for session in sessions if session.training][-1:]
    return rows + [
        _row(f"Training, session {s.record.number}", s.record, s.training) for s in trained
    ]


def _row(title: str, record: SessionRecord, trials: Sequence[Trial]) -> SideRow:
    ended, centre = [trial for trial in trials if trial.is_reach], record.settings["grid"] // 2
    sides = {
        name: _side(record, [trial for trial in ended if (trial.target_x - centre) * sign > 0])
        for name, sign in SIDES.items()
    }
    decoys = [trial.decoy_taken for trial in ended if trial.decoy_taken is not None]
    return SideRow(title, sides, len(decoys), sum(decoys))


def _side(record: SessionRecord, trials: Sequence[Trial]) -> Side:
    noticed = [trial for trial in trials if not is_omitted(trial, record)]
    times = [trial.reaction_s for trial in noticed if trial.reaction_s and not trial.cue]
    cues = {name: sum(t.cue == level for t in noticed) for level, name in enumerate(CUES, 1)}
    return Side(
        len(trials),
        len(trials) - len(noticed),
        median(times) if len(times) >= FEWEST_REACHES else None,
        cues if any(trial.cue is not None for trial in trials) else {},
    )
