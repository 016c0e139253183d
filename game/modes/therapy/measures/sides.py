"""Attention to each side of the board: omissions, reaction times, and the cues that were needed."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from game.modes.therapy.measures.assessment import Assessment
from game.modes.therapy.measures.session_measures import FEWEST_REACHES, SessionMeasures
from game.modes.therapy.records.sessions import SessionRecord
from game.modes.therapy.records.trials import Trial
from game.mole.rules.cues import CUES


class Side(NamedTuple):
    """One side's targets, its median reaction with no cue, and how often each cue was needed."""

    shown: int
    omitted: int
    reaction_s: float | None
    cues: dict[str, int]


class SideRow(NamedTuple):
    title: str
    sides: dict[str, Side]
    decoys: int
    decoys_taken: int


def side_rows(ends: dict[str, Assessment], sessions: Sequence[SessionMeasures]) -> list[SideRow]:
    """A row for each of the named assessments, and one for the latest training."""
    rows = []
    for name, end in ends.items():
        attended = [trial for trial in end.trials if trial.number not in end.absent]
        rows.append(_row(name, end.record, attended))
    if trained := [session for session in sessions if session.training]:
        record, trials = trained[-1].record, trained[-1].training
        rows.append(_row(f"Training, session {record.number}", record, trials))
    return rows


def side_words(side: Side) -> tuple[str, str | None]:
    """A side's omissions and reaction time, as text."""
    reaction = f"{side.reaction_s:.2f} s" if side.reaction_s else None
    return f"{side.omitted} of {side.shown}", reaction


def help_words(row: SideRow) -> str:
    cues = [f"{name} {count}" for side in row.sides.values() for name, count in side.cues.items()]
    decoys = f"{row.decoys_taken} of {row.decoys} hedgehogs hit" if row.decoys else ""
    return "; ".join(filter(None, (", ".join(cues), decoys))) or "no cues"


def _row(title: str, record: SessionRecord, trials: Sequence[Trial]) -> SideRow:
    ended, centre = [trial for trial in trials if trial.is_reach], record.centre
    sides = {
        "left": _side([trial for trial in ended if trial.target_x < centre]),
        "right": _side([trial for trial in ended if trial.target_x > centre]),
    }
    decoys = [trial.decoy_taken for trial in ended if trial.decoy_taken is not None]
    return SideRow(title, sides, len(decoys), sum(decoys))


def _side(trials: Sequence[Trial]) -> Side:
    noticed = [trial for trial in trials if not trial.omitted]
    times = [trial.reaction_s for trial in noticed if trial.reaction_s and not trial.cue]
    cues = {name: sum(each.cue == cue for each in noticed) for cue, name in enumerate(CUES, 1)}
    return Side(
        len(trials),
        len(trials) - len(noticed),
        median(times) if len(times) >= FEWEST_REACHES else None,
        cues if any(trial.cue is not None for trial in trials) else {},
    )
