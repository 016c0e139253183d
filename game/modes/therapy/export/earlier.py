"""Recognising the files of an earlier export, which a new one in its folder may replace."""

import csv
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from game.core.files.csv_file import csv_columns
from game.core.files.disk import visible_files
from game.core.files.saving_folders import CHECKSUMS, digest, read_checksums
from game.modes.therapy.export import dictionary


def earlier_files(folder: Path) -> list[str]:
    """The files of an earlier export that no one has changed since."""
    owner, digests = read_checksums(folder)
    if not owner:
        return _described_files(folder)
    present = [name for name in digests if (folder / name).is_file()]
    return [CHECKSUMS, *(name for name in present if digest(folder / name) == digests[name])]


def _described_files(folder: Path) -> list[str]:
    """The files of an export by 0.1.0, which has no checksums: those that fit its dictionary."""
    if csv_columns(folder / dictionary.FILE) != dictionary.COLUMNS:
        return []
    described = defaultdict(list)
    with (
        suppress(ValueError, csv.Error),
        (folder / dictionary.FILE).open(encoding="utf-8-sig", newline="") as file,
    ):
        for name, column, _ in csv.reader(file):
            described[name].append(column)
    tables = [(path.name, path) for path in visible_files(folder, ".csv")]
    tables += [(dictionary.PATHS_FILES, path) for path in folder.glob(dictionary.PATHS_FILES)]
    ours = [
        path.relative_to(folder).as_posix()
        for name, path in tables
        if name in described and csv_columns(path) == described[name]
    ]
    return [*ours, dictionary.FILE] if ours else []
