"""A participant's sessions as rows, for the CSV files and the workbook alike."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from game.core.work import steps
from game.modes.therapy.export import dictionary
from game.modes.therapy.measures.assessment_measures import MEASURES, mean_of
from game.modes.therapy.measures.series import COUNTED, all_series
from game.modes.therapy.measures.session_measures import SessionMeasures

PLACES = 5


class Sheet(NamedTuple):
    """``columns`` gives each column's meaning."""

    columns: Mapping[str, str]
    rows: Iterable[Mapping[str, Any]]


def sheets(sessions: Sequence[SessionMeasures]) -> dict[str, Sheet]:
    assessments = assessment_rows(sessions)
    counted = {row["session"] for row in assessments if row["counted"]}
    corrections = (
        _tidy({**_who(session), **each._asdict()}, dictionary.CORRECTIONS)
        for session in sessions
        for each in session.record.corrections()
    )
    return {
        "assessments": Sheet(dictionary.ASSESSMENTS, assessments),
        "sessions": Sheet(
            dictionary.SESSIONS, (session_row(s, s.record.number in counted) for s in sessions)
        ),
        "trials": Sheet(
            dictionary.TRIALS,
            (row for each in steps(sessions, "Writing trials") for row in trial_rows(each)),
        ),
        "corrections": Sheet(dictionary.CORRECTIONS, corrections),
    }


def assessment_rows(sessions: Sequence[SessionMeasures]) -> list[dict[str, Any]]:
    rows, figures = [], {session.record.number: session for session in sessions}
    for series in all_series(sessions):
        for each, standing in series.placed:
            levels = {m: None if each.problem else mean_of(m, each) for m in MEASURES}
            row = {
                **_who(figures[each.record.number]),
                **{m.key: m.shown(level.mean) if level else None for m, level in levels.items()},
                **{n: getattr(each, n) for n in ("block", "planned", "finished", "pauses")},
                "stray_presses": each.stray_presses,
                "input": series.key.input,
                "started": each.record.started,
                "counted": standing == COUNTED,
                "standing": standing,
            }
            rows.append(_tidy(row, dictionary.ASSESSMENTS))
    return sorted(rows, key=lambda row: (row["session"], row["block"]))


def trial_rows(session: SessionMeasures) -> Iterator[dict[str, Any]]:
    who = _who(session)
    for trial in session.trials:
        row = {**who, **trial._asdict(), "trial": trial.number, "interrupted": trial.hit is None}
        times = (None, trial.reach_s) if session.record.by_switch else (trial.reach_s, None)
        row.update(zip(("reach_s", "switch_s"), times, strict=True))
        row.update(mark=session.record.mark, omitted=None if trial.hit is None else trial.omitted)
        yield _tidy(row, dictionary.TRIALS)


def session_row(session: SessionMeasures, counted: bool) -> dict[str, Any]:
    record = session.record
    row = {
        **vars(record),
        **_who(session),
        **{f"range_{way}": cells for way, cells in session.ranges.items()},
        "programme": record.plan["title"],
        "day": record.day.isoformat(),
        "assessed": counted,
        "reaches": len(session.reaches),
        "switch_targets": len(session.attempts) if record.by_switch else None,
        "minutes": session.minutes,
        "distance_cells": session.distance_cells,
        "target_hit_rate": record.plan["hit_rate"] if session.training else None,
        "training_hit_rate": session.hit_rate,
        "left_right_difference": session.left_right,
        "fatigue_trend": session.fatigue,
        "plan": json.dumps(record.plan, ensure_ascii=False),
        "settings": json.dumps(record.settings),
    }
    return _tidy(row, dictionary.SESSIONS)


def _who(session: SessionMeasures) -> dict[str, Any]:
    record = session.record
    return {
        "participant": record.profile.name,
        "session": record.number,
        "simulated": record.simulated,
        "hand": record.hand,
        "device": record.device,
        "version": record.version,
        "place": record.place,
    }


def _tidy(row: Mapping[str, Any], columns: Mapping[str, str]) -> dict[str, Any]:
    return {
        name: round(row[name], PLACES) if isinstance(row[name], float) else row[name]
        for name in columns
    }
