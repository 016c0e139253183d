"""Everything recorded about a profile, as CSV files with a data dictionary, and a workbook."""

from collections.abc import Sequence
from pathlib import Path

from game.core.files import saving_folders
from game.core.files.csv_file import csv_columns, write_rows
from game.core.files.saving import Kind
from game.core.files.saving_folders import CHECKSUMS, FolderKind
from game.core.work import steps
from game.modes.therapy.export import dictionary
from game.modes.therapy.export.earlier import earlier_files
from game.modes.therapy.export.rows import Sheet, sheets
from game.modes.therapy.export.workbook import write_workbook
from game.modes.therapy.measures.session_measures import SessionMeasures, measure_sessions
from game.modes.therapy.records.trials import Paths
from game.store.profiles import Profile
from game.store.saved_files import note
from game.store.tables import profile_tables

NOT_AS_STORED = ("sessions", "trials", "paths", "corrections", "unfinished_ratings", "summaries")
INTERNAL = (
    "profile_id",
    "name_key",
    "last_used",
    "looks",
    "last_treated",
    "backed_up_to",
    "writing",
)
WORKBOOK = "records.xlsx"


def _is_a_sessions_trials(path: Path) -> bool:
    """Whether it is what ``session --csv`` writes. Replacing an export's would mix two people."""
    start, columns = [*dictionary.WHO, "trial"], csv_columns(path) or []
    return columns[: len(start)] == start and path.name not in earlier_files(path.parent)


TRIALS = Kind("a table of one session's trials", _is_a_sessions_trials)


def save_export(profile: Profile, folder: Path) -> Path:
    """Write the files into ``folder``, in place of any earlier export."""
    kind = FolderKind("an export", earlier_files, CHECKSUMS, profile.folder)
    measure_sessions(profile)  # stores any measures that are out of date, which a reader cannot
    with profile.database.transaction():
        sessions = measure_sessions(profile)
        files = {f"{name}.csv": sheet for name, sheet in sheets(sessions).items()}
        files |= _stored_tables(profile)
        paths = [_paths_name(session) for session in sessions]
        names = [*files, *paths, dictionary.FILE, WORKBOOK, CHECKSUMS]
        saving_folders.check_folder(folder, kind, names)
        note(profile, folder)
        with saving_folders.writing_folder(folder, kind) as scratch:
            for name, (columns, rows) in files.items():
                write_rows(scratch / name, rows, list(columns))
            _write_dictionary(files, scratch)
            _write_paths(sessions, scratch)
            write_workbook(scratch / WORKBOOK, [sheets(sessions)])
            saving_folders.write_checksums(scratch, profile.uid)
    return folder


def _stored_tables(profile: Profile) -> dict[str, Sheet]:
    """The tables that are exported as they are stored, by their files' names."""
    files = {}
    with profile.database.transaction() as connection:
        for table in profile_tables(connection):
            if table.name in NOT_AS_STORED:
                continue
            known = {"id": "A number for the row.", **dictionary.STORED.get(table.name, {})}
            names = (name for name in table.columns if name not in INTERNAL)
            columns = {name: known.get(name, dictionary.OTHER) for name in names}
            rows = [_without_blobs(dict(row)) for row in table.rows(connection, profile.id)]
            files[f"{table.name}.csv"] = Sheet(columns, rows)
    return files


def _without_blobs(row: dict[str, object]) -> dict[str, object]:
    return {
        name: f"{len(value)} bytes" if isinstance(value, bytes) else value
        for name, value in row.items()
    }


def _write_dictionary(files: dict[str, Sheet], folder: Path) -> None:
    described = {name: sheet.columns for name, sheet in files.items()}
    described[dictionary.PATHS_FILES] = dictionary.PATHS
    rows = (
        {"file": name, "column": column, "meaning": meaning}
        for name, columns in described.items()
        for column, meaning in columns.items()
    )
    write_rows(folder / dictionary.FILE, rows)


def _paths_name(session: SessionMeasures) -> str:
    return dictionary.PATHS_FILES.replace("*", str(session.record.number))


def _write_paths(sessions: Sequence[SessionMeasures], folder: Path) -> None:
    """Write a file for each session, since all of them together would overflow a spreadsheet."""
    for session in steps(sessions, "Writing paths"):
        lines = [",".join(dictionary.PATHS)]
        for number, paths in session.record.paths().items():
            lines += _path_lines(number, paths)
        path = folder / _paths_name(session)
        path.parent.mkdir(exist_ok=True)
        path.write_text("\n".join(lines) + "\n", encoding="utf-8-sig", newline="\r\n")


def _path_lines(number: int, paths: Paths) -> list[str]:
    """A trial's lines of CSV. ``write_rows`` would take minutes to vet millions of numbers."""
    lines = [
        f"{number},{kind},{time_s:.4f},{x:.4f},{y:.4f}"
        for kind, points in (("raw", paths.raw), ("pointer", paths.pointer))
        for time_s, x, y in points.tolist()
    ]
    return lines + [f"{number},press,{time_s:.4f},," for (time_s,) in paths.presses.tolist()]
