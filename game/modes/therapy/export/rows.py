"""A participant's sessions as rows, for the CSV files and the workbook alike."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from game.core.work import steps
from game.modes.therapy.export import dictionary
from game.modes.therapy.measures.assessment_measures import MEASURES, mean_of
from game.modes.therapy.measures.series import COUNTED, all_series
from game.modes.therapy.measures.session_measures import SessionMeasures
from game.modes.therapy.records.sessions import SessionRecord

DECIMALS = 5


class Sheet(NamedTuple):
    """A table to be written. ``columns`` gives each column's meaning."""

    columns: Mapping[str, str]
    rows: Iterable[Mapping[str, Any]]


def sheets(sessions: Sequence[SessionMeasures]) -> dict[str, Sheet]:
    assessments = assessment_rows(sessions)
    counted = {row["session"] for row in assessments if row["counted"]}
    summaries = (session_row(each, each.record.number in counted) for each in sessions)
    trials = (row for each in steps(sessions, "Writing trials") for row in trial_rows(each))
    corrections = (
        _tidy({**_who(session.record), **each._asdict()}, dictionary.CORRECTIONS)
        for session in sessions
        for each in session.record.corrections()
    )
    return {
        "assessments": Sheet(dictionary.ASSESSMENTS, assessments),
        "sessions": Sheet(dictionary.SESSIONS, summaries),
        "trials": Sheet(dictionary.TRIALS, trials),
        "corrections": Sheet(dictionary.CORRECTIONS, corrections),
    }


def assessment_rows(sessions: Sequence[SessionMeasures]) -> list[dict[str, Any]]:
    rows = []
    for series in all_series(sessions):
        for each, standing in series.placed:
            row = {
                **_who(each.record),
                "block": each.block,
                "planned": each.planned,
                "finished": each.finished,
                "pauses": each.pauses,
                "stray_presses": each.stray_presses,
                "input": series.key.input,
                "started": each.record.started,
                "counted": standing == COUNTED,
                "standing": standing,
            }
            for measure in MEASURES:
                found = None if each.problem else mean_of(measure, each)
                row[measure.key] = measure.shown(found.mean) if found else None
            rows.append(_tidy(row, dictionary.ASSESSMENTS))
    return sorted(rows, key=lambda row: (row["session"], row["block"]))


def trial_rows(session: SessionMeasures) -> Iterator[dict[str, Any]]:
    who = _who(session.record)
    for trial in session.trials:
        row = {**who, **trial._asdict(), "trial": trial.number, "interrupted": trial.hit is None}
        if session.record.by_switch:
            row.update(reach_s=None, switch_s=trial.reach_s)
        else:
            row.update(switch_s=None)
        row.update(mark=session.record.mark, omitted=None if trial.hit is None else trial.omitted)
        yield _tidy(row, dictionary.TRIALS)


def session_row(session: SessionMeasures, counted: bool) -> dict[str, Any]:
    record = session.record
    row = {
        **vars(record),
        **_who(record),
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


def _who(record: SessionRecord) -> dict[str, Any]:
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
        name: round(row[name], DECIMALS) if isinstance(row[name], float) else row[name]
        for name in columns
    }
