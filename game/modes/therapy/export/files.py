"""Everything recorded about a profile, as CSV files with a data dictionary, and a workbook."""

import csv
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.core.files import saving_folders
from game.core.files.csv_file import csv_columns, write_rows
from game.core.files.disk import visible_files
from game.core.files.saving import Kind
from game.core.files.saving_folders import CHECKSUMS, FolderKind, read_checksums
from game.core.work import steps
from game.modes.therapy.export import dictionary
from game.modes.therapy.export.rows import Sheet, sheets
from game.modes.therapy.export.workbook import write_workbook
from game.modes.therapy.measures.session_measures import SessionMeasures, measure_sessions
from game.modes.therapy.records.trials import Paths
from game.store.profiles import Profile
from game.store.saved_files import note
from game.store.tables import profile_tables

PATHS_FOLDER, PATHS_FILES = "paths", "session-*.csv"
DICTIONARY, DICTIONARY_COLUMNS = "dictionary.csv", ["file", "column", "meaning"]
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
    """One that is part of an export is not, since replacing it would mix two people there."""
    start = [*dictionary.WHO, "trial"]
    return (csv_columns(path) or [])[: len(start)] == start and path.name not in _earlier(
        path.parent
    )


TRIALS = Kind("a table of one session's trials", _is_a_sessions_trials)


def save_export(profile: Profile, folder: Path) -> Path:
    """Write the files into ``folder``, in place of any earlier export."""
    kind = FolderKind("an export", _earlier, CHECKSUMS, profile.folder)
    measure_sessions(profile)  # stores any measures that are out of date, which a reader cannot
    with profile.database.transaction():
        sessions = measure_sessions(profile)
        files = {f"{name}.csv": sheet for name, sheet in sheets(sessions).items()}
        files |= _stored_tables(profile)
        paths = [_paths_name(session) for session in sessions]
        saving_folders.check_folder(folder, kind, [*files, *paths, DICTIONARY, WORKBOOK, CHECKSUMS])
        note(profile, folder)
        with saving_folders.writing_folder(folder, kind) as scratch:
            for name, (columns, rows) in files.items():
                write_rows(scratch / name, rows, list(columns))
            described = {name: columns for name, (columns, _) in files.items()}
            described[f"{PATHS_FOLDER}/{PATHS_FILES}"] = dictionary.PATHS
            meanings = (
                dict(zip(DICTIONARY_COLUMNS, (name, *entry), strict=True))
                for name, columns in described.items()
                for entry in columns.items()
            )
            write_rows(scratch / DICTIONARY, meanings)
            _write_paths(sessions, scratch)
            write_workbook(scratch / WORKBOOK, [sheets(sessions)])
            saving_folders.write_checksums(scratch, profile.uid)
    return folder


def _earlier(folder: Path) -> list[str]:
    """The files of an earlier export that no one has changed since."""
    owner, digests = read_checksums(folder)
    if owner:
        present = (name for name in digests if (folder / name).is_file())
        return [CHECKSUMS, *(n for n in present if saving_folders.digest(folder / n) == digests[n])]
    if csv_columns(folder / DICTIONARY) != DICTIONARY_COLUMNS:
        return []
    described = defaultdict(list)  # an export of 0.1.0 has only its dictionary to go by
    with (
        suppress(ValueError, csv.Error),
        (folder / DICTIONARY).open(encoding="utf-8-sig", newline="") as file,
    ):
        for name, column, _ in csv.reader(file):
            described[name].append(column)
    tables = [(path.name, path) for path in visible_files(folder, ".csv")]
    pattern = f"{PATHS_FOLDER}/{PATHS_FILES}"
    tables += [(pattern, path) for path in folder.glob(pattern)]
    ours = [path for name, path in tables if csv_columns(path) == described[name] != []]
    return [*(path.relative_to(folder).as_posix() for path in ours), *[DICTIONARY] * bool(ours)]


def _stored_tables(profile: Profile) -> dict[str, Sheet]:
    files = {}
    with profile.database.transaction() as connection:
        for table in profile_tables(connection):
            if table.name not in NOT_AS_STORED:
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
                files[f"{table.name}.csv"] = Sheet(columns, rows)
    return files


def _paths_name(session: SessionMeasures) -> str:
    return f"{PATHS_FOLDER}/{PATHS_FILES.replace('*', str(session.record.number))}"


def _write_paths(sessions: Sequence[SessionMeasures], folder: Path) -> None:
    """One file for each session, since all of them together would overflow a spreadsheet."""
    for session in steps(sessions, "Writing paths"):
        lines = [",".join(dictionary.PATHS)]
        for number, paths in session.record.paths().items():
            lines += _path_lines(number, paths)
        path = folder / _paths_name(session)
        path.parent.mkdir(exist_ok=True)
        path.write_text("\n".join(lines) + "\n", encoding="utf-8-sig", newline="\r\n")


def _path_lines(number: int, paths: Paths) -> list[str]:
    """Millions of plain numbers, which ``write_rows`` would take minutes to vet one by one."""
    lines = [
        f"{number},{kind},{time_s:.4f},{x:.4f},{y:.4f}"
        for kind, points in (("raw", paths.raw), ("pointer", paths.pointer))
        for time_s, x, y in points.tolist()
    ]
    return lines + [f"{number},press,{time_s:.4f},," for (time_s,) in paths.presses.tolist()]
