"""Everything recorded about a profile, as CSV files with a data dictionary."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from game.core.csv_file import write_csv
from game.core.errors import UserError
from game.core.paths import writing
from game.rehab import dictionary
from game.rehab.figures import SessionFigures, all_figures
from game.store.profiles import Profile
from game.store.sessions import Paths
from game.store.tables import profile_tables

PATHS_FOLDER, PATHS_FILES = "paths", "session-*.csv"
OWN_LAYOUT = ("sessions", "trials", "paths")
INTERNAL = ("profile_id", "name_key", "last_used")
PLACES = 5


def export(profile: Profile, folder: Path) -> list[Path]:
    """Write the files into ``folder``, in place of any earlier export, and return them."""
    sessions = all_figures(profile)
    files: dict[str, tuple[Mapping[str, str], Any]] = {
        "trials.csv": (dictionary.TRIALS, (row for each in sessions for row in trial_rows(each))),
        "sessions.csv": (dictionary.SESSIONS, map(session_row, sessions)),
        **_stored_tables(profile),
    }
    for name, (columns, rows) in files.items():
        write_csv(folder / name, rows, list(columns))
    described = {name: columns for name, (columns, _) in files.items()}
    described[f"{PATHS_FOLDER}/{PATHS_FILES}"] = dictionary.PATHS
    write_csv(
        folder / "dictionary.csv",
        (
            {"file": name, "column": column, "meaning": meaning}
            for name, columns in described.items()
            for column, meaning in columns.items()
        ),
    )
    written = [folder / name for name in (*files, "dictionary.csv")]
    return written + _write_paths(sessions, folder / PATHS_FOLDER)


def trial_rows(session: SessionFigures) -> Iterator[dict[str, Any]]:
    who = _who(session)
    for trial in session.trials:
        row = {**who, **trial._asdict(), "trial": trial.number, "interrupted": trial.hit is None}
        yield _tidy(row, dictionary.TRIALS)


def session_row(session: SessionFigures) -> dict[str, Any]:
    record = session.record
    row = {
        **vars(record),
        **_who(session),
        **{f"range_{way}": cells for way, cells in session.ranges.items()},
        "programme": record.plan["title"],
        "assessed": bool(session.assessment),
        "reaches": len(session.reaches),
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


def _who(session: SessionFigures) -> dict[str, Any]:
    record = session.record
    return {
        "participant": record.profile.name,
        "session": record.number,
        "simulated": record.simulated,
        "hand": record.hand,
        "device": record.device,
        "version": record.version,
    }


def _tidy(row: Mapping[str, Any], columns: Mapping[str, str]) -> dict[str, Any]:
    return {
        name: round(row[name], PLACES) if isinstance(row[name], float) else row[name]
        for name in columns
    }


def _stored_tables(profile: Profile) -> dict[str, tuple[dict[str, str], list[dict[str, Any]]]]:
    files = {}
    with profile.database.transaction() as connection:
        for table in profile_tables(connection):
            if table.name not in OWN_LAYOUT:
                known = {"id": "A number for the row.", **dictionary.STORED.get(table.name, {})}
                columns = {
                    column: known.get(column, dictionary.OTHER)
                    for column in table.columns
                    if column not in INTERNAL
                }
                rows = [
                    {
                        name: f"{len(value)} bytes" if isinstance(value, bytes) else value
                        for name, value in dict(row).items()
                    }
                    for row in table.rows(connection, profile.id)
                ]
                files[f"{table.name}.csv"] = (columns, rows)
    return files


def _write_paths(sessions: Sequence[SessionFigures], folder: Path) -> list[Path]:
    """One file for each session, since all of them together would overflow a spreadsheet."""
    written = []
    for session in sessions:
        written.append(folder / PATHS_FILES.replace("*", str(session.record.number)))
        lines = [",".join(dictionary.PATHS)]
        for number, paths in session.record.paths().items():
            lines += _path_lines(number, paths)
        with writing(written[-1]) as scratch:
            scratch.write_text("\n".join(lines) + "\n", encoding="utf-8-sig", newline="\r\n")
    for stale in set(folder.glob(PATHS_FILES)) - set(written):  # they would pass for this export's
        try:
            stale.unlink()
        except OSError as error:
            raise UserError(
                f"Cannot remove {stale}, an earlier export: {error.strerror}."
            ) from None
    return written


def _path_lines(number: int, paths: Paths) -> list[str]:
    """Millions of plain numbers, which ``write_csv`` would take minutes to vet one by one."""
    lines = [
        f"{number},{kind},{time_s:.4f},{x:.4f},{y:.4f}"
        for kind, points in (("raw", paths.raw), ("pointer", paths.pointer))
        for time_s, x, y in points.tolist()
    ]
    return lines + [f"{number},press,{time_s:.4f},," for (time_s,) in paths.presses.tolist()]
